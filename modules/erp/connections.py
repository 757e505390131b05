"""Setting a connection up: its rules, its mapping, and trying it."""

import re
from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from core.kernel import actor, clock
from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.text import in_chinese, listed, tr
from core.logs import events
from core.meta.resource import Change
from modules.erp import mapping
from modules.erp.adapters import Page, Span, adapter_for, ncc_crypto
from modules.erp.mapping_items import GROUPS, Sort
from modules.erp.models import TOKEN, ErpConnection, ErpProtocol
from modules.erp.schemas import ErpMapping, ErpTrialStep

TRIED_DAYS = 30
NO_ERP = "还没有启用 ERP 连接，请管理员先在“ERP 连接”中设置"


def in_use() -> ErpConnection:
    if (connection := ErpConnection.active(actor.current().tenant_id)) is None:
        raise Conflict(tr(NO_ERP))
    return connection


def check(change: Change[ErpConnection]) -> None:
    connection, problems = change.row, Problems()
    if change.before and change.alters("protocol"):
        connection.mapping = {}
    try:
        _ = urlsplit(connection.address).port
    except ValueError:
        problems.add("address", tr("端口不能大于 65535"))
    if connection.protocol == ErpProtocol.NCC:
        _check_ncc(connection, problems)
    elif (typed := change.values.get("secret")) and not re.fullmatch(TOKEN, typed):
        problems.add("secret", tr("{label}不能含有空格或中文字符", label=tr("密钥")))
    problems.refuse()


def _check_ncc(connection: ErpConnection, problems: Problems) -> None:
    connection.public_key = ncc_crypto.bare_key(connection.public_key)
    for wire, value, label in (
        ("clientId", connection.client_id, "应用编码"),
        ("publicKey", connection.public_key, "应用公钥"),
        ("businessCentre", connection.business_centre, "账套编码"),
    ):
        if not value:
            problems.add(wire, tr("请输入{label}", label=tr(label)))
    try:
        ncc_crypto.load_key(connection.public_key)
    except ValueError:
        problems.add("publicKey", tr("应用公钥不是有效的 RSA 公钥，请完整复制"))


def describe_mapping(connection: ErpConnection) -> ErpMapping:
    dialect = mapping.Dialect(connection)
    return {
        "id": connection.pk,
        "version": connection.version,
        "name": connection.name,
        "protocol": connection.protocol,
        "groups": [
            {
                "name": group.name,
                "title": tr(group.title),
                "items": [
                    {
                        "key": f"{group.name}.{item.name}",
                        "label": tr(item.label),
                        "value": dialect[f"{group.name}.{item.name}"],
                        "default": mapping.default_of(item, connection.protocol),
                        "isRequired": item.sort
                        not in (Sort.OPTIONAL_NAME, Sort.OPTIONAL_PATH, Sort.VALUES, Sort.OBJECT),
                    }
                    for item in group.items
                ],
            }
            for group in GROUPS
        ],
    }


def save_mapping(connection: ErpConnection, typed: Mapping[str, Any]) -> None:
    connection.mapping = mapping.checked(connection.protocol, typed)
    connection.version += 1
    connection.save()
    with in_chinese():
        events.record("erpconnection.mapped", tr("修改了{account}的接口映射", account=connection))


def try_out(connection: ErpConnection) -> list[ErpTrialStep]:
    """Reads the first page of each list, and writes nothing on either side."""
    adapter, today = adapter_for(connection), clock.today()
    span = Span(today - timedelta(days=TRIED_DAYS), today)
    lists: list[tuple[str, str, Callable[[int], Page]]] = [
        ("requisitions", "requisition", lambda index: adapter.requisitions(span, index)),
        ("categories", "category", adapter.categories),
        ("people", "person", adapter.people),
    ]
    steps: list[ErpTrialStep] = []
    for call, group, read in lists:
        if not adapter.offers(call):
            continue
        title = tr(mapping.ITEMS[f"paths.{call}"].label)
        try:
            steps.append({"title": title, "isPassed": True, "message": _judge(adapter.dialect, group, read(0))})
        except Invalid as failure:
            steps.append({"title": title, "isPassed": False, "message": failure.message})
            if call == "requisitions":
                break
    return steps


def _judge(dialect: mapping.Dialect, group: str, page: Page) -> str:
    if not page.records:
        return tr("接口可用，但没有读到记录，字段映射未经检验")
    samples = {group: page.records}
    if group == "requisition":
        samples["line"] = [line for each in page.records if isinstance(each["lines"], list) for line in each["lines"]]
    absent = [
        dialect[key]
        for name, records in samples.items()
        for key, item in mapping.ITEMS.items()
        if records and key.startswith(f"{name}.") and item.sort == Sort.NAME
        if all(record[item.name] is None for record in records)
    ]
    if absent:
        raise Invalid(tr("记录里没有这些字段，请检查接口映射：{names}", names=listed(absent)))
    return tr("读到 {count} 条", count=page.total or len(page.records))
