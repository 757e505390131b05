"""What a value is: its label, its rules, and its form on the wire.

One kind checks API input, describes the browser's form field and types the OpenAPI document.
Kinds never touch the database; `core.crud.cleaning` checks references, dictionary keys and files.
"""

import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any, ClassVar

from django.db import models
from django.db.models.functions import Cast
from django.db.models.lookups import Regex
from pydantic_core import PydanticCustomError, core_schema

from core.kernel import clock, money
from core.kernel.errors import Invalid
from core.kernel.text import tr

RULE_ERROR = "rule"
LARGEST_ID = 2**53 - 1
UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Spaces, Unicode's default ignorables and the blank Braille cell: text of these alone shows nothing.
INVISIBLE = re.compile(
    r"[\s\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]*"
)
NUMERAL = re.compile(r"[-+]?((\d{1,30}|[1-9]\d{0,2}(,\d{3}){1,9})(\.\d{0,30})?|\.\d{1,30})", re.ASCII)
# Full-width forms alone: Unicode's own folding would also read 10² as 102.
HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
YEARS = range(1900, 3000)


def rule_error(message: str) -> PydanticCustomError:
    """Carries a finished message through pydantic."""
    return PydanticCustomError(RULE_ERROR, "{message}", {"message": message})


@dataclass(frozen=True)
class Kind:
    label: str
    _: KW_ONLY
    wire: str | None = None
    required: bool = True
    missing: str | None = None
    invalid: str | None = None
    taken: str | None = None
    help: str | None = None

    widget: ClassVar[str]
    json_schema: ClassVar[dict[str, Any]] = {"type": "string"}
    is_picked: ClassVar[bool] = False

    def parse(self, raw: Any) -> Any:
        raise NotImplementedError

    def empty(self) -> Any:
        return None

    def dump(self, value: Any) -> Any:
        return value

    def dump_each(self, values: list[Any]) -> list[Any]:
        return values if type(self).dump is Kind.dump else list(map(self.dump, values))

    def clean(self, raw: Any) -> Any:
        if isinstance(raw, str):
            raw = "" if INVISIBLE.fullmatch(raw) else raw.strip()
        value = self.empty() if raw is None or raw == "" else self.parse(raw)
        if self.required and value in (None, "", []):
            raise Invalid(self.missing_message)
        return value

    def for_search(self) -> "Kind":
        """The kind of one value to compare with: a fragment or a bound need not be a valid entry."""
        return self

    @property
    def title(self) -> str:
        return tr(self.label)

    @property
    def missing_message(self) -> str:
        return tr(self.missing or ("请选择{label}" if self.is_picked else "请输入{label}"), label=self.title)

    def say(self, message: str = "{label}格式不正确", **values: object) -> str:
        """The message for a bad value: the kind's own `invalid` wording, if it has one."""
        return tr(self.invalid or message, label=self.title, **values)

    def rules(self) -> list[dict[str, Any]]:
        """The same checks for the browser, so that it can object before sending."""
        return [{"required": True, "message": self.missing_message}] if self.required else []

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        """Lets a kind annotate a payload field: `Annotated[Decimal, Quantity("…")]`."""

        def validate(raw: Any) -> Any:
            try:
                return self.clean(raw)
            except Invalid as refusal:
                raise rule_error(refusal.message) from None

        return core_schema.no_info_plain_validator_function(validate)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        shape = self.json_schema if self.required else {"anyOf": [self.json_schema, {"type": "null"}]}
        return {**shape, "title": self.label}


@dataclass(frozen=True, kw_only=True)
class Text(Kind):
    max_length: int = 255
    min_length: int = 0
    pattern: str | None = None
    multiline: bool = False

    widget = "text"

    def parse(self, raw: Any) -> str:
        if isinstance(raw, bool) or not isinstance(raw, str | int | Decimal):
            raise Invalid(self.say())
        text = str(raw)
        self._refuse_unstorable(text)
        if not self.min_length <= len(text) <= self.max_length:
            raise Invalid(self._length_message())
        if self.pattern and not re.fullmatch(self.pattern, text, re.ASCII):
            raise Invalid(self.say())
        return text

    def empty(self) -> str:
        return ""

    def dump(self, value: str | None) -> str | None:
        return value or None

    def for_search(self) -> Kind:
        return Text(self.label, max_length=max(self.max_length, 255))

    def rules(self) -> list[dict[str, Any]]:
        length = {"min": self.min_length, "max": self.max_length, "message": self._length_message()}
        pattern = [{"pattern": f"^(?:{self.pattern})$", "message": self.say()}] if self.pattern else []
        return [*super().rules(), length, *pattern]

    def _refuse_unstorable(self, text: str) -> None:
        if UNSTORABLE.search(text):
            raise Invalid(tr("{label}含有无法保存的控制字符", label=self.title))

    def _length_message(self) -> str:
        if self.min_length:
            return self.say("{label}长度在{least}到{most}个字符", least=self.min_length, most=self.max_length)
        return tr("{label}不能超过{most}个字符", label=self.title, most=self.max_length)


@dataclass(frozen=True)
class Password(Kind):
    """An MD5 digest in hex. It can be written but never read back."""

    widget = "password"

    def parse(self, raw: Any) -> str:
        if not isinstance(raw, str) or not re.fullmatch("[0-9a-fA-F]{32}", raw):
            raise Invalid(self.say("{label}须以 MD5 摘要提交"))
        return raw.lower()

    def rules(self) -> list[dict[str, Any]]:
        return [*super().rules(), {"min": 6, "message": tr("密码长度不能小于6位")}]


@dataclass(frozen=True, kw_only=True)
class Number(Kind):
    places: int = 2
    positive: bool = False
    minimum: Decimal | int = 0
    maximum: Decimal | int = 999_999_999
    too_large: str = "{label}不能大于{most}"

    widget = "number"
    json_schema = {"type": "string", "format": "decimal"}

    def parse(self, raw: Any) -> Any:
        if isinstance(raw, Decimal) and raw.is_finite() and abs(raw.adjusted()) < 30:
            raw = f"{raw:f}"
        text = str(raw).translate(HALF_WIDTH) if isinstance(raw, str | int) else ""
        if not NUMERAL.fullmatch(text):
            raise Invalid(self.say("{label}必须是数字"))
        value = Decimal(text.replace(",", ""))
        if self.positive and value <= 0:
            raise Invalid(self.say("{label}必须大于0"))
        if value < self.minimum:
            raise Invalid(self.say("{label}不能小于{least}", least=self.minimum))
        if value > self.maximum:
            raise Invalid(tr(self.too_large, label=self.title, most=self.maximum))
        rounded = round(value, self.places)
        if rounded != value:
            raise Invalid(self.say("{label}最多保留{n}位小数" if self.places else "{label}必须是整数", n=self.places))
        return rounded + 0  # -0.00 becomes 0.00

    def dump(self, value: Any) -> Any:
        return None if value is None else money.plain(value)

    def for_search(self) -> Kind:
        return Number(self.label, places=max(self.places, 4), minimum=-LARGEST_ID, maximum=LARGEST_ID)


@dataclass(frozen=True, kw_only=True)
class Money(Number):
    widget = "money"

    def dump(self, value: Decimal | None) -> Decimal | None:
        return None if value is None else round(value, self.places)


@dataclass(frozen=True, kw_only=True)
class Quantity(Number):
    places: int = 4
    positive: bool = True


@dataclass(frozen=True, kw_only=True)
class Rate(Number):
    """A fraction, shown as a percentage."""

    places: int = 4
    maximum: Decimal | int = 1

    widget = "rate"


@dataclass(frozen=True, kw_only=True)
class Integer(Number):
    places: int = 0

    widget = "integer"
    json_schema = {"type": "integer"}

    def parse(self, raw: Any) -> int:
        return int(super().parse(raw))

    def dump(self, value: int | None) -> int | None:
        return value

    def for_search(self) -> Kind:
        return Integer(self.label, minimum=-LARGEST_ID, maximum=LARGEST_ID)


@dataclass(frozen=True, kw_only=True)
class Id(Integer):
    maximum: Decimal | int = LARGEST_ID
    invalid: str | None = "{label}不正确"

    is_picked = True

    def parse(self, raw: Any) -> int:
        # In a number a comma separates thousands. Here "1,234" is two ids, and must never name row 1234.
        if isinstance(raw, str) and "," in raw.translate(HALF_WIDTH):
            raise Invalid(self.say())
        return super().parse(raw)

    def for_search(self) -> Kind:
        return Id(self.label, minimum=-LARGEST_ID)


@dataclass(frozen=True, kw_only=True)
class Boolean(Kind):
    required: bool = False
    # A blank would turn the switch off. It may still be left out.
    refuses_blank: bool = False

    widget = "boolean"
    json_schema = {"type": "boolean"}

    def parse(self, raw: Any) -> bool:
        answer = {"true": True, "1": True, "false": False, "0": False}.get(str(raw).lower())
        if answer is None:
            raise Invalid(self.say("{label}只能为是或否"))
        return answer

    def clean(self, raw: Any) -> Any:
        if (value := super().clean(raw)) is None and self.refuses_blank:
            raise Invalid(self.missing_message)
        return value


@dataclass(frozen=True)
class DateTime(Kind):
    widget = "datetime"
    is_picked = True

    def parse(self, raw: Any) -> Any:
        try:
            instant = datetime.fromisoformat(raw)
        except (TypeError, ValueError):
            raise Invalid(self.say("{label}不是有效的时间，格式应为 yyyy-MM-dd HH:mm:ss")) from None
        # In our own zone, since PostgreSQL refuses an offset of 16 hours or more.
        if instant.tzinfo and instant.year in YEARS:
            instant = instant.astimezone(clock.ZONE)
        if instant.year not in YEARS:
            raise Invalid(self.say("{label}的年份超出范围"))
        return instant.replace(microsecond=0, tzinfo=instant.tzinfo or clock.ZONE)


@dataclass(frozen=True)
class Date(DateTime):
    widget = "date"

    def parse(self, raw: Any) -> date:
        return clock.local(super().parse(raw)).date()


@dataclass(frozen=True, kw_only=True)
class Choice(Kind):
    """One of the values that the code itself defines."""

    choices: type[models.Choices]
    labelled: bool = True
    shown_as: str | None = None

    widget = "select"
    is_picked = True

    def parse(self, raw: Any) -> Any:
        for value in self.choices.values:
            if str(value) == str(raw):
                return value
        raise Invalid(self.say("{label}不在可选范围内"))

    def labels(self) -> dict[Any, str]:
        return {value: tr(str(label)) for value, label in self.choices.choices}

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        return {"enum": [*self.choices.values, *([] if self.required else [None])], "title": self.label}


@dataclass(frozen=True, kw_only=True)
class Dictionary(Id):
    """A key of the dictionary `code`: the tenant's own, or with `system` the platform's."""

    code: str
    system: bool = False
    # Whether its label travels beside the key, and under which name if not `<wire>Name`.
    labelled: bool = True
    shown_as: str | None = None
    maximum: Decimal | int = 999_999_999

    widget = "select"

    def holding(self, column: str, key: int) -> models.Q:
        return models.Q(**{column: key})


@dataclass(frozen=True, kw_only=True)
class Ref(Id):
    """Another row. Its `shows` column travels beside the id, under `shown_as`."""

    shows: str = "name"
    shown_as: str | None = None
    # Narrows the rows that may be chosen.
    among: Callable[[], models.Q] = models.Q
    # Narrows only what a picker offers, where the resource has a refusal of its own that says why.
    offered: Callable[[], models.Q] = models.Q

    widget = "ref"


@dataclass(frozen=True)
class Ids(Id):
    """Several ids, as a list, as "1,2", or as the list of such texts that a query string gives."""

    json_schema = {"type": "array", "items": {"type": "integer"}}
    most: ClassVar[int] = 500

    def parse(self, raw: Any) -> Any:
        parts = raw if isinstance(raw, list) else [raw]
        items = [item for part in parts for item in (part.split(",") if isinstance(part, str) else [part])]
        if items == [""]:
            return []
        if len(items) > self.most:
            raise Invalid(tr("{label}一次最多 {most} 项", label=self.title, most=self.most))
        return list(dict.fromkeys(Id.parse(self, item.strip() if isinstance(item, str) else item) for item in items))

    def empty(self) -> list[int]:
        return []


@dataclass(frozen=True, kw_only=True)
class Dictionaries(Ids, Dictionary):
    def holding(self, column: str, key: int) -> models.Q:
        # SQLite has no JSON containment, so both databases match the list's text.
        return models.Q(Regex(Cast(column, models.TextField()), rf"[\[ ,]{key}[\],]"))


@dataclass(frozen=True, kw_only=True)
class Refs(Ids, Ref):
    pass


@dataclass(frozen=True, kw_only=True)
class Shaped(Kind):
    """A read-only value with a structure of its own, given by the TypedDict or list type `shape`."""

    shape: Any

    widget = "none"
