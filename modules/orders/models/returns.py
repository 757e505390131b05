from django.db import models
from django.db.models import Q

from core.identity.models import User
from core.meta import fields as f
from core.meta.base import TenantModel
from modules.orders.models.orders import OrderLine, PurchaseOrder


class ReturnState(models.IntegerChoices):
    PENDING = 0, "待审核"
    AGREED = 1, "已同意"
    REFUSED = -1, "已拒绝"


class Return(TenantModel):
    """A buyer's request to take back some of an order line. It counts once a manager has agreed."""

    order = f.Ref("订单编号", PurchaseOrder, related_name="returns", wire="spoId", shows="number", shown_as="spoCode")
    order_line = f.Ref("物料名称", OrderLine, related_name="returns", shown_as="smName")
    title = f.Text("标题", max_length=255, wire="name")
    kind = f.Dictionary("申请类型", "api_accept_type", default=1, wire="acceptType")
    quantity = f.Quantity("退回数量", wire="num")
    # What it takes off the order. A line's returns add up to the line's own amounts, to the fen.
    net_total = f.Money("不含税金额", wire="total")
    gross_total = f.Money("价税合计", wire="taxTotalPrice")
    reason = f.Text("退回原因", max_length=300, wire="content")
    requester = f.Ref("申请人", User, wire="buyerId", shows="real_name")
    request_time = f.DateTime("申请时间", wire="startTime")

    state = f.Choice("审核状态", ReturnState, default=ReturnState.PENDING, wire="acceptState")
    reviewer = f.Ref("审核人", User, required=False, shows="real_name")
    review_time = f.DateTime("审核时间", required=False)
    comment = f.Text("审核意见", max_length=300, required=False, wire="acceptReason")

    scope_parent = "order"

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["order_line"], condition=Q(state=0), name="one_pending_return_a_line")
        ]
