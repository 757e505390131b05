from collections.abc import Iterator
from contextlib import contextmanager

from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.signatures.facts import Fault


@contextmanager
def translated(field: str | None = None) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise Invalid(tr(fault.message, **fault.values), field=field) from fault
