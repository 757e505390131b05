from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any, Literal

from typing_extensions import TypedDict

from core.crud.describe import Option
from core.http.envelope import Time
from core.http.payload import ById, Payload, rows
from core.kernel.errors import Invalid
from core.meta import kinds
from modules.workflow import bpmn
from modules.workflow.categories import CATEGORY, SLOTS, Category
from modules.workflow.definitions import CUSTOM, GENERAL
from modules.workflow.models import LONGEST_COMMENT, Standing

MOST_TENANTS = 500


@dataclass(frozen=True, kw_only=True)
class TenantCodes(kinds.Kind):
    """As a list, or as "000000,100001"."""

    json_schema = {"type": "array", "items": {"type": "string"}}

    def parse(self, raw: Any) -> list[str]:
        parts = raw if isinstance(raw, list) else [raw]
        if not all(isinstance(part, str) for part in parts):
            raise Invalid(self.say())
        code = kinds.Text(self.label, pattern="[A-Za-z0-9]+", required=False)
        codes = list(dict.fromkeys(filter(None, (code.clean(each) for part in parts for each in part.split(",")))))
        if len(codes) > MOST_TENANTS:
            raise Invalid(self.say("{label}一次最多 {most} 项", most=MOST_TENANTS))
        return codes

    def empty(self) -> list[str]:
        return []


@dataclass(frozen=True, kw_only=True)
class Xml(kinds.Kind):
    """A BPMN document, finished or not."""

    def parse(self, raw: Any) -> str:
        if not isinstance(raw, str):
            raise Invalid(self.say())
        return bpmn.decode(raw)


def _remark(label: str, **rules: Any) -> kinds.Text:
    return kinds.Text(label, max_length=LONGEST_COMMENT, **rules)


FlowType = Annotated[Category, CATEGORY]
AnyFlowType = Annotated[Category | None, replace(CATEGORY, required=False)]
InstanceId = Annotated[int, kinds.Id("流程实例")]
TaskId = Annotated[int, kinds.Id("任务")]
Explanation = Annotated[str, _remark("说明", required=False)]
DiagramText = Annotated[str, Xml("流程图")]


class DiagramDraft(ById):
    version: Annotated[int | None, kinds.Id("版本", required=False)] = None
    xml: DiagramText


class UploadCheck(Payload):
    category: AnyFlowType = None


class DiagramCheck(UploadCheck):
    xml: DiagramText


class Deployment(Payload):
    """With no tenants, the platform's administrator deploys for all, and anyone else for their own."""

    category: FlowType
    flow_mode: Annotated[int | None, kinds.Integer("流程模式", minimum=GENERAL, maximum=CUSTOM, required=False)] = None
    tenant_ids: Annotated[list[str], TenantCodes("所属租户", required=False)] = []
    # The name in the spec's form. Ignoring it would deploy for every tenant.
    tenant_id: Annotated[list[str], TenantCodes("所属租户", required=False)] = []

    @property
    def tenants(self) -> list[str]:
        return self.tenant_ids or self.tenant_id


class ModelDeployment(Deployment):
    model_id: Annotated[int, kinds.Id("流程模型")]


class StateChange(Payload):
    process_id: Annotated[int, kinds.Id("流程")]
    state: Annotated[
        Literal["active", "suspend"], kinds.Text("流程状态", pattern="active|suspend", missing="请先选择流程状态!")
    ]


class Undeployment(Payload):
    deployment_ids: Annotated[list[int], kinds.Ids("流程", missing="请选择至少一条数据")]


class ByCategory(Payload):
    flow_category: FlowType


class SlotChoice(Payload):
    slot: Annotated[int, kinds.Integer("审核级别", positive=True)]
    user_ids: Annotated[list[int], kinds.Ids("审核人", required=False)] = []


class ReviewerSetting(ByCategory):
    reviewers: Annotated[list[SlotChoice] | None, rows("审核人", most=max(SLOTS.values()))] = None


class ByDefinition(Payload):
    process_definition_id: Annotated[int, kinds.Id("流程")]


class ByInstance(Payload):
    process_instance_id: InstanceId


class BySubject(Payload):
    category: FlowType
    business_id: Annotated[int, kinds.Id("审批事项")]


class Cancellation(ByInstance):
    delete_reason: Annotated[str, _remark("撤销原因", missing="请填写撤销原因")]


class Decision(Payload):
    """`flag: "ok"` agrees. Without it the task is rejected, which needs a comment."""

    task_id: TaskId
    process_instance_id: Annotated[int | None, kinds.Id("流程实例", required=False)] = None
    business_id: Annotated[int | None, kinds.Id("审批事项", required=False)] = None
    category: AnyFlowType = None
    flag: Annotated[str, kinds.Text("审批结果", pattern="ok|no|reject", required=False)] = ""
    comment: Annotated[str, _remark("批复意见", required=False)] = ""


class Handover(Payload):
    task_id: TaskId
    user_id: Annotated[int, kinds.Id("接手人")]
    comment: Explanation = ""


class TaskAssignment(Payload):
    task_id: TaskId
    user_ids: Annotated[list[int], kinds.Ids("接手人")]
    comment: Explanation = ""


class Reassignment(Payload):
    from_user_id: Annotated[int, kinds.Id("原办理人")]
    to_user_id: Annotated[int, kinds.Id("接手人")]
    # Whether the successor also takes the leaver's place among the reviewers.
    with_slots: Annotated[bool | None, kinds.Boolean("同时接替审核人")] = None
    comment: Explanation = ""


class PersonSearch(Payload):
    keyword: Annotated[str, kinds.Text("关键字", required=False)] = ""


class ModelDiagram(TypedDict):
    xml: str
    version: int


class DefinitionDiagram(TypedDict):
    xml: str


class InstanceDiagram(TypedDict):
    # None where no flow was active.
    xml: str | None
    # Ids of the diagram's elements.
    passed: list[str]
    current: str | None
    stopped: str | None


class FlowStep(TypedDict):
    id: str
    name: str
    slot: int


class FlowCheck(TypedDict):
    key: str
    name: str
    xml: str
    steps: list[FlowStep]
    notes: list[str]


class FlowDeployed(TypedDict):
    definitionIds: list[int]
    notes: list[str]


class FlowPerson(TypedDict):
    id: int
    name: str
    account: str
    # False once the account is disabled, or has lost the key to handle tasks.
    isAble: bool


class TaskHolder(FlowPerson):
    taskCount: int
    slotCount: int


class Reassigned(TypedDict):
    taskCount: int
    slotCount: int


class ReviewerSlot(TypedDict):
    slot: int
    name: str
    users: list[FlowPerson]


class ConditionField(TypedDict):
    name: str
    label: str
    type: Literal["number", "boolean", "text"]
    options: list[Option] | None


class FlowInForce(TypedDict):
    id: int
    name: str
    version: int
    isGeneral: bool
    # Those that its diagram uses.
    slots: list[int]


class FlowCategory(TypedDict):
    value: str
    label: str
    # Whether anything is submitted to it yet.
    isWired: bool
    fields: list[ConditionField]
    slots: list[ReviewerSlot]
    inForce: FlowInForce | None


class TaskVariables(TypedDict):
    verifyName: str


class HistoryKind(StrEnum):
    SUBMITTED = "submitted"
    SKIPPED = "skipped"
    WAITING = "waiting"
    AGREED = "agreed"
    REJECTED = "rejected"
    HANDED = "handed"
    CANCELLED = "cancelled"
    RETURNED = "returned"


class HistoryItem(TypedDict):
    id: int
    kind: HistoryKind
    historyActivityName: str
    # For an open task, everyone who can decide it.
    assigneeName: str | None
    createTime: Time
    endTime: Time | None
    historyActivityDurationTime: str | None
    # For a decided task: 同意 or 驳回, a full-width colon, and the opinion.
    comment: str | None
    opinion: str | None


class ReviewProgress(TypedDict):
    processInstanceId: int
    businessId: int
    category: str
    categoryName: str
    verifyName: str
    verifyStatus: Standing
    verifyStatusName: str
    processDefinitionName: str | None
    processDefinitionVersion: int | None
    startUserId: int | None
    startUser: str | None
    startTime: Time
    endTime: Time | None
    stepNames: list[str]
    stepsAgreed: int
    history: list[HistoryItem]
    # The task that is waiting for the caller.
    ownTaskId: int | None
    canWithdraw: bool
    isSubjectGone: bool
    # Whether the caller can read the subject as its reviewer, and by their own keys and scopes.
    isSubjectLent: bool
    isSubjectInScope: bool
