"""A job's two files, encrypted like every other: the one that it was given, and the one that it makes."""

from typing import Literal

from django.core.files.base import ContentFile
from django.core.files.storage import storages

from core.jobs.models import Job
from core.kernel import sealing

Which = Literal["input", "output"]


def save(job: Job, which: Which, content: bytes) -> None:
    path = _path(job, which)
    storages[job.store].save(path, ContentFile(sealing.seal(content, belongs_to=path)))


def read(job: Job, which: Which) -> bytes:
    path = _path(job, which)
    with storages[job.store].open(path) as stored:
        return sealing.unseal(stored.read(), belongs_to=path)


def delete(job: Job, which: Which) -> None:
    storages[job.store].delete(_path(job, which))


def _path(job: Job, which: Which) -> str:
    return f"{job.stem}.{which}"
