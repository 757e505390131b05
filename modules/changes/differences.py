"""What a change alters, for reading and for its form. A column of the project that the actor cannot see is left out."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from core.crud.history import FieldChange
from core.crud.lens import Lens, Record
from core.crud.past_values import as_text
from core.kernel import money
from core.kernel.text import listed, tr
from core.meta.resource import Field
from modules.changes import terms
from modules.changes.models import ProjectChange
from modules.projects.models import Invoice, Project
from modules.projects.resources import projects


def as_texts(changes: Sequence[ProjectChange]) -> Iterator[list[FieldChange]]:
    lens = Lens(projects)
    for change in changes:
        invoice_types = change.alterations.get("invoice_type") or [None, None]
        found: list[FieldChange] = []
        for name, field, pair in _visible(lens, change):
            if name == terms.RATES:
                before, after = map(_rates_text, pair, invoice_types)
            elif name == "attachments":
                before, after = _files_texts(*pair)
            else:
                labeller = lens.labeller(field.kind)
                before, after = (labeller(value) if labeller else as_text(field.kind, value) for value in pair)
            found.append(
                {"field": field.wire, "label": field.kind.title, "before": before or None, "after": after or None}
            )
        yield found


def as_values(change: ProjectChange) -> Record:
    """The new values, as the project's own detail would give them."""
    after = terms.proposed(change)
    return {
        field.wire: next(iter(field.compute([after]))) if field.compute else field.kind.dump(getattr(after, name))
        for name, field, _ in _visible(Lens(projects), change)
    }


def _visible(lens: Lens[Project], change: ProjectChange) -> Iterator[tuple[str, Field, list[Any]]]:
    for name, pair in terms.altered(change).items():
        if field := lens.fields.get("rates" if name == terms.RATES else name):
            yield name, field, pair


def _files_texts(before: list[dict[str, Any]], after: list[dict[str, Any]]) -> tuple[str, str]:
    """A drawing is often replaced by one of the same name."""
    names = [each["name"] if each in before else tr("{name}（新）", name=each["name"]) for each in after]
    return "\n".join(each["name"] for each in before), "\n".join(names)


def _rates_text(rates: list[str], invoice_type: int | None) -> str | None:
    if invoice_type == Invoice.NONE:
        return None
    return listed([f"{money.plain(Decimal(rate).scaleb(2)):f}%" for rate in rates]) or tr("不限")
