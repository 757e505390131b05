"""A contract's own hash chain. It holds the digest of each PDF."""

from core.audit import chain
from modules.contracts.models import Contract
from modules.contracts.states import lifecycle
from modules.projects import events as project_events
from modules.projects.schemas import ProjectEvents

LABELS = {"save": "保存合同", "delete": "删除合同"} | {action: step.label for action, step in lifecycle.steps.items()}
ARCHIVED = project_events.EventType("archive_contract", "合同归档")


def record_save(contract: Contract, digest: str) -> None:
    chain.record(contract, "save", digest=digest)


def record_removal(contract: Contract) -> None:
    chain.record(contract, "delete", reason=contract.number)


def timeline(contract: Contract) -> ProjectEvents:
    return project_events.timeline(contract, LABELS)


lifecycle.on(
    "archive",
    lambda contract: ARCHIVED.record(contract.project, supplier=contract.supplier.name, reason=contract.number),
)
