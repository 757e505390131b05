"""What others may have changed between checking a sheet and writing it. The database's constraints cover the rest."""

from typing import Any

from core.crud.lens import Lens
from core.crud.writes import lock_first
from core.dictionaries.services import lock_values
from core.kernel import actor
from core.kernel.errors import Conflict
from core.kernel.locks import lock_name
from core.kernel.text import tr
from core.meta import kinds, scoping
from core.sheets.batches import batches
from core.sheets.importing.entries import Entry
from core.sheets.importing.fields import SheetField
from core.sheets.importing.planning import Plan
from core.sheets.importing.uniqueness import constraints_of


def is_scoped(model: Any) -> bool:
    with actor.tenant_wide("only to compare with"):
        everything = scoping.visible(model)
    return scoping.visible(model) != everything


def lock(plan: Plan) -> dict[Entry, int]:
    """Takes the import's locks, and rechecks keys, fields and cycles. Returns each row's depth in its tree."""
    resource = plan.layout.master.lens.resource
    lock_first(resource)
    lock_name(f"import:{resource.code}:{actor.current().tenant_id if hasattr(resource.model, 'tenant') else ''}")
    key = {*plan.layout.matched_by, "tenant"}
    is_enforced = all(field.field.kind.required for field in plan.matcher.keys) and any(
        each.condition is None and set(each.fields) <= key for each in constraints_of(resource.model)
    )
    if plan.matcher.keys and not is_enforced:
        for entry in plan.matcher.newcomers(plan.masters):
            raise stale(entry)
    _recheck_fields(plan)
    return plan.depths()


def before_writing(plan: Plan) -> dict[Entry, int]:
    """For a write in bulk. Row by row, `submit` itself sees to all but `lock`."""
    depths = lock(plan)
    resource = plan.layout.master.lens.resource
    stored = sorted((entry for entry in plan.masters if not entry.is_new), key=lambda entry: entry.stored.pk)
    for batch in batches(stored):
        ids = [entry.stored.pk for entry in batch]
        rows = resource.model._base_manager.filter(pk__in=ids).order_by("pk").select_for_update(no_key=True)
        versions = dict(rows.values_list("pk", "version"))
        visible = resource.model.objects.filter(pk__in=ids).order_by()
        in_scope = set(visible.values_list("pk", flat=True)) if is_scoped(resource.model) else versions
        for entry in batch:
            if versions.get(entry.stored.pk) != entry.stored.version or entry.stored.pk not in in_scope:
                raise stale(entry)
        # What a guard reads, such as a state, can change without a new version.
        if resource.editable:
            fresh = visible.in_bulk()
            if resource.preload:
                resource.preload(list(fresh.values()))
            for entry in batch:
                if reason := resource.editable(fresh[entry.stored.pk]):
                    plan.table.faults.add(entry.number, None, reason)
    return depths


def _recheck_fields(plan: Plan) -> None:
    """No constraint holds a field's definition or a dictionary's values in place, so their editors' locks do."""
    for code in sorted(part.lens.resource.code for part in plan.fields):
        lock_name(f"fields:{code}")
    used = (field.field.kind for fields in plan.fields.values() for field in fields)
    for code, system in sorted({(kind.code, kind.system) for kind in used if isinstance(kind, kinds.Dictionary)}):
        lock_values(code, system=system)
    for part, fields in plan.fields.items():
        fresh = Lens(part.lens.resource)
        for field in fields:
            _recheck_field(field, fresh)


def _recheck_field(field: SheetField, fresh: Lens[Any]) -> None:
    kind = field.field.kind
    if field.attribute not in fresh.fields or fresh.fields[field.attribute].kind != kind:
        raise Conflict(tr("字段“{label}”的设置刚被修改，请重新导入", label=kind.title))
    if isinstance(kind, kinds.Dictionary):
        was, now = field.lens.dictionary(kind), fresh.dictionary(kind)
        if any(key not in now or now[key].is_sealed > value.is_sealed for key, value in was.items()):
            raise Conflict(tr("{label}的可选值刚被修改，请重新导入", label=kind.title))


def stale(entry: Entry) -> Conflict:
    return Conflict(tr("第 {row} 行的数据刚被他人修改，请重新导入", row=entry.number))
