"""Submitted values into model values: each kind's own rules, then those that need the database."""

from collections.abc import Mapping, Sequence
from typing import Any

from core.crud.lens import Lens
from core.files import services as files
from core.kernel.errors import Invalid, Problems
from core.kernel.text import tr
from core.meta import kinds
from core.meta.attachments import Files
from core.meta.history import linked_ids
from core.meta.resource import Field


def clean(
    lens: Lens[Any], data: Mapping[str, Any], row: Any, problems: Problems, *, only: Sequence[str] | None = None
) -> dict[str, Any]:
    """The form's values by field name. An update keeps the fields that it does not send."""
    values = {}
    is_new = row.pk is None
    for field in lens.pick(only or lens.resource.form):
        raw = data.get(field.wire)
        if isinstance(field.kind, kinds.Password) and not is_new and not raw:
            continue
        if field.wire not in data and (not is_new or not field.kind.required):
            continue
        try:
            value = field.kind.clean(raw)
            if value is None and not lens.column(field).null:
                value = lens.column(field).get_default()
            values[field.name] = _checked(lens, field, value, row)
        except Invalid as refusal:
            problems.add(field.wire, refusal.message)
    hidden = [lens.resource.fields[name] for name in lens.resource.form if name not in lens.fields]
    if is_new and any(field.kind.required for field in hidden):
        problems.add("id", tr("你看不到全部必填字段，不能新增{title}", title=tr(lens.resource.title)))
    return values


def _checked(lens: Lens[Any], field: Field, value: Any, row: Any) -> Any:
    """A value that the row already has stays valid, even if it has since been sealed or left the actor's scope."""
    kind = field.kind
    if not isinstance(kind, Files | kinds.Dictionary | kinds.Ref) or value in (None, []):
        return value
    column = lens.column(field)
    if isinstance(kind, Files):
        return files.resolve(kind, value, kept=[item["id"] for item in getattr(row, field.name)])
    if isinstance(kind, kinds.Refs):
        stored = linked_ids(row, column) if row.pk else []
    else:
        stored = getattr(row, column.attname)
    added = set(_as_list(value)) - set(_as_list(stored))
    if isinstance(kind, kinds.Dictionary):
        entries = lens.dictionary(kind)
        if any(str(key) not in entries or entries[str(key)].is_sealed for key in added):
            raise Invalid(tr("{label}不在可选范围内", label=kind.title))
    elif added and column.related_model.objects.filter(pk__in=added).count() != len(added):
        raise Invalid(tr("所选的{label}不存在或无权使用", label=kind.title))
    return value


def _as_list(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list) else [value]
