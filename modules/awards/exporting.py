"""A project's winners as a sheet."""

from core.kernel.errors import Conflict
from core.kernel.text import tr
from core.meta import kinds
from core.sheets import writing
from modules.awards.models import STANDING, Award
from modules.awards.selectors import buyers_line
from modules.projects.models import Project
from modules.quoting.schemas import sums_of
from modules.quoting.selectors import require_open

COLUMNS = {
    "supplierName": kinds.Text("供应商"),
    "smCode": kinds.Text("物料编码"),
    "smName": kinds.Text("物料名称"),
    "smSpec": kinds.Text("规格"),
    "smModel": kinds.Text("型号"),
    "smUnit": kinds.Text("单位"),
    "determineAmount": kinds.Quantity("中标数量"),
    "quoted": kinds.Money("不含税单价"),
    "invoiceRate": kinds.Rate("税率"),
    "invoiceQuoted": kinds.Money("含税单价"),
    "totalQuoted": kinds.Money("不含税金额"),
    "taxAmount": kinds.Money("税额"),
    "invoiceTotalQuoted": kinds.Money("价税合计"),
    "statusName": kinds.Text("状态"),
    "srpCode": kinds.Text("请购单号"),
}


def winners_sheet(project: Project) -> bytes:
    """The awards that were announced and still stand, by supplier, and their sum."""
    require_open(project)
    standing = Award.objects.filter(project=project, status__in=STANDING)
    awards = list(standing.select_related("line", "supplier").order_by("supplier", "line", "pk"))
    if not awards:
        raise Conflict(tr("该项目还没有中标供应商"))
    lines = [buyers_line(award) for award in awards]
    # A line's tax is given to the fen here, so that every row and column adds up.
    rows = [
        {**line, **sums_of([line]), "srpCode": award.line.requisition_number or None}
        for award, line in zip(awards, lines, strict=True)
    ]
    return writing.table(tr("中标供应商"), COLUMNS, [*rows, {"supplierName": tr("合计"), **sums_of(lines)}])
