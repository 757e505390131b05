"""The paths that agreement takes through a process, and the slot of each reviewing task on them."""

from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from core.kernel.errors import Invalid
from core.kernel.text import tr
from modules.workflow.bpmn import names, vocabulary
from modules.workflow.bpmn.cases import Budget
from modules.workflow.bpmn.forks import Fork, fork_of
from modules.workflow.bpmn.process import Flow, Kind, Node, Process, reach


@dataclass(frozen=True)
class Paths:
    process: Process
    # Only of the nodes that agreement can reach. What follows a rejection never runs.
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
    forks = _forks_from(process.start)
    sources = _in_running_order(forks)

    earlier: dict[Node, set[Node]] = {}
    reviews_so_far: dict[Node, int] = {}
    slots: dict[Node, int] = {}
    for node, before in sources.items():
        earlier[node] = set(before).union(*(earlier[source] for source in before))
        _check_running(forks[node], earlier[node])
        # Where paths merge the longest counts, so that no path meets one slot twice.
        reviews_so_far[node] = max((reviews_so_far[source] for source in before), default=0)
        if node.kind is Kind.TASK and not _is_requesters(node, forks, is_before_any_review=not reviews_so_far[node]):
            reviews_so_far[node] += 1
            slots[node] = node.slot or names.level(node.name) or reviews_so_far[node]
    if not slots:
        raise Invalid(tr("流程中至少要有一个由审核人办理的用户任务（userTask）"))
    return Paths(process, forks, earlier, slots)


def _forks_from(start: Node) -> dict[Node, Fork]:
    budget = Budget()
    forks: dict[Node, Fork] = {}
    reach([start], lambda node: forks.setdefault(node, fork_of(node, budget)).onward)
    return forks


def _in_running_order(forks: dict[Node, Fork]) -> dict[Node, list[Node]]:
    """Each node that agreement can reach, with the nodes that lead straight to it."""
    sources: dict[Node, list[Node]] = {node: [] for node in forks}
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
    for element in _labelled_as_rejected(fork):
        raise Invalid(
            tr(
                "审核人都同意时也会走到 {element}，并被当作审批通过。请检查条件，或修改它的名称",
                element=element.mention,
            )
        )


def _labelled_as_rejected(fork: Fork) -> list[Node] | list[Flow]:
    if fork.node.kind is Kind.END:
        return [fork.node] if names.says_rejected(fork.node.label) else []
    return [
        flow
        for flow in fork.onward
        if (names.says_rejected if flow.target.kind is Kind.END else names.says_only_rejected)(flow.name)
    ]


def _is_requesters(task: Node, forks: dict[Node, Fork], *, is_before_any_review: bool) -> bool:
    """In doubt it is a review. Flowable's modelers give every new task to the initiator, so that proves little."""
    if task.slot:
        return False
    if is_before_any_review and names.is_only_requesting(task.name):
        return True
    if not task.is_for_requester or names.may_be_reviewing(task.name):
        return False
    if names.sounds_like_requesting(task.name):
        return True
    return task.assignees != [vocabulary.UNCHOSEN] and not _gives_verdict(task, forks)


def _gives_verdict(task: Node, forks: dict[Node, Fork]) -> bool:
    following = reach([task], lambda node: forks[node].onward if node is task or node.kind is Kind.GATEWAY else [])
    deciding = [task, *(node for node in following if node.kind is Kind.GATEWAY)]
    return any(
        not vocabulary.names_resubmission(variable) for node in deciding for variable in forks[node].verdict_variables
    )
