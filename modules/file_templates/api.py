from typing_extensions import TypedDict

from core.http.access import any_of
from core.http.routes import Routes
from modules.file_templates.models import FileTemplate
from modules.file_templates.resources import file_templates

routes = Routes("system/filetpl")


class TemplateChoice(TypedDict):
    id: int
    fileTplName: str
    fileTplCode: str
    fileTplType: int
    isSample: bool


@routes.get("tplList", any_of(*file_templates.view_keys, "contractAdd", "contractUpdate"))
def choices() -> list[TemplateChoice]:
    """What a contract can be drafted from, by kind, with a tenant's own before the samples."""
    rows = sorted(FileTemplate.objects.all(), key=lambda row: (row.kind, row.is_sample, row.pk))
    return [
        {
            "id": row.pk,
            "fileTplName": row.name,
            "fileTplCode": row.code,
            "fileTplType": row.kind,
            "isSample": row.is_sample,
        }
        for row in rows
    ]
