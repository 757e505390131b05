"""Importing a sheet into a resource."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.crud.lens import Lens
from core.kernel.errors import Conflict
from core.kernel.text import tr
from core.sheets import marking, writing
from core.sheets.importing import planning, saving
from core.sheets.importing.summary import ImportSummary, summarise
from core.sheets.layout import Layout
from core.sheets.reading.table import read_table


class Intake:
    """One file, read for one resource. Call either `preview` or `commit`, once, outside any transaction."""

    def __init__(
        self,
        lens: Lens[Any],
        content: bytes,
        report: planning.Report = lambda stage, done, total: None,
        *,
        overwrites: bool = True,
        stop_beyond: int | None = None,
    ) -> None:
        if imports := lens.resource.imports:
            lens.form = [field for field in lens.form if field.name not in imports.left_out]
        self.layout, self.report, self.overwrites = Layout(lens), report, overwrites
        report(tr("正在读取文件"), 0, 0)
        self.table = read_table(content, self.layout.columns, stop_beyond=stop_beyond)

    def preview(self) -> ImportSummary:
        plan = self._plan()
        summary = summarise(plan)
        saving.rehearse(plan, self.report)
        self.table.faults.refuse()
        return summary

    def commit(self, digest: str = "", then: Callable[[ImportSummary], None] = lambda summary: None) -> ImportSummary:
        """With a preview's `digest`, it does what that preview said or nothing. `then` runs inside the transaction."""
        plan = self._plan()
        summary = summarise(plan)
        if digest and digest != summary["digest"]:
            raise Conflict(tr("预览之后数据已有变化，请重新预览"))
        saving.save(plan, self.report, partial(then, summary))
        self.table.faults.refuse()
        return summary

    def marked(self) -> tuple[str, bytes]:
        """After a refusal: the name and the content of the sheet with its faults marked."""
        name = writing.file_name(tr(self.layout.master.lens.resource.title), tr("错误标注"))
        return name, marking.marked(self.table, partial(self.report, tr("正在标注错误")))

    def _plan(self) -> planning.Plan:
        plan = planning.plan(self.layout, self.table, self.report, overwrites=self.overwrites)
        self.table.faults.refuse()
        return plan
