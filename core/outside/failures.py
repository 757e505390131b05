"""Why something did not reach another system, in words that are safe to store and show."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from core.kernel.errors import Invalid
from core.meta.kinds import UNSTORABLE

LONGEST_REASON = 500


class Undelivered(Invalid):
    """It did not go, so trying again sends nothing twice."""


class Unreachable(Undelivered):
    """The fault is the service's, not this message's: the next one would fare no better."""


class Rejected(Undelivered):
    """It never will go, as it stands."""


class Unconfirmed(Unreachable):
    """It was handed over and no answer came. It may have gone."""


@contextmanager
def concealing(hidden: Iterable[str]) -> Iterator[None]:
    """Services quote the request in their refusals, and the request holds keys and codes."""
    try:
        yield
    except Undelivered as failure:
        reason = failure.message
        for secret in sorted(filter(None, hidden), key=len, reverse=True):
            reason = reason.replace(secret, "***")
        raise type(failure)(UNSTORABLE.sub("", reason)[:LONGEST_REASON]) from None
