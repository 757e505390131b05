from typing import Annotated, Generic, TypeVar

from typing_extensions import TypedDict

from core.http.payload import Payload
from core.meta import kinds

T = TypeVar("T")

DEFAULT_SIZE = 10
LARGEST_SIZE = 500


class Paging(Payload):
    current: Annotated[int | None, kinds.Integer("页码", positive=True, required=False)] = None
    size: Annotated[int | None, kinds.Integer("每页条数", positive=True, maximum=LARGEST_SIZE, required=False)] = None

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


def page_of(records: list[T], total: int, paging: Paging) -> Page[T]:
    size = paging.size or DEFAULT_SIZE
    return {
        "records": records,
        "total": total,
        "current": paging.current or 1,
        "size": size,
        "pages": -(-total // size),
    }
