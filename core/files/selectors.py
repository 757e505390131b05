"""Who may download a file: its uploader, and whoever sees a field that holds it."""

from typing import Any

from django.apps import apps

from core.files.models import Attachment, StoredFile
from core.kernel import actor
from core.kernel.errors import NotFound
from core.kernel.text import tr
from core.meta import added, loans, registry, scoping, tailoring
from core.meta.resource import Resource


def readable_file(pk: int) -> StoredFile:
    with actor.tenant_wide("readability is checked next"):
        file = StoredFile.objects.filter(pk=pk).first()
    if file is None or not is_readable(file):
        raise NotFound(tr("文件不存在或无权查看"))
    return file


def is_readable(file: StoredFile) -> bool:
    who = actor.current()
    if who.is_system or file.custody == who.custody:
        return True
    with actor.acting_as(who):
        return any(_is_visible(attachment) for attachment in file.attachments.all())


def _is_visible(attachment: Attachment) -> bool:
    own_avatar = ("identity.user", actor.current().user_id, "avatar")
    if (attachment.subject_type, attachment.subject_id, attachment.field) == own_avatar:
        return True
    resource = registry.for_model(apps.get_model(attachment.subject_type))
    if resource is None:
        return False
    with actor.acting_as(loans.borrower_of_part(resource, attachment.subject_id)):
        return _is_in_sight(resource, attachment)


def _is_in_sight(resource: Resource[Any], attachment: Attachment) -> bool:
    return (
        actor.current().holds(*resource.view_keys)
        and _sees_field(resource, attachment.field)
        and not _is_among_hidden_lines(resource)
        and resource.model.objects.filter(pk=attachment.subject_id).exists()
    )


def _sees_field(resource: Resource[Any], name: str) -> bool:
    return name in scoping.visible_names(resource, tailoring.of(resource).added if added.NAME.fullmatch(name) else ())


def _is_among_hidden_lines(resource: Resource[Any]) -> bool:
    return any(
        lines.resource is resource and lines.name not in scoping.visible_names(parent)
        for parent in registry.resources()
        for lines in parent.lines
    )
