from typing import Annotated, Any, Generic, TypeVar

from django.db.models import QuerySet
from pydantic import Field
from typing_extensions import TypedDict

from core.http.payload import Payload
from core.meta import kinds

T = TypeVar("T")

DEFAULT_SIZE = 10
LARGEST_SIZE = 500


class Paging(Payload):
    current: Annotated[int | None, kinds.Integer("页码", positive=True, required=False)] = None
    size: Annotated[int | None, kinds.Integer("每页条数", positive=True, maximum=LARGEST_SIZE, required=False)] = None
    # `total` stops there. A whole count grows with the table.
    count_limit: Annotated[int | None, kinds.Integer("计数上限", positive=True, required=False)] = Field(
        None, alias="countLimit"
    )

    @property
    def window(self) -> slice:
        size = self.size or DEFAULT_SIZE
        start = ((self.current or 1) - 1) * size
        return slice(start, start + size)


class Page(TypedDict, Generic[T]):
    records: list[T]
    total: int
    current: int
    size: int
    pages: int


def total_if_last(on_page: int, paging: Paging) -> int | None:
    """The last page tells the total, without a count."""
    start = paging.window.start
    return start + on_page if start + on_page < paging.window.stop and (on_page or not start) else None


def total_of(rows: QuerySet[Any, Any], on_page: int, paging: Paging) -> int:
    """The count of `rows`, whose page has `on_page` of them."""
    total = total_if_last(on_page, paging)
    return rows.order_by()[: paging.count_limit].count() if total is None else total


def page_of(records: list[T], total: int, paging: Paging) -> Page[T]:
    size, total = paging.size or DEFAULT_SIZE, min(total, paging.count_limit or total)
    return {
        "records": records,
        "total": total,
        "current": paging.current or 1,
        "size": size,
        "pages": -(-total // size),
    }
