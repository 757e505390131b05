"""A resource's columns in a sheet. Export, template and import all take their headings from here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from core.crud.lens import Lens
from core.kernel.text import in_chinese, in_each_language, tr, wordings
from core.meta import kinds
from core.meta.attachments import Files
from core.meta.resource import Field, Lines
from core.sheets.reading.headers import Column, folded

# Says which rows are one document, where no field does.
DOCUMENT = Column("#document", kinds.Text("单据序号", required=False), is_shared=True, is_key=True)

# By a field's lines, if any, and its name.
Headings = dict[tuple[Lines | None, str], str]


@dataclass(eq=False)
class Part:
    """The resource's own columns, or those of one set of its edited lines."""

    lens: Lens[Any]
    lines: Lines | None
    # By field name.
    columns: dict[str, Column]

    @property
    def imported(self) -> list[Field]:
        return [field for field in self.lens.form if _is_imported(field, self.lines)]

    @property
    def paired_by(self) -> list[str]:
        """The fields by which a line is known to be a stored one, whether or not this actor sees them."""
        resource = self.lens.resource
        first = [field.name for field in _candidates(self.lens) if _is_imported(field, self.lines)][:1]
        return list(resource.imports.matched_by if resource.imports else ()) or first

    @property
    def exported(self) -> list[Field]:
        return [field for field in self.lens.exported if not (self.lines and field.name == self.lines.link)]


class Layout:
    """With lines, a row is a line, and the master's columns are repeated on each."""

    def __init__(self, lens: Lens[Any], also: Sequence[str] = ()) -> None:
        """`also` names lines to lay out beside the edited ones."""
        imports = lens.resource.imports
        edited = [each for each in lens.resource.lines if each.is_edited or each.name in also]
        lenses = [(None, lens), *((each, lens.of_lines(each)) for each in edited)]
        fields = {lines: _candidates(each) for lines, each in lenses}
        with in_chinese():
            chinese = _headings(fields, {})
        headings, every = _headings(fields, chinese), in_each_language(lambda: _headings(fields, chinese))
        parts = []
        for lines, each in lenses:
            columns = {}
            for field in (field for field in fields[lines] if field.name in each.fields):
                column = _column(each, lines, field, headings[lines, field.name], has_lines=bool(edited))
                # A sheet may have been exported in another language.
                others = {other[lines, field.name] for other in every} - {column.heading}
                usual = imports.headings.get(_built_in(each, field).kind.label, ()) if imports else ()
                columns[field.name] = replace(column, aliases=[*others, *column.aliases], synonyms=usual)
            parts.append(Part(each, lines, columns))
        self.master = parts[0]
        self.details = [part for part in parts[1:] if part.lines in lens.lines]
        self.matched_by = list(imports.matched_by) if imports else []
        self.has_documents = any(part.lines and part.lines.is_edited for part in self.details) and not self.matched_by

    @property
    def parts(self) -> list[Part]:
        return [self.master, *self.details]

    @property
    def columns(self) -> list[Column]:
        own = [column for part in self.parts for column in part.columns.values()]
        return [*own, replace(DOCUMENT, aliases=wordings(DOCUMENT.kind.label))] if self.details else own


def _candidates(lens: Lens[Any]) -> list[Field]:
    """With those that this actor cannot see, so that a heading means the same field whoever exported it."""
    resource, added = lens.resource, lens.tailoring.added
    every = {field.name: field for field in (*lens.tailoring.built_in, *added)}
    names = [*resource.form, *(field.name for field in added), *resource.columns, *(resource.exported or ())]
    return [every[name] for name in dict.fromkeys(names)]


def _headings(fields: dict[Lines | None, list[Field]], chinese: Headings) -> Headings:
    """None is another field's heading in Chinese either, so a heading means one field whatever the language."""
    shared = Counter(name for each in fields.values() for name in {folded(field.kind.title) for field in each})
    taken = {folded(DOCUMENT.title)} if len(fields) > 1 else set()
    headings, reserved = {}, {place: folded(heading) for place, heading in chinese.items()}
    for lines, each in fields.items():
        for field in each:
            label = _qualified(lines, field) if lines and shared[folded(field.kind.title)] > 1 else field.kind.title
            others = {name for place, name in reserved.items() if place != (lines, field.name)}
            headings[lines, field.name] = heading = _unused(label, taken | others)
            taken.add(folded(heading))
    return headings


def _is_imported(field: Field, lines: Lines | None) -> bool:
    return not isinstance(field.kind, Files | kinds.Password) and not (lines and field.name == lines.link)


def _qualified(lines: Lines, field: Field) -> str:
    return f"{tr(lines.resource.title)}.{field.kind.title}"


def _unused(label: str, taken: set[str]) -> str:
    heading, count = label, 1
    while folded(heading) in taken:
        count += 1
        heading = f"{label}({count})"
    return heading


def _column(lens: Lens[Any], lines: Lines | None, field: Field, heading: str, *, has_lines: bool) -> Column:
    return Column(
        f"{lines.wire}.{field.wire}" if lines else field.wire,
        field.kind,
        heading=heading,
        aliases=list(_aliases(lens, lines, field)),
        # A sheet that only changes stored rows may leave out any column but their key.
        is_needed=False,
        is_shared=has_lines and lines is None,
        is_key=bool(lines is None and (imports := lens.resource.imports) and field.name in imports.matched_by),
        group=tr(lines.resource.title) if lines else "",
        is_skipped=not (_is_imported(field, lines) and any(each.name == field.name for each in lens.form)),
    )


def _built_in(lens: Lens[Any], field: Field) -> Field:
    return lens.resource.fields.get(field.name, field)


def _aliases(lens: Lens[Any], lines: Lines | None, field: Field) -> Iterator[str]:
    original = _built_in(lens, field)
    if lines:
        yield from (_qualified(lines, field), _qualified(lines, original))
    yield from (original.kind.title, original.kind.label, field.wire, field.name)
