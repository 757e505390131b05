"""An ERP's values pass the rules that typed ones do, with the tenant's own limits."""

from collections.abc import Iterable, Mapping
from typing import Any

from core.crud.lens import Lens
from core.kernel import actor
from core.kernel.errors import Problems
from core.kernel.text import camel, tr
from core.meta import kinds, registry
from core.meta.base import Versioned
from modules.erp.adapters.base import Record

TWO_VERSIONS = "ERP 在同一页里给出了内容不同的多条记录"


class Checker:
    def __init__(self, model: type[Versioned]) -> None:
        resource = registry.for_model(model)
        assert resource is not None
        with actor.as_system(actor.current().tenant_id):
            self.kinds = {name: field.kind for name, field in Lens(resource).fields.items()}

    def clean(self, record: Record, names: Iterable[str], problems: Problems) -> dict[str, Any]:
        """Of the named columns, those that the connection maps."""
        return {name: problems.clean(camel(name), self.kinds[name], record) for name in names if camel(name) in record}


def text_of(record: Record, name: str, label: str, problems: Problems, *, required: bool = False) -> str:
    """A code or key, which is no column's own value."""
    kind = kinds.Text(label, max_length=100, required=required, missing="缺少{label}")
    return problems.clean(name, kind, record) or ""


def subject_of(title: str, name: Any) -> str:
    return f"{tr(title)} {name if isinstance(name, str | int) and name != '' else '?'}"


def differences(row: Versioned, values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if getattr(row, name) != value}


def store(row: Versioned, values: Mapping[str, Any]) -> None:
    """With a version, so that a form that was open meanwhile is refused."""
    for name, value in values.items():
        setattr(row, name, value)
    if row.pk:
        row.version += 1
    row.save()
