"""Reads a certificate. asn1crypto takes the names and algorithms that stricter parsers turn away."""

import hashlib
from dataclasses import dataclass
from datetime import datetime

from asn1crypto import x509
from cryptography import x509 as strict
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm


@dataclass(frozen=True)
class Summary:
    subject: str
    issuer: str
    # Every part of the subject's name.
    names: tuple[str, ...]
    fingerprint: str
    valid_from: datetime
    valid_until: datetime

    def is_valid_at(self, instant: datetime) -> bool:
        return self.valid_from <= instant <= self.valid_until


def summary(der: bytes) -> Summary:
    certificate = x509.Certificate.load(der)
    return Summary(
        subject=_short(certificate.subject),
        issuer=_short(certificate.issuer),
        names=tuple(text for value in certificate.subject.native.values() for text in _texts(value)),
        fingerprint=hashlib.sha256(der).hexdigest(),
        valid_from=certificate.not_valid_before,
        valid_until=certificate.not_valid_after,
    )


def is_issued_by(der: bytes, authority: bytes) -> bool:
    """By the authority's key. Anyone can copy its name."""
    try:
        strict.load_der_x509_certificate(der).verify_directly_issued_by(strict.load_der_x509_certificate(authority))
    except (ValueError, TypeError, InvalidSignature, UnsupportedAlgorithm, strict.InvalidVersion):
        return False
    return True


def _short(name: x509.Name) -> str:
    parts = name.native
    text = " ".join(_texts(parts.get("common_name") or parts.get("organization_name") or name.human_friendly))
    return "".join(filter(str.isprintable, text))[:200]


def _texts(value: object) -> list[str]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]
