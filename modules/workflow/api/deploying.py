"""Models, deployments and reviewers."""

from django.http import HttpResponse
from ninja import File, Form, Query, UploadedFile

from core.http import envelope
from core.http.access import any_of
from core.http.payload import ById
from core.kernel.errors import Invalid
from core.kernel.text import tr
from modules.workflow import definitions, designing, handing, overview, reviewers, schemas
from modules.workflow.api.base import routes
from modules.workflow.models import Suspension
from modules.workflow.resources import CHANGE_STATE, DEPLOY, DOWNLOAD, UNDEPLOY, flow_definitions, flow_models

designers, deployers = any_of(flow_models.key("edit")), any_of(*DEPLOY.keys)
uploaders = any_of("flow_deploy_view", *deployers.keys)
checkers = any_of(*designers.keys, *uploaders.keys)
overseers = any_of(*flow_definitions.view_keys, *CHANGE_STATE.keys)


@routes.get("model/diagram", any_of(*flow_models.view_keys))
def model_diagram(query: Query[ById]) -> schemas.ModelDiagram:
    model = flow_models.get(query.id)
    return {"xml": designing.xml_of(model), "version": model.version}


@routes.post("model/save-diagram", designers)
def save_diagram(body: schemas.DiagramDraft) -> schemas.ModelDiagram:
    """Takes an unfinished diagram too. A stale `version` gets 409."""
    model = flow_models.get(body.id)
    designing.save_diagram(model=model, xml=body.xml, version=body.version)
    return {"xml": model.xml, "version": model.version}


@routes.post("model/check", checkers, atomic=False)
def check(body: schemas.DiagramCheck) -> schemas.FlowCheck:
    """400 says why it could not be deployed. Fields and slots are checked only with a `category`."""
    return designing.report(designing.checked(body.xml, body.category))


@routes.get("model/download", any_of(*DOWNLOAD.keys), download=True)
def download(query: Query[ById]) -> HttpResponse:
    model = flow_models.get(query.id)
    return envelope.download(designing.xml_of(model).encode(), f"{model.key}.bpmn20.xml", "application/octet-stream")


@routes.post("model/deploy", deployers, reads_query=True)
def deploy(body: schemas.ModelDeployment) -> schemas.FlowDeployed:
    return designing.deploy(designing.xml_of(flow_models.get(body.model_id)), body)


@routes.post("manager/check-upload", checkers, atomic=False, reads_query=True)
def check_upload(
    form: Form[schemas.UploadCheck],
    file: File[UploadedFile | None] = None,
    files: File[list[UploadedFile] | None] = None,
) -> schemas.FlowCheck:
    """The diagram goes in `file` or in `files`."""
    return designing.report(designing.checked(designing.content_of([file] if file else files or []), form.category))


@routes.post("manager/deploy-upload", uploaders, reads_query=True)
def deploy_upload(
    form: Form[schemas.Deployment],
    file: File[UploadedFile | None] = None,
    files: File[list[UploadedFile] | None] = None,
) -> schemas.FlowDeployed:
    return designing.deploy(designing.content_of([file] if file else files or []), form)


@routes.get("manager/categories", any_of(*overseers.keys, *flow_models.view_keys, *checkers.keys))
def categories() -> list[schemas.FlowCategory]:
    return overview.categories()


@routes.post("manager/change-state", any_of(*CHANGE_STATE.keys), reads_query=True)
def change_state(body: schemas.StateChange) -> None:
    """Activating one version suspends the others. Running instances go on."""
    suspension = Suspension.ACTIVE if body.state == "active" else Suspension.SUSPENDED
    definitions.change_state(definition=flow_definitions.get(body.process_id), suspension=suspension)


@routes.post("manager/delete-deployment", any_of(*UNDEPLOY.keys), reads_query=True)
def delete_deployment(body: schemas.Undeployment) -> None:
    """409 while an instance is running on one of them."""
    for pk in body.deployment_ids:
        definitions.remove(flow_definitions.get(pk))


@routes.get("manager/findReviewer", overseers)
def find_reviewer(query: Query[schemas.ByCategory]) -> list[schemas.ReviewerSlot]:
    return overview.slots(query.flow_category)


@routes.post("manager/setReviewer", any_of(*CHANGE_STATE.keys))
def set_reviewer(body: schemas.ReviewerSetting) -> list[schemas.ReviewerSlot]:
    """Every slot of the category, for the caller's tenant. Open tasks stay where they are, unless nobody has them."""
    wanted = {each.slot: each.user_ids for each in body.reviewers or ()}
    if len(wanted) < len(body.reviewers or ()):
        raise Invalid(tr("审核级别重复"), field="reviewers")
    reviewers.set_slots(body.flow_category, wanted)
    handing.rescue_stranded(body.flow_category)
    return overview.slots(body.flow_category)


@routes.get("process/resource-view", any_of(*flow_definitions.view_keys))
def resource_view(query: Query[schemas.ByDefinition]) -> schemas.DefinitionDiagram:
    return {"xml": flow_definitions.get(query.process_definition_id).xml}
