"""Deployed diagrams. A category has at most one active for all tenants, and one for each tenant, which wins."""

from collections.abc import Sequence

from django.db.models import F, Max, Q, QuerySet

from core.identity.models import Tenant
from core.kernel import actor
from core.kernel.actor import RoleKind
from core.kernel.errors import Conflict, Forbidden, Invalid
from core.kernel.locks import lock_name, lock_row
from core.kernel.text import tr
from core.logs import events
from modules.workflow import bpmn
from modules.workflow.categories import Category
from modules.workflow.models import ApprovalInstance, FlowDefinition, Suspension

GENERAL, CUSTOM = 1, 2
_every = FlowDefinition._base_manager


def in_force(category: Category) -> FlowDefinition | None:
    """For the actor's tenant."""
    active = _every.filter(category=category, suspension=Suspension.ACTIVE)
    ours = active.filter(tenant_id=actor.current().tenant_id) | active.filter(tenant=None)
    return ours.order_by(F("tenant").asc(nulls_last=True)).first()


def is_platform() -> bool:
    return RoleKind.ADMINISTRATOR in actor.current().kinds


def unless_ours(definition: FlowDefinition) -> str | None:
    if is_platform() or definition.tenant_id == actor.current().tenant_id:
        return None
    return tr("通用流程由平台管理员维护。如需不同的流程，请为本租户另行部署")


def targets(mode: int | None, codes: Sequence[str]) -> list[str | None]:
    """The tenants to deploy for. None stands for all."""
    if mode == CUSTOM and not codes:
        raise Invalid(tr("请选择所属租户"), field="tenantIds")
    if not is_platform():
        own = actor.current().tenant_id
        if mode == GENERAL or set(codes) - {own}:
            raise Forbidden(tr("只有平台管理员可以为其他租户部署流程"))
        return [own]
    if mode == GENERAL or not codes:
        return [None]
    if unknown := set(codes) - set(Tenant._base_manager.filter(code__in=codes).values_list("code", flat=True)):
        raise Invalid(tr("租户 {code} 不存在", code=min(unknown)), field="tenantIds")
    return list(codes)


def deploy(*, diagram: bpmn.Diagram, category: Category, tenants: Sequence[str | None]) -> list[FlowDefinition]:
    """`diagram` has been checked for the category. Each new version takes over from the one that was active."""
    _lock()
    made = []
    for tenant in tenants:
        versions = _versions(category, tenant)
        versions.update(suspension=Suspension.SUSPENDED)
        definition = _every.create(
            tenant_id=tenant,
            category=category.value,
            number=(versions.aggregate(last=Max("number"))["last"] or 0) + 1,
            key=diagram.key,
            name=diagram.name,
            xml=diagram.xml,
            slots=sorted({step.slot for step in diagram.steps}),
        )
        _log("flow.deployed", "部署了流程“{name}”（{category}）第 {version} 版", definition)
        made.append(definition)
    return made


def change_state(*, definition: FlowDefinition, suspension: Suspension) -> None:
    """Running instances go on either way. Activating an old version is how to roll back."""
    _hold(definition)
    if suspension is Suspension.ACTIVE:
        versions = _versions(definition.category, definition.tenant_id)
        versions.update(suspension=Suspension.SUSPENDED)
        _log("flow.activated", "激活了流程“{name}”（{category}）第 {version} 版", definition)
    else:
        _log("flow.suspended", "挂起了流程“{name}”（{category}）第 {version} 版", definition)
    _every.filter(pk=definition.pk).update(suspension=suspension)


def remove(definition: FlowDefinition) -> None:
    _hold(definition)
    instances = ApprovalInstance._base_manager.filter(definition=definition)
    if running := instances.filter(end_time=None).count():
        message = "“{name}”第 {version} 版还有 {count} 项审批在进行，不能删除"
        raise Conflict(tr(message, name=definition.name, version=definition.number, count=running))
    _log("flow.removed", "删除了流程“{name}”（{category}）第 {version} 版", definition)
    if instances.exists():
        _every.filter(pk=definition.pk).update(is_removed=True, suspension=Suspension.SUSPENDED)
    else:
        definition.delete()


def overriding_tenants(category: Category) -> list[str]:
    """The names of those that a general definition does not reach."""
    own = _every.filter(category=category, suspension=Suspension.ACTIVE).exclude(tenant=None)
    return list(own.order_by("tenant").values_list("tenant__name", flat=True))


def _versions(category: str, tenant: str | None) -> QuerySet[FlowDefinition]:
    return _every.filter(Q(category=category, tenant_id=tenant))


def _lock() -> None:
    lock_name("flow-definitions")


def _hold(definition: FlowDefinition) -> None:
    if reason := unless_ours(definition):
        raise Forbidden(reason)
    _lock()
    if lock_row(definition).is_removed:
        raise Conflict(tr("该数据已被删除"))


def _log(log_id: str, message: str, definition: FlowDefinition) -> None:
    """A tenant hears of what the platform does to its flows."""
    text = tr(message, name=definition.name, category=Category(definition.category).shown, version=definition.number)
    own = actor.current().tenant_id
    for tenant in {own, definition.tenant_id or own}:
        events.record(log_id, text, tenant_id=tenant)
