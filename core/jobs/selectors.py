"""A job is its user's alone."""

from typing import Any, Literal, cast

from django.db.models import QuerySet
from typing_extensions import TypedDict

from core.http.envelope import Time
from core.http.gateway import is_open
from core.jobs import progress
from core.jobs.models import Job, JobState
from core.kernel import actor
from core.kernel.errors import NotFound
from core.kernel.text import tr

State = Literal["queued", "running", "done", "failed"]


class JobStatus(TypedDict):
    id: int
    title: str
    # The call that started it, under /api.
    call: str
    state: State
    stage: str | None
    done: int
    # 0 where the stage's length is not known.
    total: int
    # Once it has ended: the `msg` and the `data` that the call itself would have answered with.
    message: str | None
    result: Any
    # If `job/file` has something to give.
    fileName: str | None
    createTime: Time


def own() -> QuerySet[Job]:
    """Not those from before someone else set the account's password."""
    who = actor.current()
    return Job._base_manager.filter(tenant_id=who.tenant_id, user_id=who.user_id or 0, custody=who.custody)


def recent(most: int) -> list[Job]:
    return [job for job in own().order_by("-pk")[:most] if _is_still_open(job)]


def get(pk: int) -> Job:
    job = own().filter(pk=pk).first()
    if job is None or not _is_still_open(job):
        raise NotFound(tr("任务不存在或已过期"))
    return job


def _is_still_open(job: Job) -> bool:
    return is_open(actor.current(), job.keys, job.path)


def status(job: Job) -> JobStatus:
    latest = progress.of(job) if job.state == JobState.RUNNING else None
    return {
        "id": job.pk,
        "title": job.title,
        "call": job.path.removeprefix("/api/"),
        "state": cast(State, job.state),
        "stage": (latest.stage or None) if latest else None,
        "done": latest.done if latest else 0,
        "total": latest.total if latest else 0,
        "message": job.message or None,
        "result": job.result,
        "fileName": job.file_name or None,
        "createTime": job.create_time,
    }
