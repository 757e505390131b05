"""The entities and fields that a tenant may tailor, and what their rows hold."""

from typing import Any

from django.db.models import Max, QuerySet
from django.db.models.functions import Length

from core.dictionaries.models import HEADING_KEY, BusinessEntry
from core.fields.schemas import BuiltInField, DictionaryChoice, TailoredEntity
from core.kernel import actor
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds, registry, tailoring
from core.meta.added import Added, field_of
from core.meta.models import AddedField
from core.meta.resource import Field, Resource


def entities() -> list[TailoredEntity]:
    """Those that take added fields first, each followed by its lines."""
    masters = sorted((each for each in registry.resources() if _is_offered(each)), key=lambda r: not r.is_extensible)
    found: dict[str, TailoredEntity] = {}
    for master in masters:
        found[master.code] = _entity(master, tr(master.title))
        for lines in master.lines:
            title = f"{tr(master.title)} / {tr(lines.resource.title)}"
            found.setdefault(lines.resource.code, _entity(lines.resource, title))
    return list(found.values())


def _is_offered(resource: Resource[Any]) -> bool:
    """What all tenants share is offered only to those who can open it."""
    is_within_reach = hasattr(resource.model, "tenant") or actor.current().holds(*resource.view_keys)
    return bool(resource.path) and resource.model is not AddedField and is_within_reach


def _entity(resource: Resource[Any], title: str) -> TailoredEntity:
    return {
        "code": resource.code,
        "title": title,
        "isExtensible": resource.is_extensible,
        "isSeenBySuppliers": bool(resource.supplier_sees),
    }


def resource_for(code: str) -> Resource[Any]:
    resource = registry.for_code(code)
    if resource is None or code not in {each["code"] for each in entities()}:
        raise Invalid(tr("所属数据不在可选范围内"), field="resource")
    return resource


def relabellable(resource: Resource[Any]) -> list[Field]:
    """A computed field that is in no table only feeds a page's logic."""
    tabled = {*resource.columns, *(resource.exported or ())}
    return [field for field in resource.fields.values() if field.is_stored or field.name in tabled]


def length_range(resource: Resource[Any], field: Field) -> range:
    """The limits that a tenant may give a declared field. Empty where there is nothing to raise."""
    if field.name not in resource.form or not isinstance(field.kind, kinds.Text):
        return range(0)
    usual, widest = field.kind.max_length, tailoring.column_width(resource, field)
    return range(usual, widest + 1) if usual < widest else range(0)


def built_in_fields(resource: Resource[Any]) -> list[BuiltInField]:
    tailored = {field.name: field.kind for field in tailoring.of(resource).built_in}
    found: list[BuiltInField] = []
    for field in relabellable(resource):
        kind, limits = tailored[field.name], length_range(resource, field)
        is_typed_in = isinstance(kind, kinds.Text) and field.name in resource.form
        found.append(
            {
                "field": field.wire,
                "widget": kind.widget,
                "isRequired": kind.required and field.name in resource.form,
                "supplierSees": field.name in (*resource.supplier_sees, *resource.only_supplier_sees),
                "label": kind.title,
                "defaultLabel": field.kind.title,
                "maxLength": kind.max_length if isinstance(kind, kinds.Text) and is_typed_in else None,
                "lengthRange": {"least": limits[0], "most": limits[-1]} if limits else None,
            }
        )
    return found


def dictionaries() -> list[DictionaryChoice]:
    """A field stores a whole number, so a dictionary with keys such as 0.13 is left out."""
    with actor.tenant_wide("dictionaries are the same for everyone"):
        entries = list(BusinessEntry.objects.order_by("sort", "pk").values_list("code", "key", "label"))
    fractional = {code for code, key, _ in entries if "." in key}
    return [
        {"code": code, "label": label} for code, key, label in entries if key == HEADING_KEY and code not in fractional
    ]


def rows_with_a_value(resource: Resource[Any], field: Added) -> QuerySet[Any]:
    """The value's text is aliased as `held`."""
    with actor.tenant_wide("anyone's row keeps its data"):
        return resource.model.objects.alias(held=field.text).filter(held__isnull=False)


def holds_data(definition: AddedField) -> bool:
    resource = registry.for_code(definition.resource)
    return bool(resource and resource.is_extensible and rows_with_a_value(resource, field_of(definition)).exists())


def longest_text(resource: Resource[Any], field: Field) -> int:
    with actor.tenant_wide("anyone's row must stay editable"):
        longest = Max(Length(field.text if isinstance(field, Added) else field.name))
        return resource.model.objects.aggregate(longest=longest)["longest"] or 0
