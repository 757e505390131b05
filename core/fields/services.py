"""Adding, changing, retiring and relabelling fields, without ever stranding what rows already hold."""

from typing import Any

from core.fields import selectors
from core.kernel.errors import Conflict, Invalid
from core.kernel.locks import lock_name
from core.kernel.text import tr
from core.meta import added, kinds, tailoring
from core.meta.added import Added
from core.meta.models import DICTIONARY_TYPES, AddedField, FieldOverride
from core.meta.resource import Change, Field, Resource
from core.meta.tailoring import Tailoring
from core.sheets.reading.headers import folded

MOST_ADDED = 50


def check_added(change: Change[AddedField]) -> None:
    definition, before = change.row, change.before
    if before and change.alters("resource"):
        raise Invalid(tr("字段不能移到其他数据"), field="resource")
    current = _locked(definition.resource)
    if not current.resource.is_extensible:
        raise Invalid(tr("{title}不能添加字段", title=tr(current.resource.title)), field="resource")
    if before is None:
        _refuse_if_full(current)
    if change.alters("label"):
        _refuse_taken_label(current, definition.label, definition.field)
    if definition.type in DICTIONARY_TYPES and (change.alters("type") or change.alters("dictionary")):
        _check_dictionary(definition.dictionary)
    if before:
        _protect_data(current.resource, added.field_of(before), added.field_of(definition))


def name_added(change: Change[AddedField]) -> None:
    """The name is made from the id, which a new row has only now."""
    if change.before is None:
        change.row.field = added.name_for(change.row.pk)
        FieldOverride._base_manager.filter(pk=change.row.pk).update(field=change.row.field)
        change.row.history.update(field=change.row.field)


def retire(definition: AddedField) -> None:
    _set_retired(definition, True)


def restore(definition: AddedField) -> None:
    _refuse_if_full(_locked(definition.resource))
    _set_retired(definition, False)


def override(*, code: str, wire: str, label: str, max_length: int | None) -> None:
    """A blank label or limit is the default one."""
    current = _locked(code)
    resource = current.resource
    declared = next((field for field in selectors.relabellable(resource) if field.wire == wire), None)
    if declared is None:
        raise Invalid(tr("{title}没有这个内置字段", title=tr(resource.title)), field="field")
    in_force = next(field for field in current.built_in if field.name == declared.name)
    label = label or declared.kind.title
    if label != in_force.kind.title:
        _refuse_taken_label(current, label, declared.name)
    raised = _raised_limit(resource, declared, max_length)
    if isinstance(declared.kind, kinds.Text) and isinstance(in_force.kind, kinds.Text):
        _refuse_cutting(resource, declared, in_force.kind.max_length, raised or declared.kind.max_length)

    row: Any = current.overrides.get(declared.name) or FieldOverride(resource=code, field=declared.name)
    row.label, row.max_length = "" if label == declared.kind.title else label, raised
    if row.label or row.max_length:
        row.save()
    elif row.pk:
        row.delete()


def _locked(code: str) -> Tailoring:
    resource = selectors.resource_for(code)
    lock_name(f"fields:{code}")
    return tailoring.of(resource)


def _set_retired(definition: AddedField, is_retired: bool) -> None:
    definition.is_retired = is_retired
    definition.version += 1
    definition.save()


def _refuse_if_full(current: Tailoring) -> None:
    if len(current.added) >= MOST_ADDED:
        raise Conflict(tr("{title}最多同时启用 {most} 个自定义字段", title=tr(current.resource.title), most=MOST_ADDED))


def _refuse_taken_label(current: Tailoring, label: str, own_name: str) -> None:
    """As a sheet's headers are read. A retired field keeps its label, so that it can always be restored."""
    if not folded(label):
        raise Invalid(tr("字段名称须含有文字或数字"), field="label")
    for field in (*current.built_in, *current.ever_added):
        if field.name != own_name and folded(field.kind.title) == folded(label):
            is_retired = isinstance(field, Added) and field.definition.is_retired
            message = (
                "已停用的字段“{label}”用了这个名称，可以恢复它或给它改名" if is_retired else "已有名为“{label}”的字段"
            )
            raise Invalid(tr(message, label=field.kind.title), field="label")


def _check_dictionary(code: str) -> None:
    if not code:
        raise Invalid(tr("请选择字典"), field="dictionary")
    if code not in {each["code"] for each in selectors.dictionaries()}:
        raise Invalid(tr("所选的字典不存在，或它的键值不全是整数"), field="dictionary")


def _protect_data(resource: Resource[Any], old: Added, new: Added) -> None:
    rows = selectors.rows_with_a_value(resource, old)
    if new.slot != old.slot:
        if not rows.exists():
            return
        if new.definition.type != old.definition.type:
            raise Invalid(tr("该字段已有数据，不能修改类型。可以停用它，再添加一个字段"), field="type")
        raise Invalid(tr("该字段已有数据，不能改用其他字典"), field="dictionary")
    if isinstance(old.kind, kinds.Text) and isinstance(new.kind, kinds.Text):
        _refuse_cutting(resource, old, old.kind.max_length, new.kind.max_length)
    elif isinstance(old.kind, kinds.Number) and isinstance(new.kind, kinds.Number):
        places = new.kind.places
        if places < old.kind.places and rows.filter(held__regex=rf"\.[0-9]{{{places + 1}}}").exists():
            raise Invalid(tr("已有数据的小数超过 {places} 位，不能减少到这么少", places=places), field="places")


def _raised_limit(resource: Resource[Any], declared: Field, wanted: int | None) -> int | None:
    if wanted is None or (isinstance(declared.kind, kinds.Text) and wanted == declared.kind.max_length):
        return None
    limits = selectors.length_range(resource, declared)
    if not limits:
        raise Invalid(tr("该字段的长度不能调整"), field="maxLength")
    if wanted < limits[0]:
        raise Invalid(tr("最大长度只能放宽，不能小于默认的 {least}", least=limits[0]), field="maxLength")
    if wanted > limits[-1]:
        raise Invalid(tr("该字段最多能存 {most} 个字符，最大长度不能超过它", most=limits[-1]), field="maxLength")
    return wanted


def _refuse_cutting(resource: Resource[Any], field: Field, old_limit: int, new_limit: int) -> None:
    """A longer text would stop its whole row from being saved."""
    if new_limit < old_limit and (longest := selectors.longest_text(resource, field)) > new_limit:
        raise Invalid(tr("已有数据长达 {longest} 个字符，最大长度不能小于它", longest=longest), field="maxLength")
