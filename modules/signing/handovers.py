"""One-use tokens with which a signing assistant fetches a prepared PDF and returns it, for the sign-in that asked."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q

from core.identity.models import Credential
from core.kernel import clock, sealing
from core.kernel.errors import NotFound
from core.kernel.text import tr
from modules.signing.models import Handover

# The assistant downloads at once, and then waits for the signer to read.
LIFE = timedelta(minutes=10)


@dataclass(frozen=True)
class Redeemed:
    credential: Credential
    about: dict[str, Any]
    pdf: bytes


@transaction.atomic
def begin(credential: Credential, pdf: bytes, about: dict[str, Any]) -> tuple[str, str]:
    """The tokens to download and to upload with. Those that this sign-in had before are void."""
    download, upload = secrets.token_urlsafe(32), secrets.token_urlsafe(32)
    Handover.objects.filter(Q(sign_in=credential.sign_in) | Q(expires__lte=clock.now())).delete()
    Handover.objects.create(
        sign_in=credential.sign_in,
        download=_digest(download),
        upload=_digest(upload),
        about=about,
        sealed_pdf=sealing.seal(pdf, belongs_to=_digest(upload)),
        expires=clock.now() + LIFE,
    )
    return download, upload


def for_download(token: str) -> Redeemed:
    rows = Handover.objects.filter(download=_digest(token))
    handover = rows.first()
    return _redeemed(handover if handover and rows.update(download=None) else None)


def for_upload(token: str) -> Redeemed:
    """Call outside a transaction: a refused upload spends it too."""
    rows = Handover.objects.filter(upload=_digest(token))
    handover = rows.first()
    return _redeemed(handover if handover and rows.delete()[0] else None)


def _redeemed(handover: Handover | None) -> Redeemed:
    if handover is None or handover.expires <= clock.now() or (credential := _live(handover)) is None:
        raise NotFound(tr("签章地址已用过或已失效，请回到页面重新发起签章"))
    return Redeemed(credential, handover.about, sealing.unseal(bytes(handover.sealed_pdf), belongs_to=handover.upload))


def _live(handover: Handover) -> Credential | None:
    uses = (Credential.Use.COOKIE, Credential.Use.ACCESS)
    return Credential.objects.filter(sign_in=handover.sign_in, use__in=uses, expires__gt=clock.now()).first()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
