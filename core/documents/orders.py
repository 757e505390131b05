"""What passes between the server and the worker, as JSON."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.documents.faults import Note

ORDER, TEMPLATE, OUTCOME, PDF = "order.json", "template.docx", "outcome.json", "result.pdf"


class Use(NamedTuple):
    """A placeholder. `lines[].name` is the `name` of each of `lines`, and `lines[]` is a loop over them."""

    name: str
    typed: str
    near: str


class Limits(NamedTuple):
    cpu_seconds: int = 60
    seconds: float = 180
    memory_megabytes: int = 2048
    file_megabytes: int = 100


@dataclass
class Order:
    values: dict[str, Any]
    # The placeholders that there are, named as in `Use`.
    known: list[str]
    limits: Limits
    libreoffice: str


@dataclass
class Outcome:
    """It has a PDF unless it has faults, or uses a name that is not known."""

    faults: list[Note] = field(default_factory=list)
    warnings: list[Note] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    # The body's own wording, a line for each paragraph.
    wording: str = ""
    pages: int = 0
    pdf: bytes = b""
