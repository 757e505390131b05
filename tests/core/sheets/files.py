"""Spreadsheets as users' programs save them, and sending them."""

import csv
import io
import zipfile
from urllib.parse import urlencode

import xlwt
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook, load_workbook

from tests.support.caller import Answer

PRODUCTS = "productLibrary/import-product"
HEADER = ["产品名称", "产品编号", "产品规格", "产品单位", "产品类别"]


def saved(workbook):
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def xlsx(*rows, merged=(), formats=None):
    workbook = Workbook()
    for row in rows:
        workbook.active.append(row)
    for cells in merged:
        workbook.active.merge_cells(cells)
    for cell, number_format in (formats or {}).items():
        workbook.active[cell].number_format = number_format
    return saved(workbook)


def xls(*rows):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("表")
    for number, row in enumerate(rows):
        for place, value in enumerate(row):
            sheet.write(number, place, value)
    return saved(workbook)


def text(*rows, encoding="utf-8", separator=","):
    lines = io.StringIO()
    csv.writer(lines, delimiter=separator).writerows(rows)
    return lines.getvalue().encode(encoding)


def rewritten(content, change, part="xl/worksheets/sheet1.xml"):
    """The workbook with `change` applied to the XML of one part."""
    result = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED, True, 1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return result.getvalue()


def opened(content):
    return load_workbook(io.BytesIO(content))


def rows_of(content):
    return [list(row) for row in opened(content).active.values]


def edited(content, **cells):
    workbook = opened(content)
    for cell, value in cells.items():
        workbook.active[cell] = value
    return saved(workbook)


def send(caller, content, path=PRODUCTS, **query):
    form = {"file": SimpleUploadedFile("表格.xlsx", content)}
    return Answer(caller.client.post(f"/api/{path}?{urlencode(query)}", form, headers=caller.headers))


def counts(summary):
    return summary["added"], summary["changed"], summary["unchanged"]
