"""Taking back some of an order line: a buyer asks, and someone else agrees or refuses."""

from decimal import Decimal

from core.crud.writes import refuse_if_stale
from core.identity.services import is_plain_buyer
from core.kernel import actor, clock
from core.kernel.errors import Conflict, Invalid
from core.kernel.locks import lock_row
from core.kernel.text import in_chinese, tr
from core.meta import registry
from core.meta.resource import Action
from modules.orders import notices, outbox, quantities
from modules.orders.amending import lock_orders
from modules.orders.models import OrderLine, Return, ReturnState
from modules.orders.schemas import ReturnRequest, ReturnVerdict
from modules.projects.events import EventType

ASKING_KEY = "accept_add"
RETURNED = EventType("return_goods", "退回订单物料")


def _unless_pending(asked: Return) -> str | None:
    if asked.state == ReturnState.PENDING:
        return None
    return tr("该退回申请{state}，不能再处理", state=tr(ReturnState(asked.state).label))


def _unless_reviewable(asked: Return) -> str | None:
    is_own = asked.requester_id == actor.current().user_id
    return _unless_pending(asked) or (tr("不能审核自己提出的退回申请") if is_own else None)


def unless_withdrawable(asked: Return) -> str | None:
    is_anothers = is_plain_buyer() and asked.requester_id != actor.current().user_id
    return _unless_pending(asked) or (tr("只能撤回自己提出的退回申请") if is_anothers else None)


REVIEW = Action("review", "审核", keys=[notices.REVIEWING_KEY], guard=_unless_reviewable)


def ask(*, request: ReturnRequest) -> Return:
    if request.id:
        return _change(_lock(request.id, request.version), request)
    line = _named_line(request)
    [order] = lock_orders([line.order_id])
    line.refresh_from_db()
    if Return._base_manager.filter(order_line=line, state=ReturnState.PENDING).exists():
        raise Conflict(tr("“{name}”已有待审核的退回申请", name=line.name))
    if not line.standing:
        raise Conflict(tr("“{name}”已全部退回", name=line.name))
    asked = Return(order=order, order_line=line, requester_id=actor.current().user_id or 0, request_time=clock.now())
    _fill(asked, request, line.standing)
    notices.tell_reviewers(asked)
    return asked


def decide(*, verdict: ReturnVerdict, agrees: bool) -> None:
    asked = _lock(verdict.id, verdict.version)
    REVIEW.check(asked)
    if not (agrees or verdict.accept_reason):
        raise Invalid(tr("请先填写批复意见"), field="acceptReason")
    asked.state = ReturnState.AGREED if agrees else ReturnState.REFUSED
    asked.reviewer_id, asked.review_time, asked.comment = actor.current().user_id, clock.now(), verdict.accept_reason
    asked.version += 1
    asked.save()
    if agrees:
        _take_back(asked)
    notices.tell_decided(asked)


def _take_back(agreed: Return) -> None:
    line, order = agreed.order_line, agreed.order
    line.returned += agreed.quantity
    line.save(update_fields=["returned"])
    quantities.give_back(line, agreed.quantity)
    outbox.post_return(agreed)
    if order.project:
        RETURNED.record(order.project, reason=f"{order.number} {line.name}")


def _lock(pk: int, version: int | None) -> Return:
    returns = registry.of(Return)
    asked = returns.get(pk)
    lock_orders([asked.order_id])
    lock_row(asked)
    if reason := _unless_pending(asked):
        raise Conflict(reason)
    refuse_if_stale(returns, asked, version)
    return asked


def _named_line(request: ReturnRequest) -> OrderLine:
    if request.order_line_id:
        return registry.of(OrderLine).get(request.order_line_id)
    if not (request.spo_id and request.sm_id):
        raise Invalid(tr("请选择要退回的物料"), field="orderLineId")
    named = OrderLine.objects.filter(order=request.spo_id, source=request.sm_id).order_by("pk")
    standing = [line for line in named if line.standing] or list(named[:1])
    if len(standing) > 1:
        raise Invalid(tr("该物料在订单中有多行，请指明退回哪一行"), field="orderLineId")
    return standing[0] if standing else registry.of(OrderLine).get(0)


def _change(asked: Return, request: ReturnRequest) -> Return:
    if asked.requester_id != actor.current().user_id:
        raise Conflict(tr("只能修改自己提出的退回申请"))
    asked.version += 1
    _fill(asked, request, asked.quantity)
    return asked


def _fill(asked: Return, request: ReturnRequest, unless_said: Decimal) -> None:
    line = asked.order_line
    if request.num is None and "num" in request.model_fields_set:
        raise Invalid(tr("请输入退回数量"), field="num")
    asked.quantity = request.num or unless_said
    if asked.quantity > line.standing:
        raise Invalid(tr("“{name}”最多还能退回 {left}", name=line.name, left=line.standing), field="num")
    # The difference of two rounded lines, so that what stands is always priced as if it had been ordered alone.
    before, after = line.price.times(line.standing), line.price.times(line.standing - asked.quantity)
    asked.net_total, asked.gross_total = before.net - after.net, before.gross - after.gross
    with in_chinese():
        asked.title = request.name or asked.title or tr("退回“{name}”", name=line.name)
    asked.reason = request.content
    asked.save()
