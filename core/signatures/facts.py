"""What the rest of the package takes and gives."""

from dataclasses import dataclass
from datetime import datetime

# The usual width of a company's seal.
SEAL_MM = 42
ASSISTANT_PORT = 18620
# The header in which a download says, in JSON, what the assistant is to sign.
TASK_HEADER = "X-Signing-Task"


class Fault(Exception):
    """A refusal. `message` is the Chinese wording with its `{placeholders}`, so that a server can translate it."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message.format(**values))
        self.message = message
        self.values = values


@dataclass(frozen=True)
class Placement:
    """A page, from 1, and the seal's centre as fractions of the visible page, from its top left."""

    page: int
    x: float
    y: float


@dataclass(frozen=True)
class Credentials:
    """All in DER. The key is PKCS#8, and None when only its owner has it."""

    certificate: bytes
    key: bytes | None = None
    chain: tuple[bytes, ...] = ()

    def __repr__(self) -> str:
        return "Credentials(…)"


@dataclass(frozen=True)
class Task:
    """What the platform tells the assistant of a PDF."""

    title: str
    number: str
    parties: list[str]
    amount: str
    field: str
    reason: str
    signer: str
    # Of the certificate that must sign.
    fingerprint: str


@dataclass(frozen=True)
class Signature:
    field: str
    subject: str
    issuer: str
    # SHA-256 of the certificate, in hex.
    fingerprint: str
    # As the signer claims it.
    time: datetime | None
    # The bytes that it covers are those that the certificate's key signed.
    is_intact: bool
    is_from_platform: bool
    # Something other than a later signature was added after it.
    has_additions: bool

    @property
    def is_sound(self) -> bool:
        return self.is_intact and not self.has_additions


@dataclass(frozen=True)
class Reading:
    # In the order of signing.
    signatures: tuple[Signature, ...] = ()
    # Why the file could not be read.
    problem: str | None = None
