"""Columns and forms for the browser, as this role and tenant see them."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from core.crud import filters
from core.crud.lens import Lens
from core.kernel import actor
from core.kernel.text import tr
from core.meta import kinds
from core.meta.added import Added
from core.meta.attachments import Files
from core.meta.resource import Field, Verb


class Option(TypedDict):
    value: int | str
    label: str
    disabled: NotRequired[bool]


class FormRule(TypedDict):
    message: str
    required: NotRequired[bool]
    min: NotRequired[int]
    max: NotRequired[int]
    pattern: NotRequired[str]


class UploadRule(TypedDict):
    policy: str
    maxBytes: int
    contentTypes: list[str] | None
    message: str
    most: int


class FieldMeta(TypedDict):
    wire: str
    label: str
    widget: str
    labelWire: str | None
    required: bool
    sortable: bool
    multiple: bool
    multiline: bool
    help: str | None
    # The tenant added it. A page that names its fields shows these after them.
    isAdded: bool
    # What a new row's form starts with.
    initial: Any
    rules: list[FormRule]
    options: list[Option] | None
    upload: UploadRule | None


class ActionMeta(TypedDict):
    name: str
    label: str
    confirm: str | None


class LinesMeta(TypedDict):
    wire: str
    isEdited: bool
    most: int
    meta: "ResourceMeta"


class ResourceMeta(TypedDict):
    code: str
    title: str
    path: str | None
    fields: list[FieldMeta]
    columns: list[str]
    search: list[str]
    form: list[str]
    pageSize: int
    parent: str | None
    inherited: list[str]
    lines: list[LinesMeta]
    actions: list[ActionMeta]
    canAdd: bool
    canRemove: bool
    # The operation that takes a spreadsheet, if this user may import.
    importCall: str | None
    # Whether it overwrites stored rows unless told otherwise. None where it cannot tell them from new ones.
    importOverwrites: bool | None
    canExport: bool
    hasHistory: bool


def describe(lens: Lens[Any]) -> ResourceMeta:
    resource, who = lens.resource, actor.current()
    imports = resource.imports

    def wires(names: Any) -> list[str]:
        return [field.wire for field in lens.pick(names)]

    return {
        "code": resource.code,
        "title": tr(resource.title),
        "path": resource.path,
        "fields": [describe_field(lens, field) for field in lens.fields.values()],
        "columns": [field.wire for field in lens.listed],
        "search": [field.wire for field in lens.searched],
        "form": [field.wire for field in lens.form],
        "pageSize": resource.page_size,
        "parent": next(iter(wires([resource.parent])), None),
        "inherited": wires(resource.inherited),
        "lines": [
            {"wire": each.wire, "isEdited": each.is_edited, "most": each.most, "meta": describe(lens.of_lines(each))}
            for each in lens.lines
        ],
        "actions": [
            {"name": action.name, "label": tr(action.label), "confirm": action.confirm and tr(action.confirm)}
            for action in resource.actions
            if action.run and who.holds(*action.keys)
        ],
        "canAdd": bool(resource.form) and resource.add.is_allowed,
        "canRemove": Verb.REMOVE in resource.verbs and resource.delete.is_allowed,
        "importCall": imports.call if imports and who.holds(*imports.keys_for(resource)) else None,
        "importOverwrites": imports.overwrites if imports and imports.matched_by else None,
        "canExport": resource.exports.key is None or who.holds(resource.exports.key),
        "hasHistory": resource.has_history and not who.is_outside,
    }


def describe_field(lens: Lens[Any], field: Field) -> FieldMeta:
    kind = field.kind
    rules: Any = kind.rules()
    is_added = isinstance(field, Added)
    return {
        "wire": field.wire,
        "label": kind.title,
        "widget": kind.widget,
        "labelWire": field.label_wire,
        "required": kind.required,
        "sortable": filters.is_sortable(field),
        "multiple": isinstance(kind, kinds.Ids),
        "multiline": isinstance(kind, kinds.Text) and kind.multiline,
        "help": kind.help if is_added else kind.help and tr(kind.help),
        "isAdded": is_added,
        "initial": _initial(lens, field),
        "rules": rules if is_added or field.name in lens.resource.form else [],
        "options": _options(lens, kind),
        "upload": _upload(kind) if isinstance(kind, Files) else None,
    }


def _initial(lens: Lens[Any], field: Field) -> Any:
    if field.name not in lens.resource.form or isinstance(field.kind, kinds.Ids | Files):
        return None
    if field.name in lens.resource.usual:
        return field.kind.dump(lens.resource.usual[field.name])
    column = lens.column(field)
    if not column.has_default() or callable(column.default):
        return None
    return field.kind.dump(column.to_python(column.default))


def _options(lens: Lens[Any], kind: kinds.Kind) -> list[Option] | None:
    if isinstance(kind, kinds.Choice):
        return [{"value": value, "label": label} for value, label in kind.labels().items()]
    if isinstance(kind, kinds.Dictionary):
        values = [value for value in lens.dictionary(kind).values() if value.key.isdigit()]
        return [{"value": int(value.key), "label": value.label, "disabled": value.is_sealed} for value in values]
    return None


def _upload(kind: Files) -> UploadRule:
    policy = kind.policy
    return {
        "policy": policy.name,
        "maxBytes": policy.max_bytes,
        "contentTypes": list(policy.content_types) if policy.content_types else None,
        "message": tr(policy.message),
        "most": kind.most,
    }
