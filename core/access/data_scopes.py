"""The rules for saving and removing data scopes. A rule that would be broken is refused, naming the cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Q

from core.access import scoped_resources
from core.access.limits import refuse_above_own
from core.access.scope_holders import kinds_holding
from core.identity.actors import rule_of
from core.identity.models import DataScope, Menu
from core.kernel.actor import Actor, ScopeRule
from core.kernel.errors import Invalid, Problems
from core.kernel.text import tr
from core.meta import registry, scoping, tailoring
from core.meta.resource import Change, Resource
from core.meta.scoping import ScopeType

# Stands in for whoever the rule will bind, so that every placeholder has a value.
SOMEBODY = Actor(tenant_id="", user_id=1, name="somebody", dept_ids=(1,))


def check(change: Change[DataScope]) -> None:
    scope, problems = change.row, Problems()
    if change.before and not _alters_rule(change):
        return
    _refuse_beyond_own(change)
    resource, rule = scoped_resources.resource_for(scope.resource, field="resourceCode"), rule_of(scope)
    if change.before and change.alters("resource") and kinds_holding(scope):
        # Those roles would be left with no limit on the old one.
        problems.add("resourceCode", tr("该数据权限已授予角色，不能更换权限编号对应的数据对象"))
    if rule.type == ScopeType.CUSTOM:
        with _noting(problems, "scopeValue"):
            _check_condition(resource, rule)
    elif rule.type != ScopeType.ALL:
        with _noting(problems, "scopeColumn"):
            _check_column(resource, rule)
    with _noting(problems, "scopeField"):
        _check_fields(resource, rule)
    problems.refuse()


def check_saved(change: Change[DataScope]) -> None:
    """The actor's own grants were read before the change, so widening one's own rule is seen too."""
    if change.before and _alters_rule(change):
        _refuse_beyond_own(change)


def of_menu(menu_id: int) -> Q:
    """Those filed under the menu, and those on what its page shows."""
    key = Menu._base_manager.filter(pk=menu_id).values_list("code", flat=True).first()
    shown = [each.code for each in registry.resources() if key in scoping.viewing_keys(each)]
    return Q(menu=menu_id) | Q(resource__in=shown)


def class_of(scope: DataScope) -> str | None:
    resource = registry.for_code(scope.resource)
    return resource.model.__name__ if resource else None


def _alters_rule(change: Change[DataScope]) -> bool:
    return any(map(change.alters, ("resource", "type", "column", "visible_fields", "condition")))


def _refuse_beyond_own(change: Change[DataScope]) -> None:
    if change.before:
        refuse_above_own(kinds_holding(change.row), tr("该数据权限已授予角色，修改它会超出你自己的权限"))


@contextmanager
def _noting(problems: Problems, wire: str) -> Iterator[None]:
    try:
        yield
    except Invalid as refusal:
        problems.add(wire, refusal.message)


def _check_condition(resource: Resource[Any], rule: ScopeRule) -> None:
    if not rule.condition:
        raise Invalid(tr("请输入规则值"))
    scoping.rule_to_filter(resource, rule, SOMEBODY)


def _check_column(resource: Resource[Any], rule: ScopeRule) -> None:
    scoping.rule_to_filter(resource, rule, SOMEBODY)
    name = scoping.owner_column(rule)
    field = resource.find(name)
    owner = scoped_resources.owner_in(resource, field) if field else scoped_resources.OWNERS.get(resource.model)
    label = field.kind.title if field else name
    if rule.type == ScopeType.OWN and owner != "user":
        raise Invalid(tr("权限字段“{label}”记录的不是用户，不能用于本人可见", label=label))
    if rule.type != ScopeType.OWN and owner != "organisation":
        raise Invalid(tr("权限字段“{label}”记录的不是机构，不能用于按机构可见", label=label))


def _check_fields(resource: Resource[Any], rule: ScopeRule) -> None:
    listed = scoping.listed_fields(rule)
    if not listed:
        raise Invalid(tr("请输入可见字段"))
    added = tailoring.of_each([resource])[resource.code].added
    known = {"*", "id", *(wire for field in added for wire in (field.wire, field.label_wire))}
    known |= {name for lines in resource.lines for name in (lines.name, lines.wire)}
    if unknown := [name for name in listed if name not in known and resource.find(name) is None]:
        raise Invalid(tr("可见字段 {names} 不存在", names=tr("、").join(unknown)))
