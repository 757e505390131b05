"""A contract's values as its template prints them. A contract is in Chinese, whatever the language of its author."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from core.dictionaries.selectors import values_of
from core.identity.models import Organisation
from core.kernel import clock, money
from core.kernel.capitals import in_capitals
from core.kernel.text import in_chinese, tr
from core.meta import kinds
from modules.contracts import terms
from modules.contracts.models import Contract, ContractItem
from modules.file_templates.facts import ContractFacts, LineFacts, PartyFacts
from modules.suppliers.models import Supplier


def facts_of(contract: Contract, lines: Sequence[ContractItem]) -> ContractFacts:
    with in_chinese():
        return _facts(contract, lines)


def _facts(contract: Contract, lines: Sequence[ContractItem]) -> ContractFacts:
    project = contract.project
    invoice = values_of({"invoice_type"})["invoice_type"].get(str(project.invoice_type))
    return {
        "title": contract.title,
        "contractCode": contract.number,
        "draftDate": _day(clock.today()),
        "projectName": project.name,
        "projectCode": project.number,
        "invoiceType": invoice.label if invoice else "",
        "deliveryDate": _day(clock.local(project.delivery_time)),
        "deliveryAddress": project.address,
        "purchaser": _party(contract.purchaser, address=contract.tenant.address),
        "supplier": _party(contract.supplier, address=contract.supplier.address),
        "lines": [_line(number, line) for number, line in enumerate(lines, 1)],
        "total": _amount(contract.net_total),
        "totalCapitalized": in_capitals(contract.net_total),
        "tax": _amount(contract.tax_total),
        "taxCapitalized": in_capitals(contract.tax_total),
        "taxTotal": _amount(contract.gross_total),
        "taxTotalCapitalized": in_capitals(contract.gross_total),
        "terms": _terms(contract),
    }


def _terms(contract: Contract) -> dict[str, str]:
    worded = {}
    for name in terms.of_kind(contract.kind):
        field, value = terms.FIELDS[name], getattr(contract, name)
        worded[field.wire] = "" if value is None else _text(field.kind, value)
        if name in terms.PAYMENTS:
            worded[f"{field.wire}Capitalized"] = in_capitals(value)
    return worded


def _text(kind: kinds.Kind, value: Any) -> str:
    match kind:
        case kinds.Money():
            return _amount(value)
        case kinds.Choice():
            return kind.labels()[value]
        case kinds.Date():
            return _day(value)
    return f"{money.plain(value):f}" if isinstance(value, Decimal) else str(value)


def _party(company: Organisation | Supplier, *, address: str) -> PartyFacts:
    return {
        "name": company.name,
        "creditCode": company.credit_code,
        "legalPerson": company.legal_person,
        "contactPerson": company.contact_person,
        "contactTel": company.contact_tel,
        "address": address,
        "openingBank": company.opening_bank,
        "bankAccount": company.bank_account,
    }


def _line(number: int, line: ContractItem) -> LineFacts:
    return {
        "no": str(number),
        "code": line.code,
        "name": line.name,
        "spec": " ".join(filter(None, [line.spec, line.model])),
        "unit": line.unit,
        "quantity": f"{money.plain(line.quantity):,f}",
        "price": _amount(line.typed_price),
        "priceBasis": tr("含税") if line.includes_tax else tr("不含税"),
        "unitPrice": _amount(line.price.net),
        "taxUnitPrice": _amount(line.price.gross),
        "taxRate": f"{money.plain(line.rate * 100):f}%",
        "total": _amount(line.net_total),
        "taxTotal": _amount(line.gross_total),
    }


def _amount(value: Decimal) -> str:
    return f"{value:,.2f}"


def _day(day: date) -> str:
    return tr("{year}年{month}月{day}日", year=day.year, month=day.month, day=day.day)
