from collections.abc import Mapping
from decimal import Decimal
from functools import partial

from django.db.models import Q, TextField
from django.db.models.functions import Cast
from django.db.models.lookups import Contains

from core.dictionaries.usage import Use, other_uses
from core.kernel import actor
from core.meta import kinds
from core.meta.resource import Action, Filter, Lines, Resource, derived
from modules.projects import invitations, reopening, second_round, services, statuses
from modules.projects.models import (
    CONTENDING,
    FINISHED,
    HEAD,
    UNPUBLISHED,
    Outcome,
    Participation,
    Project,
    ProjectLine,
    Response,
    Stage,
)
from modules.projects.notices import SUPPLIER_VIEWS
from modules.projects.schemas import AllowedRate
from modules.projects.states import BUYER_VIEWS, DRAFTING, PUBLISHERS, lifecycle

MATERIAL = ["code", "name", "spec", "model", "unit"]
SECOND_ROUND = ["second_start", "second_end", "second_quoted_status"]
END_FILTERS = {
    "false": ~Q(state__in=FINISHED),
    "1": Q(state=Stage.ENDED),
    "2": Q(state=Stage.FAILED),
    "3": Q(state__in=FINISHED),
    "true": Q(state__in=FINISHED),
}
OWN_PART_FILTERS = {
    "joined": Q(response=Response.ACCEPTED),
    "awarded": Q(outcome=Outcome.PENDING),
}


def _one_of(label: str, choices: dict[str, Q]) -> kinds.Text:
    return kinds.Text(label, pattern="|".join(choices), invalid="{label}不在可选范围内")


def _own_part(wanted: str) -> Q:
    own = Participation.objects.filter(OWN_PART_FILTERS[wanted], supplier=actor.current().party_id)
    return Q(pk__in=own.values("project"))


def _status(label: str, choices: type) -> kinds.Choice:
    return kinds.Choice(label, choices=choices, required=False)


def _having(of_stage: Mapping[Stage, int], wanted: int) -> Q:
    return Q(state__in=[stage for stage, status in of_stage.items() if status == wanted])


def _under_way(wanted: int) -> Q:
    contested = Q(pk__in=Participation.objects.filter(CONTENDING).values("project"))
    if wanted == statuses.UnderWayStatus.NOT_ACCEPTED:
        return Q(state=Stage.RESELECTING) & ~contested
    return _having(statuses.UNDER_WAY, wanted) & (~Q(state=Stage.RESELECTING) | contested)


project_lines = Resource(
    ProjectLine,
    title="物料信息",
    also_viewed_with=(*BUYER_VIEWS, *SUPPLIER_VIEWS),
    columns=[*MATERIAL, "quantity", "requisition_number", "requisition_note", "remark", "buyer_note", "sample_photo"],
    form=[*MATERIAL, "quantity", "remark", "buyer_note", "sample_photo"],
    supplier_sees=[
        *MATERIAL,
        "quantity",
        "remark",
        "requisition_note",
        "department",
        "inventory_org",
        "sample_photo",
        "is_failed",
    ],
    ordering=["id"],
)

participations = Resource(
    Participation,
    title="参与供应商",
    also_viewed_with=BUYER_VIEWS,
    columns=["supplier", "is_invited", "response_status", "response_time", "quote_time", "outcome"],
    computed=[
        derived("response_status", kinds.Choice("响应状态", choices=statuses.ResponseStatus), statuses.response_status)
    ],
    ordering=["id"],
)

projects = Resource(
    Project,
    title="项目",
    path="project",
    keys="project",
    also_viewed_with=(*BUYER_VIEWS, *SUPPLIER_VIEWS),
    replaces=["submit"],
    columns=["number", "name", "project_type", "procurement_type", "deadline", "stage", "create_user"],
    search=["name", "project_type", "procurement_type"],
    page_size=100,
    form=HEAD,
    is_extensible=True,
    supplier_sees=[*HEAD, "number", "publish_time", "rates", "lines", "under_way_status", "end_status", *SECOND_ROUND],
    supplier_sees_if=dict.fromkeys(["second_start", "second_end"], statuses.is_in_second_round),
    only_supplier_sees=[
        "response_status",
        "supplier_under_way_status",
        "supplier_end_status",
        "is_accept",
        "outcome",
        "surplus_response_time",
        "response_due",
    ],
    lines=[
        Lines("lines", project_lines, link="project", wire="productList"),
        Lines("participations", participations, link="project", wire="projectSupplierList"),
    ],
    computed=[
        derived(
            "rates",
            kinds.Shaped("发票税率", shape=list[AllowedRate], wire="projectInvoiceRateList"),
            lambda row: [{"invoiceRate": Decimal(rate)} for rate in row.invoice_rates],
        ),
        derived("stage", kinds.Choice("状态", choices=Stage), lambda row: row.stage),
        derived("status", _status("发布状态", statuses.PublishStatus), statuses.publish_status),
        derived(
            "under_way_status",
            kinds.Choice("进行状态", choices=statuses.UnderWayStatus, required=False, wire="projectUnderWayStatus"),
            statuses.under_way_status,
        ),
        derived("end_status", _status("结束状态", statuses.EndStatus), statuses.end_status),
        derived("supplier_count", kinds.Integer("供应商数"), lambda row: row.tally.suppliers),
        derived("quoted_count", kinds.Integer("已报价"), lambda row: row.tally.bidders),
        derived("contender_count", kinds.Integer("可中标的报价企业"), lambda row: row.tally.contenders),
        derived("has_few_bidders", kinds.Boolean("报价不足3家"), lambda row: row.tally.has_few_bidders),
        derived("second_quoted_count", kinds.Integer("已二次报价"), lambda row: row.tally.requoters),
        derived("second_quoted_status", kinds.Integer("二次询价"), lambda row: int(statuses.is_in_second_round(row))),
        derived(
            "is_confirm", _status("定标状态", statuses.Confirmation), lambda row: statuses.CONFIRMATIONS[row.stage]
        ),
        derived("is_accept_full", kinds.Integer("全部接受"), lambda row: int(row.stage == Stage.ENDED)),
        derived("reopened_from_id", kinds.Integer("重开自", required=False), lambda row: row.reopened_from_id),
        derived("reopened_as_id", kinds.Integer("重开为", required=False), lambda row: row.successor_id),
        derived("pending_count", kinds.Integer("待接受"), lambda row: row.tally.pending),
        derived(
            "response_status",
            _status("响应状态", statuses.ResponseStatus),
            lambda row: statuses.response_status(row.own_part),
        ),
        derived(
            "supplier_under_way_status",
            _status("项目状态", statuses.SupplierUnderWayStatus),
            statuses.supplier_under_way_status,
        ),
        derived("supplier_end_status", _status("结果", statuses.SupplierEndStatus), statuses.supplier_end_status),
        derived("is_accept", _status("是否接受", statuses.Acceptance), statuses.acceptance),
        derived(
            "surplus_response_time",
            kinds.Integer("剩余响应时间（秒）", required=False),
            lambda row: statuses.seconds_to_respond(row.own_part),
        ),
        derived(
            "response_due",
            kinds.DateTime("响应期限", required=False),
            lambda row: row.own_part.respond_due if row.own_part else None,
        ),
        derived("outcome", _status("中标确认", Outcome), statuses.own_outcome),
    ],
    filters={
        "publishStatus": Filter(kinds.Boolean("发布状态"), lambda is_out: Q(state__in=UNPUBLISHED, _negated=is_out)),
        "endStatus": Filter(_one_of("结束状态", END_FILTERS), END_FILTERS.__getitem__),
        "stage": Filter(kinds.Text("状态"), lambda names: Q(state__in=names.split(",")), reveals="stage"),
        "status": Filter(
            _status("发布状态", statuses.PublishStatus), partial(_having, statuses.PUBLISH), reveals="status"
        ),
        "projectUnderWayStatus": Filter(_status("进行状态", statuses.UnderWayStatus), _under_way, reveals="stage"),
        "isQuoting": Filter(kinds.Boolean("报价中"), lambda wanted: Q(state=Stage.QUOTING, _negated=not wanted)),
        "ownPart": Filter(_one_of("参与情况", OWN_PART_FILTERS), _own_part),
    },
    actions=[
        Action(
            "publish",
            "发布",
            keys=PUBLISHERS,
            guard=lambda row: lifecycle.refusal(row, "submit"),
            run=services.publish,
            confirm="确定提交并发布吗?",
        ),
        services.FAIL,
        invitations.JOIN,
        invitations.DECLINE,
        invitations.INVITE_AGAIN,
        second_round.SCHEDULE,
        second_round.CANCEL,
        reopening.REOPEN,
    ],
    editable=lambda row: lifecycle.unless_in(row, DRAFTING, "修改"),
    removable=lambda row: lifecycle.unless_in(row, [Stage.DRAFT], "删除"),
    preload=Project.preload,
    before_remove=[services.discard],
)

other_uses["invoice_rate"] = Use(
    projects,
    # SQLite has no JSON containment, so both databases match the list's text.
    holding=lambda key: Q(Contains(Cast("invoice_rates", TextField()), f'"{key}"')),
    key=kinds.Rate("字典键值", help="税率请填小数，如 13% 填 0.13"),
)
