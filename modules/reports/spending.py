"""What orders come to by month, by category and by supplier. Each grouping adds up to the same total."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from django.db.models import Case, Value, When

from core.kernel import clock, money
from core.kernel.errors import Forbidden, Invalid
from core.kernel.text import tr
from modules.reports import amounts, filtering, parts
from modules.reports.schemas import UNCATEGORISED, SpendQuery, SpendReport, SpendShare, Spent
from modules.reports.sight import Sight

USUAL_MONTHS = 12
MOST_MONTHS = 60


def sees_amounts(sight: Sight) -> bool:
    return parts.sees_orders(sight) and sight.sees("taxTotalPrice")


def report(query: SpendQuery) -> SpendReport:
    sight = Sight()
    if not (sees_amounts(sight) and sight.sees("orderDate")):
        raise Forbidden(tr("你无权查看采购订单的金额或日期，不能查看采购分析"))
    start, end = _period(query)
    within = query.model_copy(update={"order_date_start": start, "order_date_end": end})
    [lines] = filtering.narrow([parts.ordered()], within, sight)
    spent = amounts.spent_on(lines.rows)
    return {
        "orderDateStart": start,
        "orderDateEnd": end,
        "spent": spent,
        "months": _by_month(lines, start, end, spent),
        "categories": _ranked(lines, "smClassId", "smClass", spent) if sight.sees("smClass") else None,
        "suppliers": _ranked(lines, "winSupplierId", "supplierName", spent) if sight.sees("supplierName") else None,
    }


def _period(query: SpendQuery) -> tuple[date, date]:
    start = query.order_date_start
    end = query.order_date_end or _month(max(clock.today(), start or date.min), 1) - timedelta(days=1)
    start = start or _month(end, 1 - USUAL_MONTHS)
    if end >= _month(start, MOST_MONTHS):
        raise Invalid(tr("一次最多分析 {most} 个月，请缩小查询范围", most=MOST_MONTHS), field="orderDateStart")
    return start, end


def _month(day: date, later: int) -> date:
    """The first day of the month that is `later` months from `day`'s."""
    year, month = divmod(day.year * 12 + day.month - 1 + later, 12)
    return date(year, month + 1, 1)


def _months(start: date, end: date) -> Iterator[tuple[date, date]]:
    firsts = (_month(start, later) for later in range(MOST_MONTHS + 1))
    return ((first, following) for first, following in pairwise(firsts) if first <= end)


def _by_month(lines: parts.Part, start: date, end: date, whole: Spent) -> list[SpendShare]:
    """Every month, whether or not anything was ordered in it."""
    ends = {f"{first:%Y-%m}": filtering.midnight(following) for first, following in _months(start, end)}
    # Comparing with Shanghai's midnights is far quicker on SQLite than converting each line's time.
    month = Case(*(When(order__order_time__lt=instant, then=Value(name)) for name, instant in ends.items()))
    summed = {group["month"]: group for group in lines.rows.values(month=month).annotate(**amounts.sums())}
    return [_share(name, name, summed.get(name, {}), whole) for name in ends]


def _ranked(lines: parts.Part, key: str, name: str, whole: Spent) -> list[SpendShare]:
    groups = lines.rows.values(group=lines[key], label=lines[name]).annotate(**amounts.sums())
    shares = [_share(each["group"] or UNCATEGORISED, each["label"] or tr("未分类"), each, whole) for each in groups]
    return sorted(shares, key=lambda share: (-share["taxTotalPrice"], share["name"], share["key"]))


def _share(key: object, name: str, summed: Mapping[str, Any], whole: Spent) -> SpendShare:
    spent, of = amounts.to_spent(summed), whole["taxTotalPrice"]
    return {**spent, "key": str(key), "name": name, "share": money.round4(spent["taxTotalPrice"] / of) if of else None}
