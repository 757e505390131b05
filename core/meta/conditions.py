"""The condition of a custom data scope, parsed into a filter. It never reaches the database as text.

createUser = ${userId} or (projectType in (1, 2) and name like '%钢%')
"""

from __future__ import annotations

import re
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from django.db.models import Q

from core.kernel.actor import Actor
from core.kernel.errors import Invalid
from core.kernel.text import listed, tr
from core.meta import kinds
from core.meta.attachments import Files

if TYPE_CHECKING:
    from core.meta.resource import Field, Resource

TOKEN = re.compile(r"\s*('(?:[^']|'')*'|\$\{\w+\}|-?\d+(?:\.\d+)?|\w+|<=|>=|<>|!=|[=<>(),])")
COMPARISONS = {"=": "exact", "!=": "exact", "<>": "exact", "<": "lt", "<=": "lte", ">": "gt", ">=": "gte"}
# Blind to case, which is the only kind of LIKE that SQLite has.
LIKE = {(True, True): "icontains", (False, True): "istartswith", (True, False): "iendswith", (False, False): "iexact"}
MOST_TOKENS = 300
# SQLite's own parser gives up on a query that is nested some thirty deep.
DEEPEST = 8


def parse(text: str, resource: Resource[Any], who: Actor) -> Q:
    parser = _Parser(_tokens(text), resource, who)
    parser.accept("where")
    condition = parser.either()
    if parser.tokens:
        raise _unexpected(parser.tokens[0])
    return condition


def is_comparable(field: Field) -> bool:
    return field.is_stored and not isinstance(field.kind, kinds.Ids | kinds.Password | Files)


def _tokens(text: str) -> list[str]:
    tokens, position, text = [], 0, text.strip()
    while position < len(text):
        if not (match := TOKEN.match(text, position)):
            raise _unexpected(text[position : position + 10].strip())
        tokens.append(match[1])
        position = match.end()
    depths = accumulate((token == "(") - (token == ")") for token in tokens)
    if len(tokens) > MOST_TOKENS or max(depths, default=0) > DEEPEST:
        raise Invalid(tr("条件过长"))
    return tokens


def _unexpected(token: str) -> Invalid:
    return Invalid(tr("条件中有无法识别的内容：{token}", token=token))


class _Parser:
    def __init__(self, tokens: list[str], resource: Resource[Any], who: Actor) -> None:
        self.tokens = tokens
        self.resource = resource
        self.placeholders: dict[str, list[Any]] = {
            "${userId}": [who.user_id],
            "${deptId}": list(who.dept_ids),
            "${userName}": [who.name],
        }

    def take(self) -> str:
        if not self.tokens:
            raise Invalid(tr("条件不完整"))
        return self.tokens.pop(0)

    def accept(self, word: str) -> bool:
        return bool(self.tokens and self.tokens[0].lower() == word and self.take())

    def expect(self, word: str) -> None:
        if not self.accept(word):
            raise _unexpected(self.take())

    def either(self) -> Q:
        condition = self.both()
        while self.accept("or"):
            condition |= self.both()
        return condition

    def both(self) -> Q:
        condition = self.term()
        while self.accept("and"):
            condition &= self.term()
        return condition

    def term(self) -> Q:
        if self.accept("not"):
            return ~self.term()
        if self.accept("("):
            condition = self.either()
            self.expect(")")
            return condition
        return self.comparison(*self.column())

    def column(self) -> tuple[str, kinds.Kind]:
        name = self.take()
        if name == "id":
            return "pk", kinds.Id("id")
        field = self.resource.find(name)
        if field is None or not is_comparable(field):
            raise Invalid(tr("条件中的字段 {name} 不存在或不能比较", name=name))
        return field.name, field.kind

    def comparison(self, column: str, kind: kinds.Kind) -> Q:
        if self.accept("is"):
            negated = self.accept("not")
            self.expect("null")
            # Blank text is null in a column that allows it.
            condition = Q(**{column: kind.empty()}) | Q(**{column: None})
        else:
            negated = self.accept("not")
            condition = self.test(column, kind)
        return ~condition if negated else condition

    def test(self, column: str, kind: kinds.Kind) -> Q:
        sign = self.take().lower()
        if sign == "in":
            self.expect("(")
            values = self.values(kind)
            while self.accept(","):
                values += self.values(kind)
            self.expect(")")
            return Q(**{f"{column}__in": values})
        if sign not in COMPARISONS and not (sign == "like" and isinstance(kind, kinds.Text)):
            raise _unexpected(sign)
        values = self.values(kind)
        if COMPARISONS.get(sign) == "exact":
            return Q(**{f"{column}__in": values}, _negated=sign != "=")
        if len(values) != 1:
            raise _unexpected(sign)
        if sign == "like":
            if "%" in values[0].strip("%"):
                raise _unexpected(values[0])
            lookup = LIKE[values[0].startswith("%"), values[0].endswith("%")]
            return Q(**{f"{column}__{lookup}": values[0].strip("%")})
        return Q(**{f"{column}__{COMPARISONS[sign]}": values[0]})

    def values(self, kind: kinds.Kind) -> list[Any]:
        token = self.take()
        raw: list[Any]
        if token in self.placeholders:
            raw = self.placeholders[token]
        elif token.startswith("'"):
            raw = [token[1:-1].replace("''", "'")]
        elif token.lower() in ("true", "false") or kinds.NUMERAL.fullmatch(token):
            raw = [token]
        elif token.startswith("$"):
            known = listed(self.placeholders)
            raise Invalid(tr("条件中的占位符 {token} 不存在，可用的有 {known}", token=token, known=known))
        else:
            raise _unexpected(token)
        return [kind.for_search().parse(value) for value in raw]
