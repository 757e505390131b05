"""Every importable resource takes back what it exports, and refuses a bad sheet whole."""

import pytest
from django.db import transaction

from core.meta import kinds
from core.meta.attachments import Files
from tests.contract.samples import ROUTED, form, make, over
from tests.core.sheets.files import counts, rows_of, send, xlsx
from tests.support.database import nothing_written

IMPORTABLE = [resource for resource in ROUTED if resource.imports]


def edited_lines(resource):
    return [lines for lines in resource.lines if lines.is_edited]


def imported_fields(resource):
    return [
        field for field in map(resource.fields.get, resource.form) if not isinstance(field.kind, Files | kinds.Password)
    ]


def values_of(record, resource, link=None):
    """What the sheet carries, less what each saved row has of its own."""
    values = {field.wire: record[field.wire] for field in imported_fields(resource) if field.name != link}
    for lines in edited_lines(resource):
        values[lines.wire] = sorted(
            (values_of(line, lines.resource, lines.link) for line in record[lines.wire]), key=str
        )
    return values


def import_into(world, resource, content, **query):
    return send(world.root, content, f"{resource.path}/{resource.imports.call}", **query)


def sample_sheet(world, resource):
    """The export of a row that is then taken back, with what that row held."""
    shown = {*(resource.form if resource.exported is None else resource.exported)}
    if any(field.name not in shown for field in imported_fields(resource)):
        pytest.skip("its export leaves out a part of its form")
    body = form(resource, world.root)
    body |= {lines.wire: [form(lines.resource, world.root)] for lines in edited_lines(resource)}
    with transaction.atomic():
        record = world.root.post(f"{resource.path}/submit", body)
        content = world.root.try_get(f"{resource.path}/export", id=record["id"]).content
        transaction.set_rollback(True)
    return content, values_of(record, resource)


@over(IMPORTABLE)
def test_an_export_imports_as_the_same_row(world, resource):
    content, values = sample_sheet(world, resource)
    before = set(world.root.ids(resource.path))
    with nothing_written():
        assert counts(import_into(world, resource, content, preview="true").data) == (1, 0, 0)
    assert counts(import_into(world, resource, content).data) == (1, 0, 0)

    [pk] = set(world.root.ids(resource.path)) - before
    assert values_of(world.root.get(f"{resource.path}/detail", id=pk), resource) == values
    [creation] = world.root.get(f"{resource.path}/history", id=pk)
    assert (creation["isCreation"], creation["userName"]) == (True, world.root.user.real_name)


@over([resource for resource in IMPORTABLE if resource.imports.matched_by])
def test_an_unedited_export_changes_nothing(world, resource):
    row = make(resource.model)
    for lines in edited_lines(resource):
        make(lines.resource.model, **{lines.link: row})
    content = world.root.try_get(f"{resource.path}/export", id=row.pk).content
    with nothing_written():
        assert counts(import_into(world, resource, content, isCovered=1).data) == (0, 0, 1)


@over([resource for resource in IMPORTABLE if resource.imports.matched_by])
def test_a_stored_row_is_a_fault_unless_it_may_be_overwritten(world, resource):
    content = world.root.try_get(f"{resource.path}/export", id=make(resource.model).pk).content
    with nothing_written():
        assert "第 2 行" in import_into(world, resource, content, isCovered=0).refusal(400)
        assert import_into(world, resource, content).status == (200 if resource.imports.overwrites else 400)


@over(IMPORTABLE)
def test_every_column_of_the_template_is_read_and_a_fault_in_it_named(world, resource):
    [header] = rows_of(world.root.try_get(f"{resource.path}/export-template").content)
    wanted = len(imported_fields(resource)) + sum(
        field.name != each.link for each in edited_lines(resource) for field in imported_fields(each.resource)
    )
    with nothing_written():
        answer = import_into(world, resource, xlsx(["标题"], header, ["#N/A"] * wanted))
    assert len(answer.errors) == wanted
    assert [fault["row"] for fault in answer.body["data"]["faults"]] == [3] * wanted
