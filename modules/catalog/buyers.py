"""What a user is to purchasing: the material categories that they buy, and who they are in the ERP."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from core.crud import writes
from core.crud.lens import Lens
from core.identity.models import User
from core.identity.services import check_repeated_password, is_plain_buyer, refuse_if_held
from core.kernel.errors import Conflict, Forbidden, Invalid, Problems
from core.kernel.locks import lock_row
from core.kernel.text import listed, tr
from core.meta import kinds, registry
from core.meta.history import linked_ids
from core.meta.resource import Change, Field
from modules.catalog.models import ErpPerson, MaterialCategory

Bought = MaterialCategory.buyers.through
CATEGORIES = kinds.Refs("物料分类", wire="materialTypeId", required=False)
PERSON = kinds.Ref("ERP 人员", wire="nccUserId", required=False)


def _categories(rows: Sequence[User]) -> Iterator[dict[int, str]]:
    found: dict[int, dict[int, str]] = defaultdict(dict)
    for link in Bought.objects.filter(user__in=rows).select_related("materialcategory").order_by("materialcategory"):
        found[link.user_id][link.materialcategory_id] = link.materialcategory.name
    return (found[row.pk] for row in rows)


def _persons(rows: Sequence[User]) -> Iterator[ErpPerson | None]:
    found = {person.user_id: person for person in ErpPerson._base_manager.filter(user__in=rows)}
    return (found.get(row.pk) for row in rows)


FIELDS = [
    Field(
        "material_type_id",
        kinds.Shaped("物料分类", shape=list[int]),
        lambda rows: map(list, _categories(rows)),
        detail_only=True,
    ),
    Field(
        "material_type_name",
        kinds.Text("物料分类", required=False),
        lambda rows: (listed(each.values()) for each in _categories(rows)),
        detail_only=True,
    ),
    Field(
        "ncc_user_id",
        kinds.Shaped("ERP 人员", shape=int | None),
        lambda rows: (each and each.pk for each in _persons(rows)),
        detail_only=True,
    ),
    Field(
        "ncc_user_name",
        kinds.Text("ERP 人员", required=False),
        lambda rows: (each and f"{each.name}（{each.code}）" for each in _persons(rows)),
        detail_only=True,
    ),
]


def submit(lens: Lens[User], data: Mapping[str, Any]) -> User:
    """Saves the user's form and, if they are sent, the categories and the ERP person."""
    data, problems = check_repeated_password(dict(data)), Problems()
    if "materialId" in data:
        data.setdefault("materialTypeId", data["materialId"])
    change = writes.prepare(lens, data, problems)
    categories = problems.clean("materialTypeId", CATEGORIES, data)
    person = problems.clean("nccUserId", PERSON, data)
    problems.refuse()
    user = writes.commit(lens, change)
    if "materialTypeId" in data and "material_type_id" in lens.fields:
        _set_categories(user, set(categories))
    if "nccUserId" in data and "ncc_user_id" in lens.fields:
        _set_person(user, person)
    return user


def _set_categories(user: User, wanted: set[int]) -> None:
    held = set(Bought.objects.filter(user=user).values_list("materialcategory", flat=True))
    if wanted == held:
        return
    _require_changeable(user, CATEGORIES, is_set=bool(wanted))
    added = list(MaterialCategory.objects.filter(pk__in=wanted - held).order_by("pk"))
    if len(added) < len(wanted - held):
        raise Invalid(tr("所选的{label}不存在或无权使用", label=CATEGORIES.title), field=CATEGORIES.wire)
    # As the category's own form does, so that neither saves over the other unseen.
    writes.lock_first(registry.of(MaterialCategory))
    Bought.objects.filter(user=user, materialcategory__in=held - wanted).delete()
    Bought.objects.bulk_create(Bought(user=user, materialcategory=category) for category in added)
    for category in MaterialCategory._base_manager.filter(pk__in=held ^ wanted):
        category.version += 1
        category.save()


def _set_person(user: User, wanted: int | None) -> None:
    [held] = _persons([user])
    if wanted == (held and held.pk):
        return
    _require_changeable(user, PERSON, is_set=bool(wanted))
    if held:
        _link(lock_row(held), None)
    if wanted:
        if (person := ErpPerson.objects.filter(pk=wanted).first()) is None:
            raise Invalid(tr("所选的{label}不存在或无权使用", label=PERSON.title), field=PERSON.wire)
        if lock_row(person).user_id:
            raise Invalid(tr("ERP 人员“{name}”已关联其他用户", name=person.name), field=PERSON.wire)
        _link(person, user)


def _link(person: ErpPerson, user: User | None) -> None:
    person.user = user
    person.version += 1
    person.save()


def _require_changeable(user: User, kind: kinds.Kind, *, is_set: bool) -> None:
    if is_plain_buyer():
        raise Forbidden(tr("采购员不能修改{label}", label=kind.title))
    if is_set and user.party_id:
        raise Invalid(tr("供应商的账号不能设置{label}", label=kind.title), field=kind.wire)


def check_category(change: Change[MaterialCategory]) -> None:
    if "buyers" in change.values and is_plain_buyer():
        held = linked_ids(change.row, MaterialCategory.buyers.field) if change.before else []
        if set(held) != set(change.values["buyers"]):
            raise Forbidden(tr("采购员不能修改物料分类的分工"))


def refuse_if_linked(person: ErpPerson) -> None:
    if person.user:
        message = "ERP 人员“{name}”已关联用户“{user}”，不能删除"
        raise Conflict(tr(message, name=person.name, user=person.user.real_name))


def refuse_if_bought(category: MaterialCategory) -> None:
    refuse_if_held(category.name, pk__in=Bought.objects.filter(materialcategory=category).values("user"))
