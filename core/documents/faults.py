"""What is wrong with a document. The worker has no catalogue, so a message travels apart from its values."""

from typing import NamedTuple


class Note(NamedTuple):
    message: str
    values: dict[str, str]
    # Text of the document by which to find the place.
    near: str = ""


class Unusable(Exception):
    def __init__(self, message: str, /, *, near: str = "", **values: object) -> None:
        super().__init__(message)
        self.note = Note(message, {name: str(each) for name, each in values.items()}, near)
