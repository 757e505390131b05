"""The platform's certificate authority, made when it is first needed."""

import secrets

from django.db import transaction

from core.kernel import clock, sealing
from core.kernel.locks import lock_name
from core.signatures.facts import Credentials
from modules.signing.models import Authority

OWNER = "signing/authority"


def certificate() -> bytes | None:
    row = Authority.objects.first()
    return bytes(row.certificate) if row else None


def credentials() -> Credentials:
    row = Authority.objects.first() or _found()
    return Credentials(bytes(row.certificate), sealing.unseal(bytes(row.sealed_key), belongs_to=OWNER))


@transaction.atomic
def _found() -> Authority:
    from core.signatures import issuing

    lock_name(OWNER)
    if row := Authority.objects.first():
        return row
    # A reader may trust several installations, and tells them apart by name.
    made = issuing.new_authority(f"Xunbi Platform CA {secrets.token_hex(4).upper()}", clock.now())
    return Authority.objects.create(
        certificate=made.certificate, sealed_key=sealing.seal(made.key or b"", belongs_to=OWNER)
    )
