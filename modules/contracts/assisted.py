"""Signing with a key that stays on the signer's computer: the PDF goes out prepared, and comes back signed."""

from core.identity.models import Credential
from core.kernel import actor
from core.kernel.errors import Conflict
from core.kernel.text import tr
from core.signatures.facts import Task
from modules.contracts import copies, signing
from modules.contracts.models import Contract
from modules.contracts.resources import contracts
from modules.signing import handovers, identities, stamping
from modules.signing.handovers import Redeemed
from modules.signing.models import SigningIdentity


def begin(
    contract: Contract, credential: Credential, *, copy_id: int, placement: stamping.Placement
) -> tuple[str, str]:
    """The tokens to download and to upload with."""
    stamping.refuse_if_expired(_local_identity(contract))
    prepared = signing.prepare(contract, copy_id=copy_id, placement=placement)
    return handovers.begin(credential, prepared, {"contract": contract.pk, "copy": copy_id})


def task_of(handover: Redeemed) -> Task:
    contract = _still_to_sign(handover)
    return Task(
        title=contract.title,
        number=contract.number,
        parties=[contract.purchaser.name, contract.supplier.name],
        amount=f"{contract.gross_total:,.2f}",
        field=signing.own_side().field,
        reason=signing.reason_for(contract),
        signer=actor.current().name,
        fingerprint=identities.summary(_local_identity(contract)).fingerprint,
    )


def finish(handover: Redeemed, signed: bytes) -> None:
    signing.record(_still_to_sign(handover), copy_id=handover.about["copy"], prepared=handover.pdf, signed=signed)


def _still_to_sign(handover: Redeemed) -> Contract:
    contract = contracts.get(handover.about["contract"])
    _local_identity(contract)
    copies.require_readable()
    signing.unchanged(contract, handover.about["copy"])
    return contract


def _local_identity(contract: Contract) -> SigningIdentity:
    if not (identity := signing.identity_for(contract)).is_local:
        raise Conflict(tr("本方的私钥由平台保管，请刷新页面后直接签章"))
    return identity
