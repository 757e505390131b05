import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import File, Query, UploadedFile
from pydantic import create_model

from core.crud.lens import Lens, Record
from core.crud.schemas import documented_as, form_schema, record_schema
from core.http import envelope
from core.http.access import any_of
from core.http.authentication import confirm_password
from core.http.payload import ById
from core.http.routes import Routes
from core.kernel import actor
from core.kernel.errors import Forbidden, NotFound
from core.kernel.locks import lock_row
from core.kernel.text import tr
from core.meta.attachments import PDF
from modules.contracts import (
    assisted_api,
    copies,
    drafting,
    events,
    offering,
    schemas,
    selectors,
    signing,
    terms,
    verifying,
)
from modules.contracts.assisted_api import signers
from modules.contracts.models import Contract, Copy
from modules.contracts.resources import contracts
from modules.contracts.states import ADD, COUNTERSIGN, EDIT, VIEW
from modules.projects.schemas import ProjectEvents
from modules.projects.services import get_project
from modules.signing import identities, stamping

routes = Routes("contract")
routes.declared += assisted_api.routes.declared
drafters, readers = any_of(ADD, EDIT), any_of(VIEW).or_lent(Contract, "id")

_beside_the_form: dict[str, Any] = {
    drafting.TEMPLATE_CODE: documented_as({"type": "string"}),
    drafting.CONTENT: documented_as({"type": "object"}),
}
ContractDraft: Any = create_model("ContractDraft", __base__=form_schema(contracts), **_beside_the_form)


@routes.get("getCanContractSupplerList", drafters)
def contractors(query: Query[schemas.ContractorQuery]) -> list[schemas.Contractor]:
    """The winners who have accepted and have no contract yet. With `contractId`, that contract's own."""
    terms.require_total(Lens(contracts))
    contract = contracts.get(query.contract_id) if query.contract_id else None
    return selectors.contractors(get_project(query.project_id), contract)


@routes.get("kinds", drafters)
def kinds() -> list[schemas.KindOfContract]:
    return terms.described(Lens(contracts))


@routes.get("payments", drafters)
def payments(query: Query[schemas.PaymentsQuery]) -> schemas.Payments:
    """How saving would share a total out."""
    return terms.forecast(query)


@routes.post("submit", drafters, atomic=False, gives=record_schema(contracts))
def submit(body: ContractDraft) -> Record:
    """Saves it and makes its PDF. Editing a signed contract voids the signature."""
    return Lens(contracts).detail(drafting.save(body.sent()).pk)


@routes.get("pdf", readers, download=True)
def pdf(query: Query[schemas.CopyQuery]) -> HttpResponse:
    """The latest, or one of the detail's `copies`."""
    contract = contracts.get(query.id)
    wanted = Copy.objects.filter(contract=contract, **({"pk": query.copy_id} if query.copy_id else {}))
    if (copy := wanted.last()) is None:
        raise NotFound(tr("合同文件不存在或无权查看"))
    words = [contract.number, contract.title, *([tr("已作废")] if copy.void_time else [])]
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", "-".join(words))
    return envelope.download(copies.read(copy), f"{name}.pdf", PDF, inline=True)


@routes.get("events", readers)
def timeline(query: Query[ById]) -> ProjectEvents:
    if actor.current().is_outside:
        raise Forbidden(tr("抱歉，你无权执行此操作"))
    return events.timeline(contracts.get(query.id))


@routes.get("signer", signers)
def signer(query: Query[ById]) -> schemas.Signer:
    """What the caller would sign with, if they can sign it now."""
    identity = signing.identity_for(contracts.get(query.id))
    return {
        "seal": identities.data_url(identities.seal_png(identity)),
        "sealMillimetres": stamping.SEAL_MM,
        "certificate": identities.describe(identity),
    }


@routes.post("sign", signers, atomic=False, gives=record_schema(contracts))
def sign(request: HttpRequest, body: schemas.SignatureRequest) -> Record:
    """For the caller's own side. `x` and `y` are the seal's centre, as fractions of the page from its top left."""
    contract = contracts.get(body.id)
    signing.own_side().action.check(contract)
    confirm_password(request, body.password)
    signing.sign_here(contract, copy_id=body.copy_id, placement=body.placement)
    return Lens(contracts).detail(contract.pk)


@routes.post("decline", any_of(COUNTERSIGN))
def decline(body: schemas.Declining) -> None:
    """The supplier sends it back unsigned."""
    offering.decline(lock_row(contracts.get(body.id)), body.reason)


@routes.post("verify", any_of(VIEW), atomic=False, largest_body=copies.POLICY.max_bytes)
def verify(file: File[UploadedFile], query: Query[schemas.VerifyQuery]) -> schemas.Verification:
    """Compares any file with the contracts that the caller can see, or with one. It stores nothing."""
    return verifying.verify(file.read(), contracts.get(query.id) if query.id else None)
