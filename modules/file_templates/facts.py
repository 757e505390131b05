"""What a contract gives its template. Every value is finished text, and "" where there is none."""

from django.db import models
from typing_extensions import TypedDict


class ContractKind(models.IntegerChoices):
    """The keys of the `file_tpl_type` dictionary. The kind decides which terms a contract has."""

    SERVICES = 1, "技术服务"
    GOODS = 2, "货物（无预付款）"
    PREPAID_GOODS = 3, "货物（有预付款）"


# The `fileTplCode` of each kind's sample.
SAMPLE_CODES = {
    ContractKind.SERVICES: "technical_services",
    ContractKind.GOODS: "goods_materials_not_prepay",
    ContractKind.PREPAID_GOODS: "goods_materials_prepay",
}
# The words by which the signing page finds where the purchaser and the supplier seal.
SEAL_LABELS = ("甲方（盖章）", "乙方（盖章）")
_GOODS = (
    *("goodsAdress", "wayInstall", "installDeadline", "jfName", "jfPhone"),
    *("paymentGoods", "paymentGoodsCapitalized", "earnestMoney", "earnestMoneyCapitalized"),
    *("yfName", "yfCode", "yfPhone", "yfPostalAddress", "yfPostalCode", "yfEMail", "contactPerson", "contactTel"),
)
# By wire name, which is also the placeholder's.
TERMS = {
    ContractKind.SERVICES: (
        *("workplace", "projectAbout", "serviceContent", "qualityRequirements"),
        *("clearingForm", "serviceDeadline", "contactPerson", "contactTel"),
    ),
    ContractKind.GOODS: _GOODS,
    ContractKind.PREPAID_GOODS: (
        *_GOODS,
        *("prepayPercent", "prepay", "prepayCapitalized"),
        *("paymentGoodsPercent", "earnestMoneyPercent", "guaranteePeriod"),
    ),
}


class PartyFacts(TypedDict):
    name: str
    creditCode: str
    legalPerson: str
    contactPerson: str
    contactTel: str
    address: str
    openingBank: str
    bankAccount: str


class LineFacts(TypedDict):
    no: str
    code: str
    name: str
    spec: str
    unit: str
    quantity: str
    # As quoted, with "含税" or "不含税". The amounts come from it; of the next two, the one not quoted is rounded.
    price: str
    priceBasis: str
    unitPrice: str
    taxUnitPrice: str
    # "13%"
    taxRate: str
    total: str
    taxTotal: str


class ContractFacts(TypedDict):
    """Money is grouped, with two decimals and no sign of currency: "12,345.60"."""

    title: str
    contractCode: str
    # "2026年3月9日"
    draftDate: str
    projectName: str
    projectCode: str
    invoiceType: str
    deliveryDate: str
    deliveryAddress: str
    purchaser: PartyFacts
    supplier: PartyFacts
    lines: list[LineFacts]
    total: str
    totalCapitalized: str
    tax: str
    taxCapitalized: str
    taxTotal: str
    taxTotalCapitalized: str
    # Those of TERMS for its kind. A template names them without a prefix.
    terms: dict[str, str]
