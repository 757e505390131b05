"""How each category stands in the actor's tenant, for those who set flows up."""

from collections.abc import Container, Iterable
from typing import Any

from django.db.models import Count

from core.crud.describe import Option
from core.dictionaries.selectors import open_values
from core.identity.models import User
from core.kernel import actor
from core.meta import kinds
from modules.workflow import definitions, reviewers, schemas
from modules.workflow.categories import CATEGORY, Category, slot_name
from modules.workflow.models import Assignment, Reviewer
from modules.workflow.reviews import Fact, owners


def categories() -> list[schemas.FlowCategory]:
    labels = CATEGORY.labels()
    return [_category(each, labels[each.value]) for each in Category]


def slots(category: Category) -> list[schemas.ReviewerSlot]:
    people = reviewers.of_slots(category)
    ready = reviewers.able_among(user for users in people.values() for user in users)
    return [{"slot": slot, "name": slot_name(slot), "users": listed(users, ready)} for slot, users in people.items()]


def holders() -> list[schemas.TaskHolder]:
    """Everyone with an open task or a place in a slot, those who can no longer review first."""
    open_ones = Assignment.objects.filter(is_current=True, task__end_time=None)
    tasks = dict(open_ones.order_by().values_list("user").annotate(Count("pk")))
    places = dict(Reviewer.objects.order_by().values_list("user").annotate(Count("pk")))
    with actor.tenant_wide("whoever follows reviews need not manage users"):
        users = list(User.objects.filter(pk__in=tasks.keys() | places.keys()).order_by("pk"))
    people = sorted(listed(users, reviewers.able_among(users)), key=lambda each: each["isAble"])
    return [{**each, "taskCount": tasks.get(each["id"], 0), "slotCount": places.get(each["id"], 0)} for each in people]


def listed(users: Iterable[User], ready: Container[int]) -> list[schemas.FlowPerson]:
    return [{"id": u.pk, "name": u.real_name, "account": u.account, "isAble": u.pk in ready} for u in users]


def _category(category: Category, label: str) -> schemas.FlowCategory:
    definition, owner = definitions.in_force(category), owners.get(category)
    return {
        "value": category.value,
        "label": label,
        "isWired": owner is not None,
        "fields": [_field(fact) for fact in owner.facts] if owner else [],
        "slots": slots(category),
        "inForce": {
            "id": definition.pk,
            "name": definition.name,
            "version": definition.number,
            "isGeneral": definition.tenant_id is None,
            "slots": definition.slots,
        }
        if definition
        else None,
    }


def _field(fact: Fact[Any]) -> schemas.ConditionField:
    options: list[Option] | None = None
    if isinstance(fact.kind, kinds.Dictionary):
        values = open_values(fact.kind.code, system=fact.kind.system)
        options = [{"value": int(each.key), "label": each.label} for each in values if each.key.isdigit()]
    return {"name": fact.name, "label": fact.field.label, "type": fact.field.type.value, "options": options}
