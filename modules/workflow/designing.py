"""Diagrams on their way to being deployed: a model's drafts, uploads, and the check."""

from collections.abc import Sequence

from ninja import UploadedFile

from core.crud import writes
from core.kernel.errors import Invalid
from core.kernel.locks import lock_row
from core.kernel.text import listed, tr
from modules.workflow import bpmn, definitions, reviewers, schemas
from modules.workflow.categories import Category, slot_name
from modules.workflow.models import FlowModel
from modules.workflow.resources import flow_models
from modules.workflow.reviews import fields_of

# Camunda Modeler saves `.bpmn`, and a browser renames a second download to `a.bpmn20 (1).xml`.
ENDINGS = (".xml", ".bpmn")


def xml_of(model: FlowModel) -> str:
    return model.xml or bpmn.starter(model.key, model.name, 1)


def save_diagram(*, model: FlowModel, xml: str, version: int | None) -> None:
    """An unfinished diagram can be saved. It is checked when it is deployed."""
    writes.refuse_if_stale(flow_models, lock_row(model), version)
    model.xml = xml
    model.version += 1
    model.save()


def content_of(uploads: Sequence[UploadedFile]) -> bytes:
    if len(uploads) > 1:
        raise Invalid(tr("一种流程类型一次只能部署一个文件"), field="files")
    if not uploads or not (uploads[0].name or "").lower().endswith(ENDINGS):
        raise Invalid(tr("请上传 bpmn20.xml 标准格式文件"), field="files")
    return uploads[0].read(bpmn.MOST_BYTES + 1)


def checked(content: bytes | str, category: Category | None) -> bpmn.Diagram:
    diagram = bpmn.read(content)
    if category:
        diagram.check(fields_of(category), len(category.slots))
    return diagram


def report(diagram: bpmn.Diagram) -> schemas.FlowCheck:
    return {
        "key": diagram.key,
        "name": diagram.name,
        "xml": diagram.xml,
        "steps": [{"id": step.id, "name": step.name, "slot": step.slot} for step in diagram.steps],
        "notes": diagram.notes,
    }


def deploy(content: bytes | str, order: schemas.Deployment) -> schemas.FlowDeployed:
    tenants = definitions.targets(order.flow_mode, order.tenants)
    diagram = checked(content, order.category)
    made = definitions.deploy(diagram=diagram, category=order.category, tenants=tenants)
    notes = list(diagram.notes)
    if None in tenants and (names := definitions.overriding_tenants(order.category)):
        notes.append(tr("这些租户有自己的定制流程，不受影响：{names}", names=listed(names)))
    if (ours := definitions.in_force(order.category)) and ours in made:
        people = reviewers.able_of_slots(order.category)
        notes += [tr("{slot}尚未设置，设置前不能提交审批", slot=slot_name(n)) for n in ours.slots if not people[n]]
    if made != [ours] or None in tenants:
        notes.append(tr("各租户的审核人由其管理员设置，设置前不能提交审批"))
    return {"definitionIds": [each.pk for each in made], "notes": notes}
