"""What waits outside projects. Each is counted by the parameters of the list that it links to."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.db.models import Count, Value
from typing_extensions import TypedDict

from core.crud import filters
from core.crud.lens import Lens
from core.kernel import actor
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta.resource import Resource
from modules.contracts import states
from modules.contracts.models import Phase, Signed
from modules.contracts.resources import contracts
from modules.evaluation.evaluating import EVALUATE
from modules.evaluation.resources import evaluations
from modules.orders import amending, returning
from modules.orders.models import PushStatus, ReturnState
from modules.orders.resources import orders, returns
from modules.requisitions import handling
from modules.requisitions.models import Receipt
from modules.requisitions.resources import requisition_lines


class Chore(TypedDict):
    key: str
    group: str
    name: str
    count: int
    link: str


@dataclass(frozen=True)
class List:
    name: str
    resource: Resource[Any]
    parameters: Mapping[str, object]
    link: str
    done_with: Sequence[str]


def _lists() -> dict[str, List]:
    awaited = {"acceptState": Receipt.AWAITED.value, "isApproved": True}
    lines, me = requisition_lines.page, actor.current().user_id
    # That list is searched by buyer only for whoever assigns lines. The others' data scope gives them their own.
    own = f"&awaited.buyerId={me}" if handling.ASSIGN.is_allowed else ""
    return {
        "pushes": List(
            "订单推送 ERP 失败",
            orders,
            {"pushStatus": PushStatus.FAILED.value},
            f"/purchaseorder/detail?activeName=0&pushStatus={PushStatus.FAILED.value}",
            amending.PUSH.keys,
        ),
        "returns": List(
            "退回申请待审核",
            returns,
            {"acceptState": ReturnState.PENDING.value},
            f"{returns.page}?acceptState={ReturnState.PENDING.value}",
            returning.REVIEW.keys,
        ),
        "unassigned": List(
            "请购物料待分配",
            requisition_lines,
            {**awaited, "hasBuyer": False},
            f"{lines}?tab=unassigned",
            handling.ASSIGN.keys,
        ),
        "rejected": List(
            "请购物料被拒收，待重新分配",
            requisition_lines,
            {"acceptState": Receipt.REJECTED.value},
            f"{lines}?tab=rejected",
            handling.ASSIGN.keys,
        ),
        "awaited": List(
            "请购物料待接收",
            requisition_lines,
            {**awaited, "hasBuyer": True, **({"buyerId": me} if own else {})},
            f"{lines}?tab=awaited{own}",
            handling.ACCEPT.keys,
        ),
    }


def _of_contracts() -> dict[str, List]:
    def listed(name: str, key: str, **parameters: object) -> List:
        return List(name, contracts, {**parameters, "isArchive": 0}, f"/contract/list?{urlencode(parameters)}", [key])

    return {
        "countersign": listed("合同待签章", states.COUNTERSIGN, isSignature=Signed.PURCHASER.value),
        "lateContracts": listed("合同签章逾期", states.SUBMIT, stage=Phase.OFFERED.value, isLate=1),
        "declinedContracts": listed("合同被供应商退回", states.EDIT, stage=Phase.DECLINED.value),
        "rejectedContracts": listed("合同被驳回", states.EDIT, stage=Phase.REJECTED.value),
        "sign": listed("合同待签章", states.SIGN, stage=Phase.DRAFT.value),
        "submitContracts": listed("合同待提交审核", states.SUBMIT, stage=Phase.SIGNED.value),
        "archive": listed("合同待归档", states.ARCHIVE, stage=Phase.COUNTERSIGNED.value),
    }


def _of_suppliers() -> dict[str, List]:
    page = "/supplierEvaluation/main?tab=waiting"
    return {"evaluate": List("供应商待评价", evaluations, {"isEvaluated": False}, page, EVALUATE.keys)}


def waiting() -> list[Chore]:
    who = actor.current()
    lists = {
        key: each
        for key, each in (_lists() | _of_contracts() | _of_suppliers()).items()
        if who.holds(*each.done_with) and who.holds(*each.resource.view_keys)
    }
    counts = _counts(lists)
    return [
        Chore(key=key, group=_group(each), name=tr(each.name), count=counts[key], link=each.link)
        for key, each in lists.items()
        if counts.get(key)
    ]


def _group(listed: List) -> str:
    return tr({contracts: "合同", evaluations: "供应商"}.get(listed.resource, "请购和订单"))


def _counts(lists: Mapping[str, List]) -> dict[str, int]:
    """In one query."""
    lenses = {resource: Lens(resource) for resource in {each.resource for each in lists.values()}}
    counts = []
    for key, each in lists.items():
        # A data scope may hide the column, and then the list would refuse too.
        with suppress(Invalid):
            rows = filters.selection(lenses[each.resource], each.parameters).rows().order_by()
            counts.append(rows.values_list(Value(key)).annotate(count=Count("pk", distinct=True)))
    return dict(counts[0].union(*counts[1:], all=True)) if counts else {}
