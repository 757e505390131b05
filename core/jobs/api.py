from django.http import HttpResponse
from ninja import Query

from core.http import envelope
from core.http.access import SIGNED_IN
from core.http.payload import ById
from core.http.routes import Routes
from core.jobs import selectors, storage
from core.jobs.selectors import JobStatus
from core.kernel.errors import NotFound
from core.kernel.text import tr

MOST_LISTED = 20

routes = Routes("job")


@routes.get("recent", SIGNED_IN)
def recent() -> list[JobStatus]:
    """The caller's own, newest first and without their results."""
    return [{**selectors.status(job), "result": None} for job in selectors.recent(MOST_LISTED)]


@routes.get("detail", SIGNED_IN)
def detail(query: Query[ById]) -> JobStatus:
    return selectors.status(selectors.get(query.id))


@routes.get("file", SIGNED_IN, download=True)
def file(query: Query[ById]) -> HttpResponse:
    job = selectors.get(query.id)
    if not job.file_name:
        raise NotFound(tr("该任务没有可下载的文件"))
    return envelope.download(storage.read(job, "output"), job.file_name, job.file_type)
