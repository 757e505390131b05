"""`generated_model.py`: a table's columns as an abstract model."""

from typing import Any

from codegen.tables import names, values
from codegen.tables.entities import EntityPlan, FieldPlan, Unique
from codegen.tables.python import Code, call, literal
from codegen.tables.recipe import Widget
from core.kernel.text import camel
from core.meta.fields import TEXT_COLUMN

IMPORTS = """\
from decimal import Decimal
from django.db import models
from core.kernel import clock
from core.meta import fields as f
from core.meta.base import TenantModel, Versioned
"""
DECIMALS = {Widget.NUMBER: "f.Number", Widget.MONEY: "f.Money", Widget.RATE: "f.Rate"}
TEXTS = {Widget.TEXT: "f.Text", Widget.LONG_TEXT: "f.LongText"}
TIMES = {Widget.DATE: ("f.Date", "clock.today"), Widget.DATETIME: ("f.DateTime", "clock.this_second")}
NEVER_NULL = (*TEXTS, Widget.BOOLEAN, Widget.FILES)


def model(entity: EntityPlan) -> str:
    body = [f"{field.name} = {_field(entity, field)}" for field in entity.fields]
    if entity.master:
        link = call("models.ForeignKey", f"{entity.recipe.module}.{entity.master}", Code("models.CASCADE"))
        body = [f"{entity.link} = {link[:-1]}, related_name={literal(entity.lines_name)})", *body]
        body += ["", f"scope_parent = {literal(entity.link)}"]
    body += ["", "class Meta:", "    abstract = True"]
    if entity.uniques:
        body.append(f"    constraints = {literal([_constraint(unique) for unique in entity.uniques])}")
    choices = [_choices(entity, field) for field in entity.fields if field.widget is Widget.CHOICE]
    base = "TenantModel" if entity.recipe.base_mode else "Versioned"
    return "\n".join([IMPORTS, *choices, _class(f"{entity.name}Columns({base})", body)])


def _class(head: str, body: list[str]) -> str:
    return f"class {head}:\n" + "".join(f"    {line}\n" for line in body)


def _choices_name(entity: EntityPlan, field: FieldPlan) -> str:
    return f"{entity.name}{names.pascal(field.name)}Choice"


def _choices(entity: EntityPlan, field: FieldPlan) -> str:
    members: dict[str, str] = {}
    for value in filter(None, dict.fromkeys(field.column.choices)):
        members[names.field_name(value, members, is_reference=False)] = value
    body = [f"{name.upper()} = {literal(value)}, {literal(value)}" for name, value in members.items()]
    return _class(f"{_choices_name(entity, field)}(models.TextChoices)", body)


def _constraint(unique: Unique) -> Code:
    filled = " & ".join(f"~models.Q({name}='')" for name in unique.unless_blank)
    return call("models.UniqueConstraint", fields=unique.fields, condition=Code(filled) or None, name=unique.name)


def _field(entity: EntityPlan, field: FieldPlan) -> Code:
    function, arguments, rules = _by_widget(entity, field)
    required, widget = bool(field.choice.required), field.widget
    default = rules.setdefault("default", values.default_of(field.column, widget))
    is_null_anyway = default is None and not required
    usual_wire = camel(field.name) + ("Id" if widget is Widget.REF else "")
    return call(
        function,
        field.label,
        *arguments,
        **rules,
        required=None if required != (widget in (Widget.BOOLEAN, Widget.FILES)) else required,
        null=None if field.is_full or is_null_anyway or widget in NEVER_NULL else True,
        wire=None if field.wire == usual_wire else field.wire,
        help=field.help,
    )


def _by_widget(entity: EntityPlan, field: FieldPlan) -> tuple[str, list[Any], dict[str, Any]]:
    column, widget = field.column, field.widget
    signed = None if column.is_unsigned else True
    labels = {"shown_as": field.shown_as} if entity.recipe.wrap_mode else {"labelled": False}
    if widget in TEXTS:
        length = values.length_of(column, widget)
        if any(field.name in unique.fields for unique in entity.uniques):
            length = min(length, values.LONGEST_UNIQUE)
        is_usual = widget is Widget.TEXT and length == TEXT_COLUMN
        rules = {"max_length": None if is_usual else length, "pattern": values.PATTERNS.get(column.type)}
        return TEXTS[widget], [], rules
    if widget in DECIMALS:
        digits, places = values.size_of(column, widget)
        return DECIMALS[widget], [], {"digits": digits, "places": places, "signed": signed}
    if widget in TIMES:
        function, now = TIMES[widget]
        return function, [], {"default": Code(now) if values.default_of(column, widget) else None}
    if field.target:
        to = "self" if field.target.model == f"{entity.recipe.module}.{entity.name}" else field.target.model
        shows = None if field.target.shows == "name" else field.target.shows
        return "f.Ref", [to], {"shows": shows, "shown_as": field.shown_as}
    by_widget: dict[Widget, tuple[str, list[Any], dict[str, Any]]] = {
        Widget.INTEGER: ("f.BigInteger" if field.is_big else "f.Integer", [], {"signed": signed}),
        Widget.BOOLEAN: ("f.Boolean", [], {"default": values.default_of(column, widget) or None}),
        Widget.CHOICE: ("f.Choice", [Code(_choices_name(entity, field))], labels),
        Widget.DICTIONARY: ("f.Dictionary", [field.choice.dictionary], labels),
        Widget.FILES: ("f.Files", [], {}),
    }
    return by_widget[widget]
