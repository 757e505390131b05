"""A connection's paths and field names: checking them, and reading and writing an ERP's JSON by them."""

import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import combinations
from typing import Any

from core.kernel.errors import Invalid, Problems
from core.kernel.text import tr
from core.meta import kinds
from modules.erp.mapping_items import GROUPS, Group, Item, Sort
from modules.erp.models import ErpConnection, ErpProtocol

PATH = r"(/[\w~-][\w.~-]*)+/?"
NAME = r"[^\s.]+(\.[^\s.]+){0,7}"
STATES = ("approved", "approving", "rejected", "closed", "draft")
ITEMS = {f"{group.name}.{item.name}": item for group in GROUPS for item in group.items}


def default_of(item: Item, protocol: str) -> str:
    return item.ncc if protocol == ErpProtocol.NCC else item.json


class Dialect:
    """How one connection's ERP names things."""

    def __init__(self, connection: ErpConnection) -> None:
        self._settings: dict[str, str] = {
            key: connection.mapping.get(key, default_of(item, connection.protocol)) for key, item in ITEMS.items()
        }

    def __getitem__(self, key: str) -> str:
        return self._settings[key]

    def values(self, name: str) -> list[str]:
        return _split(self[f"values.{name}"])

    def find(self, key: str, source: Any) -> Any:
        """What `source` has at the place that the setting names, or None."""
        if not self[key]:
            return None
        for step in self[key].split("."):
            if isinstance(source, list) and step.isdecimal():
                source = source[int(step)] if int(step) < len(source) else None
            else:
                source = source.get(step) if isinstance(source, dict) else None
        return source

    def read(self, group: str, source: Any) -> dict[str, Any]:
        """Under our names. What the connection does not map is left out."""
        keys = (key for key in ITEMS if key.startswith(f"{group}.") and self[key])
        return {ITEMS[key].name: self.find(key, source) for key in keys}

    def write(self, group: str, values: Mapping[str, Any]) -> dict[str, Any]:
        """Under the ERP's names, without blanks. Decimals become text, which no reader takes for a float."""
        written: dict[str, Any] = json.loads(self._settings.get(f"{group}.fixed") or "{}")
        for name, value in values.items():
            if (place := self[f"{group}.{name}"]) and value not in (None, ""):
                *outer, last = place.split(".")
                target = written
                for step in outer:
                    target = target.setdefault(step, {})
                target[last] = f"{value:f}" if isinstance(value, Decimal) else value
        return written


def checked(protocol: str, typed: Mapping[str, Any]) -> dict[str, str]:
    """The settings that differ from the protocol's defaults. One that is left out has its default."""
    problems, settings = Problems(), {}
    for key in typed.keys() - ITEMS.keys():
        problems.add("settings", tr("没有“{key}”这项设置", key=kinds.UNSTORABLE.sub("", key)[:50]))
    for key, item in ITEMS.items():
        try:
            settings[key] = _clean(item, typed.get(key, default_of(item, protocol)))
        except Invalid as refusal:
            problems.add(key, refusal.message)
    problems.refuse()
    for group in GROUPS:
        if group.is_sent:
            _note_collisions(group, settings, problems)
    _note_unclear_states(settings, problems)
    if settings["paths.lookup"] and not settings["answer.number"]:
        problems.add("answer.number", tr("要在重发前查单，须填写 ERP 单号的位置"))
    problems.refuse()
    return {key: value for key, value in settings.items() if value != default_of(ITEMS[key], protocol)}


def _clean(item: Item, raw: Any) -> str:
    value = str(_kind_of(item).clean(raw))
    if item.sort == Sort.OBJECT and value:
        try:
            fixed = json.loads(value, parse_float=_refuse_number, parse_constant=_refuse_number)
        except (ValueError, RecursionError):
            fixed = None
        if not isinstance(fixed, dict):
            raise Invalid(tr("固定字段应为 JSON 对象，小数写成字符串，如 {example}", example='{"rate": "1.00"}'))
    return value


def _refuse_number(text: str) -> None:
    raise ValueError(text)


def _kind_of(item: Item) -> kinds.Kind:
    label, is_required = item.label, item.sort in (Sort.PATH, Sort.NAME)
    match item.sort:
        case Sort.PATH | Sort.OPTIONAL_PATH:
            return kinds.Text(label, required=is_required, pattern=PATH, invalid="路径应以 / 开头，不带主机和参数")
        case Sort.NAME | Sort.OPTIONAL_NAME:
            invalid = "字段名不能含空格，各层之间用一个英文句点分隔"
            return kinds.Text(label, required=is_required, max_length=100, pattern=NAME, invalid=invalid)
        case Sort.PAGE_SIZE:
            return kinds.Integer(label, minimum=1, maximum=1000)
        case Sort.FIRST_PAGE:
            return kinds.Integer(label, maximum=1)
        case Sort.SIGN:
            return kinds.Text(label, pattern="-?1", invalid="只能填 1 或 -1")
        case _:
            return kinds.Text(label, required=False, max_length=1000)


def _note_collisions(group: Group, settings: Mapping[str, str], problems: Problems) -> None:
    places = [
        (key, place)
        for item in group.items
        if (text := settings[key := f"{group.name}.{item.name}"])
        for place in (_leaves(json.loads(text)) if item.sort == Sort.OBJECT else [tuple(text.split("."))])
    ]
    for (first, one), (second, other) in combinations(places, 2):
        if one[: len(other)] == other[: len(one)]:
            labels = {"one": tr(ITEMS[first].label), "other": tr(ITEMS[second].label)}
            for key in (first, second):
                problems.add(key, tr("{one}和{other}不能写入同一个字段", **labels))


def _leaves(members: Mapping[str, Any]) -> Iterator[tuple[str, ...]]:
    for name, value in members.items():
        if isinstance(value, dict) and value:
            yield from ((name, *rest) for rest in _leaves(value))
        else:
            yield (name,)


def _note_unclear_states(settings: Mapping[str, str], problems: Problems) -> None:
    values = {state: set(_split(settings[f"values.{state}"])) for state in STATES}
    if not values["approved"]:
        problems.add("values.approved", tr("请输入{label}", label=tr(ITEMS["values.approved"].label)))
    for first, second in combinations(STATES, 2):
        if shared := values[first] & values[second]:
            problems.add(f"values.{second}", tr("单据状态“{value}”不能有两种含义", value=min(shared)))


def _split(text: str) -> list[str]:
    return [value for part in re.split("[,，]", text) if (value := part.strip())]
