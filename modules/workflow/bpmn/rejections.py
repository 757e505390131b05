"""A rejection always ends the review. A file may draw it going back or to an end, and nowhere else."""

from core.kernel.errors import Invalid
from core.kernel.text import tr
from modules.workflow.bpmn import names
from modules.workflow.bpmn.forks import Fork
from modules.workflow.bpmn.paths import Paths
from modules.workflow.bpmn.process import Flow, Kind, Node, reach


def check_rejections(paths: Paths) -> None:
    appeals = {node for node in paths.process.nodes if node not in paths.earlier and _is_appeal(paths, node)}
    reviewing = appeals.union(paths.slots)
    for fork in paths.running_forks:
        for flow in rejection_flows(paths, fork):
            _check(paths, flow, reviewing)


def rejection_flows(paths: Paths, fork: Fork) -> list[Flow]:
    """With a flow that neither verdict takes, such as a spare default, if it leads off the paths of agreement."""
    return [flow for flow in fork.node.outgoing if flow in fork.rejecting or flow.target not in paths.earlier]


def _check(paths: Paths, rejection: Flow, reviewing: set[Node]) -> None:
    behind = paths.earlier[rejection.source] | {rejection.source}

    def flows_from(node: Node) -> list[Flow]:
        if node in behind:
            return []
        fork = paths.forks.get(node)
        # A later gateway may test the same verdict again.
        return (fork.rejecting or fork.onward) if fork else node.outgoing

    for node in reach([rejection.target], flows_from):
        if node in behind:
            continue
        if node in reviewing:
            raise Invalid(
                tr(
                    "{flow}在驳回后转给了 {task}继续审批。驳回即结束审批，只能连到发起人的任务、之前的节点或结束事件。"
                    "如果这是发起人的任务，请把办理人设为 {initiator}",
                    initiator="${initiator}",
                    flow=rejection.mention,
                    task=node.mention,
                )
            )
        if _is_for_approval_only(paths, node):
            raise Invalid(
                tr(
                    "{flow}在驳回后走到了审批通过才应到达的 {node}，请检查条件",
                    flow=rejection.mention,
                    node=node.mention,
                )
            )


def _is_for_approval_only(paths: Paths, node: Node) -> bool:
    if node.kind is Kind.END:
        return names.says_approved(node.name)
    return node.kind is Kind.TASK and node in paths.earlier and not names.sounds_like_being_told(node.name)


def _is_appeal(paths: Paths, node: Node) -> bool:
    """Whether a node that only a rejection reaches is an appeal to someone else, and not the requester's rework."""
    if node.kind is not Kind.TASK:
        return False
    if node.slot or names.may_be_an_appeal(node.name):
        return True
    if node.is_for_requester or names.sounds_like_requesting(node.name):
        return False
    # Rework comes back for review. A task that goes on to an end may be the one that decides.
    return not any(later in paths.slots for later in reach([node], lambda each: each.outgoing))
