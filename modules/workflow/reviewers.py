"""Who reviews: the people of each slot, and who is able to."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from django.db.models import Q, QuerySet

from core.identity.models import User
from core.kernel import actor
from core.kernel.actor import ADMIN_KINDS, OUTSIDE_KINDS
from core.kernel.errors import Invalid, Problems
from core.kernel.locks import lock_name
from core.kernel.text import tr
from core.logs import events
from modules.workflow.categories import Category, slot_name
from modules.workflow.models import Reviewer

HANDLE, LOOK_BACK = "work_todo_handle", "work_done_detail"


def able() -> QuerySet[User]:
    """The tenant's staff who can sign in and open a task."""
    links = User.roles.through.objects.exclude(role__kind__in=OUTSIDE_KINDS)
    holders = links.filter(Q(role__kind__in=ADMIN_KINDS) | Q(role__menus__code=HANDLE)).values("user")
    with actor.tenant_wide("whoever picks a reviewer need not manage users"):
        return User.objects.filter(pk__in=holders, party=None, is_active=True).order_by("pk")


def able_among(users: Iterable[User]) -> set[int]:
    return set(able().filter(pk__in=[user.pk for user in users]).values_list("pk", flat=True))


def require_able(ids: Collection[int], field: str) -> list[User]:
    with actor.tenant_wide("whoever picks a reviewer need not manage users"):
        found = User.objects.filter(party=None).in_bulk(ids)
    if len(found) < len(ids):
        raise Invalid(tr("所选的人员不存在"), field=field)
    users, ready = [found[pk] for pk in ids], able_among(found.values())
    for user in users:
        if user.pk not in ready:
            cause = "“{name}”没有“待办审批”的权限，不能审批" if user.is_active else "“{name}”的账号已停用，不能审批"
            raise Invalid(tr(cause, name=user.real_name), field=field)
    return users


def of_slots(category: Category) -> dict[int, list[User]]:
    """As they were set, able or not."""
    people = defaultdict(list)
    with actor.tenant_wide("the slots are the tenant's"):
        for each in Reviewer.objects.filter(category=category).select_related("user"):
            people[each.slot].append(each.user)
    return {slot: people[slot] for slot in category.slots}


def able_of_slots(category: Category) -> dict[int, list[User]]:
    slots = of_slots(category)
    ready = able_among(user for people in slots.values() for user in people)
    return {slot: [user for user in people if user.pk in ready] for slot, people in slots.items()}


def lock_slots() -> None:
    """Before any instance's lock."""
    lock_name(f"reviewers:{actor.current().tenant_id}")


def set_slots(category: Category, wanted: Mapping[int, Sequence[int]]) -> None:
    """Holds for the tasks that arrive from now on."""
    lock_slots()
    if wanted.keys() - set(category.slots):
        message = tr("“{category}”只有 {count} 级审核人", category=category.shown, count=len(category.slots))
        raise Invalid(message, field="reviewers")
    problems, chosen = Problems(), {}
    for slot in category.slots:
        field = f"reviewers.{slot - 1}.userIds"
        try:
            if not wanted.get(slot):
                raise Invalid(tr("请设置审核人"))
            chosen[slot] = require_able(wanted[slot], field)
        except Invalid as refusal:
            problems.add(field, tr("第 {slot} 级：{message}", slot=slot, message=refusal.message))
    problems.refuse()
    Reviewer.objects.filter(category=category).delete()
    Reviewer.objects.bulk_create(
        Reviewer(category=category, slot=slot, user=user) for slot, users in chosen.items() for user in users
    )
    listed = tr("；").join(f"{slot_name(slot)} {names_of(users)}" for slot, users in chosen.items())
    events.record(
        "flow.reviewers_set", tr("设置了“{category}”的审核人：{listed}", category=category.shown, listed=listed)
    )


def replace_in_slots(leaver: User, successor: User) -> int:
    """Returns how many slots the leaver was in."""
    held = list(Reviewer.objects.filter(user=leaver))
    for each in held:
        Reviewer.objects.get_or_create(category=each.category, slot=each.slot, user=successor)
    Reviewer.objects.filter(user=leaver).delete()
    return len(held)


def names_of(users: Iterable[User]) -> str:
    return tr("、").join(user.real_name for user in users)
