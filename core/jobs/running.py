"""Runs a job as the user who asked for it, with the rights that they have by then."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

import orjson
from django.db.models import QuerySet
from django.utils import timezone, translation

from core.files.places import StoreFailed
from core.http import envelope
from core.http.gateway import require_open
from core.identity import custody
from core.identity.actors import actor_for
from core.identity.models import User
from core.jobs import apart, progress, storage
from core.jobs.models import Job, JobState
from core.kernel import actor, clock
from core.kernel.errors import Conflict, Forbidden, Refusal
from core.kernel.text import tr
from core.outside import outages

log = logging.getLogger(__name__)

SILENT_FOR = timedelta(seconds=30)
# Or a job that kills its worker would do so for ever.
MOST_ATTEMPTS = 3
KEPT_FOR = timedelta(days=1)
INTERRUPTED = "任务因服务重启而中断，没有写入任何数据，请重试"


@dataclass
class Run:
    """What a job's work is given."""

    job: Job
    report: progress.Reporter
    is_finished: bool = False

    def input(self) -> bytes:
        return storage.read(self.job, "input")

    def attach(self, name: str, content: bytes, content_type: str) -> None:
        """A file for the user to download, whether the job then succeeds or not."""
        storage.save(self.job, "output", content)
        self.job.file_name, self.job.file_type = name, content_type

    def finish(self, result: Any, message: str = "操作成功") -> None:
        """Work that writes calls this last in its transaction, so that its data and its outcome commit together."""
        if not _end(self.job, JobState.DONE, tr(message), result):
            raise Conflict(tr(_interruptions.get(self.job.work, INTERRUPTED)))
        self.is_finished = True


# It owns its transactions, returns its result, and fails by raising a Refusal. If interrupted, it is run again.
Work = Callable[[Run], Any]
_works: dict[str, Work] = {}
_interruptions: dict[str, str] = {}
_heavy: set[str] = set()
_is_in_a_server = threading.Event()


def work(function: Work) -> Work:
    """Registers what a job can do. An app's `tasks.py` must import it, for the worker to know it."""
    _works[name_of(function)] = function
    return function


def heavy_work(function: Work) -> Work:
    """The same for work that may take much memory or computing, which a server leaves to another process."""
    _heavy.add(name_of(function))
    return work(function)


def keep_heavy_work_apart() -> None:
    _is_in_a_server.set()


def work_in_steps(if_interrupted: str) -> Callable[[Work], Work]:
    """The same for work that commits as it goes. It must be safe to repeat, and has its own words for giving up."""

    def register(function: Work) -> Work:
        _interruptions[name_of(function)] = if_interrupted
        return work(function)

    return register


def name_of(function: Work) -> str:
    return f"{function.__module__}.{function.__name__}"


def run_next() -> bool:
    """Runs the job that has waited longest. False when none is waiting."""
    job = _jobs(JobState.QUEUED).order_by("pk").first()
    if job is None:
        return False
    # Of two workers, only the one whose update counts has it.
    unclaimed = _jobs(JobState.QUEUED).filter(pk=job.pk, attempts=job.attempts)
    job.attempts += 1
    if not unclaimed.update(state=JobState.RUNNING, attempts=job.attempts, start_time=timezone.now()):
        return True
    if not (_is_in_a_server.is_set() and job.work in _heavy):
        _run(job)
    elif status := apart.run(job.pk, job.attempts):
        # It falls silent, and is resumed.
        log.error("the process of job %s (%s) ended with status %s", job.pk, job.work, status)
    return True


def run_claimed(job_id: int, attempt: int) -> None:
    """In the process of `apart`."""
    if job := _jobs(JobState.RUNNING).filter(pk=job_id, attempts=attempt).first():
        _run(job)


def _run(job: Job) -> None:
    with translation.override(job.language), progress.reporting(job) as report:
        try:
            with clock.fixed(), actor.acting_as(_asker(job)):
                run = Run(job, report)
                result = _works[job.work](run)
                if not run.is_finished:
                    run.finish(result)
        except Refusal as refusal:
            _end(job, JobState.FAILED, refusal.message, envelope.data_of(refusal))
        except Exception as fault:
            log.exception("job %s (%s) failed", job.pk, job.work)
            outage = outages.behind(fault)
            if outage and job.attempts < MOST_ATTEMPTS:
                return  # It falls silent, and is resumed.
            _end(job, JobState.FAILED, outage.message if outage else tr("抱歉，服务器出错了"))
    _drop_input(job)


def _drop_input(job: Job) -> None:
    """Unless another attempt needs it. What cannot be deleted now goes with the job."""
    if not Job._base_manager.filter(pk=job.pk, state__in=[JobState.QUEUED, JobState.RUNNING]).exists():
        with suppress(StoreFailed):
            storage.delete(job, "input")


def _asker(job: Job) -> actor.Actor:
    user = User._base_manager.filter(pk=job.user_id or 0).first()
    if user is None or not custody.is_part_of(job.custody, (who := actor_for(user)).custody):
        raise Forbidden(tr("抱歉，你无权执行此操作"))
    require_open(who, job.keys, job.path)
    return replace(who, custody=job.custody)


def _end(job: Job, state: JobState, message: str, result: Any = None) -> bool:
    as_on_the_wire = orjson.loads(envelope.bare(result).content)
    outcome = {"message": message, "result": as_on_the_wire, "file_name": job.file_name, "file_type": job.file_type}
    return bool(_still_held(job).update(state=state, **outcome))


def _still_held(job: Job) -> QuerySet[Job]:
    """Empty for an attempt that was only slow and has been given up, which therefore commits nothing."""
    return _jobs(JobState.RUNNING).filter(pk=job.pk, attempts=job.attempts)


def resume_silent() -> None:
    """Their worker has gone, or has lost the database, so they wait for another."""
    hopeless = []
    for job in _silent():
        if job.attempts >= MOST_ATTEMPTS or _was_asked_again(job):
            hopeless.append(job)
        elif _still_held(job).update(state=JobState.QUEUED):
            progress.forget(job)
    _give_up(hopeless)


def _give_up(jobs: Iterable[Job]) -> None:
    for job in jobs:
        with translation.override(job.language):
            if _end(job, JobState.FAILED, tr(_interruptions.get(job.work, INTERRUPTED))):
                progress.forget(job)
                _drop_input(job)


def _silent() -> Iterator[Job]:
    since = timezone.now() - SILENT_FOR
    for job in _jobs(JobState.RUNNING).filter(start_time__lt=since):
        if (last := progress.of(job)) is None or last.time < since:
            yield job


def _was_asked_again(job: Job) -> bool:
    """Its user has tired of waiting, and rows without a key would be imported twice. Older jobs cannot tell."""
    later = Job._base_manager.filter(pk__gt=job.pk, user=job.user_id, fingerprint=job.fingerprint)
    return not job.fingerprint or later.exclude(state=JobState.FAILED).exists()


def forget_old() -> None:
    for job in Job._base_manager.filter(create_time__lt=timezone.now() - KEPT_FOR).exclude(state=JobState.RUNNING):
        storage.delete(job, "input")
        storage.delete(job, "output")
        job.delete()


def _jobs(state: JobState) -> QuerySet[Job]:
    """Of every tenant: the worker acts for nobody."""
    return Job._base_manager.filter(state=state)
