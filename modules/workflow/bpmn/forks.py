"""The flows out of one node: which of them agreement takes, and which only a rejection."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from core.kernel.errors import Conflict, Invalid
from core.kernel.text import tr
from modules.workflow.bpmn import names
from modules.workflow.bpmn.cases import Budget, TooComplex, cases
from modules.workflow.bpmn.conditions import (
    Comparison,
    Condition,
    Mismatch,
    compare,
    comparisons,
    holds,
    verdict_variables,
)
from modules.workflow.bpmn.fields import Value
from modules.workflow.bpmn.process import Flow, Kind, Node


@dataclass(eq=False)
class Fork:
    node: Node
    conditions: dict[Flow, Condition]  # In document order, without the default.
    default: Flow | None
    onward: list[Flow]  # Open to a subject that everyone agrees to.
    rejecting: list[Flow]  # Opened by a rejection.
    shadowed: list[Flow]  # Onward, but no subject would be sent down them.
    has_gap: bool  # Some subject fits no flow.

    @property
    def verdict_variables(self) -> list[str]:
        return [name for condition in self.conditions.values() for name in verdict_variables(condition)]

    def open_flows(self, test: Callable[[Comparison], bool], *, agreed: bool) -> list[Flow]:
        flows = [flow for flow, condition in self.conditions.items() if holds(condition, test, agreed=agreed)]
        return flows or ([self.default] if self.default else [])

    def choose(self, values: Mapping[str, Value]) -> Flow:
        """The flow that a subject takes when the reviewer agrees."""
        for condition in self.conditions.values():
            for name in (name for comparison in comparisons(condition) for name in comparison.fields):
                if name not in values:
                    raise Conflict(
                        tr("{node}的条件用到字段 {field}，但送审的内容没有它", node=self.node.mention, field=name)
                    )
        try:
            flows = self.open_flows(lambda comparison: compare(comparison, values), agreed=True)
        except Mismatch as mismatch:
            raise Conflict(self.mismatched(mismatch)) from None
        # An empty field can fail every condition and so fall to a default that was drawn for rejections.
        if not flows or flows[0] not in self.onward or (len(flows) > 1 and self.node.kind is not Kind.GATEWAY):
            raise Conflict(tr("审批流程在 {node}处没有适用的分支，请联系管理员修改流程", node=self.node.mention))
        return flows[0]

    def mismatched(self, mismatch: Mismatch) -> str:
        return tr("{node}的条件把字段 {field} 与类型不符的值比较", node=self.node.mention, field=mismatch.field)


def fork_of(node: Node, budget: Budget) -> Fork:
    if node.kind is Kind.END and node.outgoing:
        raise Invalid(tr("{node}之后不能再有连线", node=node.mention))
    if node.kind is not Kind.END and not node.outgoing:
        raise Invalid(tr("{node}之后没有连线，流程走不到结束事件", node=node.mention))
    default = _default(node)
    conditions = {flow: True if flow.condition is None else flow.condition for flow in node.outgoing}
    if default:
        del conditions[default]
    fork = Fork(node, conditions, default, onward=[], rejecting=[], shadowed=[], has_gap=False)
    try:
        _sort_flows(fork, budget)
    except Mismatch as mismatch:
        raise Invalid(fork.mismatched(mismatch)) from None
    except TooComplex:
        raise Invalid(tr("{node}的条件过于复杂，请简化，或分到几个网关中", node=node.mention)) from None
    return fork


def _default(node: Node) -> Flow | None:
    if node.kind is not Kind.GATEWAY or len(node.outgoing) == 1:
        return node.default
    bare = [flow for flow in node.outgoing if flow.condition is None and flow is not node.default]
    if not bare:
        return node.default
    # Flowable takes a bare flow in its turn and Camunda takes it last, so they agree only when it is last.
    if node.default is None and bare == node.outgoing[-1:]:
        return bare[0]
    raise Invalid(
        tr("{node}的分支 {flow}没有条件。请填写条件，或把它设为默认分支", node=node.mention, flow=bare[0].mention)
    )


def _sort_flows(fork: Fork, budget: Budget) -> None:
    node = fork.node
    possible: set[Flow] = set()
    taken: set[Flow] = set()
    rejecting: set[Flow] = set()
    for case in cases(list(fork.conditions.values()), budget):
        if_agreed = fork.open_flows(case.test, agreed=True)
        if len(if_agreed) > 1 and node.kind is not Kind.GATEWAY:
            raise Invalid(
                tr(
                    "{node}之后的 {first}和 {second}会同时执行。不支持并行分支，请用排他网关分开它们",
                    node=node.mention,
                    first=if_agreed[0].mention,
                    second=if_agreed[1].mention,
                )
            )
        possible.update(if_agreed)
        taken.update(if_agreed[:1])
        rejecting.update(set(fork.open_flows(case.test, agreed=False)).difference(if_agreed))
        fork.has_gap |= not if_agreed and node.kind is not Kind.END
    if not fork.verdict_variables:
        # A spare default that is named 驳回 is no way of agreeing.
        possible.update(
            each for each in node.outgoing if each is not fork.default or not names.says_rejected(each.name)
        )
    fork.onward = [flow for flow in node.outgoing if flow in possible]
    fork.rejecting = [flow for flow in node.outgoing if flow in rejecting]
    fork.shadowed = [flow for flow in fork.onward if flow not in taken and flow is not fork.default]
