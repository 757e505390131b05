"""The diagram that a new model starts from."""

import re
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from core.kernel.errors import Invalid
from core.kernel.text import in_chinese, tr
from modules.workflow.bpmn.document import BPMN, DECLARATION, XUNBI, shorten
from modules.workflow.bpmn.process import MOST_ID_CHARACTERS

MOST_LEVELS = 99

_NAMESPACES = {
    "xmlns": BPMN,
    "xmlns:bpmndi": "http://www.omg.org/spec/BPMN/20100524/DI",
    "xmlns:dc": "http://www.omg.org/spec/DD/20100524/DC",
    "xmlns:di": "http://www.omg.org/spec/DD/20100524/DI",
    "xmlns:xunbi": XUNBI,
}
_NOT_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_EVENT, _TASK = (36, 36), (100, 80)
_LEFT, _MIDDLE, _GAP = 160, 160, 60


def starter(key: str, name: str, levels: int) -> str:
    """A start, one task for each level and an end, laid out in a row."""
    if not 1 <= levels <= MOST_LEVELS:
        raise Invalid(tr("审批级数应在 1 到 {most} 之间", most=MOST_LEVELS))
    key = _as_id(key)

    def own(id_: str) -> str:
        return f"{id_}_" if id_ == key else id_

    root = Element("definitions", _NAMESPACES, id=own("definitions"), targetNamespace=XUNBI)
    process = SubElement(root, "process", id=key, name=shorten(_NOT_XML.sub(" ", name)), isExecutable="true")
    drawing = SubElement(root, "bpmndi:BPMNDiagram", id=own("diagram"))
    plane = SubElement(drawing, "bpmndi:BPMNPlane", id=own("plane"), bpmnElement=key)
    with in_chinese():
        SubElement(process, "startEvent", id=own("start"), name=tr("提交"))
        for level in range(1, levels + 1):
            slot = {"xunbi:slot": str(level)}
            SubElement(process, "userTask", slot, id=own(f"review{level}"), name=tr("第 {level} 级审批", level=level))
        SubElement(process, "endEvent", id=own("end"), name=tr("结束"))

    nodes, left, lefts = list(process), _LEFT, []
    for node in nodes:
        width, height = _TASK if node.tag == "userTask" else _EVENT
        shape = SubElement(plane, "bpmndi:BPMNShape", id=own(node.attrib["id"] + "_di"), bpmnElement=node.attrib["id"])
        SubElement(shape, "dc:Bounds", x=str(left), y=str(_MIDDLE - height // 2), width=str(width), height=str(height))
        lefts.append(left)
        left += width + _GAP
    for number, (source, target) in enumerate(pairwise(nodes), 1):
        flow = own(f"flow{number}")
        SubElement(process, "sequenceFlow", id=flow, sourceRef=source.attrib["id"], targetRef=target.attrib["id"])
        SubElement(source, "outgoing").text = SubElement(target, "incoming").text = flow
        edge = SubElement(plane, "bpmndi:BPMNEdge", id=own(f"{flow}_di"), bpmnElement=flow)
        for x in (lefts[number] - _GAP, lefts[number]):
            SubElement(edge, "di:waypoint", x=str(x), y=str(_MIDDLE))
    indent(root)
    return f"{DECLARATION}\n{tostring(root, encoding='unicode')}\n"


def _as_id(key: str) -> str:
    """bpmn-js drops an element whose id is not an ASCII XML name."""
    id_ = re.sub(r"[^A-Za-z0-9_.-]", "_", key.strip())
    return (id_ if re.match(r"[A-Za-z_]", id_) else f"_{id_}")[:MOST_ID_CHARACTERS]
