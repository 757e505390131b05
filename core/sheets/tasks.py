"""Imports and exports that are too large to wait for."""

from functools import partial
from typing import Any

from core.crud import export, filters
from core.crud.lens import Lens
from core.jobs.running import Run, heavy_work
from core.kernel.errors import Invalid, NotFound
from core.kernel.text import tr
from core.meta import registry
from core.sheets.importing.services import Intake
from core.sheets.importing.summary import ImportSummary
from core.sheets.writing import XLSX


@heavy_work
def import_sheet(run: Run) -> ImportSummary:
    arguments = run.job.arguments
    intake = Intake(_lens(run), run.input(), run.report, overwrites=arguments.get("overwrites", True))
    try:
        return intake.preview() if arguments["preview"] else intake.commit(arguments["digest"], run.finish)
    except Invalid:
        if intake.table.faults:
            run.attach(*intake.marked(), XLSX)
        raise


@heavy_work
def export_list(run: Run) -> None:
    lens = _lens(run)
    rows = filters.select(lens, run.job.arguments["filters"])
    run.attach(export.file_name(lens), export.to_workbook(lens, rows, partial(run.report, tr("正在导出"))), XLSX)


def _lens(run: Run) -> Lens[Any]:
    if (resource := registry.for_code(run.job.arguments["resource"])) is None:
        raise NotFound(tr("任务不存在或已过期"))
    return Lens(resource)
