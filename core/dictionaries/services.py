from collections.abc import Iterator
from typing import Any

from core.dictionaries.models import HEADING_KEY, Entry, SystemEntry
from core.kernel import actor
from core.kernel.errors import Conflict, Invalid
from core.kernel.locks import lock_name
from core.kernel.text import tr
from core.meta import kinds, registry, tailoring
from core.meta.added import Added
from core.meta.resource import Change, Resource


def is_fixed(entry: Entry) -> str | None:
    return tr("内置字典项可以改名，不能删除") if entry.is_fixed else None


def check_entry(change: Change[Any]) -> None:
    entry, before = change.row, change.before
    if entry.parent is None and entry.key != HEADING_KEY:
        raise Invalid(tr("没有上级字典时，字典键值应为 -1"), field="dictKey")
    if entry.parent and entry.parent.code != entry.code:
        raise Invalid(tr("字典编号须与上级字典一致：{code}", code=entry.parent.code), field="code")
    if before and (change.alters("code") or change.alters("key")):
        field = "code" if change.alters("code") else "dictKey"
        if before.is_fixed:
            raise Invalid(tr("内置字典项可以改名，不能修改编号和键值"), field=field)
        if type(entry)._base_manager.filter(parent=entry).exists():
            raise Invalid(tr("该字典下还有字典项，不能修改编号和键值"), field=field)
        refuse_if_used(before)


def lock_values(code: str, *, system: bool) -> None:
    """Between taking a value away and an import that is writing it."""
    lock_name(f"dictionary:{'' if system else actor.current().tenant_id}:{code}")


def refuse_if_used(entry: Entry) -> None:
    is_system = isinstance(entry, SystemEntry)
    lock_values(entry.code, system=is_system)
    _refuse_if_added_fields_use(entry)
    if not entry.key.isdigit():
        return
    for resource in registry.resources():
        for field in resource.fields.values():
            kind = field.kind
            if not (field.is_stored and isinstance(kind, kinds.Dictionary)):
                continue
            if (kind.code, kind.system) != (entry.code, is_system):
                continue
            with (actor.platform_wide if is_system else actor.tenant_wide)("anyone's row keeps its label"):
                if resource.model.objects.filter(kind.holding(field.name, int(entry.key))).exists():
                    raise _in_use(entry, resource)


def _refuse_if_added_fields_use(entry: Entry) -> None:
    for resource, field, kind in _added_fields_on(entry):
        if entry.key == HEADING_KEY:
            message = tr(
                "“{name}”已被{user}的字段“{label}”使用", name=entry.label, user=tr(resource.title), label=kind.title
            )
            raise Conflict(message)
        with actor.tenant_wide("anyone's row keeps its label"):
            rows = resource.model.objects.alias(held=field.expression)
        if entry.key.isdigit() and rows.filter(kind.holding("held", int(entry.key))).exists():
            raise _in_use(entry, resource)


def _added_fields_on(entry: Entry) -> Iterator[tuple[Resource[Any], Added, kinds.Dictionary]]:
    """Retired ones too: their data must still have its labels when they are restored."""
    if isinstance(entry, SystemEntry):
        return
    for each in tailoring.of_each(registry.resources()).values():
        for field in each.ever_added:
            if isinstance(field.kind, kinds.Dictionary) and field.kind.code == entry.code:
                yield each.resource, field, field.kind


def _in_use(entry: Entry, resource: Resource[Any]) -> Conflict:
    return Conflict(tr("“{name}”已被{user}使用，可以封存", name=entry.label, user=tr(resource.title)))
