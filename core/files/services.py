"""Storing uploads and attaching them to rows. Every file is encrypted, since any one may turn out to be a bid."""

import re
import uuid
from collections.abc import Collection, Sequence
from pathlib import PureWindowsPath
from typing import Any

import filetype
from django.conf import settings
from django.db import models

from core.files import selectors, vault
from core.files.models import Attachment, StoredFile
from core.kernel import actor, clock
from core.kernel.errors import Invalid, TooLarge
from core.kernel.text import tr
from core.meta import added
from core.meta.attachments import JPEG, PDF, PNG, Files, UploadPolicy
from core.meta.models import FieldType

CLAIMED_BY_SUFFIX = {".jpg": JPEG, ".jpeg": JPEG, ".png": PNG, ".pdf": PDF}
OPAQUE = "application/octet-stream"
LONGEST_STEM = 150


def store(*, name: str, content: bytes, policy: UploadPolicy) -> StoredFile:
    given = PureWindowsPath(re.sub(r"[\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069]", "", name))
    name = given.stem[:LONGEST_STEM] + given.suffix[:20]
    if not content:
        raise Invalid(tr("文件“{name}”是空的", name=name), field="file")
    content_type = filetype.guess_mime(content) or OPAQUE
    policy.check(size=len(content), content_type=content_type)
    claimed = CLAIMED_BY_SUFFIX.get(given.suffix.lower(), content_type)
    # Phones and chat tools save PNGs as .jpg; either still previews.
    if claimed != content_type and {claimed, content_type} != {JPEG, PNG}:
        raise Invalid(tr("文件“{name}”的内容与扩展名不符", name=name), field="file")
    who = actor.current()
    path = f"{who.tenant_id}/{clock.local(clock.now()):%Y%m}/{uuid.uuid4().hex}"
    vault.save(settings.ACTIVE_STORE, path, content)
    return StoredFile.objects.create(
        store=settings.ACTIVE_STORE,
        path=path,
        name=name,
        size=len(content),
        content_type=content_type,
        uploader_id=who.user_id,
        custody=who.custody,
    )


def read(file: StoredFile) -> bytes:
    return vault.read(file.store, file.path)


def resolve(
    kind: Files, ids: Sequence[int], *, kept: Collection[int] = (), field: str | None = None
) -> list[dict[str, Any]]:
    """The column value for `ids`. Attaching shares a file, so each must be one that the actor can already read."""
    with actor.tenant_wide("readability is checked file by file"):
        files = StoredFile.objects.in_bulk(ids)
    for pk in ids:
        if pk not in files or not (pk in kept or selectors.is_readable(files[pk])):
            raise Invalid(tr("{label}中的文件不存在，请重新上传", label=kind.title), field=field)
        try:
            kind.policy.check(size=files[pk].size, content_type=files[pk].content_type)
        except (Invalid, TooLarge) as refusal:
            raise Invalid(refusal.message, field=field) from None
    return [{"id": pk, "name": files[pk].name} for pk in ids]


def attach(rows: Sequence[models.Model], field: str) -> None:
    """Makes the attachments of saved `rows` match what `field` now holds."""
    if not rows:
        return
    where = {"subject_type": rows[0]._meta.label_lower, "field": field}
    Attachment.objects.filter(subject_id__in=[row.pk for row in rows], **where).delete()
    Attachment.objects.bulk_create(
        Attachment(file_id=item["id"], subject_id=row.pk, **where) for row in rows for item in _held(row, field)
    )


def _held(row: Any, field: str) -> list[dict[str, Any]]:
    return (
        row.extra.get(added.slot_for(field, FieldType.FILES), [])
        if added.NAME.fullmatch(field)
        else getattr(row, field)
    )
