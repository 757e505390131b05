"""Reads a whole list from an ERP whose paging cannot be trusted."""

from collections.abc import Callable, Iterator

from core.outside.failures import Rejected
from modules.erp.adapters.base import Page, Record

MOST_PAGES = 2000
MOST_PASSES = 4
# So many pages in a row with nothing new end a pass: the ERP is ignoring the page number.
MOST_STALE_PAGES = 3


class Listing:
    """Yields each record once. A row that is added or deleted between two pages shifts another out of sight, and
    nothing in the answers need show it, so a list of several pages is read until a pass brings nothing new."""

    def __init__(self, read: Callable[[int], Page], key: str) -> None:
        self._read, self._key = read, key
        self._seen: set[str] = set()
        self._is_settled = False
        self.total: int | None = None

    @property
    def count(self) -> int:
        return len(self._seen)

    @property
    def is_complete(self) -> bool:
        return self._is_settled and self.count >= (self.total or 0)

    def __iter__(self) -> Iterator[list[Record]]:
        """Each item is what one page says under one key: more than one record if the page contradicts itself."""
        for number in range(MOST_PASSES):
            before, in_pass, stale, useful_pages = self.count, set[str](), 0, 0
            for index in range(MOST_PAGES):
                page = self._page(index, len(in_pass))
                self.total = self.total if page.total is None else page.total
                fresh = {key: records for key, records in self._by_key(page).items() if key not in in_pass}
                in_pass.update(fresh)
                for key in [key for key in fresh if key not in self._seen]:
                    self._seen.add(key)
                    yield fresh[key]
                stale, useful_pages = (0, useful_pages + 1) if fresh else (stale + 1, useful_pages)
                # Some give the page's own length as the total, so a total alone ends nothing.
                if not page.records or stale == MOST_STALE_PAGES:
                    break
            else:
                return
            is_short = self.count < (self.total or 0)
            if (number and self.count == before) or (not number and useful_pages <= 1 and not is_short):
                self._is_settled = True
                return

    def _page(self, index: int, read_so_far: int) -> Page:
        """Some refuse a page beyond the last, where others give an empty one."""
        try:
            return self._read(index)
        except Rejected:
            if index and self.total is not None and read_so_far >= self.total:
                return Page([], self.total)
            raise

    def _by_key(self, page: Page) -> dict[str, list[Record]]:
        found: dict[str, list[Record]] = {}
        for record in page.records:
            key = record[self._key]
            # One without a key is told apart by its content, to be reported once.
            versions = found.setdefault(repr(record) if key in (None, "") else str(key).strip(), [])
            if record not in versions:
                versions.append(record)
        return found
