"""The paths that agreement takes through a process, and the slot of each reviewing task on them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from core.kernel.errors import Invalid
from core.kernel.text import tr
from modules.workflow.bpmn import vocabulary
from modules.workflow.bpmn.cases import Budget
from modules.workflow.bpmn.forks import Fork, fork_of
from modules.workflow.bpmn.process import Flow, Kind, Node, Process


@dataclass(frozen=True)
class Paths:
    process: Process
    forks: dict[Node, Fork]
    # Each node that agreement can reach, in running order, with those that can come before it.
    earlier: dict[Node, set[Node]]
    slots: dict[Node, int]

    @property
    def running_forks(self) -> list[Fork]:
        return [self.forks[node] for node in self.earlier]


def trace(process: Process) -> Paths:
    connected = reach([process.start], lambda node: node.outgoing)
    for node in process.nodes:
        if node not in connected:
            raise Invalid(tr("从开始事件走不到 {node}，请连上或删除它", node=node.mention))
    budget = Budget()
    forks = {node: fork_of(node, budget) for node in process.nodes}
    sources = _in_running_order(process.start, forks)

    earlier: dict[Node, set[Node]] = {}
    reviews_so_far: dict[Node, int] = {}
    slots: dict[Node, int] = {}
    for node, before in sources.items():
        earlier[node] = set(before).union(*(earlier[source] for source in before))
        _check_running(forks[node], earlier[node])
        if node.is_for_requester:
            _check_requesters(node, forks)
        # Where paths merge the longest counts, so that no path meets one slot twice.
        reviews_so_far[node] = max((reviews_so_far[source] for source in before), default=0)
        if node.kind is Kind.TASK and not node.is_for_requester:
            reviews_so_far[node] += 1
            slots[node] = node.slot or reviews_so_far[node]
    if not slots:
        raise Invalid(tr("流程中至少要有一个由审核人办理的用户任务（userTask）"))
    return Paths(process, forks, earlier, slots)


def reach(first: Iterable[Node], flows_from: Callable[[Node], Iterable[Flow]]) -> list[Node]:
    """`first`, and every node that follows from them, nearest first."""
    found = list(dict.fromkeys(first))
    seen = set(found)
    for node in found:
        for flow in flows_from(node):
            if flow.target not in seen:
                seen.add(flow.target)
                found.append(flow.target)
    return found


def _in_running_order(start: Node, forks: dict[Node, Fork]) -> dict[Node, list[Node]]:
    """Each node that agreement can reach, with the nodes that lead straight to it."""
    sources: dict[Node, list[Node]] = {node: [] for node in reach([start], lambda node: forks[node].onward)}
    for node in sources:
        for flow in forks[node].onward:
            sources[flow.target].append(node)
    try:
        return {node: sources[node] for node in TopologicalSorter(sources).static_order()}
    except CycleError as error:
        raise Invalid(
            tr(
                "审核人都同意时，流程会循环不止：{loop}。往回走的连线只能用于驳回，条件可写作 {example}",
                loop=" → ".join(node.mention for node in error.args[1]),
                example="${!pass}",
            )
        ) from None


def _check_running(fork: Fork, earlier: set[Node]) -> None:
    node = fork.node
    if node.outgoing and not fork.onward:
        raise Invalid(tr("{node}之后没有审核人同意时可走的连线", node=node.mention))
    if fork.verdict_variables and not any(each.kind is Kind.TASK for each in (node, *earlier)):
        raise Invalid(
            tr(
                "{node}按审批结果 {variable} 分支，但它之前没有用户任务",
                node=node.mention,
                variable=fork.verdict_variables[0],
            )
        )
    # Reaching any end approves the subject, which the author of such a label cannot have meant.
    reached: Sequence[Node | Flow] = [node] if node.kind is Kind.END else fork.onward
    for labelled in reached:
        if vocabulary.labels_rejection(labelled.name):
            raise Invalid(
                tr(
                    "审核人都同意时也会走到 {element}，并被当作审批通过。请检查条件，或修改它的名称",
                    element=labelled.mention,
                )
            )


def _check_requesters(task: Node, forks: dict[Node, Fork]) -> None:
    """Flowable's modeler gives new tasks to the initiator, so a review can pass for the requester's task."""
    following = reach([task], lambda node: forks[node].onward if node is task or node.kind is Kind.GATEWAY else [])
    deciding = [task, *(node for node in following if node.kind is Kind.GATEWAY)]
    has_verdict = any(
        not vocabulary.names_resubmission(variable) for node in deciding for variable in forks[node].verdict_variables
    )
    if vocabulary.sounds_like_reviewing(task.name) or (
        has_verdict and not vocabulary.sounds_like_requesting(task.name)
    ):
        raise Invalid(
            tr(
                "{task}像是审批任务，办理人却是发起人。请为它指定审批级别（xunbi:slot），或把它改名为「填写申请」之类",
                task=task.mention,
            )
        )
