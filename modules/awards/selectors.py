from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from core.kernel import actor, clock, money
from core.kernel.text import tr
from modules.awards import schemas
from modules.awards.models import DROPPED, STANDING, Award, AwardStatus, Determination
from modules.projects.models import Participation, Project, Stage
from modules.projects.states import DECIDERS, DECIDING
from modules.quoting.schemas import figures, line_head, sums_of
from modules.quoting.selectors import lowest, opened_offers


class Contest:
    """The offers that set each line's lowest price: none from the blacklist, and none that was backed out of."""

    def __init__(self, project: Project) -> None:
        self.all_offers = opened_offers(project)
        barred = Participation.objects.filter(project=project, supplier__is_blacklisted=True)
        self.blacklisted = set(barred.values_list("supplier", flat=True))
        dropped = set(Award.objects.filter(project=project, status__in=DROPPED).values_list("line", "supplier"))
        self._offers = {
            line: {
                pk: offer
                for pk, offer in by_supplier.items()
                if pk not in self.blacklisted and (line, pk) not in dropped
            }
            for line, by_supplier in self.all_offers.items()
        }

    def lowest(self, line_id: int, *, with_tax: bool) -> list[int]:
        return lowest(self._offers.get(line_id, {}), with_tax=with_tax)

    def is_above_lowest(self, award: Award, *, with_tax: bool) -> bool:
        price = award.price.exact(with_tax=with_tax)
        return any(offer.price.exact(with_tax=with_tax) < price for offer in self._offers[award.line_id].values())


def determination_of(project: Project) -> Determination:
    """Unsaved, at version 0, until the first draft."""
    stored = Determination.objects.filter(project=project).first()
    return stored or Determination(project=project, with_tax=project.ranks_with_tax, version=0)


def has_announced(project: Project) -> bool:
    return Award.objects.filter(project=project).exclude(status=AwardStatus.DRAFT).exists()


def open_quantities(project: Project) -> dict[int, Decimal]:
    """What a determination may award of each line: the demand at first, and later only what was backed out of."""
    demand = dict(project.lines.values_list("pk", "quantity"))
    if project.stage in (*DECIDING, Stage.AWARD_REVIEW) and not has_announced(project):
        return demand
    reopened = dict.fromkeys(demand, Decimal(0))
    for line, quantity in Award.objects.filter(project=project, is_reopened=True).values_list("line", "quantity"):
        reopened[line] += quantity
    return reopened


def award_line(award: Award) -> schemas.AwardLine:
    status = AwardStatus(award.status)
    return {
        **line_head(award.line),
        **figures(award.price, award.quantity),
        "id": award.pk,
        "determineAmount": money.plain(award.quantity),
        "status": status,
        "statusName": tr(status.label),
    }


def buyers_line(award: Award) -> schemas.BuyersAwardLine:
    supplier = award.supplier
    return {**award_line(award), "supplierId": supplier.pk, "supplierName": supplier.name, "note": award.note or None}


def detail(project: Project) -> schemas.DeterminationDetail:
    contest, determination = Contest(project), determination_of(project)
    awards = list(Award.objects.filter(project=project).select_related("line", "supplier"))
    lines = [buyers_line(award) for award in awards]
    return {
        "projectId": project.pk,
        "version": determination.version,
        "isRate": int(determination.with_tax),
        "determineRemark": determination.remark or None,
        "determineEnclosure": schemas.DETERMINATION_FILES.dump(determination.attachments),
        "determineSupplierList": lines,
        "winners": _winners(awards, lines),
        "openLines": [
            {
                "productId": line,
                "openNum": money.plain(quantity),
                "lowestSupplierIds": contest.lowest(line, with_tax=False),
                "lowestRateSupplierIds": contest.lowest(line, with_tax=True),
            }
            for line, quantity in open_quantities(project).items()
        ],
        "barredSupplierIds": sorted(contest.blacklisted),
        **sums_of([line for line in lines if line["status"] not in DROPPED]),
    }


def _winners(awards: Sequence[Award], lines: Sequence[schemas.BuyersAwardLine]) -> list[schemas.Winner]:
    groups = defaultdict(list)
    for award, line in zip(awards, lines, strict=True):
        groups[award.supplier_id, award.status].append((award, line))
    winners: list[schemas.Winner] = []
    for (_, status), group in sorted(groups.items()):
        first = group[0][1]
        due = max((award.answer_due for award, _ in group if award.answer_due), default=None)
        is_overdue = status == AwardStatus.PENDING and due is not None and due < clock.now()
        winners.append(
            {
                "supplierId": first["supplierId"],
                "supplierName": first["supplierName"],
                "status": first["status"],
                "statusName": first["statusName"],
                "lineCount": len(group),
                "answerDue": due,
                "canWithdraw": is_overdue and actor.current().holds(*DECIDERS),
                **sums_of([line for _, line in group]),
            }
        )
    return winners


def own_result(project: Project) -> schemas.BidResult:
    """Without the buyer's notes, which may well name a rival."""
    awards = list(Award.objects.filter(project=project, supplier=actor.current().party_id).select_related("line"))
    lines = [award_line(award) for award in awards]
    dues = [award.answer_due for award in awards if award.status == AwardStatus.PENDING and award.answer_due]
    return {
        "projectId": project.pk,
        "answerDue": max(dues, default=None),
        "lastAwardId": max((award.pk for award in awards if award.status == AwardStatus.PENDING), default=None),
        "determineSupplierList": lines,
        **sums_of([line for line in lines if line["status"] in STANDING]),
    }
