"""The placeholders that a template of each kind may use, with their labels."""

from difflib import get_close_matches
from typing import Any, NamedTuple

from core.documents.orders import Use
from core.kernel.text import tr, wordings
from modules.file_templates.facts import TERMS, ContractFacts, ContractKind

LINES, LINE = "lines[]", "line"
OF_CONTRACT = {
    "title": "合同标题",
    "contractCode": "合同编号",
    "draftDate": "拟定日期",
    "projectName": "项目名称",
    "projectCode": "项目编号",
    "invoiceType": "发票类型",
    "deliveryDate": "交货日期",
    "deliveryAddress": "项目的交货地址",
    "total": "不含税总价",
    "totalCapitalized": "不含税总价（大写）",
    "tax": "税额",
    "taxCapitalized": "税额（大写）",
    "taxTotal": "含税总价",
    "taxTotalCapitalized": "含税总价（大写）",
}
PARTIES = {"purchaser": "甲方", "supplier": "乙方"}
OF_PARTY = {
    "name": "名称",
    "creditCode": "统一社会信用代码",
    "legalPerson": "法定代表人",
    "contactPerson": "联系人",
    "contactTel": "联系电话",
    "address": "地址",
    "openingBank": "开户银行",
    "bankAccount": "银行账号",
}
OF_LINE = {
    "no": "序号",
    "code": "物料编码",
    "name": "名称",
    "spec": "规格型号",
    "unit": "单位",
    "quantity": "数量",
    "price": "成交单价（与报价一致）",
    "priceBasis": "成交单价是否含税",
    "unitPrice": "不含税单价",
    "taxUnitPrice": "含税单价",
    "taxRate": "税率",
    "total": "不含税金额",
    "taxTotal": "含税金额",
}
OF_TERMS = {
    "workplace": "服务地点",
    "projectAbout": "项目概况",
    "serviceContent": "服务内容",
    "qualityRequirements": "质量要求",
    "clearingForm": "验收款比例（不带 %）",
    "serviceDeadline": "服务期限（天）",
    "contactPerson": "甲方项目联系人",
    "contactTel": "甲方项目联系人电话",
    "goodsAdress": "交货地点",
    "wayInstall": "安装方式",
    "installDeadline": "安装期限（无需安装时为空）",
    "jfName": "甲方收货人",
    "jfPhone": "甲方收货人电话",
    "yfName": "乙方经办人",
    "yfCode": "乙方经办人身份证号",
    "yfPhone": "乙方经办人电话",
    "yfPostalAddress": "乙方通讯地址",
    "yfPostalCode": "乙方邮政编码",
    "yfEMail": "乙方电子邮箱",
    "paymentGoods": "验收后应付货款",
    "paymentGoodsCapitalized": "验收后应付货款（大写）",
    "paymentGoodsPercent": "验收款比例（不带 %）",
    "earnestMoney": "质保金",
    "earnestMoneyCapitalized": "质保金（大写）",
    "earnestMoneyPercent": "质保金比例（不带 %）",
    "prepay": "预付款",
    "prepayCapitalized": "预付款（大写）",
    "prepayPercent": "预付款比例（不带 %）",
    "guaranteePeriod": "质保期（月）",
}


class Placeholder(NamedTuple):
    # As in `Use`.
    name: str
    group: str
    label: str

    @property
    def typed(self) -> str:
        return self.name.replace(LINES, LINE)

    def value_in(self, facts: ContractFacts) -> str:
        """A line's is that of the first."""
        found: Any = values_of(facts) | {LINES: facts["lines"][0]}
        for step in self.name.split("."):
            found = found[step]
        return found


def placeholders(kind: ContractKind) -> list[Placeholder]:
    return [
        *(Placeholder(name, "合同", label) for name, label in OF_CONTRACT.items()),
        *(Placeholder(name, "条款", OF_TERMS[name]) for name in TERMS[kind]),
        *(Placeholder(f"{LINES}.{name}", "明细", label) for name, label in OF_LINE.items()),
        *(
            Placeholder(f"{party}.{name}", group, label)
            for party, group in PARTIES.items()
            for name, label in OF_PARTY.items()
        ),
    ]


def names(kind: ContractKind) -> set[str]:
    return {LINES, *(placeholder.name for placeholder in placeholders(kind))}


def values_of(facts: ContractFacts) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if name != "terms"} | facts["terms"]


def why_unknown(use: Use, kind: ContractKind) -> str:
    if use.name in OF_TERMS:
        return tr(
            "{name}（{label}）不是“{kind}”类模版的占位符",
            name=use.name,
            label=tr(OF_TERMS[use.name]),
            kind=tr(kind.label),
        )
    if use.name.endswith("[]") and use.name != LINES:
        return tr("只能对 lines 循环，不能对 {name} 循环", name=use.typed)
    if use.name == "lines" or use.name.removeprefix(f"{LINE}.") in OF_LINE.keys() - {use.name}:
        return tr("{name} 只能用在 {loop} 和它的结束标记之间", name=use.typed, loop="{% for line in lines %}")
    if meant := _nearest(use, kind):
        return tr("没有 {name} 这个占位符，是否想写 {meant}？", name=use.typed, meant=meant)
    return tr("没有 {name} 这个占位符", name=use.typed)


def _nearest(use: Use, kind: ContractKind) -> str:
    """By spelling or by label, since people also write what a placeholder means."""
    item = use.typed.partition(".")[0] if use.name.startswith(LINES) else LINE
    spellings: dict[str, str] = {}
    for placeholder in placeholders(kind):
        typed, labels = placeholder.name.replace(LINES, item), wordings(placeholder.label)
        for spelling in (typed, *labels, placeholder.group + placeholder.label):
            spellings.setdefault(spelling.lower(), typed)
    return next((spellings[each] for each in get_close_matches(use.typed.lower(), spellings, 1, 0.55)), "")
