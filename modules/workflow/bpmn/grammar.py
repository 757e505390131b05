"""Parses the part of JUEL and FEEL that compares fields. Nothing in a file is ever executed."""

import re
from decimal import Decimal

from core.kernel.errors import Invalid
from core.kernel.text import tr
from modules.workflow.bpmn import vocabulary
from modules.workflow.bpmn.conditions import (
    EQUALITIES,
    NUMBER,
    OPERATORS,
    Agreed,
    AllOf,
    AnyOf,
    Comparison,
    Condition,
    Name,
    Not,
    unquote,
)
from modules.workflow.bpmn.document import shorten
from modules.workflow.bpmn.fields import Value

MOST_CHARACTERS = 1000
MOST_DEPTH = 20

_NAME = r"[^\W\d]\w*"
_TOKEN = re.compile(
    rf"""{NUMBER}(?![\w.])|{_NAME}(?:\s*[.:]\s*{_NAME})*|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[=!<>]=|&&|\|\||[\w.]+|\S"""
)
_WORDS = {"and": "&&", "or": "||", "not": "!", "eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_CONSTANTS = {"true": True, "false": False, "null": None}
_RESERVED = {"empty", "div", "mod", "instanceof", "if", "some", "every", "for"}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}

Term = Condition | Name | Value


def parse(source: str) -> Condition:
    """Raises Invalid with the reason alone; the caller says where."""
    source = source.strip()
    if len(source) > MOST_CHARACTERS:
        raise Invalid(tr("条件不能超过 {most} 个字符", most=MOST_CHARACTERS))
    if source.startswith(("${", "#{")):
        if not source.endswith("}"):
            raise Invalid(tr("条件应以 {bracket} 结尾", bracket="}"))
        return _Parser(source[2:-1], _WORDS).whole()
    return _Parser(source.removeprefix("="), _WORDS | {"=": "=="}).whole()


class _Parser:
    def __init__(self, source: str, synonyms: dict[str, str]) -> None:
        self.written: list[str] = _TOKEN.findall(source)
        self.tokens = [synonyms.get(token, token) for token in self.written]
        self.position = 0

    def whole(self) -> Condition:
        term = self._any_of(0)
        if self._next:
            raise self._unexpected()
        return _condition(term)

    @property
    def _next(self) -> str:
        return self.tokens[self.position] if self.position < len(self.tokens) else ""

    def _take(self, token: str) -> bool:
        if self._next != token:
            return False
        self.position += 1
        return True

    def _any_of(self, depth: int) -> Term:
        terms = [self._all_of(depth)]
        while self._take("||"):
            terms.append(self._all_of(depth))
        return AnyOf(tuple(map(_condition, terms))) if len(terms) > 1 else terms[0]

    def _all_of(self, depth: int) -> Term:
        terms = [self._comparison(depth)]
        while self._take("&&"):
            terms.append(self._comparison(depth))
        return AllOf(tuple(map(_condition, terms))) if len(terms) > 1 else terms[0]

    def _comparison(self, depth: int) -> Term:
        left = self._unary(depth)
        operator = self._next
        if operator not in OPERATORS:
            return left
        self.position += 1
        return _compared(left, operator, self._unary(depth))

    def _unary(self, depth: int) -> Term:
        if depth > MOST_DEPTH:
            raise Invalid(tr("条件的嵌套不能超过 {most} 层", most=MOST_DEPTH))
        if self._take("!"):
            return Not(_condition(self._unary(depth + 1)))
        if self._take("("):
            term = self._any_of(depth + 1)
            if not self._take(")"):
                raise self._unexpected()
            return term
        return self._operand()

    def _operand(self) -> Name | Value:
        token = self._next
        operand: Name | Value
        if token in _CONSTANTS:
            operand = _CONSTANTS[token]
        elif re.fullmatch(NUMBER, token):
            operand = Decimal(token)
        elif len(token) > 1 and token[0] in "'\"":
            if re.search(r"\\", re.sub(r"""\\['"\\]""", "", token)):
                raise self._unexpected()
            operand = re.sub(r"\\(.)", r"\1", token[1:-1])
        elif re.match(_NAME, token) and token not in _RESERVED:
            if self.tokens[self.position + 1 : self.position + 2] == ["("]:
                raise Invalid(tr("不支持调用方法或函数 {name}()", name=shorten(token)))
            if not re.fullmatch(_NAME, token):
                raise Invalid(tr("不支持读取对象的属性 {name}，请直接写字段名", name=shorten(token)))
            operand = Name(token)
        else:
            raise self._unexpected()
        self.position += 1
        return operand

    def _unexpected(self) -> Invalid:
        if not self._next:
            return Invalid(tr("条件不完整"))
        if self._next == "=":
            return Invalid(tr("判断相等请写 ==，而不是 ="))
        return Invalid(tr("此处不支持「{token}」", token=shorten(self.written[self.position])))


def _condition(term: Term) -> Condition:
    if isinstance(term, Name):
        return _compared(term, "==", True)
    if not isinstance(term, Condition):
        raise Invalid(tr("单独的数字、文本或 null 不是条件"))
    return term


def _compared(left: Term, operator: str, right: Term) -> Condition:
    if not isinstance(left, Name):
        left, operator, right = right, _MIRRORED.get(operator, operator), left
    if not isinstance(left, Name) or not isinstance(right, Name | Value):
        raise Invalid(tr("比较的一边应是字段，另一边应是字段或值"))
    if isinstance(right, Name):
        return Comparison(left.text, operator, right)
    if operator in EQUALITIES:
        if right is None and vocabulary.names_verdict(left.text):
            return operator == "!="  # By then there is always a verdict.
        agrees = vocabulary.means_agreement(left.text, right)
        if agrees is not None:
            verdict = Agreed(left.text, is_by_number=isinstance(unquote(right), Decimal))
            return verdict if agrees == (operator == "==") else Not(verdict)
    elif not isinstance(unquote(right), Decimal):
        raise Invalid(tr("{operator} 只能用来比较数字", operator=operator))
    return Comparison(left.text, operator, right)
