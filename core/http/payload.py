"""Typed request bodies and queries, checked by the same kinds as entities are."""

import json
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any, NoReturn

from django.http import HttpRequest
from ninja.parser import Parser
from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from core.kernel.errors import Invalid, Problems, in_row
from core.kernel.text import camel, tr
from core.meta import kinds


class Payload(BaseModel):
    """Fields are snake_case here and camelCase on the wire. Annotate each value with its kind."""

    model_config = ConfigDict(alias_generator=camel)

    @model_validator(mode="before")
    @classmethod
    def _let_kinds_word_what_is_missing(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        return {
            **{field.alias or name: None for name, field in cls.model_fields.items() if field.is_required()},
            **data,
        }


def part(label: str) -> BeforeValidator:
    """Names a nested payload, so that its absence is told in Chinese and not by its wire name."""

    def check(raw: Any) -> Any:
        if not isinstance(raw, Mapping):
            raise kinds.rule_error(tr("{label}缺失或格式不正确", label=tr(label)))
        return raw

    return BeforeValidator(check)


def rows(label: str, *, most: int, required: bool = False, of: Any = Mapping) -> BeforeValidator:
    """The same for a list, whose length is checked before any of its rows is."""

    def check(raw: Any) -> Any:
        if raw is None and not required:
            return raw
        if not isinstance(raw, list) or not all(isinstance(row, of) for row in raw):
            raise kinds.rule_error(tr("{label}缺失或格式不正确", label=tr(label)))
        if len(raw) > most:
            raise kinds.rule_error(tr("{label}最多 {most} 行", label=tr(label), most=most))
        return raw

    return BeforeValidator(check)


class ById(Payload):
    id: Annotated[int, kinds.Id("数据")]


class ByIds(Payload):
    ids: Annotated[list[int], kinds.Ids("数据", missing="请选择至少一条数据")]


class DecimalParser(Parser):
    """JSON numbers become decimals, never floats."""

    def parse_body(self, request: HttpRequest) -> Any:
        return json.loads(request.body, parse_float=Decimal, parse_constant=_refuse_constant)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")


def to_refusal(errors: Sequence[Mapping[str, Any]]) -> Invalid:
    """Pydantic's errors, in Chinese and keyed by wire path."""
    problems = Problems()
    for error in errors:
        source, *location = error["loc"]
        if source == "body":
            location = location[1:]  # the view's parameter name
        path = ".".join(map(str, location))
        if error["type"] == kinds.RULE_ERROR:
            message = error["msg"]
        elif source == "file":
            message = tr("请选择文件")
        elif not path:
            message = tr("请求内容应为 JSON 对象")
        else:
            message = tr("{path} 缺失或格式不正确", path=path)
        row = next((step for step in location if isinstance(step, int)), None)
        problems.add(path or "body", message if row is None else in_row(row, message))
    return Invalid.of(problems)
