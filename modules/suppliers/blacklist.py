"""Putting a supplier on the blacklist and taking it off. The row's history keeps who did each, when and why."""

from collections.abc import Callable, Iterable

from typing_extensions import TypedDict

from core.kernel import clock
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta.resource import Action, Change
from modules.suppliers.models import Supplier

KEY = "supplierLibrary_black"


class BlacklistEffect(TypedDict):
    # Null for what lies outside the actor's data scope: they learn that it is there, and no more.
    name: str | None
    # A route of the browser application.
    link: str | None
    effect: str


# Higher modules say what of theirs a blacklisting would stop, and tell those whom one has affected.
forecasts: list[Callable[[Supplier], Iterable[BlacklistEffect]]] = []
after_adding: list[Callable[[Supplier], None]] = []


def effects_on(supplier: Supplier) -> list[BlacklistEffect]:
    return [effect for forecast in forecasts for effect in forecast(supplier)]


def add(*, supplier: Supplier, reason: str) -> None:
    """`supplier` is locked."""
    ADD.check(supplier)
    if not reason:
        raise Invalid(tr("请填写加入黑名单的原因"), field="blackReason")
    _save(supplier, reason)
    for tell in after_adding:
        tell(supplier)


def _save(supplier: Supplier, reason: str) -> None:
    supplier.is_blacklisted, supplier.black_reason = bool(reason), reason
    supplier.black_time = clock.now() if reason else None
    supplier.version += 1
    supplier.save()


def unless_deletable(supplier: Supplier) -> str | None:
    """It could otherwise be deleted and added afresh, by someone who may not take it off the list."""
    return tr("“{name}”在黑名单中，移出后才能删除", name=supplier.name) if supplier.is_blacklisted else None


def keep_identity(change: Change[Supplier]) -> None:
    """The same goes for freeing its credit code."""
    if change.before and change.row.is_blacklisted and change.before.credit_code.upper() != change.row.credit_code:
        raise Invalid(tr("黑名单中的供应商不能修改统一社会信用代码"), field="orgCreditCode")


def _can_add(supplier: Supplier) -> str | None:
    return tr("“{name}”已在黑名单中", name=supplier.name) if supplier.is_blacklisted else None


def _can_lift(supplier: Supplier) -> str | None:
    return None if supplier.is_blacklisted else tr("“{name}”不在黑名单中", name=supplier.name)


ADD = Action("black", "加入黑名单", keys=[KEY], guard=_can_add)
LIFT = Action(
    "unblack",
    "移出黑名单",
    keys=[KEY],
    guard=_can_lift,
    run=lambda supplier: _save(supplier, ""),
    confirm="确定将该供应商移出黑名单?",
)
