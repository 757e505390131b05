"""Which elements may appear in a file. What would act in another engine, and would not here, is refused."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from core.kernel.errors import Invalid
from core.kernel.text import listed, tr
from modules.workflow.bpmn.document import bpmn, local, mention

MOST_MENTIONS_OF_A_KIND = 3
MOST_KINDS = 40

_ANYWHERE = {"documentation", "extensionElements", "auditing", "monitoring"}
_IN_NODE = {"incoming", "outgoing", "categoryValueRef", "property", "dataInputAssociation", "dataOutputAssociation"}
_ARTIFACTS = {"textAnnotation", "association", "group"}
_DATA = {"dataObject", "dataObjectReference", "dataStoreReference", "property", "ioSpecification"}
_CHILDREN = {
    bpmn(parent): {bpmn(child) for child in children | _ANYWHERE}
    for parent, children in {
        "collaboration": {"participant", *_ARTIFACTS},
        "participant": set(),
        "process": {"startEvent", "endEvent", "userTask", "exclusiveGateway", "sequenceFlow", "laneSet"}
        | _ARTIFACTS
        | _DATA,
        "startEvent": _IN_NODE | {"dataOutput", "outputSet"},
        "endEvent": _IN_NODE | {"dataInput", "inputSet", "terminateEventDefinition"},
        "userTask": _IN_NODE | {"ioSpecification", "rendering", "humanPerformer", "potentialOwner", "performer"},
        "exclusiveGateway": _IN_NODE,
        "sequenceFlow": {"conditionExpression", "categoryValueRef"},
    }.items()
}
# Vendors' extensions that run code or set variables. The rest hold forms and the modeler's own notes.
_ACTIVE_EXTENSIONS = {
    "executionListener",
    "taskListener",
    "eventListener",
    "script",
    "connector",
    "taskDefinition",
    "loopCharacteristics",
    "inputParameter",
    "outputParameter",
    "input",
    "output",
}
_ACTIVE_ATTRIBUTES = {"skipExpression", "conditionExpression"}


def refuse_unsupported(root: Element) -> None:
    """One message names every kind of unsupported element, with the first few places of each."""
    places: dict[str, list[str]] = {}
    for top in root:
        for kind, place in _unsupported(top):
            places.setdefault(kind, []).append(place)
    if not places:
        return
    shown = [place for of_kind in list(places.values())[:MOST_KINDS] for place in of_kind[:MOST_MENTIONS_OF_A_KIND]]
    elements, count = listed(dict.fromkeys(shown)), sum(map(len, places.values()))
    if count > len(shown):
        elements = tr("{elements}等 {count} 处", elements=elements, count=count)
    raise Invalid(
        tr("不支持这些元素：{elements}。流程只能由开始事件、用户任务、排他网关、结束事件和连线组成", elements=elements)
    )


def _unsupported(element: Element) -> Iterator[tuple[str, str]]:
    allowed = _CHILDREN.get(element.tag)
    if allowed is None:
        return
    owner = mention(element)
    parts = [local(name) for name, value in element.items() if local(name) in _ACTIVE_ATTRIBUTES and value.strip()]
    for child in element:
        if child.tag == bpmn("extensionElements"):
            parts += [local(inner.tag) for inner in child.iter() if local(inner.tag) in _ACTIVE_EXTENSIONS]
        elif child.tag in allowed:
            yield from _unsupported(child)
        elif element.tag in (bpmn("process"), bpmn("collaboration")):
            yield local(child.tag), mention(child)
        else:
            parts.append(mention(Element(child.tag)))
    for part in dict.fromkeys(parts):
        yield part, tr("{owner}中的 {part}", owner=owner, part=part)
