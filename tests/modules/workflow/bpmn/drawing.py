"""Writes small diagrams in a few lines."""

from itertools import pairwise
from xml.sax.saxutils import escape

import pytest
from hypothesis import settings

from core.kernel.errors import Invalid
from modules.workflow.bpmn import Field, FieldType, read

FIELDS = [
    Field("amount", "金额", FieldType.NUMBER),
    Field("lineCount", "行数", FieldType.NUMBER),
    Field("isUrgent", "加急", FieldType.BOOLEAN),
    Field("region", "地区", FieldType.TEXT),
]
TAGS = {"s": "startEvent", "g": "exclusiveGateway", "e": "endEvent"}
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def draw(*lines, extra="", inside=None, **attributes):
    """Each line is a chain such as `start A g`, then perhaps `: condition` or `: default` for its first flow.

    A node's first letter gives its kind (TAGS), and any other is a user task. The flow from A to g is `A-g`.
    `attributes` and `inside` hold further XML for a node or flow, by id.
    """
    nodes, flows, inside = {}, [], inside or {}
    for line in lines:
        chain, _, condition = (part.strip() for part in line.partition(":"))
        ids = chain.split()
        for id_ in ids:
            nodes.setdefault(id_, attributes.get(id_, ""))
        for source, target in pairwise(ids):
            flow, body = f"{source}-{target}", inside.get(f"{source}-{target}", "")
            if condition == "default":
                nodes[source] += f' default="{flow}"'
            elif condition:
                body += f"<conditionExpression>{escape(condition)}</conditionExpression>"
            ends = f'sourceRef="{source}" targetRef="{target}"'
            flows.append(f'<sequenceFlow id="{flow}" {ends} {attributes.get(flow, "")}>{body}</sequenceFlow>')
            condition = ""
    elements = [
        f'<{tag} id="{id_}" {more}>{inside.get(id_, "")}</{tag}>'
        for id_, more in nodes.items()
        for tag in [TAGS.get(id_[0], "userTask")]
    ]
    return (
        '<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:xunbi="urn:xunbi:approvals"'
        f' xmlns:v="urn:vendor"><process id="p">{"".join(elements + flows)}{extra}</process></definitions>'
    )


def guarded(condition):
    """B reviews after A if the condition holds."""
    return draw("start A g", f"g B end: {condition}", "g end: default")


def deploy(content, slots=5):
    diagram = read(content)
    diagram.check(FIELDS, slots)
    return diagram


def reviewers(diagram, **values):
    return " ".join(step.id for step in diagram.route(values).steps)


def slots(diagram):
    return {step.id: step.slot for step in diagram.steps}


def refusal(content, slots=5):
    with pytest.raises(Invalid) as raised:
        deploy(content, slots)
    return raised.value.message
