"""Checks signed PDFs."""

from datetime import timedelta

from core.kernel import clock
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.signatures import confined
from core.signatures.facts import Fault, Reading, Signature
from modules.signing import authority, refusals, stamping
from modules.signing.models import SigningIdentity

__all__ = ["Reading", "Signature", "accept", "read"]

CLOCKS_MAY_DIFFER = timedelta(minutes=10)


def accept(prepared: bytes, signed: bytes, *, field: str, identity: SigningIdentity) -> Signature:
    """Refuses anything but `prepared` plus one valid signature, made just now, in `field`, by `identity`."""
    from core.signatures import accepting

    stamping.refuse_if_expired(identity)
    arguments = (prepared, signed, field, bytes(identity.certificate), authority.certificate())
    with refusals.translated():
        accepting.refuse_other_file(prepared, signed)
        # Only a local key's signature is uploaded. The others are our own work.
        signature: Signature = (
            confined.call("accepting.the_signature", *arguments)
            if identity.is_local
            else accepting.the_signature(*arguments)
        )
    if signature.time is None or abs(signature.time - clock.now()) > CLOCKS_MAY_DIFFER:
        raise Invalid(tr("签名中的时间与平台的时间相差过大，请校准电脑的时钟后重新签署"))
    return signature


def read(pdf: bytes) -> Reading:
    """For any bytes at all."""
    if b"%PDF-" not in pdf[:1024]:
        return Reading(problem=tr("这不是 PDF 文件"))
    try:
        return Reading(tuple(confined.call("reading.signatures_in", pdf, authority.certificate())))
    except Fault as fault:
        return Reading(problem=tr(fault.message, **fault.values))
