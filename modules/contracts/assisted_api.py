"""The calls of a page that hands over to the signing assistant, and of the assistant."""

import json
from contextlib import AbstractContextManager
from dataclasses import asdict
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from ninja import File, Query, UploadedFile
from typing_extensions import TypedDict

from core.http import envelope
from core.http.access import PUBLIC, Access
from core.http.authentication import confirm_password, credential_of
from core.http.gateway import Gateway
from core.http.payload import Payload
from core.http.routes import Routes
from core.kernel import actor
from core.meta import kinds
from core.meta.attachments import PDF
from core.signatures.facts import TASK_HEADER
from modules.contracts import assisted, copies, schemas, signing
from modules.contracts.resources import contracts
from modules.contracts.states import COUNTERSIGN, SIGN
from modules.signing import handovers

routes = Routes("contract/assistant", tag="contract")
signers = Access((SIGN, COUNTERSIGN), is_in_person=True)


class AssistantUrls(TypedDict):
    downloadUrl: str
    uploadUrl: str


class HandoverQuery(Payload):
    token: Annotated[str, kinds.Text("签章地址")]


@routes.post("begin", signers, atomic=False)
def begin(request: HttpRequest, body: schemas.SignatureRequest) -> AssistantUrls:
    """Takes what `contract/sign` takes. Each URL works once, and needs no other proof."""
    contract = contracts.get(body.id)
    signing.own_side().action.check(contract)
    confirm_password(request, body.password)
    down, up = assisted.begin(contract, credential_of(request), copy_id=body.copy_id, placement=body.placement)
    stem = f"/api/{routes.prefix}"
    return {"downloadUrl": f"{stem}/download?token={down}", "uploadUrl": f"{stem}/upload?token={up}"}


@routes.get("download", PUBLIC, download=True)
def download(request: HttpRequest, query: Query[HandoverQuery]) -> HttpResponse:
    """The PDF with the seal in place. Its `X-Signing-Task` header says what it is, in JSON."""
    handover = handovers.for_download(query.token)
    with _as_its_signer(request, handover):
        response = envelope.download(handover.pdf, "contract.pdf", PDF)
        response[TASK_HEADER] = json.dumps(asdict(assisted.task_of(handover)))
    return response


@routes.post("upload", PUBLIC, atomic=False, largest_body=copies.POLICY.max_bytes)
def upload(request: HttpRequest, file: File[UploadedFile], query: Query[HandoverQuery]) -> None:
    """Takes only the PDF that was handed out, plus one valid signature by that party."""
    handover = handovers.for_upload(query.token)
    with _as_its_signer(request, handover):
        assisted.finish(handover, file.read())


def _as_its_signer(request: HttpRequest, handover: handovers.Redeemed) -> AbstractContextManager[None]:
    """With the rights that the signer has now, and under their name in the logs."""
    request.__dict__["credential"] = handover.credential
    return actor.acting_as(Gateway(signers, atomic=False).actor_of(handover.credential, request))
