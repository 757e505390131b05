"""A report that is too large to wait for."""

from functools import partial

from core.jobs.running import Run, heavy_work
from core.kernel.text import tr
from core.sheets.writing import XLSX
from modules.reports.exporting import Export
from modules.reports.schemas import ReportExport


@heavy_work
def export_report(run: Run) -> None:
    export = Export(ReportExport.model_validate(run.job.arguments))
    run.attach(export.name, export.workbook(partial(run.report, tr("正在导出"))), XLSX)
