"""The process of a file, as nodes joined by flows."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from xml.etree.ElementTree import Element

from core.kernel.errors import Invalid
from core.kernel.text import tr
from modules.workflow.bpmn import grammar, vocabulary
from modules.workflow.bpmn.conditions import Condition
from modules.workflow.bpmn.document import XUNBI, bpmn, local, mention, shorten

MOST_NODES = 200
MOST_FLOWS = 400
MOST_ID_CHARACTERS = 100

_SLOT = f"{{{XUNBI}}}slot"


class Kind(StrEnum):
    START = "startEvent"
    TASK = "userTask"
    GATEWAY = "exclusiveGateway"
    END = "endEvent"


@dataclass(eq=False)
class Node:
    kind: Kind
    id: str
    name: str
    mention: str
    outgoing: list["Flow"] = field(default_factory=list, repr=False)
    default: "Flow | None" = field(default=None, repr=False)
    # Set where no condition says which flow agreement takes, and it was read off the picture.
    agreement: "Flow | None" = field(default=None, repr=False)
    # These three are for user tasks.
    slot: int | None = None
    assignees: list[str] = field(default_factory=list)
    is_for_requester: bool = False

    @property
    def label(self) -> str:
        """Its name, or the words of an id such as `endRejected`."""
        return self.name or vocabulary.snake(self.id).replace("_", " ")


@dataclass(eq=False)
class Flow:
    id: str  # Flowable lets a flow go without one.
    name: str
    mention: str
    source: Node
    target: Node
    condition: Condition | None


@dataclass(frozen=True)
class Process:
    key: str
    name: str
    start: Node
    nodes: list[Node]


def read_process(root: Element) -> Process:
    process = _only_process(root)
    kinds = {bpmn(kind): kind for kind in Kind}
    node_elements = [child for child in process if child.tag in kinds]
    flow_elements = process.findall(bpmn("sequenceFlow"))
    if len(node_elements) > MOST_NODES or len(flow_elements) > MOST_FLOWS:
        raise Invalid(tr("流程最多有 {nodes} 个节点和 {flows} 条连线", nodes=MOST_NODES, flows=MOST_FLOWS))
    _check_ids([process])
    _check_ids([*node_elements, *(flow for flow in flow_elements if _id(flow))])
    starts = process.findall(bpmn(Kind.START))
    if len(starts) != 1:
        raise Invalid(tr("流程应有且只有一个开始事件（startEvent），现在有 {count} 个", count=len(starts)))

    nodes = {_id(each): Node(kinds[each.tag], _id(each), _name(each), mention(each)) for each in node_elements}
    for element in flow_elements:
        flow = _flow(element, nodes)
        flow.source.outgoing.append(flow)
    initiator = _vendor_attribute(starts[0], "initiator")
    for element, node in zip(node_elements, nodes.values(), strict=True):
        node.default = _default(element, node)
        if node.kind is Kind.TASK:
            _assign(element, node, initiator)
    return Process(_id(process), _name(process) or _id(process), nodes[_id(starts[0])], list(nodes.values()))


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


def _only_process(root: Element) -> Element:
    processes = root.findall(bpmn("process"))
    if not processes:
        raise Invalid(tr("文件中没有流程（process）"))
    # An empty pool has a process of its own.
    drawn = [each for each in processes if any(each.find(bpmn(kind)) is not None for kind in Kind)]
    if len(drawn) > 1:
        first, second = map(mention, drawn[:2])
        raise Invalid(tr("一个文件只能有一个流程，这里有 {first}和 {second}", first=first, second=second))
    return (drawn or processes)[0]


def _id(element: Element) -> str:
    return element.get("id", "").strip()


def _name(element: Element) -> str:
    return shorten(element.get("name", ""))


def _check_ids(elements: list[Element]) -> None:
    seen = set()
    for element in elements:
        if not 0 < len(_id(element)) <= MOST_ID_CHARACTERS:
            raise Invalid(
                tr("{element}应有 id，且不超过 {most} 个字符", element=mention(element), most=MOST_ID_CHARACTERS)
            )
        if _id(element) in seen:
            raise Invalid(tr("{element}的 id「{id}」与其他元素重复", element=mention(element), id=_id(element)))
        seen.add(_id(element))


def _flow(element: Element, nodes: dict[str, Node]) -> Flow:
    ends = []
    for attribute in ("sourceRef", "targetRef"):
        reference = element.get(attribute, "").strip()
        if reference not in nodes:
            raise Invalid(
                tr(
                    "{flow}没有连到节点上：找不到 {attribute}「{id}」",
                    flow=mention(element),
                    attribute=attribute,
                    id=shorten(reference),
                )
            )
        ends.append(nodes[reference])
    source, target = ends
    # Flows' names repeat and their ids are not drawn, so a message gives both ends too.
    where = tr(
        "{flow}（{source} → {target}）",
        flow=mention(element),
        source=source.name or source.id,
        target=target.name or target.id,
    )
    try:
        condition = _condition(element)
    except Invalid as refusal:
        raise Invalid(tr("{flow}的条件有误：{reason}", flow=where, reason=refusal.message)) from None
    return Flow(_id(element), _name(element), where, source, target, condition)


def _condition(flow: Element) -> Condition | None:
    expressions = flow.findall(bpmn("conditionExpression"))
    if not expressions:
        return None
    expression = expressions[0]
    if len(expressions) > 1 or len(expression):
        raise Invalid(tr("一条连线只能有一个 conditionExpression，且其中只能有文字"))
    language = shorten(expression.get("language", ""))
    script = _vendor_attribute(expression, "resource")
    if script or (language and not re.search(r"\b(juel|feel)\b", language, re.IGNORECASE)):
        raise Invalid(tr("不支持脚本（{script}）", script=script or language))
    text = (expression.text or "").strip()
    return grammar.parse(text) if text else None


def _default(element: Element, node: Node) -> Flow | None:
    wanted = element.get("default", "").strip()
    if not wanted:
        return None
    for flow in node.outgoing:
        if flow.id == wanted:
            return flow
    raise Invalid(tr("{node}的默认分支「{id}」不是从它出发的连线", node=node.mention, id=shorten(wanted)))


def _assign(element: Element, task: Node, initiator: str) -> None:
    task.assignees = _assignees(element)
    task.slot = _written_slot(element)
    if task.slot is None and task.assignees:
        task.slot = vocabulary.numbered_slot(task.assignees[0])
        task.is_for_requester = task.slot is None and all(
            vocabulary.is_requester(assignee, initiator) for assignee in task.assignees
        )


def _written_slot(task: Element) -> int | None:
    if any(local(name) == "slot" and name != _SLOT for name in task.attrib):
        raise Invalid(tr("{task}的 slot 属性应属于命名空间 {namespace}", task=mention(task), namespace=XUNBI))
    written = task.get(_SLOT, "").strip()
    if not written:
        return None
    if not re.fullmatch(r"[1-9][0-9]?", written):
        raise Invalid(
            tr(
                "{task}的审批级别（xunbi:slot）应是 1 到 99 的整数，而不是「{slot}」",
                task=mention(task),
                slot=shorten(written),
            )
        )
    return int(written)


def _assignees(task: Element) -> list[str]:
    """Whom the file gives the task to: in Flowable's and Camunda 7's attributes, Camunda 8's element, or BPMN's own."""
    holders = [task, *task.iterfind(bpmn("extensionElements") + "/{*}assignmentDefinition")]
    names = ("assignee", "candidateUsers", "candidateGroups")
    written = [_vendor_attribute(holder, name) for name in names for holder in holders]
    formal = task.iterfind(f"*/{bpmn('resourceAssignmentExpression')}/*")
    written += [shorten(expression.text or "") for expression in formal]
    return list(dict.fromkeys(filter(None, written)))


def _vendor_attribute(element: Element, name: str) -> str:
    return next((shorten(value) for key, value in element.items() if local(key) == name and value.strip()), "")
