"""A supplier's projects, from the invitation to the win, as far as the reader could open each of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Annotated

from django.db.models import Q
from typing_extensions import TypedDict

from core.crud.lens import Lens, Record
from core.http.envelope import Time
from core.http.paging import Page, Paging, page_of, total_of
from core.kernel import actor
from core.kernel.errors import Forbidden
from core.kernel.money import LineAmounts, Price, Totals
from core.kernel.text import tr
from core.meta import kinds
from modules.awards.models import STANDING, Award
from modules.awards.resources import determinations
from modules.projects.models import Participation
from modules.projects.resources import participations, projects
from modules.quoting.models import BidPrice
from modules.quoting.resources import COMPARERS
from modules.suppliers.resources import suppliers

# Each with the field that it gives away.
PARTS = {
    "invited": (Q(is_invited=True), "is_invited"),
    "quoted": (Q(quote_time__isnull=False), "quote_time"),
    "won": (Q(outcome__isnull=False), "outcome"),
}


class DealingsQuery(Paging):
    supplier_id: Annotated[int, kinds.Id("供应商")]
    part: Annotated[
        str, kinds.Text("参与情况", pattern="|".join(PARTS), invalid="{label}不在可选范围内", required=False)
    ] = ""


class Dealing(TypedDict):
    """What a data scope hides is null."""

    projectId: int
    projectName: str | None
    publishTime: Time | None
    stageName: str | None
    isInvited: bool | None
    responseStatus: str | None
    responseStatusName: str | None
    quoteTime: Time | None
    # With tax, at its own latest prices that have been opened.
    invoiceTotalQuoted: Decimal | None
    outcome: str | None
    outcomeName: str | None
    # With tax, of the awards that are announced and stand.
    awardedTotal: Decimal | None


def page(query: DealingsQuery) -> Page[Dealing]:
    supplier, of_parts, of_projects = suppliers.get(query.supplier_id), Lens(participations), Lens(projects)
    which, revealed = PARTS.get(query.part, (Q(), "supplier"))
    if "participations" not in of_projects.names or not of_parts.names.issuperset(("supplier", revealed)):
        raise Forbidden(tr("抱歉，你无权执行此操作"))
    rows = of_parts.rows().filter(which, supplier=supplier, project__publish_time__isnull=False)
    parts = list(rows.order_by("-project__publish_time", "-pk")[query.window])
    ids = [part.project_id for part in parts]
    heads = {each["id"]: each for each in of_projects.dump(list(of_projects.rows().filter(pk__in=ids)))}
    who = actor.current()
    quoted = _quoted(supplier.pk, ids) if who.holds(*COMPARERS) else {}
    awarded = _awarded(supplier.pk, ids) if who.holds(*determinations.view_keys) else {}
    records = [
        _described(part, own, heads[part.project_id], quoted, awarded)
        for part, own in zip(parts, of_parts.dump(parts), strict=True)
    ]
    return page_of(records, total_of(rows, len(records), query), query)


def _described(
    part: Participation, own: Record, head: Record, quoted: Mapping[int, Decimal], awarded: Mapping[int, Decimal]
) -> Dealing:
    return {
        "projectId": part.project_id,
        "projectName": head.get("name"),
        "publishTime": head.get("publishTime"),
        "stageName": head.get("stageName"),
        "isInvited": own.get("isInvited"),
        "responseStatus": own.get("responseStatus"),
        "responseStatusName": own.get("responseStatusName"),
        "quoteTime": own.get("quoteTime"),
        "invoiceTotalQuoted": quoted.get(part.project_id),
        "outcome": own.get("outcome"),
        "outcomeName": own.get("outcomeName"),
        "awardedTotal": awarded.get(part.project_id),
    }


def _quoted(supplier_id: int, project_ids: Sequence[int]) -> dict[int, Decimal]:
    """A sealed round has no price rows. A second quote takes the place of the first, line by line."""
    prices = BidPrice.objects.filter(bid__supplier=supplier_id, bid__project__in=project_ids).order_by("bid__round")
    columns = ("line", "bid__project", "line__quantity", "typed_price", "rate", "includes_tax")
    latest = {row[0]: row[1:] for row in prices.values_list(*columns)}
    return _totals(latest.values())


def _awarded(supplier_id: int, project_ids: Sequence[int]) -> dict[int, Decimal]:
    awards = Award.objects.filter(supplier=supplier_id, project__in=project_ids, status__in=STANDING)
    return _totals(awards.values_list("project", "quantity", "typed_price", "rate", "includes_tax"))


def _totals(rows: Iterable[tuple[int, Decimal, Decimal, Decimal, bool]]) -> dict[int, Decimal]:
    lines: dict[int, list[LineAmounts]] = defaultdict(list)
    for project, quantity, typed, rate, includes_tax in rows:
        lines[project].append(Price(typed, rate, includes_tax).times(quantity))
    return {project: Totals.of(each).gross for project, each in lines.items()}
