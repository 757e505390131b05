"""The review of a contract that the purchaser has signed."""

from core.meta import kinds
from core.meta.resource import Action
from modules.contracts import offering
from modules.contracts.models import Contract
from modules.contracts.states import SUBMIT, VIEW, lifecycle, unless_able_to
from modules.projects.models import Project
from modules.projects.review import PROJECT_FACTS
from modules.workflow.reviews import Category, Fact, Review


def submit(contract: Contract) -> None:
    lifecycle.transition(contract, "submit")
    contract_review.start(contract)


def _of_project(fact: Fact[Project]) -> Fact[Contract]:
    return Fact(fact.name, fact.kind, lambda contract: fact.of(contract.project))


contract_review = Review(
    Category.CONTRACT_AWARD,
    offering.offer,
    model=Contract,
    title=lambda contract: f"{contract.title} · {contract.supplier.name}",
    author=lambda contract: contract.create_user_id,
    editor=lambda contract: contract.editor_id,
    contributors=lambda contract: set(contract.history.exclude(editor=None).values_list("editor", flat=True)),
    on_rejected=lambda contract, reason: lifecycle.transition(contract, "veto", reason=reason),
    on_cancelled=lambda contract, reason: lifecycle.transition(contract, "return", reason=reason),
    facts=[
        Fact("amount", kinds.Money("合同金额（含税，元）"), lambda contract: contract.gross_total),
        Fact("amountBeforeTax", kinds.Money("合同金额（不含税，元）"), lambda contract: contract.net_total),
        Fact("hasPrepayment", kinds.Boolean("有预付款"), lambda contract: bool(contract.prepay)),
        *map(_of_project, PROJECT_FACTS),
    ],
    viewed_with=[VIEW],
    lent_keys=[VIEW],
)

SUBMIT_FOR_REVIEW = Action(
    "submitReview", "提交审核", keys=[SUBMIT], guard=unless_able_to("submit"), run=submit, confirm="是否提交审核?"
)
