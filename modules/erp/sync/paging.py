"""Reads a whole list from an ERP whose paging cannot be trusted."""

from collections import Counter
from collections.abc import Callable, Iterator

from core.outside.failures import Rejected, Unconfirmed
from modules.erp.adapters.base import Page, Record
from modules.erp.adapters.calling import Unanswered

MOST_PAGES = 2000
MOST_PASSES = 4
# So many pages in a row with nothing new end a pass: the ERP is ignoring the page number.
MOST_STALE_PAGES = 3


class Listing:
    """Yields each record once. A row that is added or deleted between two pages shifts another out of sight, and
    nothing in the answers need show it, so a list of several pages is read until a pass brings nothing new."""

    def __init__(self, read: Callable[[int], Page], key: str) -> None:
        self._read, self._key = read, key
        # How many rows of one page each key has filled: a join in the ERP repeats a record, and its total counts those.
        self._seen: Counter[str] = Counter()
        self._is_settled = False
        self.count = 0
        self.total: int | None = None

    @property
    def is_complete(self) -> bool:
        return self._is_settled and self.count >= (self.total or 0)

    def __iter__(self) -> Iterator[list[Record]]:
        """Each item is what one page says under one key: more than one record if the page contradicts itself."""
        for number in range(MOST_PASSES):
            before, in_pass, stale, useful_pages = self.count, Counter[str](), 0, 0
            page = Page([], None)
            for index in range(MOST_PAGES):
                page = self._page(index, in_pass.total(), is_after_full=page.is_full)
                self.total = self.total if page.total is None else page.total
                fresh = {key: records for key, records in self._by_key(page).items() if key not in in_pass}
                for key, records in fresh.items():
                    is_new, in_pass[key] = key not in self._seen, len(records)
                    more = max(len(records) - self._seen[key], 0)
                    self._seen[key] += more
                    self.count += more
                    if is_new:
                        yield [record for place, record in enumerate(records) if record not in records[:place]]
                stale, useful_pages = (0, useful_pages + 1) if fresh else (stale + 1, useful_pages)
                # Some give the page's own length as the total, so a total alone ends nothing.
                if not page.records or stale == MOST_STALE_PAGES:
                    break
            else:
                return
            # An end that is only assumed may be a token that has just expired, which another pass will show.
            is_plain = useful_pages <= 1 and self.count >= (self.total or 0) and not page.is_assumed
            if (number and self.count == before) or (not number and is_plain):
                self._is_settled = True
                return

    def _page(self, index: int, read_so_far: int, *, is_after_full: bool) -> Page:
        """Some refuse a page beyond the last or crash on it, where others give an empty one."""
        try:
            return self._read(index)
        except (Rejected, Unconfirmed) as failure:
            may_be_the_end = isinstance(failure, Rejected) or not (is_after_full or isinstance(failure, Unanswered))
            if may_be_the_end and index and self.total is not None and read_so_far >= self.total:
                return Page([], self.total, is_assumed=True)
            raise

    def _by_key(self, page: Page) -> dict[str, list[Record]]:
        found: dict[str, list[Record]] = {}
        for record in page.records:
            key = record[self._key]
            # One without a key is told apart by its content, to be reported once.
            found.setdefault(repr(record) if key in (None, "") else str(key).strip(), []).append(record)
        return found
