"""Each company's seal and certificate."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from django.db import transaction
from typing_extensions import TypedDict

from core.documents import fonts
from core.identity.models import Organisation, Party
from core.kernel import clock, sealing
from core.kernel.actor import tenant_wide
from core.kernel.locks import lock_name
from core.kernel.text import tr
from core.logs.events import record
from core.signatures.facts import Credentials
from modules.signing import authority
from modules.signing.models import SigningIdentity, Source

if TYPE_CHECKING:
    from core.signatures.certificates import Summary

Holder = Organisation | Party
CAPTION = "合同专用章"


class SigningCertificate(TypedDict):
    subject: str
    issuer: str
    validFrom: str
    validUntil: str
    isExpired: bool
    source: str
    sourceName: str
    fingerprint: str
    isLocal: bool


def of(holder: Holder) -> SigningIdentity:
    """Whatever the platform made for it is made again once it is out of date."""
    identity = find(holder)
    if identity and not _needs_certificate(identity, holder) and not _needs_seal(identity, holder):
        return identity
    with changing(holder) as identity:
        return identity


def find(holder: Holder) -> SigningIdentity | None:
    with tenant_wide("the caller has the holder"):
        return SigningIdentity.objects.filter(**_held_by(holder)).first()


@contextmanager
def changing(holder: Holder) -> Iterator[SigningIdentity]:
    """Locks the identity. Afterwards it fills in what is lacking, and saves."""
    with transaction.atomic():
        lock_name(f"signing identity {_held_by(holder)}")
        identity = find(holder) or SigningIdentity(tenant_id=holder.tenant_id, **_held_by(holder))
        yield identity
        if _needs_certificate(identity, holder):
            issue(identity, holder)
        if _needs_seal(identity, holder):
            draw_seal(identity, holder)
        identity.save()


def issue(identity: SigningIdentity, holder: Holder) -> None:
    from core.signatures import issuing

    made = issuing.issue(authority.credentials(), name=holder.name, code=holder.credit_code, now=clock.now())
    keep_credentials(identity, made, Source.PLATFORM)
    text = tr("平台为“{name}”签发了证书 {fingerprint}", name=holder.name, fingerprint=summary(identity).fingerprint)
    record("signing.issued", text, tenant_id=holder.tenant_id)


def draw_seal(identity: SigningIdentity, holder: Holder) -> None:
    keep_seal(identity, drawing_for(holder), drawn_name=holder.name)


def drawing_for(holder: Holder) -> bytes:
    from core.signatures import drawing

    return drawing.draw(holder.name, CAPTION, fonts.path(fonts.BOLD))


def keep_credentials(identity: SigningIdentity, given: Credentials, source: Source) -> None:
    identity.source, identity.certificate = source, given.certificate
    identity.chain = [base64.b64encode(each).decode() for each in given.chain]
    identity.sealed_key = sealing.seal(given.key, belongs_to=_owner(identity, "key")) if given.key else b""


def keep_seal(identity: SigningIdentity, png: bytes, *, drawn_name: str = "") -> None:
    identity.sealed_seal, identity.drawn_name = sealing.seal(png, belongs_to=_owner(identity, "seal")), drawn_name


def credentials(identity: SigningIdentity) -> Credentials:
    key = sealing.unseal(bytes(identity.sealed_key), belongs_to=_owner(identity, "key"))
    return Credentials(bytes(identity.certificate), key, tuple(map(base64.b64decode, identity.chain)))


def seal_png(identity: SigningIdentity) -> bytes:
    """Square, with a transparent background."""
    return sealing.unseal(bytes(identity.sealed_seal), belongs_to=_owner(identity, "seal"))


def data_url(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()


def summary(identity: SigningIdentity) -> "Summary":
    from core.signatures import certificates

    return certificates.summary(bytes(identity.certificate))


def describe(identity: SigningIdentity) -> SigningCertificate:
    facts = summary(identity)
    return {
        "subject": facts.subject,
        "issuer": facts.issuer,
        "validFrom": clock.show(facts.valid_from),
        "validUntil": clock.show(facts.valid_until),
        "isExpired": not facts.is_valid_at(clock.now()),
        "source": identity.source,
        "sourceName": tr(str(Source(identity.source).label)),
        "fingerprint": facts.fingerprint,
        "isLocal": identity.is_local,
    }


def _needs_certificate(identity: SigningIdentity, holder: Holder) -> bool:
    if identity.source != Source.PLATFORM:
        return not identity.source
    facts = summary(identity)
    return not facts.is_valid_at(clock.now()) or set(facts.names) != {holder.name, holder.credit_code} - {""}


def _needs_seal(identity: SigningIdentity, holder: Holder) -> bool:
    return not identity.sealed_seal or identity.drawn_name not in ("", holder.name)


def _held_by(holder: Holder) -> dict[str, int]:
    return {"party_id" if isinstance(holder, Party) else "organisation_id": holder.pk}


def _owner(identity: SigningIdentity, part: str) -> str:
    return f"signing/{identity.tenant_id}/{identity.organisation_id}/{identity.party_id}/{part}"
