"""Issuing, checking and ending tokens."""

import hashlib
import secrets
import uuid
from dataclasses import asdict, dataclass
from datetime import timedelta

from django.db import models

from core.identity.models import Credential, User
from core.kernel import clock
from core.kernel.prepared import prepared
from core.kernel.slots import Slot

Use = Credential.Use
LIFETIMES = {
    Use.ACCESS: timedelta(hours=1),
    Use.REFRESH: timedelta(days=7),
    Use.COOKIE: timedelta(hours=12),
    Use.TICKET: timedelta(minutes=1),
    Use.CODE: timedelta(minutes=1),
}


@dataclass(frozen=True)
class Origin:
    """How a sign-in began. Every token that comes of it keeps this."""

    grant: str = ""
    client_id: int | None = None
    scope: str = "all"

    @classmethod
    def of(cls, credential: Credential) -> "Origin":
        return cls(credential.grant, credential.client_id, credential.scope)


def issue(
    user: User,
    use: Use,
    sign_in: uuid.UUID | None = None,
    origin: Origin | None = None,
    *,
    life: timedelta | None = None,
) -> str:
    token = secrets.token_urlsafe(32)
    store(token, user, use, sign_in or uuid.uuid4(), origin or Origin(), life=life)
    return token


def store(
    token: str,
    user: User,
    use: Use,
    sign_in: uuid.UUID,
    origin: Origin,
    *,
    life: timedelta | None = None,
    bound_to: str = "",
) -> None:
    now = clock.now()
    Credential.objects.create(
        digest=_digest(token),
        use=use,
        sign_in=sign_in,
        user=user,
        issued=now,
        expires=now + (life or LIFETIMES[use]),
        bound_to=bound_to,
        **asdict(origin),
    )


@prepared
def _with_digest() -> models.QuerySet[Credential]:
    return Credential._base_manager.filter(digest=Slot("digest", models.CharField)).select_related("user__tenant")


def find(token: str, use: Use) -> Credential | None:
    now = clock.now()
    for credential in _with_digest(digest=_digest(token)):
        # An issued password that has run out takes with it the sign-ins that it opened.
        ends = min(credential.expires, credential.user.password_expires or credential.expires)
        if credential.use == use and now < ends:
            return credential
    return None


def spend(token: str, use: Use) -> Credential | None:
    """For one-use tokens. Of two simultaneous uses, only the one whose delete counts gets it."""
    credential = find(token, use)
    return credential if credential and Credential.objects.filter(pk=credential.pk).delete()[0] else None


def end_sign_in(sign_in: uuid.UUID) -> None:
    Credential.objects.filter(sign_in=sign_in).delete()


def end_all(user: User, *, keep: uuid.UUID | None = None) -> None:
    others = Credential.objects.filter(user=user)
    (others.exclude(sign_in=keep) if keep else others).delete()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
