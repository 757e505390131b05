from typing import Any

from ninja import Query
from pydantic import create_model

from core.crud.endpoints import add_list
from core.crud.lens import Lens, Record
from core.crud.schemas import documented_as, form_schema, record_schema
from core.http.access import any_of
from core.http.routes import Routes
from core.kernel.errors import Conflict
from core.meta.resource import Action, Resource
from modules.bulletins import announcing, clarifying, drafts
from modules.bulletins.models import WinnerNotice
from modules.bulletins.resources import awaiting_notice, clarifications, winner_notices
from modules.projects import papers
from modules.projects.resources import projects
from modules.projects.schemas import ByProject
from modules.projects.services import get_project

routes = Routes("", tag="bulletins")
drafters = any_of(winner_notices.key("add"), winner_notices.key("edit"))


def _add_submit(resource: Resource[Any], publishing: Action[Any]) -> None:
    mode: Any = documented_as({"enum": [papers.SAVE, papers.PUBLISH]})
    draft: Any = create_model(f"{resource.model.__name__}Draft", __base__=form_schema(resource), status=mode)
    writers = any_of(resource.key("add"), resource.key("edit"))

    @routes.post(f"{resource.path}/submit", writers, gives=record_schema(resource))
    def submit(body: draft) -> Record:
        """`status` 1 saves a draft, and 2 publishes it."""
        return papers.submit(resource, body.sent(), publishing)


_add_submit(clarifications, clarifying.PUBLISH)
_add_submit(winner_notices, announcing.PUBLISH)
add_list(routes, projects, "bidWinnerNotice/getCanBidWinnerNoticePage", awaiting_notice, access=drafters)

NoticeInfo: Any = create_model(
    "NoticeInfo", project=(record_schema(projects), ...), noticeId=(int | None, ...), draft=(drafts.NoticeDraft, ...)
)


@routes.get("bidWinnerNotice/getNoticeInfoByProjectId", drafters, gives=NoticeInfo)
def notice_info(query: Query[ByProject]) -> Record:
    """An ended project, the id of its notice if it has one, and a text to start from."""
    if reason := announcing.unless_settled(project := get_project(query.project_id)):
        raise Conflict(reason)
    return {
        "project": Lens(projects).detail(project.pk),
        "noticeId": WinnerNotice.objects.filter(project=project).values_list("pk", flat=True).first(),
        "draft": drafts.draft_for(project),
    }
