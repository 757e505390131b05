from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from django.db.models import Q

from core.kernel import clock
from core.kernel.errors import Forbidden
from core.kernel.text import tr
from core.meta import kinds, scoping
from core.meta.importing import Import
from core.meta.resource import Field, Filter, Lines, Resource, derived
from modules.annual_contracts import blacklisting, offers, rules, selectors
from modules.annual_contracts.models import AnnualContract, ContractLine, ContractStanding
from modules.catalog.headings import HEADINGS
from modules.requisitions import usage
from modules.requisitions.resources import requisition_lines
from modules.suppliers import blacklist

MOST_LINES = 2000
LINE_FORM = ["code", "name", "spec", "model", "unit", "typed_price", "rate", "quantity"]
FORM = [
    "number",
    "name",
    "supplier",
    "purchasing_org",
    "start_date",
    "end_date",
    "contract_state",
    "contract_type",
    "edition",
    "currency",
    "requisition_number",
    "outsourcing",
]


def _totals(side: str, rows: Sequence[AnnualContract]) -> list[Decimal | None]:
    is_shown = offers.sees_prices()
    return [getattr(row.totals, side) if row.totals and is_shown else None for row in rows]


def _has_material(code: str) -> Q:
    if "code" not in scoping.visible_names(contract_lines):
        raise Forbidden(tr("不能按 {name} 查询或排序", name="smCode"))
    return Q(pk__in=ContractLine.objects.filter(code=code).values("contract"))


contract_lines = Resource(
    ContractLine,
    title="合同物料",
    also_viewed_with=["annualcontract_view"],
    columns=[*LINE_FORM, "net_price", "gross_total"],
    form=LINE_FORM,
    computed=[
        derived("net_price", kinds.Money("不含税单价", wire="noTaxUnitPrice"), lambda line: line.price.net),
        derived(
            "gross_total",
            kinds.Money("预计金额", required=False, wire="taxTotalPrice"),
            lambda line: line.estimate and line.estimate.gross,
        ),
    ],
    ordering=["id"],
    before_save=[rules.check_line],
)

contracts = Resource(
    AnnualContract,
    title="年度合同",
    path="annualContract",
    keys="annualcontract",
    page="/annualContract/main",
    page_overrides="features/contracts/annualOverrides",
    columns=["number", "standing", "name", "supplier", "purchasing_org", "start_date", "end_date", "gross_total"],
    search=["number", "name", "supplier", "contract_state"],
    form=FORM,
    imports=Import(matched_by=["number"], overwrites=False, needs_lines=True, headings=HEADINGS),
    is_extensible=True,
    lines=[Lines("lines", contract_lines, link="contract", wire="materialList", is_edited=True, most=MOST_LINES)],
    computed=[
        derived("sac_id", kinds.Integer("合同主键"), lambda row: row.pk),
        derived(
            "standing", kinds.Choice("当前状态", choices=ContractStanding), lambda row: row.standing(clock.today())
        ),
        Field("net_total", kinds.Money("预计不含税金额", required=False, wire="total"), partial(_totals, "net")),
        Field(
            "gross_total", kinds.Money("预计价税合计", required=False, wire="taxTotalPrice"), partial(_totals, "gross")
        ),
    ],
    filters={"smCode": Filter(kinds.Text("物料编码"), _has_material, reveals="lines")},
    preload=selectors.preload,
    # An order is placed under this lock, so none can slip in between a rule's look for orders and the write.
    lock=usage.lock,
    before_save=[rules.check_contract],
)

requisition_lines.extend(computed=offers.FIELDS, filters=offers.FILTERS)
blacklist.forecasts.append(blacklisting.forecast)
