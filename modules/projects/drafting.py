"""Saving a draft: its head through the metadata, then its lines, invitations and tax rates."""

from collections import defaultdict
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from core.crud import cleaning, writes
from core.crud.lens import Lens
from core.dictionaries.selectors import open_values
from core.files import services as files
from core.kernel import actor, money
from core.kernel.errors import Invalid, Problems
from core.kernel.text import tr
from core.meta import kinds
from core.numbering.services import next_number
from modules.projects import events, pool, reopening, services
from modules.projects.models import (
    MOST_LINES,
    MOST_SUPPLIERS,
    Invoice,
    Participation,
    Procurement,
    Project,
    ProjectLine,
    Stage,
)
from modules.projects.resources import project_lines, projects
from modules.projects.states import lifecycle
from modules.requisitions import ledger, usage
from modules.requisitions.models import APPROVED_STATES, Material, RequisitionLine, Route
from modules.suppliers.models import Supplier

LINES, INVITED, RATES = "productList", "projectSupplierList", "projectInvoiceRateList"
LISTS = {"lines": LINES, "participations": INVITED, "rates": RATES}
SAVE, PUBLISH = 1, 2
MOST_RATES = 20

Data = Mapping[str, Any]


def save_project(data: Data) -> Project:
    """A list that an update leaves out, or that the actor cannot see, is kept."""
    lens, problems = Lens(projects), Problems()
    hidden = {wire for name, wire in LISTS.items() if name not in lens.names}
    data = {wire: value for wire, value in data.items() if wire not in hidden}
    mode = problems.clean("status", kinds.Integer("提交方式", minimum=SAVE, maximum=PUBLISH, required=False), data)
    origin = None
    if problems.clean("isReopen", kinds.Boolean("重开比价", required=False), data):
        origin, data = _reopen(data)
    change = writes.prepare(lens, data, problems)
    project, is_new = change.row, change.before is None
    project.reopened_from_id = origin.pk if origin else project.reopened_from_id
    _check_head(project, problems)
    if RATES in data or project.invoice_type == Invoice.NONE:
        project.invoice_rates = clean_rates(project, data, problems)
    lines = _lines(project, data, problems) if is_new or LINES in data else None
    invited = _invited(project, data, problems)
    problems.refuse()

    project.number = project.number or next_number("XJ")
    writes.commit(lens, change)
    if lines is not None:
        _replace_lines(project, lines)
    project.participations.all().delete()
    Participation.objects.bulk_create(Participation(project=project, supplier_id=pk, is_invited=True) for pk in invited)
    (events.CREATED if is_new else events.EDITED).record(project)
    if origin:
        reopening.REOPENED.record(origin, reason=project.number)
    if mode == PUBLISH:
        services.publish(project)
    elif project.stage == Stage.PUBLISH_REJECTED:
        lifecycle.transition(project, "redraft")
    return project


def _reopen(data: Data) -> tuple[Project, Data]:
    """Closes the project that `data` names, and makes `data` that of a new one."""
    problems = Problems()
    pk = problems.clean("id", kinds.Id("项目"), data)
    problems.refuse()
    origin = reopening.close_for_reopening(pk)
    fresh = {wire: value for wire, value in data.items() if wire not in ("id", "version")}
    return origin, fresh | ({"name": reopening.next_name(origin)} if data.get("name") == origin.name else {})


def _check_head(project: Project, problems: Problems) -> None:
    has_both = project.deadline and project.delivery_time and not problems.keys() & {"expirationTime", "deliveryTime"}
    if has_both and project.deadline >= project.delivery_time:
        problems.add("deliveryTime", tr("送货时间必须大于报价截止时间"))
    if project.procurement_type == Procurement.INVITED and project.response_hours is None:
        problems.add("supplierResponseTime", tr("请选择供应商响应时限"))


def _rows(data: Data, wire: str, label: str, most: int, problems: Problems) -> list[Data]:
    rows = data.get(wire) or []
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        problems.add(wire, tr("{label}格式不正确", label=tr(label)))
    elif len(rows) > most:
        problems.add(wire, tr("一个项目的{label}最多 {most} 行", label=tr(label), most=most))
    else:
        return rows
    return []


def _column(rows: list[Data], wire: str, field: str, kind: kinds.Kind, problems: Problems) -> list[Any]:
    """One field of each row, None where it is blank or bad."""
    values = []
    for index, row in enumerate(rows):
        of_row = Problems()
        values.append(of_row.clean(field, kind, row))
        problems.add_row(wire, index, of_row)
    return values


def clean_rates(project: Project, data: Data, problems: Problems) -> list[str]:
    if project.invoice_type == Invoice.NONE:
        return []
    rows = _rows(data, RATES, "发票税率", MOST_RATES, problems)
    typed = _column(rows, RATES, "invoiceRate", kinds.Rate("发票税率"), problems)
    rates = [str(money.plain(rate)) for rate in sorted(set(typed) - {None})]
    if set(rates) - {value.key for value in open_values("invoice_rate")} - set(project.invoice_rates):
        problems.add(RATES, tr("发票税率不在可选范围内"))
    return rates


def _invited(project: Project, data: Data, problems: Problems) -> list[int]:
    if project.procurement_type in (None, Procurement.OPEN):
        return []
    already = list(project.participations.values_list("supplier", flat=True)) if project.pk else []
    ids = already
    if INVITED in data:
        rows = _rows(data, INVITED, "邀请供应商", MOST_SUPPLIERS, problems)
        ids = _column(rows, INVITED, "supplierId", kinds.Id("供应商"), problems)
    suppliers = Supplier.objects.in_bulk(set(ids) - {None})
    for index, pk in enumerate(ids):
        if pk in suppliers and suppliers[pk].is_blacklisted:
            message = tr("“{name}”已被列入黑名单，不能邀请", name=suppliers[pk].name)
            problems.add_in_row(INVITED, index, "supplierId", message)
        elif pk not in suppliers and pk not in already:
            problems.add_in_row(INVITED, index, "supplierId", tr("所选的供应商不存在或无权使用"))
    if not ids:
        problems.add(INVITED, tr("您还没有选择要邀请的供应商"))
    return list(dict.fromkeys(ids))


def _lines(project: Project, data: Data, problems: Problems) -> list[ProjectLine]:
    rows = _rows(data, LINES, "物料", MOST_LINES, problems)
    if not rows:
        problems.add(LINES, tr("物料信息不能为空"))
    kept = _release(project)
    source_ids = _column(rows, LINES, "smId", kinds.Id("请购物料", required=False), problems)
    sources = _sources(project, set(source_ids) - {None})
    left = ledger.available(list(sources.values()))
    lens, lines = Lens(project_lines), []
    for index, (row, source_id) in enumerate(zip(rows, source_ids, strict=True)):
        line, of_row = ProjectLine(), Problems()
        if source_id is None:
            values = cleaning.clean(lens, row, line, of_row)
        elif source_id not in sources:
            of_row.add("smId", tr("请购物料不存在、未审批通过或无权使用"))
        elif (reason := usage.unless_on(Route.INQUIRY, sources[source_id])) and not kept[source_id]:
            of_row.add("smId", reason)
        elif not left[source_id]:
            of_row.add("smId", tr("“{name}”已全部询价", name=sources[source_id].name))
        else:
            values = _from_requisition(
                lens, row, sources[source_id], kept[source_id] if reason else left[source_id], of_row
            )
            kept[source_id] -= values.get("quantity") or 0
            if reason and kept[source_id] < 0:
                of_row.add("smNum", tr("{reason}，不能再增加数量", reason=reason))
        problems.add_row(LINES, index, of_row)
        if not of_row:
            lines.append(ProjectLine(**values))
    return lines


def _release(project: Project) -> dict[int, Decimal]:
    """Gives back what the draft holds, and says how much that was. It may keep that of a line that has since closed."""
    kept: dict[int, Decimal] = defaultdict(Decimal)
    if project.pk:
        for source, quantity in project.lines.values_list("source", "quantity"):
            kept[source] += quantity
        pool.give_back_all(project)
    return kept


def _sources(project: Project, ids: set[int]) -> dict[int, RequisitionLine]:
    """Those in the actor's scope, and those that a colleague has already put in this draft."""
    if not ids:
        return {}
    ledger.lock(RequisitionLine)
    allowed = set(RequisitionLine.objects.filter(pk__in=ids).values_list("pk", flat=True))
    if earlier := project.pk or project.reopened_from_id:
        allowed |= ids & set(ProjectLine.objects.filter(project=earlier).values_list("source", flat=True))
    with actor.tenant_wide("scope was checked above"):
        approved = RequisitionLine.objects.filter(requisition__approval_state__in=APPROVED_STATES)
        return approved.select_related("requisition").in_bulk(allowed)


def _from_requisition(
    lens: Lens[ProjectLine], row: Data, source: RequisitionLine, left: Any, problems: Problems
) -> dict[str, Any]:
    """The requisition says what the material is. The buyer says how much of it, by default all that is left."""
    own = [name for name in project_lines.form if not hasattr(Material, name)]
    sent = {**row, "smNum": left if row.get("smNum") in (None, "") else row["smNum"]}
    requisition = source.requisition
    return {
        **cleaning.clean(lens, sent, ProjectLine(), problems, only=own),
        **source.material(),
        "source": source,
        "requisition_number": requisition.number,
        "requisition_note": source.note,
        "department": requisition.department,
        "inventory_org": requisition.inventory_org,
        "purchasing_org_id": requisition.purchasing_org_id,
        "purchase_type": requisition.purchase_type,
        "management_mode": source.management_mode,
    }


def _replace_lines(project: Project, lines: list[ProjectLine]) -> None:
    with actor.tenant_wide("the old lines all go"):
        ProjectLine.objects.filter(project=project).delete()
    for line in lines:
        line.project = project
    ProjectLine.objects.bulk_create(lines, batch_size=500)
    files.attach([line for line in lines if line.sample_photo], "sample_photo")
    try:
        pool.take(lines)
    except ledger.Overdrawn as overdrawn:
        index = [index for index, line in enumerate(lines) if line.source_id][overdrawn.index]
        message = tr("“{name}”的数量超过请购单的待询价数量 {left}", name=lines[index].name, left=overdrawn.available)
        raise Invalid.in_row(LINES, index, "smNum", message) from None
