"""Taking in a template's file, and saving a template only once it has been seen to work."""

from typing import Any

from django.db import transaction

from core.crud import writes
from core.crud.lens import Lens
from core.documents import container, producing
from core.documents.faults import Unusable
from core.files import services as files
from core.files.models import StoredFile
from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.text import tr
from core.meta.attachments import DOCX, WORD
from core.meta.resource import Change
from modules.file_templates import checking, rendering
from modules.file_templates.models import FileTemplate
from modules.file_templates.resources import PATH


def store(name: str, content: bytes) -> StoredFile:
    if not name.lower().endswith(".docx"):
        raise Invalid(tr(WORD.message), field="file")
    WORD.check(size=len(content), content_type=DOCX)
    try:
        if content:
            container.opened(content)
    except Unusable as fault:
        raise Invalid(producing.worded(fault.note), field="file") from None
    return files.store(name=name, content=content, policy=WORD)


def save(lens: Lens[FileTemplate], sent: dict[str, Any]) -> FileTemplate:
    """The trial takes a second or more, so it runs between two transactions, under no lock."""
    sent = _with_file(sent)
    with transaction.atomic():
        tried = _prepare(lens, sent)
    if tried.alters("file") or tried.alters("kind"):
        _refuse_if_faulty(tried.row)
    with transaction.atomic():
        change = _prepare(lens, sent)
        if (change.row.file, change.row.kind) != (tried.row.file, tried.row.kind):
            raise Conflict(tr("该{title}已被他人修改，请刷新后重试", title=tr(lens.resource.title)))
        return writes.commit(lens, change)


def _with_file(sent: dict[str, Any]) -> dict[str, Any]:
    """`fileUrl` can name the upload in place of `file`. A sample's own address, sent back, names none."""
    address = sent.get("fileUrl")
    is_upload = isinstance(address, str) and address and not address.startswith(f"/api/{PATH}/")
    return sent | {"file": [{"link": address}]} if is_upload and not sent.get("file") else sent


def _prepare(lens: Lens[FileTemplate], sent: dict[str, Any]) -> Change[FileTemplate]:
    problems = Problems()
    change = writes.prepare(lens, sent, problems)
    if not change.row.file and not (change.before and change.before.is_sample):
        problems.add("file", tr("请选择模版文件"))
    problems.refuse()
    return change


def _refuse_if_faulty(template: FileTemplate) -> None:
    kind = rendering.kind_of(template.kind)
    if errors := checking.errors_of(checking.trial(rendering.docx_of(template), kind), kind):
        raise Invalid(checking.in_a_sentence(errors), field="file")
