from typing import Any

from core.dictionaries import usage
from core.dictionaries.models import HEADING_KEY, Entry, SystemEntry
from core.kernel import actor
from core.kernel.errors import Conflict, Forbidden, Invalid
from core.kernel.locks import lock_name
from core.kernel.text import listed, tr
from core.meta.resource import Change


def is_fixed(entry: Entry) -> str | None:
    return tr("内置字典项可以改名，不能删除") if entry.is_fixed else None


def check_entry(change: Change[Any]) -> None:
    entry, before = change.row, change.before
    _check_place(change)
    if change.alters("code") or change.alters("key"):
        if before:
            _check_rekeying(before, "code" if change.alters("code") else "dictKey")
        (_check_code_is_free if entry.key == HEADING_KEY else _check_key_is_usable)(entry)
    if entry.is_sealed and change.alters("is_sealed"):
        if entry.is_fixed and entry.key == HEADING_KEY:
            raise Invalid(tr("内置字典不能整体封存，请封存其中的字典项"), field="isSealed")
        lock_values(entry.code, system=isinstance(entry, SystemEntry))


def _check_place(change: Change[Any]) -> None:
    entry, parent, who = change.row, change.row.parent, actor.current()
    if parent is None:
        if entry.key != HEADING_KEY:
            raise Invalid(tr("没有上级字典时，字典键值应为 -1"), field="dictKey")
    elif parent.code != entry.code:
        raise Invalid(tr("字典编号须与上级字典一致：{code}", code=parent.code), field="code")
    elif entry.key == HEADING_KEY:
        raise Invalid(tr("字典项的字典键值不能是 -1"), field="dictKey")
    elif parent.key != HEADING_KEY and change.alters("parent_id") and not (who.is_admin or who.is_system):
        raise Forbidden(tr("只有管理员可以在字典项下新增子项"))


def _check_rekeying(before: Entry, field: str) -> None:
    if before.is_fixed:
        raise Invalid(tr("内置字典项可以改名，不能修改编号和键值"), field=field)
    if _has_children(before):
        raise Invalid(tr("该字典下还有字典项，不能修改编号和键值"), field=field)
    refuse_if_used(before)


def _check_code_is_free(heading: Entry) -> None:
    with actor.tenant_wide("a code is taken even by a row that the actor cannot see"):
        is_taken = _model_of(heading).objects.filter(code=heading.code, key=HEADING_KEY).exists()
    if is_taken:
        message = "字典编号 {code} 已存在。要给它添加字典键值，请在该字典中新增字典项"
        raise Invalid(tr(message, code=heading.code), field="dictKey")


def _check_key_is_usable(entry: Entry) -> None:
    """Otherwise it would be saved, and then never offered or never accepted."""
    if use := usage.other_use_of(entry):
        try:
            use.key.clean(entry.key)
        except Invalid as fault:
            raise Invalid("；".join(filter(None, [fault.message, tr(use.key.help or "")])), field="dictKey") from None
    elif not entry.key.isdigit():
        for resource, _, kind in usage.fields_on(entry):
            message = "该字典用于{user}的字段“{label}”，字典键值必须是整数"
            raise Invalid(tr(message, user=tr(resource.title), label=kind.title), field="dictKey")


def lock_values(code: str, *, system: bool) -> None:
    """Between taking a value away and an import that is writing it."""
    lock_name(f"dictionary:{'' if system else actor.current().tenant_id}:{code}")


def check_removal(entry: Entry) -> None:
    refuse_if_used(entry)
    if _has_children(entry):
        raise Conflict(tr("“{name}”下还有字典项，请先删除它们", name=entry.label))


def refuse_if_used(entry: Entry) -> None:
    lock_values(entry.code, system=isinstance(entry, SystemEntry))
    if entry.key == HEADING_KEY:
        for resource, _, kind in usage.fields_on(entry):
            message = "“{name}”已被{user}的字段“{label}”使用"
            raise Conflict(tr(message, name=entry.label, user=tr(resource.title), label=kind.title))
    elif users := sorted({tr(resource.title) for resource in usage.holders_of(entry)}):
        raise Conflict(tr("“{name}”已被{user}使用，可以封存", name=entry.label, user=listed(users)))


def _has_children(entry: Entry) -> bool:
    return _model_of(entry)._base_manager.filter(parent=entry).exists()


def _model_of(entry: Entry) -> Any:
    """Untyped, since django-stubs crashes on a lookup through an abstract model's foreign key."""
    return type(entry)
