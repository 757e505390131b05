"""The terms of a project that a change may alter, and what it may not do to them."""

import copy
from collections.abc import Mapping
from typing import Any

from core.crud import cleaning, writes
from core.crud.lens import Lens
from core.kernel import actor, clock
from core.kernel.actor import ADMIN_KINDS, RoleKind
from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.locks import lock_row
from core.kernel.text import tr
from modules.changes.models import ProjectChange
from modules.projects import drafting, refusals
from modules.projects.models import Invoice, Procurement, Project
from modules.projects.resources import projects

RATES = "invoice_rates"
ALTERABLE = (
    "name",
    "project_type",
    "procurement_type",
    "deadline",
    "delivery_time",
    "invoice_type",
    RATES,
    "address",
    "certification",
    "content",
    "attachments",
)


def unless_calling(project: Project) -> str | None:
    return refusals.unless_calling(project, "变更")


def altered(change: ProjectChange) -> dict[str, list[Any]]:
    """{column: [before, after]}, in the order of the project's form."""
    columns: dict[str, Any] = {name: Project._meta.get_field(name) for name in ALTERABLE if name in change.alterations}
    return {name: list(map(column.to_python, change.alterations[name])) for name, column in columns.items()}


def proposed(change: ProjectChange) -> Project:
    """An unsaved copy of the project, as the change would leave it."""
    after = copy.copy(change.project)
    for name, (_, value) in altered(change).items():
        setattr(after, name, value)
    return after


def read(change: ProjectChange, data: Mapping[str, Any], problems: Problems) -> None:
    """Through the project's own form, so that the tenant's limits and the actor's hidden columns hold here too."""
    if reason := unless_calling(project := lock_row(change.project)):
        raise Conflict(reason)
    lens, after = Lens(projects), proposed(change)
    drafted_deadline = after.deadline
    for name, value in cleaning.clean(lens, data, after, problems, only=ALTERABLE).items():
        setattr(after, name, value)
    if (drafting.RATES in data and "rates" in lens.names) or after.invoice_type == Invoice.NONE:
        after.invoice_rates = drafting.clean_rates(after, data, problems)
    if after.deadline != drafted_deadline and (reason := unless_senior()):
        problems.add("expirationTime", reason)
    for wire, fault in faults(project, after).items():
        problems.add(wire, fault)
    pairs = {name: [getattr(project, name), getattr(after, name)] for name in ALTERABLE}
    change.alterations = {name: pair for name, pair in pairs.items() if _differ(name, *pair)}
    change.attachments = after.attachments if "attachments" in change.alterations else []
    change.editor_id = actor.current().user_id


def faults(project: Project, after: Project) -> Problems:
    """Asked again on submitting and on passing, since somebody may have quoted or taken the name in between."""
    found = Problems()
    if after.deadline < project.deadline:
        found.add("expirationTime", tr("报价截止时间不能早于已发布的 {time}", time=clock.show(project.deadline)))
    if after.deadline >= after.delivery_time:
        found.add("deliveryTime", tr("送货时间必须大于报价截止时间"))
    if after.procurement_type != project.procurement_type and not _widens(project, after):
        found.add("procurementType", tr("采购方式只能从“邀请”改为“公开+邀请”，以免影响已受邀或已报名的供应商"))
    if after.invoice_type != project.invoice_type and project.tally.bidders:
        found.add("invoiceType", tr("已有供应商报价，不能再变更发票类型"))
    elif after.invoice_rates != project.invoice_rates and project.tally.bidders:
        found.add(drafting.RATES, tr("已有供应商报价，不能再变更发票税率"))
    if after.name != project.name:
        try:
            writes.refuse_duplicates(Lens(projects), after)
        except Invalid as taken:
            found.add("name", taken.message)
    return found


def _differ(name: str, before: Any, after: Any) -> bool:
    if name == "attachments":
        return {each["id"] for each in before} != {each["id"] for each in after}
    return bool(before != after)


def _widens(project: Project, after: Project) -> bool:
    return (project.procurement_type, after.procurement_type) == (Procurement.INVITED, Procurement.OPEN_AND_INVITED)


def unless_senior() -> str | None:
    """Why the actor may not move a deadline."""
    kinds = actor.current().kinds
    is_junior = RoleKind.PURCHASER_USER in kinds and kinds.isdisjoint({RoleKind.PURCHASER_ADMIN, *ADMIN_KINDS})
    return tr("采购员不能修改报价截止时间，请联系采购主管") if is_junior else None
