from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any

from django.db.models import Prefetch, Q, prefetch_related_objects

from core.identity.resources import users
from core.kernel.text import tr
from core.meta import kinds
from core.meta.resource import Action, Field, Filter, Resource, Verb, derived
from modules.workflow import definitions, handing, reviewers
from modules.workflow.categories import Category
from modules.workflow.models import (
    ApprovalInstance,
    DoneTask,
    FlowDefinition,
    FlowModel,
    Standing,
    Suspension,
    Task,
    TodoTask,
)
from modules.workflow.schemas import TaskVariables
from modules.workflow.states import lifecycle

STANDING = kinds.Choice("审批状态", choices=Standing, wire="verifyStatus")

DEPLOY: Action[FlowModel] = Action("deploy", "部署", keys=["flow_model_deploy"])
DOWNLOAD: Action[FlowModel] = Action("download", "下载", keys=["flow_model_download"])
CHANGE_STATE = Action(
    "change-state", "变更状态和设置审核人", keys=["flow_manager_state"], guard=definitions.unless_ours
)
UNDEPLOY = Action("delete-deployment", "删除", keys=["flow_manager_remove"], guard=definitions.unless_ours)
CANCEL: Action[ApprovalInstance] = Action(
    "cancel", "撤销", keys=["flow_follow_delete"], guard=lambda row: lifecycle.refusal(row, "cancel")
)
ASSIGN: Action[ApprovalInstance] = Action(
    "assign",
    "指派",
    keys=["flow_follow_assign"],
    guard=lambda row: lifecycle.unless_in(row, [Standing.REVIEWING], "指派"),
)


def _own_id(name: str, label: str) -> Field:
    return derived(name, kinds.Id(label), attrgetter("pk"))


def _of_definition(instance_of: Callable[[Any], ApprovalInstance]) -> list[Field]:
    def column(name: str) -> Callable[[Any], Any]:
        return lambda row: getattr(instance_of(row).definition, name, None)

    return [
        derived("process_definition_name", kinds.Text("流程名称", required=False), column("name")),
        derived("process_definition_key", kinds.Text("流程标识", required=False), column("key")),
        derived("process_definition_version", kinds.Integer("版本", required=False), column("number")),
        derived("process_definition_id", kinds.Id("流程定义", required=False), column("pk")),
    ]


def _instance_filters(path: str) -> dict[str, Filter]:
    """`path` leads from a row to its instance."""

    def by(wire: str, name: str, kind: kinds.Kind, lookup: str) -> tuple[str, Filter]:
        return wire, Filter(kind, lambda wanted: Q(**{path + lookup: wanted}), reveals=name)

    return dict(
        [
            by("processInstanceId", "process_instance_id", kinds.Id("流程实例"), "pk"),
            by("verifyStatus", "standing", STANDING, "state"),
            by("processDefinitionId", "process_definition_id", kinds.Id("流程定义"), "definition"),
            by(
                "processDefinitionName",
                "process_definition_name",
                kinds.Text("流程名称"),
                "definition__name__icontains",
            ),
            by("processDefinitionKey", "process_definition_key", kinds.Text("流程标识"), "definition__key__icontains"),
        ]
    )


def _without_diagram(path: str) -> Prefetch:
    return Prefetch(path, FlowDefinition._base_manager.defer("xml"))


def _are_in_force(rows: Sequence[FlowDefinition]) -> Iterator[bool]:
    in_force = [definitions.in_force(Category(category)) for category in {row.category for row in rows}]
    return (row in in_force for row in rows)


def _load_progress(instances: Sequence[Any]) -> None:
    prefetch_related_objects(instances, _without_diagram("definition"))
    tasks = {task.instance_id: task for task in Task.objects.filter(instance__in=instances, end_time=None)}
    holders, stranded = handing.holders_by_task(tasks.values()), handing.stranded_among(tasks.values())
    for instance in instances:
        task = instance.open_task = tasks.get(instance.pk)
        instance.holders, instance.is_stranded = holders[task.pk] if task else [], task in stranded


flow_models = Resource(
    FlowModel,
    title="流程模型",
    path="blade-flow/model",
    keys="flow_model",
    named_keys={"add": "flow_model_create", "edit": "flow_model_update"},
    columns=["name", "key", "category", "revision", "created", "last_updated"],
    search=["name", "key", "category"],
    form=["name", "key", "category", "description"],
    computed=[
        derived("revision", kinds.Integer("版本"), attrgetter("version")),
        derived("created", kinds.DateTime("创建时间"), attrgetter("create_time")),
        derived("last_updated", kinds.DateTime("更新时间"), attrgetter("update_time")),
    ],
    actions=[DEPLOY, DOWNLOAD],
)

flow_definitions = Resource(
    FlowDefinition,
    title="流程定义",
    path="blade-flow/manager",
    keys="flow_manager",
    verbs=[Verb.READ],
    columns=["name", "key", "category", "tenant_name", "number", "suspension", "deployment_time"],
    search=["name", "category", "suspension"],
    computed=[
        _own_id("deployment_id", "部署编号"),
        derived("tenant_code", kinds.Text("租户ID", required=False, wire="tenantId"), attrgetter("tenant_id")),
        derived("tenant_name", kinds.Text("适用租户"), lambda row: row.tenant.name if row.tenant else tr("通用")),
        Field("is_in_force", kinds.Boolean("本租户正在使用"), _are_in_force),
    ],
    actions=[CHANGE_STATE, UNDEPLOY],
    preload=lambda rows: prefetch_related_objects(rows, "tenant"),
)

instances = Resource(
    ApprovalInstance,
    title="流程实例",
    path="blade-flow/follow",
    keys="flow_follow",
    verbs=[Verb.READ],
    replaces=["list"],
    columns=["title", "category", "standing", "task_name", "assignee_name", "requester", "start_time", "end_time"],
    search=["title", "category", "requester", "start_time"],
    computed=[
        _own_id("process_instance_id", "流程实例"),
        _own_id("execution_id", "执行编号"),
        *_of_definition(lambda row: row),
        derived("standing", STANDING, attrgetter("standing")),
        # Suspending a definition never stops what is already running.
        derived("suspension_state", kinds.Choice("状态", choices=Suspension), lambda row: Suspension.ACTIVE),
        derived("task_id", kinds.Id("任务", required=False), lambda row: row.open_task and row.open_task.pk),
        derived("task_name", kinds.Text("当前环节", required=False), lambda row: row.open_task and row.open_task.name),
        derived("assignee_name", kinds.Text("办理人", required=False), lambda row: reviewers.names_of(row.holders)),
        derived("is_stranded", kinds.Boolean("无人可办"), attrgetter("is_stranded")),
    ],
    filters={
        "isRunning": Filter(kinds.Boolean("审批中"), lambda wanted: Q(end_time__isnull=wanted)),
        **_instance_filters(""),
    },
    actions=[CANCEL, ASSIGN],
    preload=_load_progress,
)


def _tasks(model: type[Task], **options: Any) -> Resource[Any]:
    return Resource(
        model,
        has_one_key=True,
        verbs=[Verb.READ],
        # The spec names these lists itself.
        replaces=["list"],
        computed=[
            _own_id("task_id", "任务"),
            derived("process_instance_id", kinds.Id("流程实例"), attrgetter("instance_id")),
            *_of_definition(attrgetter("instance")),
            derived("standing", STANDING, attrgetter("instance.standing")),
            derived(
                "start_user",
                kinds.Text("发起人", required=False),
                lambda row: getattr(row.instance.requester, "real_name", None),
            ),
            derived("variables", kinds.Shaped("流程变量", shape=TaskVariables), lambda row: {"verifyName": row.title}),
        ],
        filters={"taskId": Filter(kinds.Id("任务"), lambda pk: Q(pk=pk)), **_instance_filters("instance__")},
        preload=lambda rows: prefetch_related_objects(
            rows, "instance__requester", _without_diagram("instance__definition")
        ),
        **options,
    )


ABOUT = ["title", "category", "name", "start_user"]
todo_tasks = _tasks(
    TodoTask,
    title="待办审批",
    path="blade-flow/work/todo",
    keys=reviewers.HANDLE,
    columns=[*ABOUT, "process_definition_name", "process_definition_version", "create_time"],
    search=["title", "category"],
)
done_tasks = _tasks(
    DoneTask,
    title="已办审批",
    path="blade-flow/work/done",
    keys=reviewers.LOOK_BACK,
    columns=[*ABOUT, "verdict", "end_time", "standing"],
    search=["title", "category", "verdict"],
    ordering=["-end_time", "-id"],
)

users.extend(after_save=[handing.report_what_is_stranded], before_remove=[handing.refuse_removing_a_reviewer])
