"""Puts a company's seal on a PDF, and signs it with a key that the platform keeps."""

from core.kernel import clock
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.signatures.facts import SEAL_MM, Placement
from modules.signing import identities, refusals
from modules.signing.models import SigningIdentity

__all__ = ["SEAL_MM", "Placement", "prepare", "refuse_if_expired", "sign"]


def prepare(pdf: bytes, *, field: str, placement: Placement, identity: SigningIdentity) -> bytes:
    """Adds the empty field, with the seal as its appearance. Earlier signatures stay valid."""
    from core.signatures import placing

    with refusals.translated():
        return placing.add_field(pdf, field=field, placement=placement, seal_png=identities.seal_png(identity))


def sign(prepared: bytes, *, field: str, identity: SigningIdentity, reason: str, signer: str) -> bytes:
    from core.signatures import signing

    if identity.is_local:
        raise Invalid(tr("本方的私钥保存在签署人的电脑上，请用签章助手签署"))
    refuse_if_expired(identity)
    key, time = identities.credentials(identity), clock.now().astimezone(clock.ZONE)
    with refusals.translated():
        return signing.sign(prepared, field=field, credentials=key, reason=reason, signer=signer, time=time)


def refuse_if_expired(identity: SigningIdentity) -> None:
    facts = identities.summary(identity)
    if not facts.is_valid_at(clock.now()):
        until = clock.show(facts.valid_until)
        raise Invalid(tr("本方的证书不在有效期内（有效期至 {until}），请先在“印章与证书”中更换", until=until))
