"""What a project's sheets say of themselves, above their tables."""

from core.dictionaries.selectors import values_of
from core.kernel import clock
from core.kernel.text import tr
from modules.projects.models import Project


def side_by_side(*facts: str) -> str:
    return "    ".join(filter(None, facts))


def project_fact(project: Project) -> str:
    return tr("项目：{name}（{number}）", name=project.name, number=project.number)


def round_name(round_: int) -> str:
    return tr("首轮报价") if round_ == 1 else tr("二次报价")


def invoice_fact(project: Project) -> str:
    value = values_of({"invoice_type"})["invoice_type"].get(str(project.invoice_type))
    return tr("发票类型：{name}", name=value.label) if value else ""


def basis_fact(*, with_tax: bool) -> str:
    return tr("按含税价比较") if with_tax else tr("按不含税价比较")


def export_fact() -> str:
    return side_by_side(tr("金额单位：元"), tr("导出时间：{time}", time=clock.show(clock.now())))
