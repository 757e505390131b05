"""The rules for typing or importing a requisition. What a project or an order rests on cannot change."""

from typing import Any

from django.db.models import ProtectedError

from core.identity.services import is_plain_buyer
from core.kernel import actor
from core.kernel.errors import Conflict, Invalid
from core.kernel.text import tr
from core.meta.fields import kind_of
from core.meta.preloading import Preloaded
from core.meta.resource import Change
from core.numbering.services import next_number
from modules.requisitions import assigning, ledger, usage
from modules.requisitions.models import Material, Receipt, Requisition, RequisitionLine

ASSIGNING_KEY = "purchasematerial_assign"
LINES = "purchaseMaterialVOList"
# What project lines and orders have copied.
FIXED_IN_HEAD = {
    "number": "srpCode",
    "purchasing_org_id": "purchasingOrgId",
    "inventory_org": "inventoryOrg",
    "purchase_type": "purchaseType",
}
FIXED_IN_LINE = [*(column.name for column in Material._meta.fields), "management_mode"]

# The lines of one form share their requisition, and so these.
_assigner: Preloaded[Requisition, assigning.Assigner] = Preloaded(lambda heads: (assigning.Assigner() for _ in heads))
_told: Preloaded[Requisition, set[int | None]] = Preloaded(lambda heads: (set() for _ in heads))


def unless_editable(requisition: Requisition) -> str | None:
    if requisition.erp_key:
        return tr("请购单 {number} 来自 ERP，请在 ERP 中修改后重新同步", number=requisition.number)
    return _unless_own(requisition)


def unless_removable(requisition: Requisition) -> str | None:
    return _unless_own(requisition)


def _unless_own(requisition: Requisition) -> str | None:
    if is_plain_buyer() and requisition.create_user_id != actor.current().user_id:
        return tr("采购员只能修改或删除自己录入的请购单")
    return None


def refuse_if_blank(body: dict[str, Any]) -> dict[str, Any]:
    """A program may send the head alone and add lines later. A new form whose grid is empty is a slip."""
    if body.get(LINES) == [] and not body.get("id"):
        raise Invalid(tr("物料信息不能为空"), field=LINES)
    return body


def check_head(change: Change[Requisition]) -> None:
    head, before = change.row, change.before
    head.number = head.number or (before.number if before else _free_number())
    if before is None or not usage.in_use(_every_line(head)):
        return
    if not head.is_approved:
        raise Invalid(tr("已有物料在询价或已下单，请购单须保持审批通过"), field="documentsState")
    for name, wire in FIXED_IN_HEAD.items():
        if change.alters(name):
            kind = kind_of(Requisition._meta.get_field(name))
            raise Invalid(tr("已有物料在询价或已下单，不能修改{label}", label=kind and kind.title), field=wire)


def tell_once_approved(change: Change[Requisition]) -> None:
    if change.before and change.row.is_approved and not change.before.is_approved:
        assigning.tell_buyers(_every_line(change.row))


def remove_lines(requisition: Requisition) -> None:
    lines = _every_line(requisition)
    if RequisitionLine.objects.filter(requisition=requisition).count() < len(lines):
        raise Conflict(tr("请购单 {number} 有你看不到的物料，不能删除", number=requisition.number))
    for line in lines:
        try:
            line.delete()
        except ProtectedError:
            message = "请购单 {number} 的“{name}”已用于项目或订单，不能删除"
            raise Conflict(tr(message, number=requisition.number, name=line.name)) from None


def check_line(change: Change[RequisitionLine]) -> None:
    line, before = change.row, change.before
    if before and change.alters("requisition_id"):
        raise Invalid(tr("物料不能移到另一张请购单"), field="srpId")
    if reason := unless_editable(line.requisition):
        raise Conflict(reason)
    if before:
        _refuse_to_undercut(change)
    if change.alters("buyer_id"):
        _give(line, is_new=before is None)


def tell_new_buyer(change: Change[RequisitionLine]) -> None:
    line, told = change.row, _told.of(change.row.requisition)
    if change.alters("buyer_id") and line.buyer_id not in told:
        told.add(line.buyer_id)
        assigning.tell_buyers([line], occasion=assigning.occasion_of(line) if change.before else "")


def _refuse_to_undercut(change: Change[RequisitionLine]) -> None:
    line = change.row
    if not (held := ledger.held(RequisitionLine, [line.pk])[line.pk]):
        return
    if line.quantity < held:
        raise Invalid(tr("已有 {held} 在询价或已下单，请购数量不能比它少", held=held), field="smNum")
    for name in filter(change.alters, FIXED_IN_LINE):
        if kind := kind_of(RequisitionLine._meta.get_field(name)):
            raise Invalid(tr("该物料在询价或已下单，不能修改{label}", label=kind.title), field=kind.wire)


def _give(line: RequisitionLine, *, is_new: bool) -> None:
    """A buyer's own lines are theirs at once."""
    who = actor.current()
    if line.buyer_id is None and is_plain_buyer():
        line.buyer_id = who.user_id
    if line.buyer_id == who.user_id:
        line.receipt, line.reason = Receipt.ACCEPTED, ""
        return
    if not is_new and not who.holds(ASSIGNING_KEY):
        raise Invalid(tr("你无权把物料分配给其他采购员"), field="buyerId")
    _assigner.of(line.requisition).place(line)


def _every_line(requisition: Requisition) -> list[RequisitionLine]:
    with actor.tenant_wide("other buyers' lines count too"):
        return list(RequisitionLine.objects.filter(requisition=requisition))


def _free_number() -> str:
    """A typed number may look like one of ours."""
    with actor.tenant_wide("numbers are unique in the tenant"):
        while Requisition.objects.filter(number=(number := next_number("QG"))).exists():
            pass
    return number
