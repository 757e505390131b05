from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.meta.resource import Change, Resource, derived
from core.tenants import removal
from modules.file_templates.models import FileTemplate


def require_a_file(change: Change[FileTemplate]) -> None:
    if not change.row.file and not (change.before and change.before.is_sample):
        raise Invalid(tr("请选择模版文件"), field="file")


file_templates = Resource(
    FileTemplate,
    title="合同模版",
    path="system/filetpl",
    keys="filetpl",
    page="/system/filetpl",
    columns=["name", "kind", "code", "is_sample", "update_time"],
    search=["name", "kind", "code"],
    form=["name", "kind", "code", "file"],
    computed=[derived("is_sample", kinds.Boolean("示例"), lambda row: row.is_sample)],
    before_save=[require_a_file],
)

removal.STARTS_WITH[FileTemplate] = None
