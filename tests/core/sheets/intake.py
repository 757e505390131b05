"""Importing and exporting as the current actor, without HTTP."""

import pytest

from core.crud import export
from core.crud.lens import Lens
from core.kernel.errors import Invalid
from core.sheets.importing.services import Intake
from tests.core.sheets.files import counts, text


def content_of(rows):
    return rows[0] if isinstance(rows[0], bytes) else text(*rows)


def load(resource, *rows):
    return counts(Intake(Lens(resource), content_of(rows)).commit())


def preview(resource, *rows):
    return Intake(Lens(resource), content_of(rows)).preview()


def faults(resource, *rows, step="commit"):
    with pytest.raises(Invalid) as raised:
        getattr(Intake(Lens(resource), content_of(rows)), step)()
    return [tuple(fault.values()) for fault in raised.value.data["faults"]]


def exported(resource):
    lens = Lens(resource)
    return export.to_workbook(lens, lens.rows())
