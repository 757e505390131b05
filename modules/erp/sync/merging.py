"""Brings one requisition into step with the ERP's: all of it, or, where anything is in the way, none of it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from django.db.models import ProtectedError

from core.kernel import money
from core.kernel.text import listed, tr
from core.meta.fields import kind_of
from modules.erp.sync.checking import differences, store
from modules.erp.sync.incoming import Incoming, IncomingLine
from modules.erp.sync.tally import Outcome
from modules.orders.models import Negotiation, OrderLine
from modules.requisitions import assigning, usage
from modules.requisitions.editing import FIXED_IN_HEAD, FIXED_IN_LINE
from modules.requisitions.models import APPROVED_STATES, Approval, Requisition, RequisitionLine, Route

# What projects and orders do not depend on in a line.
INCIDENTAL = ("note", "category_id")


class InTheWay(Exception):
    def __init__(self, *reasons: str) -> None:
        super().__init__(*reasons)
        self.reasons = reasons


def merge(incoming: Incoming, assigner: assigning.Assigner) -> Outcome:
    """Call it in a transaction that holds `usage.lock()`, and roll back on InTheWay."""
    rows = Requisition.objects.select_for_update(no_key=True)
    requisition = rows.filter(erp_key=incoming.key).first() or Requisition(erp_key=incoming.key)
    _refuse_namesake(requisition, incoming.values["number"])
    is_new = requisition.pk is None
    stored = {} if is_new else {line.erp_key: line for line in requisition.lines.order_by("pk")}
    head = differences(requisition, incoming.values)
    added = [line for line in incoming.lines if line.key not in stored]
    changed = {
        stored[line.key]: changes
        for line in incoming.lines
        if line.key in stored and (changes := differences(stored[line.key], line.values))
    }
    # An ERP closes a requisition once it is ordered. Ours stays approved, so that a return can be bought again.
    if head.get("approval_state") == Approval.CLOSED and not added and is_bought(stored.values()):
        del head["approval_state"]
    kept = {line.key for line in incoming.lines}
    dropped = [line for key, line in stored.items() if key not in kept]
    unowned = _unowned(stored, incoming.lines, changed, assigner)
    if not (head or added or changed or dropped or unowned):
        return "unchanged"
    if reasons := list(_conflicts(requisition, head, changed, dropped, usage.in_use(stored.values()))):
        raise InTheWay(*(tr("{reason}，整张请购单未更新", reason=reason) for reason in reasons))

    # Also when only its lines change, so that its history shows the sync.
    store(requisition, head)
    for line in dropped:
        _drop(line)
    # A price agreed for one thing, or by one unit, must not be ordered for another.
    Negotiation.objects.filter(line__in=[line for line in changed if changed[line].keys() & FIXED_IN_LINE]).delete()
    for line in dict.fromkeys([*changed, *unowned]):
        store(line, changed.get(line, {}) | unowned.get(line, {}))
    new_lines = [
        RequisitionLine(requisition=requisition, erp_key=line.key, buyer_id=line.buyer_id, **line.values)
        for line in added
    ]
    for line in new_lines:
        assigner.place(line)
        line.save()
    if is_new or "approval_state" in head:
        assigning.tell_buyers(requisition.lines.all())
    else:
        assigning.tell_buyers([*new_lines, *unowned], occasion=f".v{requisition.version}")
    return "added" if is_new else "changed"


def is_bought(lines: Collection[RequisitionLine]) -> bool:
    """Something is ordered, and all else is ordered too or given up."""
    ordered: dict[int | None, Decimal] = defaultdict(Decimal)
    for each in OrderLine.objects.filter(source__in=lines):
        ordered[each.source_id] += each.standing
    return any(ordered.values()) and all(
        ordered[line.pk] == line.quantity or line.route == Route.TERMINATED for line in lines
    )


def _refuse_namesake(requisition: Requisition, number: str) -> None:
    if other := Requisition.objects.filter(number=number).exclude(pk=requisition.pk).first():
        if other.erp_key:
            raise InTheWay(tr("已有一张同号的请购单来自 ERP 的另一张单据，未覆盖"))
        raise InTheWay(tr("已有一张同号的请购单是手工录入或导入的，未覆盖"))


def _unowned(
    stored: Mapping[str, RequisitionLine],
    incoming: Sequence[IncomingLine],
    changed: Mapping[RequisitionLine, Mapping[str, Any]],
    assigner: assigning.Assigner,
) -> dict[RequisitionLine, dict[str, Any]]:
    """Lines that nobody had and that now find a buyer. Who has a line is otherwise decided here, not in the ERP."""
    found = {}
    for each in incoming:
        if (line := stored.get(each.key)) and line.buyer_id is None and not line.reason:
            category_id = changed.get(line, {}).get("category_id", line.category_id)
            trial = RequisitionLine(requisition_id=line.requisition_id, buyer_id=each.buyer_id, category_id=category_id)
            assigner.place(trial)
            if trial.buyer_id:
                found[line] = {"buyer_id": trial.buyer_id}
    return found


def _conflicts(
    requisition: Requisition,
    head: Mapping[str, Any],
    changed: Mapping[RequisitionLine, Mapping[str, Any]],
    dropped: Sequence[RequisitionLine],
    used: set[int],
) -> Iterator[str]:
    if not used:
        return
    if (state := head.get("approval_state")) is not None and state not in APPROVED_STATES:
        yield tr("ERP 中的状态已变为“{state}”，但已有物料在询价或已下单", state=tr(Approval(state).label))
    if binding := {name: head[name] for name in FIXED_IN_HEAD if name in head}:
        yield tr("ERP 中修改了{changes}，但已有物料在询价或已下单", changes=_worded(requisition, binding))
    for line, changes in changed.items():
        if line.pk in used and (essential := {name: new for name, new in changes.items() if name not in INCIDENTAL}):
            yield tr(
                "“{name}”在询价或已下单，ERP 中却修改了{changes}", name=line.name, changes=_worded(line, essential)
            )
    for line in dropped:
        if line.pk in used:
            yield tr("“{name}”在询价或已下单，ERP 中却删除了这一行", name=line.name)


def _worded(row: Requisition | RequisitionLine, changes: Mapping[str, Any]) -> str:
    parts = []
    for name, new in changes.items():
        kind = kind_of(row._meta.get_field(name))
        label = kind.title if kind else name
        if isinstance(new, str | Decimal):
            parts.append(tr("{label}（{old} → {new}）", label=label, old=_shown(getattr(row, name)), new=_shown(new)))
        else:
            parts.append(label)
    return listed(parts)


def _shown(value: str | Decimal) -> str:
    return f"{money.plain(value):f}" if isinstance(value, Decimal) else value or "-"


def _drop(line: RequisitionLine) -> None:
    try:
        line.delete()
    except ProtectedError:
        raise InTheWay(tr("“{name}”有过询价或订单记录，ERP 中却删除了这一行", name=line.name)) from None
