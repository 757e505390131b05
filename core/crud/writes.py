"""Creating, updating and removing an entity. Hand-written services go through here too."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import ProtectedError, UniqueConstraint

from core.crud import cleaning
from core.crud.lens import Lens
from core.files import services as files
from core.kernel import actor
from core.kernel.errors import Conflict, Forbidden, Invalid, Problems
from core.kernel.locks import lock_name, lock_row
from core.kernel.text import listed, tr
from core.meta import kinds, registry, secrets
from core.meta.attachments import Files
from core.meta.base import Row
from core.meta.resource import Change, Resource

R = TypeVar("R", bound=Row)


def submit(lens: Lens[R], data: Mapping[str, Any]) -> R:
    """Creates, or updates when `data` has an id."""
    problems = Problems()
    change = prepare(lens, data, problems)
    problems.refuse()
    return commit(lens, change)


def prepare(lens: Lens[R], data: Mapping[str, Any], problems: Problems) -> Change[R]:
    """Checks key, scope, guard and version, and puts the valid values on the unsaved row."""
    resource = lens.resource
    pk, version = _header(data, "id", "数据"), _header(data, "version", "版本")
    (resource.add if pk is None else resource.edit).require()
    lock_first(resource)
    if pk is None:
        row, before = resource.model(**resource.usual), None
        row.stamp()
    else:
        row = lock_row(resource.get(pk))
        before = copy.copy(row)
        resource.edit.check(row)
        refuse_if_stale(resource, row, version)
    values = cleaning.clean(lens, data, row, problems)
    for name, value in values.items():
        field = lens.fields[name]
        if not isinstance(field.kind, kinds.Refs | kinds.Password):
            lens.assign(row, field, value)
    secrets.seal_typed(resource, row, before, values, problems)
    return Change(row, before, values)


def refuse_if_stale(resource: Resource[R], row: R, version: int | None) -> None:
    if version is not None and resource.has_history and version != row.serializable_value("version"):
        raise Conflict(tr("该{title}已被他人修改，请刷新后重试", title=tr(resource.title)))


def commit(lens: Lens[R], change: Change[R]) -> R:
    resource = lens.resource
    row: Any = change.row
    _refuse_cycle(lens, row)
    for hook in resource.before_save:
        hook(change)
    refuse_duplicates(lens, row)
    if change.before:
        row.version += 1
    fields = lens.pick(list(change.values))
    row.pending_links = {f.name: change.values[f.name] for f in fields if isinstance(f.kind, kinds.Refs)}
    row.save()
    with actor.tenant_wide("the new links were checked against the actor's scope; the old ones must all go"):
        for name, ids in row.pending_links.items():
            getattr(row, name).set(ids)
    for field in fields:
        if isinstance(field.kind, Files):
            files.attach([row], field.name)
    if not resource.model.objects.filter(pk=row.pk).exists():
        raise Forbidden(tr("保存后该{title}将不在你的数据权限范围内", title=tr(resource.title)))
    for hook in resource.after_save:
        hook(change)
    return change.row


def remove(lens: Lens[R], ids: Sequence[int]) -> None:
    """All of them or none."""
    resource = lens.resource
    lock_first(resource)
    # Every row before any hook: a save takes its row's lock first too, so the two cannot deadlock.
    rows = [lock_row(resource.get(pk)) for pk in sorted(ids)]
    for row in sorted(rows, key=lambda row: len(list(_ancestors(resource, row))), reverse=True):
        if resource.parent:
            row.refresh_from_db()  # Removing a node renumbers the others.
        resource.delete.check(row)
        for hook in resource.before_remove:
            hook(row)
        try:
            row.delete()
        except ProtectedError as refusal:
            users = sorted({_title_of(type(user), resource) for user in refusal.protected_objects})
            raise Conflict(
                tr("该{title}已被{users}使用，不能删除", title=tr(resource.title), users=listed(users))
            ) from None


def _header(data: Mapping[str, Any], wire: str, label: str) -> int | None:
    try:
        return kinds.Id(label, required=False).clean(data.get(wire))
    except Invalid as refusal:
        raise Invalid(refusal.message, field=wire) from None


def _title_of(model: Any, removed: Resource[Any]) -> str:
    resource = registry.for_model(model)
    if resource is removed and removed.parent:
        return tr("下级{title}", title=tr(removed.title))
    return tr(resource.title if resource else "其他数据")


def lock_first(resource: Resource[Any]) -> None:
    """What a write must hold before it reads a row."""
    if resource.lock:
        resource.lock()
    if resource.parent:
        # mptt renumbers from what it read, and its tree ids are shared by all tenants.
        lock_name(f"tree:{resource.code}")


def _ancestors(resource: Resource[Any], node: Any) -> Iterator[Any]:
    while resource.parent and (node := getattr(node, resource.parent)):
        yield node


def _refuse_cycle(lens: Lens[Any], row: Any) -> None:
    parent = lens.resource.parent
    if parent and row.pk and any(node.pk == row.pk for node in _ancestors(lens.resource, row)):
        field = lens.resource.fields[parent]
        raise Invalid(tr("{label}不能是自己或自己的下级", label=field.kind.title), field=field.wire)


def refuse_duplicates(lens: Lens[Any], row: Any) -> None:
    """Words the model's unique constraints, naming the last field of each."""
    for model, constraints in row.get_constraints():
        for constraint in constraints:
            if not (isinstance(constraint, UniqueConstraint) and constraint.fields):
                continue
            lock_name(f"{constraint.name}:{[row.serializable_value(name) for name in constraint.fields]}")
            try:
                with actor.tenant_wide("a name is taken even by a row that the actor cannot see"):
                    constraint.validate(model, row)  # type: ignore[attr-defined]
            except ValidationError:
                name = constraint.fields[-1]
                field = lens.fields.get(name) or lens.resource.fields[name]
                message = tr(field.kind.taken or "{label}已存在，请重新输入", label=field.kind.title)
                raise Invalid(message, field=field.wire) from None
