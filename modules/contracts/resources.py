from django.db.models import prefetch_related_objects

from core.kernel.text import tr
from core.meta import kinds
from core.meta.importing import Export
from core.meta.resource import Action, Filter, Lines, Resource, Verb, derived
from modules.contracts import closing, offering, review, selectors, signing, states, summaries, terms
from modules.contracts.models import EDITABLE, Contract, ContractItem
from modules.projects import refusals
from modules.projects.models import Project
from modules.projects.resources import MATERIAL, projects

LINE = [*MATERIAL, "quantity", "net_price", "rate", "gross_price", "net_total", "gross_total"]
LISTED = ["number", "title", "project", "supplier", "gross_total", "stage"]
TOTALS = ["net_total", "tax_total", "gross_total"]
TIMES = ["offer_time", "sign_due", "countersign_time", "archive_time"]

contract_items = Resource(
    ContractItem,
    title="合同明细",
    also_viewed_with=[states.VIEW],
    columns=LINE,
    supplier_sees=LINE,
    computed=[
        derived("net_price", kinds.Money("不含税单价", wire="noTaxUnitPrice"), lambda line: line.price.net),
        derived("gross_price", kinds.Money("含税单价", wire="taxUnitPrice"), lambda line: line.price.gross),
    ],
    ordering=["id"],
)

contracts = Resource(
    Contract,
    title="合同",
    path="contract",
    keys="contract",
    named_keys={"view": states.VIEW, "add": states.ADD, "edit": states.EDIT, "delete": states.DELETE},
    verbs=[Verb.READ, Verb.REMOVE],
    columns=LISTED,
    search=["title", "number", "supplier", "archive_time"],
    form=["project", "supplier", "title", "number", "response_hours", "template", *terms.FIELDS],
    exported=[*LISTED, "purchaser", "net_total", "tax_total", *TIMES, "is_late"],
    exports=Export(lines=["lines"]),
    supplier_sees=[
        *("number", "title", "project", "name", "supplier", "purchaser", "response_hours", "kind", "lines"),
        *("stage", "status", "signature", "is_archive", "seconds_left", "is_late", "pdf", "content", "copies"),
        *(*summaries.OF_PROJECT, *terms.FIELDS, *TOTALS, *TIMES),
    ],
    lines=[Lines("lines", contract_items, link="contract", wire="lineList")],
    computed=summaries.FIELDS,
    filters=summaries.FILTERS,
    actions=[
        signing.PURCHASER.action,
        review.SUBMIT_FOR_REVIEW,
        signing.SUPPLIER.action,
        offering.DECLINE,
        offering.RECALL,
        closing.ARCHIVING,
    ],
    editable=lambda contract: states.lifecycle.unless_in(contract, EDITABLE, "修改"),
    removable=closing.unless_removable,
    preload=lambda rows: prefetch_related_objects(list(rows), "project"),
    before_remove=[closing.clear_away],
)


def _unless_won(project: Project) -> str | None:
    return None if project.tally.accepted else refusals.in_state(project, tr("还没有供应商接受中标"))


projects.extend(
    actions=[Action("contract", "合同", keys=[states.ADD], guard=_unless_won)],
    filters={"needsContract": Filter(kinds.Boolean("待起草合同"), selectors.has_uncovered)},
)
