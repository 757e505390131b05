"""Which rows and columns of a model the current actor may see."""

from __future__ import annotations

import logging
import operator
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.db import models
from django.db.models import Q

from core.kernel import actor
from core.kernel.actor import Actor, Reach, ScopeRule
from core.kernel.errors import Invalid
from core.kernel.selection import ids_of
from core.kernel.text import tr
from core.meta import conditions, kinds, registry

if TYPE_CHECKING:
    from core.meta.added import Added
    from core.meta.base import Row
    from core.meta.resource import Resource

log = logging.getLogger(__name__)
NOTHING = Q(pk__in=[])
EVERYTHING = Q(pk__isnull=False)


class ScopeType(models.IntegerChoices):
    ALL = 1, "全部可见"
    OWN = 2, "本人可见"
    DEPARTMENT = 3, "所在机构可见"
    DEPARTMENT_TREE = 4, "所在机构及子级可见"
    CUSTOM = 5, "自定义"


def visible(model: type[Row]) -> Q:
    if actor.reach() is Reach.PLATFORM:
        return Q()
    who = actor.current()
    rows = model.outer_rule(who)
    if actor.reach() is Reach.TENANT or who.is_system:
        return rows
    if who.party_id is not None:
        rows &= model.party_rule(who.party_id) or NOTHING
    return rows & data_scope(model, who)


def visible_names(resource: Resource[Any], added: Sequence[Added] = ()) -> set[str]:
    """The fields and lines that the actor may see, of the resource's own and of `added`."""
    who = actor.current()
    lines = {each.name: each.wire for each in resource.lines}
    names = (
        set(resource.supplier_sees) if who.is_outside else {*resource.fields, *lines} - {*resource.only_supplier_sees}
    )
    if who.is_outside:
        names.update(resource.only_supplier_sees)
    if who.loan and who.loan.model is resource.model and who.loan.names is not None:
        names &= who.loan.names
    names -= {name for name, (source, original) in resource.copies.items() if not _is_shown(source, original)}
    names.update(field.name for field in added if field.definition.supplier_sees or not who.is_outside)
    rules = rules_on(resource, who)
    sound = (rule for rule in rules or () if _or_nothing(resource, rule, who) is not NOTHING)
    listed = {name for rule in sound for name in listed_fields(rule)}
    if rules is None or "*" in listed:
        return names
    allowed = {field.name for name in listed if (field := resource.find(name))}
    allowed |= {field.name for field in added if listed & {field.wire, field.label_wire}}
    return names & (allowed | {name for name, wire in lines.items() if listed & {name, wire}})


def _is_shown(resource: Resource[Any], name: str) -> bool:
    """A field of lines is also hidden by leaving the lines out of their master."""
    holders = [(master, each) for master in masters_of(resource) for each in master.lines if each.resource is resource]
    is_reached = not holders or any(lines.name in visible_names(master) for master, lines in holders)
    return is_reached and name in visible_names(resource)


def rules_on(resource: Resource[Any], who: Actor) -> list[ScopeRule] | None:
    """The rules whose union `who` sees, or None for no limit."""
    if not any(resource.code in role.scopes for role in who.roles):
        return None
    return who.scopes_on(resource.code, viewing_keys(resource))


def viewing_keys(resource: Resource[Any]) -> tuple[str, ...]:
    """Lines with no keys of their own are viewed with their master's."""
    return resource.view_keys or tuple(key for master in masters_of(resource) for key in master.view_keys)


def masters_of(resource: Resource[Any]) -> list[Resource[Any]]:
    return [each for each in registry.resources() if any(lines.resource is resource for lines in each.lines)]


def listed_fields(rule: ScopeRule) -> list[str]:
    return [name for each in rule.fields.replace("，", ",").split(",") if (name := each.strip())]


def rule_to_filter(resource: Resource[Any], rule: ScopeRule, who: Actor) -> Q:
    """Raises Invalid for a broken rule."""
    match rule.type:
        case ScopeType.ALL:
            return EVERYTHING
        case ScopeType.OWN:
            return _owned(resource, rule, [who.user_id])
        case ScopeType.DEPARTMENT:
            return _owned(resource, rule, who.dept_ids)
        case ScopeType.DEPARTMENT_TREE:
            return _owned(resource, rule, apps.get_model("identity", "Organisation").at_or_below(who.dept_ids))
        case ScopeType.CUSTOM:
            return conditions.parse(rule.condition, resource, who)
    raise Invalid(tr("未知的规则类型"))


def owner_column(rule: ScopeRule) -> str:
    return rule.column or ("create_user" if rule.type == ScopeType.OWN else "create_dept")


def _owned(resource: Resource[Any], rule: ScopeRule, owners: Iterable[Any]) -> Q:
    name = owner_column(rule)
    if name == "id":
        return Q(pk__in=owners)
    field = resource.find(name)
    if field is None or not field.is_stored or not isinstance(field.kind, kinds.Ref):
        raise Invalid(tr("权限字段 {name} 不存在", name=name))
    rows = Q(**{f"{field.name}__in": owners})
    # A join would repeat a row for each link that matches.
    return Q(pk__in=ids_of(resource.model, rows)) if isinstance(field.kind, kinds.Refs) else rows


def path_to(root: type[models.Model], model: Any) -> str | None:
    """The lookup from `model` to the id of the `root` that it follows, if it follows one."""
    steps = []
    while model is not root:
        if not model.scope_parent:
            return None
        steps.append(model.scope_parent)
        model = model._meta.get_field(model.scope_parent).related_model
    return "__".join([*steps, "pk"])


def data_scope(model: type[Row], who: Actor) -> Q:
    """Empty where nothing limits `who`."""
    if who.loan and (path := path_to(who.loan.model, model)):
        return Q(**{f"{path}__in": [who.loan.pk]})
    rows = Q()
    resource = registry.for_model(model)
    if resource and (rules := rules_on(resource, who)):
        rows = reduce(operator.or_, (_or_nothing(resource, rule, who) for rule in rules))
    rows &= model.staff_rule(who)
    if model.scope_parent:
        parent: Any = model._meta.get_field(model.scope_parent).related_model
        if of_parent := data_scope(parent, who):
            rows &= Q(**{f"{model.scope_parent}__in": ids_of(parent, of_parent)})
    return rows


def _or_nothing(resource: Resource[Any], rule: ScopeRule, who: Actor) -> Q:
    try:
        return rule_to_filter(resource, rule, who)
    except Invalid as fault:
        log.warning("a data scope on %s is broken and gives no rows: %s", resource.code, fault.message)
        return NOTHING
