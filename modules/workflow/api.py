from ninja import Query
from typing_extensions import TypedDict

from core.http.access import any_of
from core.http.paging import Page, Paging, page_of
from core.http.routes import Routes

routes = Routes("blade-flow")


class ReviewTask(TypedDict):
    taskId: int
    processInstanceId: int
    businessId: int
    category: str


@routes.get("work/todo-list", any_of("work_todo_handle"))
def todo_list(query: Query[Paging]) -> Page[ReviewTask]:
    """Empty, because every review passes straight through."""
    return page_of([], 0, query)
