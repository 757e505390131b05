"""Encryption at rest, under a key that is kept outside the database."""

import hashlib
import os

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from django.conf import settings

FORMAT = b"\x01"
KEY_ID_BYTES = 4
NONCE_BYTES = 12


class BrokenSeal(Exception):
    """The bytes were changed, moved to another record, or sealed under another key."""


def seal(content: bytes, *, belongs_to: str) -> bytes:
    """AES-256-GCM. `belongs_to` is authenticated, so sealed bytes cannot be passed off as another record's."""
    nonce = os.urandom(NONCE_BYTES)
    return _header() + nonce + AESGCM(_key()).encrypt(nonce, content, belongs_to.encode())


def unseal(sealed: bytes, *, belongs_to: str) -> bytes:
    header = _header()
    if not sealed.startswith(header):
        raise BrokenSeal(f"{belongs_to} was sealed under another key: restore seal.key to the data folder")
    nonce, body = sealed[len(header) : len(header) + NONCE_BYTES], sealed[len(header) + NONCE_BYTES :]
    try:
        return AESGCM(_key()).decrypt(nonce, body, belongs_to.encode())
    except (InvalidTag, ValueError):
        raise BrokenSeal(f"{belongs_to} was altered") from None


def key_id() -> str:
    return hashlib.sha256(_key()).digest()[:KEY_ID_BYTES].hex()


def _header() -> bytes:
    return FORMAT + bytes.fromhex(key_id())


def _key() -> bytes:
    return bytes.fromhex(settings.SEAL_KEY)
