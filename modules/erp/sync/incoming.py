"""An ERP's requisition in our terms: values checked, and its codes turned into our rows."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from core.identity.models import Organisation, User
from core.kernel.errors import Invalid, Problems, in_row
from core.kernel.text import tr
from core.meta import kinds
from modules.catalog.models import ErpPerson, MaterialCategory, is_buyer
from modules.erp.adapters.base import Record
from modules.erp.mapping import Dialect
from modules.erp.models import ErpOrganisation
from modules.erp.sync.checking import Checker, text_of
from modules.requisitions.models import Approval, Outsourcing, Requisition, RequisitionLine

MOST_LINES = 2000
ORDINARY, ASSET = 1, 2
HEAD = ["number", "date", "inventory_org", "department", "planner", "plan_department", "note"]
LINE = ["code", "name", "spec", "model", "unit", "quantity", "management_mode", "note"]
STATES = {
    "approved": Approval.PASSED,
    "approving": Approval.SUBMITTED,
    "rejected": Approval.FAILED,
    "closed": Approval.CLOSED,
    "draft": Approval.NOT_SUBMITTED,
}
YES_OR_NO = dict.fromkeys(("y", "true", "1", "是"), Outsourcing.YES) | dict.fromkeys(
    ("n", "false", "0", "否", "none", ""), Outsourcing.NO
)


@dataclass
class IncomingLine:
    key: str
    values: dict[str, Any]
    buyer_id: int | None


@dataclass
class Incoming:
    key: str
    values: dict[str, Any]
    lines: list[IncomingLine] = field(default_factory=list)
    # What could not be mapped but does not stop it, as (subject, message).
    remarks: list[tuple[str, str]] = field(default_factory=list)


class Translator:
    """It lasts for one sync, and is made once categories and people are in step."""

    def __init__(self, dialect: Dialect) -> None:
        self._heads, self._lines = Checker(Requisition), Checker(RequisitionLine)
        self._states = {value: state for name, state in STATES.items() for value in dialect.values(name)}
        self._assets = dialect.values("asset")

    def translate(self, record: Record) -> Incoming:
        """Raises Invalid with every problem. Call it under the lines' lock: it may record an organisation's code."""
        problems = Problems()
        incoming = Incoming(text_of(record, "key", "ERP 主键", problems, required=True), self._head(record, problems))
        lines = record["lines"]
        if not isinstance(lines, list) or not lines:
            problems.add("lines", tr("没有明细"))
        elif len(lines) > MOST_LINES:
            problems.add("lines", tr("{label}最多 {most} 行", label=tr("请购明细"), most=MOST_LINES))
        else:
            keys: set[str] = set()
            for index, raw in enumerate(lines):
                of_line = Problems()
                line = self._line(raw, of_line, incoming.remarks)
                if line.key and line.key in keys:
                    problems.add(f"lines.{index}.key", in_row(index, tr("ERP 主键与前面的行重复")))
                keys.add(line.key)
                problems.add_row("lines", index, of_line)
                incoming.lines.append(line)
        problems.refuse()
        if "organisation" in record:
            incoming.values["purchasing_org_id"] = _organisation(record, incoming.remarks)
        return incoming

    def _head(self, record: Record, problems: Problems) -> dict[str, Any]:
        values = self._heads.clean(record, HEAD, problems)
        # A form may leave these two to be filled in. The ERP may not.
        for name in ("number", "date"):
            if not values[name]:
                problems.add(name, tr("缺少{label}", label=self._heads.kinds[name].title))
        state = text_of(record, "state", "单据状态", problems, required=True)
        if state not in self._states:
            problems.add("state", tr("不认识单据状态“{value}”，请在接口映射的“取值”中添加", value=state))
        values["approval_state"] = self._states.get(state)
        if "type" in record:
            values["purchase_type"] = (
                ASSET if text_of(record, "type", "请购类型", problems) in self._assets else ORDINARY
            )
        if "outsourcing" in record:
            values["outsourcing"] = YES_OR_NO.get(str(record["outsourcing"]).strip().lower())
            if values["outsourcing"] is None:
                problems.add("outsourcing", kinds.Boolean("是否委外").say("{label}只能为是或否"))
        return values

    def _line(self, record: Record, problems: Problems, remarks: list[tuple[str, str]]) -> IncomingLine:
        key = text_of(record, "key", "ERP 主键", problems, required=True)
        values = self._lines.clean(record, LINE, problems)
        category = text_of(record, "category", "分类编码", problems)
        if category and category not in self._categories:
            remarks.append((f"{tr('物料分类')} {category}", tr("本系统没有这个分类，其物料不能按分类分配采购员")))
        elif "category" in record:
            values["category_id"] = self._categories.get(category)
        buyer = text_of(record, "buyer", "采购员的人员编码", problems)
        if buyer and buyer not in self._buyers:
            remarks.append((f"{tr('ERP 人员')} {buyer}", tr("没有关联到可用的采购员账号，其物料改按分类分配")))
        return IncomingLine(key, values, self._buyers.get(buyer))

    @cached_property
    def _categories(self) -> dict[str, int]:
        return dict(MaterialCategory.objects.values_list("code", "pk"))

    @cached_property
    def _buyers(self) -> dict[str, int]:
        return dict(ErpPerson.objects.filter(user__in=User.objects.filter(is_buyer())).values_list("code", "user"))


def _organisation(record: Record, remarks: list[tuple[str, str]]) -> int | None:
    """By its recorded code, or else by a name that exactly one organisation without a code has."""
    problems = Problems()
    code = problems.clean("organisation", kinds.Text("ERP 组织编码", max_length=50, required=False), record)
    name = text_of(record, "organisationName", "采购组织名称", problems)
    problems.refuse()
    if not code:
        return None
    if known := ErpOrganisation.objects.filter(code=code).first():
        return known.organisation_id
    namesakes = list(Organisation.objects.filter(name=name)[:2])
    if len(namesakes) != 1 or ErpOrganisation.objects.filter(organisation=namesakes[0]).exists():
        raise Invalid(tr("采购组织 {code} 没有对照，请在“ERP 组织对照”中添加后再同步", code=f"{code} {name}".strip()))
    ErpOrganisation.objects.create(code=code, organisation=namesakes[0])
    remarks.append((f"{tr('采购组织')} {code}", tr("已按名称对照到“{name}”", name=name)))
    return namesakes[0].pk
