"""Forks that tell agreement from rejection by labels and arrows, or by a variable that the vocabulary lacks.

A wrong guess drops no review, because a rejection that leads to another reviewer is refused afterwards.
"""

from modules.workflow.bpmn import names
from modules.workflow.bpmn.conditions import EQUALITIES, Agreed, Comparison, Name, Not, verdict_variables
from modules.workflow.bpmn.process import Flow, Kind, Node, Process, reach


def read_verdicts(process: Process) -> None:
    """Rewrites the conditions of each fork after a task at which all flows but one are plainly rejections."""
    tasks = [node for node in process.nodes if node.kind is Kind.TASK]
    for node in reach(tasks, lambda each: each.outgoing if len(each.outgoing) == 1 else []):
        if len(node.outgoing) > 1 and (variable := _unread_variable(node)) is not None:
            _settle(node, variable)
        _read_other_values(node)


def _unread_variable(node: Node) -> str | None:
    """The one variable that the flows test, or "" for none. None if they test more, or are understood as they are."""
    tests = [flow.condition for flow in node.outgoing if flow is not node.default]
    variables, is_unread = set(), None in tests
    for condition in tests:
        match condition.part if isinstance(condition, Not) else condition:
            case None:
                pass
            case Agreed(variable, is_by_number):
                variables.add(variable)
                is_unread |= is_by_number
            case Comparison(field, operator, other) if operator in EQUALITIES and not isinstance(other, Name):
                variables.add(field)
                is_unread = True
            case _:
                return None
    return next(iter(variables), "") if is_unread and len(variables) <= 1 else None


def _settle(node: Node, variable: str) -> None:
    written = {flow: _written(flow) for flow in node.outgoing if flow is not node.default}
    pictured = [flow for flow in node.outgoing if not _looks_like_rejection(flow)]
    onward = [flow for flow, agrees in written.items() if agrees] or [
        flow for flow in pictured if written.get(flow) is None
    ]
    if len(onward) == 1:
        node.default, node.agreement = None, onward[0]
        for flow in node.outgoing:
            flow.condition = Agreed(variable) if flow is node.agreement else Not(Agreed(variable))


def _written(flow: Flow) -> bool | None:
    """The verdict that the condition names in words."""
    match flow.condition:
        case Agreed(is_by_number=False):
            return True
        case Not(Agreed(is_by_number=False)):
            return False
    return None


def _read_other_values(node: Node) -> None:
    """Beside `result == 1`, `result == 2` is some kind of rejection."""
    variables = {name for flow in node.outgoing for name in verdict_variables(flow.condition)}
    for flow in node.outgoing:
        match flow.condition:
            case Comparison(field, "==", other) if field in variables and not isinstance(other, Name):
                flow.condition = Not(Agreed(field))


def _looks_like_rejection(flow: Flow) -> bool:
    ahead = reach([flow.target], lambda node: [] if node is flow.source else node.outgoing)
    only_comes_back = flow.source in ahead and not any(node.kind is Kind.END for node in ahead)
    return (
        only_comes_back
        or names.says_rejected(flow.name)
        or names.answers_with_rejection(flow.source.name, flow.name)
        or (flow.target.kind is Kind.END and names.says_rejected(flow.target.label))
    )
