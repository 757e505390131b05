"""What contracts come to, and which of them cover which requisition lines."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Any

from django.db.models import CharField, DateField, Exists, OuterRef, Q, QuerySet, prefetch_related_objects

from core.kernel import actor
from core.kernel.money import Totals
from core.kernel.prepared import prepared
from core.kernel.slots import Slot, Slots
from modules.annual_contracts.models import AnnualContract, ContractLine, ContractState
from modules.requisitions.models import RequisitionLine


def preload(contracts: Sequence[AnnualContract]) -> None:
    prefetch_related_objects(contracts, "supplier")
    estimated = ContractLine.objects.filter(contract__in=contracts, quantity__isnull=False)
    estimates = defaultdict(list)
    for line in estimated.only("contract", "typed_price", "rate", "quantity").iterator():
        estimates[line.contract_id].append(line.price.times(line.quantity))
    for contract in contracts:
        contract.totals = Totals.of(estimates[contract.pk]) if contract.pk in estimates else None


def in_force(lines: Sequence[RequisitionLine], on: date) -> dict[int, list[ContractLine]]:
    """For each line's id, what it can be ordered from, cheapest first, of the contracts in the actor's data scope."""
    offered = usable(on).filter(code__in={line.code for line in lines}).select_related("contract__supplier")
    by_material = defaultdict(list)
    for each in offered.order_by("typed_price", "pk"):
        by_material[each.code, each.unit].append(each)
    wanted = [line.pk for line in lines if (line.code, line.unit) in by_material]
    orgs = dict(RequisitionLine._base_manager.filter(pk__in=wanted).values_list("pk", "requisition__purchasing_org"))
    return {
        line.pk: [
            each
            for each in by_material.get((line.code, line.unit), ())
            if each.contract.purchasing_org_id in (None, orgs.get(line.pk))
        ]
        for line in lines
    }


def covered(on: date) -> Q:
    """For RequisitionLine querysets."""
    with actor.tenant_wide("a line's route is the same for everyone, whoever may read the contract"):
        return covered_by(on, Q())


def are_covered(lines: Sequence[RequisitionLine], on: date) -> list[bool]:
    """The same of lines that are loaded."""
    offered = set(_on_offer(tenant=actor.current().tenant_id, on=on, codes={line.code for line in lines}))
    return [
        bool(offered)
        and any((line.code, line.unit, org) in offered for org in (None, line.requisition.purchasing_org_id))
        for line in lines
    ]


@prepared
def _on_offer() -> QuerySet[ContractLine, Any]:
    ours = ContractLine._base_manager.filter(Slots("codes", CharField).has("code"), tenant=Slot("tenant", CharField))
    return ours.filter(_is_usable(Slot("on", DateField))).values_list("code", "unit", "contract__purchasing_org")


def covered_by(on: date, wanted: Q) -> Q:
    """The same, by those contract lines in the actor's data scope that are `wanted`."""
    org = Q(contract__purchasing_org=None) | Q(contract__purchasing_org=OuterRef("requisition__purchasing_org"))
    return Q(Exists(usable(on).filter(wanted, org, code=OuterRef("code"), unit=OuterRef("unit"))))


def usable(on: date) -> QuerySet[ContractLine]:
    return ContractLine.objects.filter(_is_usable(on))


def _is_usable(on: date | Slot) -> Q:
    return Q(
        contract__contract_state=ContractState.EFFECTIVE,
        contract__start_date__lte=on,
        contract__end_date__gte=on,
        contract__supplier__is_blacklisted=False,
    )
