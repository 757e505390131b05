from collections.abc import Callable, Sequence
from operator import attrgetter

from core.meta import kinds, scoping
from core.meta.attachments import LINK
from core.meta.resource import Field, Resource, derived
from core.tenants import removal
from modules.file_templates.models import FileTemplate

PATH = "system/filetpl"


def _link(template: FileTemplate) -> str:
    return LINK.format(**template.file[0]) if template.file else f"/api/{PATH}/download?id={template.pk}"


def _of_file(name: str, label: str, value: Callable[[FileTemplate], str]) -> Field:
    """Blank for whoever cannot see the file's column."""

    def values(templates: Sequence[FileTemplate]) -> list[str]:
        is_seen = "file" in scoping.visible_names(file_templates)
        return [value(template) if is_seen else "" for template in templates]

    return Field(name, kinds.Text(label), values)


file_templates: Resource[FileTemplate] = Resource(
    FileTemplate,
    title="合同模版",
    path=PATH,
    keys="filetpl",
    page="/system/filetpl",
    page_overrides="features/templates/templateOverrides",
    replaces=["submit"],
    columns=["name", "kind", "code", "original_name", "update_time"],
    search=["name", "kind", "code"],
    form=["name", "kind", "code", "file"],
    computed=[
        derived("is_sample", kinds.Boolean("示例"), attrgetter("is_sample")),
        _of_file("original_name", "文件名", attrgetter("file_name")),
        _of_file("file_url", "文件地址", _link),
    ],
)

# The samples are no sign that a tenant is in use.
removal.STARTS_WITH[FileTemplate] = None
