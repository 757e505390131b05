from collections.abc import Iterator

from core.kernel import actor, clock
from core.kernel.text import tr
from modules.annual_contracts.models import AnnualContract, ContractStanding
from modules.suppliers.blacklist import BlacklistEffect
from modules.suppliers.models import Supplier


def forecast(supplier: Supplier) -> Iterator[BlacklistEffect]:
    may_view = actor.current().holds("annualcontract_view")
    seen = set(AnnualContract.objects.filter(supplier=supplier).values_list("pk", flat=True)) if may_view else set()
    with actor.tenant_wide("the blacklist holds for every contract"):
        contracts = AnnualContract.objects.filter(supplier=supplier).select_related("supplier").order_by("pk")
    for each in contracts:
        if each.standing(clock.today()) in (ContractStanding.IN_FORCE, ContractStanding.NOT_STARTED):
            name, link = (
                (each.name or each.number, f"/annualContract/main/{each.pk}") if each.pk in seen else (None, None)
            )
            yield {"name": name, "link": link, "effect": tr("年度合同：将不能按它下单")}
