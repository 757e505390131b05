"""Remarks for whoever deploys a diagram: where what will run differs from what the file says."""

from collections.abc import Iterator

from core.kernel.text import listed, tr
from modules.workflow.bpmn import names
from modules.workflow.bpmn.paths import Paths
from modules.workflow.bpmn.process import Kind, Node, reach
from modules.workflow.bpmn.rejections import rejection_flows


def notes_on(paths: Paths) -> list[str]:
    return [*_on_tasks(paths), *_on_rejections(paths), *_on_branches(paths)]


def _on_tasks(paths: Paths) -> Iterator[str]:
    for task, slot in paths.slots.items():
        if task.assignees:
            yield tr(
                "{task}由第 {slot} 级审核人办理，文件中指定的 {assignees} 不起作用",
                task=task.mention,
                slot=slot,
                assignees=listed(task.assignees[:3]),
            )
        if task.slot is None and not task.is_for_requester and names.sounds_like_requesting(task.name):
            yield tr(
                "{task}被当作第 {slot} 级审批。如果它是发起人的任务，请删除它，或把办理人设为 {initiator}",
                task=task.mention,
                slot=slot,
                initiator="${initiator}",
            )
        if any(paths.slots.get(before) == slot for before in paths.earlier[task]):
            yield tr("{task}与之前的任务同属第 {slot} 级，这一级要审批不止一次", task=task.mention, slot=slot)
        elif other := _unlike_alternative(paths, task):
            yield tr(
                "{first}和 {second}在不同的分支上，都由第 {slot} 级审核人办理。"
                "如果应由不同的人审批，请指定审批级别（xunbi:slot）",
                first=other.mention,
                second=task.mention,
                slot=slot,
            )
    for node in paths.process.nodes:
        if node.kind is Kind.TASK and node not in paths.slots:
            yield tr("{task}被当作发起人的任务，不会产生待办", task=node.mention)


def _unlike_alternative(paths: Paths, task: Node) -> Node | None:
    """The first task of the same slot, if it has another name and only their places put the two together."""
    first = next(each for each, slot in paths.slots.items() if slot == paths.slots[task])
    is_chosen = all(each.slot or names.level(each.name) for each in (first, task))
    return None if is_chosen or first.name == task.name else first


def _on_rejections(paths: Paths) -> Iterator[str]:
    forks = paths.running_forks
    for fork in forks:
        if flow := fork.node.agreement:
            yield tr("在 {node}处，同意走 {flow}，其余连线被当作驳回", node=fork.node.mention, flow=flow.mention)
    if variables := dict.fromkeys(name for fork in forks for name in fork.verdict_variables if name):
        yield tr("条件中的 {variables} 被当作审核人的同意或驳回", variables=listed(variables))
    if any(flow.target.kind is not Kind.END for fork in forks for flow in rejection_flows(paths, fork)):
        yield tr("驳回不按图中的连线走：任何一级驳回都会结束审批并退回发起人，重新提交后从头审批")


def _on_branches(paths: Paths) -> Iterator[str]:
    for fork in paths.running_forks:
        if fork.has_gap:
            yield tr("{node}没有默认分支，不符合任何条件的内容将无法送审", node=fork.node.mention)
        if fork.default and fork.default.condition is not None:
            yield tr("{flow}是默认分支，它的条件不起作用", flow=fork.default.mention)
        for flow in fork.rejecting:
            if flow in fork.onward:
                yield tr("{flow}不只用于驳回：有些内容在审核人同意后也走这里，并算作审批通过", flow=flow.mention)
        for flow in fork.shadowed:
            yield tr("{flow}永远不会被选中：它的条件不会成立，或总有排在前面的分支先成立", flow=flow.mention)
    unreviewed = reach([paths.process.start], lambda node: [] if node in paths.slots else paths.forks[node].onward)
    if any(node.kind is Kind.END for node in unreviewed):
        yield tr("有一条路径不经过任何审批任务，走这条路径的内容无人审批")
