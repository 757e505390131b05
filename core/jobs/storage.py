"""A job's two files, encrypted like every other: the one that it was given, and the one that it makes."""

from typing import Literal

from django.core.files.storage import storages

from core.files import vault
from core.jobs.models import Job

Which = Literal["input", "output"]


def save(job: Job, which: Which, content: bytes) -> None:
    vault.save(job.store, _path(job, which), content)


def read(job: Job, which: Which) -> bytes:
    return vault.read(job.store, _path(job, which))


def delete(job: Job, which: Which) -> None:
    storages[job.store].delete(_path(job, which))


def _path(job: Job, which: Which) -> str:
    return f"{job.stem}.{which}"
