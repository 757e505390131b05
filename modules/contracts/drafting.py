"""Saving a contract, and with it the PDF that says the same."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.db import transaction

from core.crud import writes
from core.crud.lens import Lens
from core.kernel import actor, money
from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.locks import lock_row
from core.kernel.text import tr
from core.meta import kinds
from core.meta.resource import Change
from core.numbering.services import next_number
from modules.awards.models import Award, AwardStatus
from modules.contracts import copies, events, parties, selectors, terms, wording
from modules.contracts.models import Contract, ContractItem, Phase
from modules.contracts.resources import contracts
from modules.contracts.states import lifecycle
from modules.file_templates import rendering
from modules.file_templates.facts import ContractFacts
from modules.file_templates.models import FileTemplate
from modules.projects.refusals import in_state

CONTENT, TEMPLATE_CODE = "contractContent", "fileTplCode"
NUMBER_PREFIX = "HT"
TRIES = 3


@dataclass(frozen=True)
class Draft:
    contract: Contract
    facts: ContractFacts
    # The template's id and version.
    source: tuple[int, int]


class Overtaken(Exception):
    """Something that the PDF prints changed while it was being made."""


def save(data: Mapping[str, Any]) -> Contract:
    """Call outside a transaction. Conversion is slow and must hold no lock, so the save is first rehearsed."""
    for _ in range(TRIES):
        rehearsed, pdf = _rehearse(data)
        try:
            with copies.storing(pdf) as stored:
                draft = _write(data)
                if (draft.facts, draft.source) != (rehearsed.facts, rehearsed.source):
                    raise Overtaken
                copies.put_draft(draft.contract, stored)
                events.record_save(draft.contract, stored.digest)
                return draft.contract
        except Overtaken:
            continue
    raise Conflict(tr("数据刚被他人修改，请刷新后重试"))


def _rehearse(data: Mapping[str, Any]) -> tuple[Draft, bytes]:
    """Keeps nothing."""
    with transaction.atomic():
        draft = _write(data)
        transaction.set_rollback(True)
    return draft, rendering.to_pdf(draft.contract.template, draft.facts)


def _write(data: Mapping[str, Any]) -> Draft:
    lens, problems = Lens(contracts), Problems()
    change = writes.prepare(lens, _flat(data), problems)
    contract = change.row
    if not all(contract.serializable_value(name) for name in ("project", "supplier", "template")):
        problems.refuse()
    terms.require_total(lens)
    lines = _lines(change)
    totals = money.Totals.of(line.price.times(line.quantity) for line in lines)
    contract.net_total, contract.tax_total, contract.gross_total = totals.net, totals.tax, totals.gross
    contract.kind = contract.template.kind
    terms.settle(lens, contract, change.values, problems)
    problems.refuse()

    contract.number = contract.number or _unused_number()
    contract.purchaser = change.before.purchaser if change.before else parties.purchaser_of(contract.project)
    contract.editor_id, contract.return_reason = actor.current().user_id, ""
    writes.commit(lens, change)
    _replace_lines(contract, lines)
    if contract.stage != Phase.DRAFT:
        lifecycle.transition(contract, "void")
    return Draft(contract, wording.facts_of(contract, lines), (contract.template.pk, contract.template.version))


def _flat(data: Mapping[str, Any]) -> dict[str, Any]:
    """The terms may come as one object or as its JSON text, and the template by its code."""
    content, flat = data.get(CONTENT) or {}, dict(data)
    try:
        content = json.loads(content, parse_float=Decimal) if isinstance(content, str) else content
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        raise Invalid(tr("{label}缺失或格式不正确", label=tr("合同内容")), field=CONTENT)
    for field in terms.FIELDS.values():
        if field.wire in content and str(flat.setdefault(field.wire, content[field.wire])) != str(content[field.wire]):
            message = tr("{label}传了两个不同的值，请只保留一个", label=field.kind.title)
            raise Invalid(message, field=field.wire)
    problems = Problems()
    if code := problems.clean(TEMPLATE_CODE, kinds.Text("合同模版", required=False), data):
        named = FileTemplate.objects.filter(code=code).values_list("pk", flat=True).first()
        if named is None or str(flat.setdefault("fileTplId", named)) != str(named):
            problems.add(TEMPLATE_CODE, tr("没有编号为 {code} 的合同模版，或它不是所选的模版", code=code))
    problems.refuse()
    return flat


def _lines(change: Change[Contract]) -> list[ContractItem]:
    contract = change.row
    if change.before and (change.alters("project_id") or change.alters("supplier_id")):
        raise Invalid(tr("合同的项目和供应商不能修改，请删除后重新起草"), field="supplierId")
    project, supplier = lock_row(contract.project), contract.supplier
    awards = list(selectors.awards_for(project, contract.pk).filter(supplier=supplier).select_related("line"))
    if not change.before:
        _refuse_unless_new_is_due(contract, awards)
    return [_line(award) for award in awards]


def _refuse_unless_new_is_due(contract: Contract, awards: list[Award]) -> None:
    project, supplier = contract.project, contract.supplier
    if not Award.objects.filter(project=project, supplier=supplier, status=AwardStatus.ACCEPTED).exists():
        reason = tr("“{name}”在该项目中没有已接受的中标，不能起草合同", name=supplier.name)
        raise Conflict(in_state(project, reason))
    if not awards:
        raise Conflict(tr("“{name}”在该项目中已有合同", name=supplier.name))
    if draft := selectors.in_draft(project).filter(supplier=supplier).first():
        raise Conflict(tr("请重新保存合同 {number}，新中标的物料会并入其中", number=draft.number))
    if supplier.is_blacklisted:
        raise Conflict(tr("“{name}”已被列入黑名单，不能起草合同", name=supplier.name))


def _line(award: Award) -> ContractItem:
    amounts = award.price.times(award.quantity)
    return ContractItem(
        award=award,
        quantity=award.quantity,
        net_total=amounts.net,
        gross_total=amounts.gross,
        **award.line.material(),
        **ContractItem.columns_of(award.price),
    )


def _replace_lines(contract: Contract, lines: list[ContractItem]) -> None:
    ContractItem._base_manager.filter(contract=contract).delete()
    for line in lines:
        line.contract = contract
    ContractItem.objects.bulk_create(lines, batch_size=500)


def _unused_number() -> str:
    """Someone may have typed the next one."""
    with actor.tenant_wide("numbers are unique in the tenant"):
        while Contract.objects.filter(number=(number := next_number(NUMBER_PREFIX))).exists():
            pass
    return number
