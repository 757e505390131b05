"""Putting a party's signature on a contract. Call all of it outside a transaction: signing holds no lock."""

from dataclasses import dataclass

from core.kernel import actor, clock
from core.kernel.errors import Conflict
from core.kernel.locks import lock_row
from core.kernel.text import in_chinese, tr
from core.meta.resource import Action
from modules.contracts import copies, offering, parties
from modules.contracts.models import Contract, Copy, Signed
from modules.contracts.states import COUNTERSIGN, SIGN, lifecycle, unless_able_to
from modules.signing import checking, identities, stamping
from modules.signing.models import SigningIdentity


@dataclass(frozen=True)
class Side:
    signed: Signed
    step: str
    # The signature field's name in the PDF.
    field: str
    action: Action[Contract]


def _side(signed: Signed, step: str, field: str, key: str) -> Side:
    return Side(signed, step, field, Action(key, "签章", keys=[key], guard=unless_able_to(step)))


PURCHASER = _side(Signed.PURCHASER, "sign", "Purchaser", SIGN)
SUPPLIER = _side(Signed.SUPPLIER, "countersign", "Supplier", COUNTERSIGN)


def own_side() -> Side:
    return SUPPLIER if actor.current().is_outside else PURCHASER


def identity_for(contract: Contract) -> SigningIdentity:
    """Refuses unless the actor can sign it now."""
    own_side().action.check(contract)
    if own_side() is SUPPLIER:
        return identities.of(contract.supplier)
    parties.require_member_of(contract.purchaser)
    return identities.of(contract.purchaser)


def prepare(contract: Contract, *, copy_id: int, placement: stamping.Placement) -> bytes:
    """The PDF that the signer has read, `copy_id`, with their seal in place and no signature yet."""
    identity = identity_for(contract)
    pdf = copies.read(unchanged(contract, copy_id))
    return stamping.prepare(pdf, field=own_side().field, placement=placement, identity=identity)


def sign_here(contract: Contract, *, copy_id: int, placement: stamping.Placement) -> None:
    """With the key that the platform keeps."""
    prepared = prepare(contract, copy_id=copy_id, placement=placement)
    reason, signer, identity = reason_for(contract), actor.current().name, identity_for(contract)
    signed = stamping.sign(prepared, field=own_side().field, identity=identity, reason=reason, signer=signer)
    record(contract, copy_id=copy_id, prepared=prepared, signed=signed)


def record(contract: Contract, *, copy_id: int, prepared: bytes, signed: bytes) -> None:
    """Takes `signed` only if it is `prepared` plus the actor's party's signature."""
    side = own_side()
    signature = checking.accept(prepared, signed, field=side.field, identity=identity_for(contract))
    with copies.storing(signed) as stored:
        side.action.check(lock_row(contract))
        copies.add(
            contract,
            stored,
            edition=unchanged(contract, copy_id).edition,
            signed=side.signed,
            claimed_time=signature.time,
            certificate_subject=signature.subject,
            certificate_fingerprint=signature.fingerprint,
            is_offered=side is SUPPLIER,
        )
        if side is SUPPLIER:
            offering.note_lateness(contract)
            contract.countersign_time = clock.now()
        # An edit that was begun before the signature must not void it unawares.
        contract.version += 1
        contract.save()
        lifecycle.transition(contract, side.step, digest=stored.digest, certificate=signature.fingerprint)


def reason_for(contract: Contract) -> str:
    with in_chinese():
        return tr("签署合同 {number}", number=contract.number)


def unchanged(contract: Contract, copy_id: int) -> Copy:
    if (copy := copies.current(contract)).pk != copy_id:
        raise Conflict(tr("合同文件在你打开之后已有变化，请刷新并重新阅读后再签章"))
    return copy
