"""A part's stored values as the rows that a report gives out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, cast

from django.db.models import F

from core.kernel import money
from core.kernel.text import tr
from modules.orders.models import Negotiation
from modules.projects import statuses
from modules.projects.models import Project, ProjectLine
from modules.quoting.models import BidPrice
from modules.quoting.schemas import SAMPLE_PHOTOS
from modules.reports import amounts, filtering
from modules.reports.parts import Part
from modules.reports.schemas import PurchaseRoute, ReportRow, RowStatus
from modules.reports.sight import Sight
from modules.requisitions import ledger
from modules.requisitions.models import RequisitionLine

Values = dict[str, Any]


def values_of(part: Part, ids: Sequence[int]) -> Iterator[Values]:
    # By position, since a column may share its name with one of the model's.
    for pk, *values in part.rows.filter(pk__in=ids).values_list("pk", *(part[name] for name in part.columns)):
        yield {"pk": pk, "id": f"{part.name}-{pk}", **dict(zip(part.columns, values, strict=True))}


def complete(rows: Sequence[Values], sight: Sight) -> list[ReportRow]:
    """What a row takes from its requisition, project and quote is read in the reader's own scope of each."""
    sources = _sources(rows) if sight.reads(RequisitionLine) else {}
    lines = _lines(rows) if sight.reads(Project, "lines") else {}
    quotes = _quotes(rows, sight) if sight.reads(BidPrice) else {}
    negotiations = _negotiations(rows) if sight.reads(RequisitionLine, "buyer_note") else {}
    routes, stages = ({each: tr(str(each.label)) for each in choices} for choices in (PurchaseRoute, RowStatus))
    records = []
    for row in rows:
        route, status = PurchaseRoute(row["route"]), RowStatus(row["status"])
        line, source = lines.get(row["lineId"], {}), sources.get(row["sourceId"], {})
        is_negotiated = route == PurchaseRoute.OFFLINE
        record = {
            "supplierSamplePhoto": [],
            **row,
            **source,
            **line,
            **_figures(row),
            **quotes.get((row["lineId"], row.get("winSupplierId")), {}),
            **(negotiations.get((row["sourceId"], row.get("winSupplierId")), {}) if is_negotiated else {}),
            "remark": line.get("remark") or source.get("remark"),
            "endStatus": statuses.ENDS.get(line.get("stage", "")),
            "routeName": routes[route],
            "smType": filtering.MATERIAL_TYPES[route],
            "inquirySheetState": filtering.SHEET_STATES[route],
            "statusName": stages[status],
            "failBid": filtering.OUTCOMES[status],
        }
        shown = {wire: None if (value := record.get(wire)) == "" else value for wire in ("id", *sight.columns)}
        records.append(cast(ReportRow, shown))
    return records


def _figures(row: Values) -> Values:
    figures: Values = {"smNum": money.plain(row["units"] / ledger.SCALE)}
    if "typedPrice" in row:
        price = money.Price(row["typedPrice"], row["invoiceRate"], row["includesTax"])
        figures |= {"quoted": price.net, "invoiceQuoted": price.gross, "invoiceRate": money.plain(price.rate)}
    if "grossFen" in row:
        figures |= {"total": amounts.in_yuan(row["netFen"]), "taxTotalPrice": amounts.in_yuan(row["grossFen"])}
        figures["returnedNum"] = money.plain(row["returnedNum"]) or None
    return figures


def _ids(rows: Sequence[Values], column: str) -> set[int]:
    return {row[column] for row in rows} - {None}


def _sources(rows: Sequence[Values]) -> dict[int, Values]:
    found = RequisitionLine.objects.filter(pk__in=_ids(rows, "sourceId"))
    return {
        pk: {"demandDepartment": department, "remark": note}
        for pk, department, note in found.values_list("pk", "requisition__department", "note")
    }


def _lines(rows: Sequence[Values]) -> dict[int, Values]:
    found = ProjectLine.objects.filter(pk__in=_ids(rows, "lineId")).values(
        "remark",
        lineId=F("pk"),
        projectId=F("project"),
        stage=F("project__state"),
        demandDepartment=F("department"),
        buyerNote=F("buyer_note"),
    )
    return {line["lineId"]: dict(line) for line in found}


def _quotes(rows: Sequence[Values], sight: Sight) -> dict[tuple[Any, Any], Values]:
    """The winners' own words and photos, of the last round that has them."""
    won = [row for row in rows if row.get("winSupplierId")]
    prices = BidPrice.objects.filter(line__in=_ids(won, "lineId"), bid__supplier__in=_ids(won, "winSupplierId"))
    shows_photos, found = sight.reads(BidPrice, "sample_photo"), defaultdict[tuple[Any, Any], Values](dict)
    quoted = prices.order_by("bid__round").values_list("line", "bid__supplier", "note", "sample_photo")
    for line, supplier, note, photos in quoted:
        found[line, supplier]["note"] = note
        if photos and shows_photos:
            found[line, supplier]["supplierSamplePhoto"] = SAMPLE_PHOTOS.dump(photos)
    return found


def _negotiations(rows: Sequence[Values]) -> dict[tuple[Any, Any], Values]:
    terms = Negotiation.objects.filter(line__in=_ids(rows, "sourceId"))
    return {
        (line, supplier): {"buyerNote": note} for line, supplier, note in terms.values_list("line", "supplier", "note")
    }
