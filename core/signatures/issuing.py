"""A certificate authority of one level. Keys are ECDSA on P-256."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Any

from asn1crypto import keys, x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from core.signatures.facts import Credentials

AUTHORITY_LIFE = timedelta(days=50 * 365)
LIFE = timedelta(days=5 * 365)
# A reader's clock may be behind ours.
HEAD_START = timedelta(days=1)
ALGORITHM = {"algorithm": "sha256_ecdsa"}


def new_authority(name: str, now: datetime) -> Credentials:
    extensions = {"basic_constraints": {"ca": True, "path_len_constraint": 0}, "key_usage": {"key_cert_sign"}}
    return _certify({"common_name": name}, extensions, now, AUTHORITY_LIFE, authority=None)


def issue(authority: Credentials, *, name: str, code: str, now: datetime) -> Credentials:
    """`code` is the holder's registration number, if it has one."""
    subject = {"common_name": name, "organization_name": name} | ({"serial_number": code} if code else {})
    extensions = {"basic_constraints": {"ca": False}, "key_usage": {"digital_signature", "non_repudiation"}}
    return _certify(subject, extensions, now, LIFE, authority)


def _certify(
    subject: dict[str, str], critical: dict[str, Any], now: datetime, life: timedelta, authority: Credentials | None
) -> Credentials:
    """Built with asn1crypto, since cryptography's builder holds a name to 64 bytes: 21 Chinese characters."""
    key = ec.generate_private_key(ec.SECP256R1())
    der = serialization.Encoding.DER
    public = keys.PublicKeyInfo.load(
        key.public_key().public_bytes(der, serialization.PublicFormat.SubjectPublicKeyInfo)
    )
    name = x509.Name.build(subject)
    above = x509.Certificate.load(authority.certificate) if authority else None
    identifiers = {
        "key_identifier": public.sha1,
        "authority_key_identifier": {"key_identifier": above.key_identifier if above else public.sha1},
    }
    body = x509.TbsCertificate(
        {
            "version": "v3",
            "serial_number": secrets.randbits(127) + 1,
            "signature": ALGORITHM,
            "issuer": above.subject if above else name,
            "validity": {"not_before": _time(now - HEAD_START), "not_after": _time(now + life)},
            "subject": name,
            "subject_public_key_info": public,
            "extensions": [
                {"extn_id": kind, "critical": kind in critical, "extn_value": value}
                for kind, value in (critical | identifiers).items()
            ],
        }
    )
    signing_key: Any = serialization.load_der_private_key(authority.key or b"", None) if authority else key
    signature = signing_key.sign(body.dump(), ec.ECDSA(hashes.SHA256()))
    made = x509.Certificate({"tbs_certificate": body, "signature_algorithm": ALGORITHM, "signature_value": signature})
    return Credentials(
        certificate=made.dump(),
        key=key.private_bytes(der, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
        chain=(authority.certificate,) if authority else (),
    )


def _time(instant: datetime) -> x509.Time:
    instant = instant.astimezone(UTC).replace(microsecond=0)
    # RFC 5280 changes the encoding at 2050.
    return x509.Time({"utc_time" if instant.year < 2050 else "general_time": instant})
