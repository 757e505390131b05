"""What is inside a sealed revision, and its stored form."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from core.kernel import sealing
from core.kernel.money import Price
from modules.quoting.models import QuoteRevision

FORMAT = 1
# The stored length must not tell how many digits a price has.
PAD_TO = 1024
OPTIONAL = ("salt", "digests", "origin")


# Not frozen: a comparison makes thousands, and freezing triples the cost of each.
@dataclass(slots=True)
class Offer:
    price: Price
    note: str = ""
    photos: Sequence[dict[str, Any]] = ()


@dataclass
class Quote:
    offers: dict[int, Offer] = field(default_factory=dict)
    attachments: list[dict[str, Any]] = field(default_factory=list)
    # What this revision itself spoke of, as against what it carried over.
    named: set[int] = field(default_factory=set)
    names_attachments: bool = False
    # For its receipt: blank in a quote that is older than receipts. The digests are by file id.
    salt: str = ""
    digests: dict[str, str] = field(default_factory=dict)
    # The network address that it came from.
    origin: str = ""

    def files(self) -> list[tuple[int | None, dict[str, Any]]]:
        """The bid files, then each line's photos."""
        photos = [(line, photo) for line, offer in sorted(self.offers.items()) for photo in offer.photos]
        return [*((None, file) for file in self.attachments), *photos]


def seal(revision: QuoteRevision, quote: Quote) -> bytes:
    offers = [
        [line, f"{offer.price.typed:013.2f}", f"{offer.price.rate:.4f}", int(offer.price.includes_tax), offer.note]
        for line, offer in quote.offers.items()
    ]
    named = {"named": sorted(quote.named), "names_attachments": quote.names_attachments}
    photos = {line: offer.photos for line, offer in quote.offers.items() if offer.photos}
    files = {"attachments": quote.attachments, "photos": photos}
    proof = {name: getattr(quote, name) for name in OPTIONAL}
    content = json.dumps({"format": FORMAT, "offers": offers, **files, **named, **proof}).encode()
    return sealing.seal(content + b" " * (-len(content) % PAD_TO), belongs_to=_identity(revision))


def unseal(revision: QuoteRevision) -> Quote:
    content = json.loads(sealing.unseal(bytes(revision.sealed), belongs_to=_identity(revision)))
    photos = content.get("photos", {})
    offers = {
        line: Offer(Price(Decimal(typed), Decimal(rate), bool(includes_tax)), note, photos.get(str(line), ()))
        for line, typed, rate, includes_tax, note in content["offers"]
    }
    proof = {name: content[name] for name in OPTIONAL if name in content}
    return Quote(offers, content["attachments"], set(content["named"]), content["names_attachments"], **proof)


def _identity(revision: QuoteRevision) -> str:
    return f"quote:{revision.tenant_id}:{revision.project_id}:{revision.supplier_id}:{revision.round}:{revision.number}"
