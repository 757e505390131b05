"""Bytes in a store, sealed to their path."""

from django.core.files.base import ContentFile
from django.core.files.storage import storages

from core.kernel import sealing


def save(store: str, path: str, content: bytes) -> None:
    storages[store].save(path, ContentFile(sealing.seal(content, belongs_to=path)))


def read(store: str, path: str) -> bytes:
    with storages[store].open(path) as stored:
        return sealing.unseal(stored.read(), belongs_to=path)
