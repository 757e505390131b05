from typing import Literal

from typing_extensions import TypedDict

from core.crud.describe import Option


class SourceOption(TypedDict):
    id: int
    name: str
    driverClass: str


class ConnectionReport(TypedDict):
    product: str
    tableCount: int


class SourceTable(TypedDict):
    name: str
    comment: str


class CodeSuggestion(TypedDict):
    """What the form starts with once a table is picked."""

    codeName: str
    serviceName: str
    tablePrefix: str
    pkName: str
    packageName: str
    shape: Literal["single", "tree", "master"]


class ColumnSettings(TypedDict):
    label: str
    widget: str | None
    required: bool
    inList: bool
    inSearch: bool
    inForm: bool
    inExport: bool


class SourceColumn(TypedDict):
    name: str
    declared: str
    comment: str
    role: Literal["field", "key", "base", "link", "unknown"]
    widgets: list[Option]
    # What the generator takes where the code module says nothing.
    defaults: ColumnSettings


class TableColumns(TypedDict):
    name: str
    comment: str
    # The column that points to a tree's row above, or to a detail's master.
    pointer: str | None
    columns: list[SourceColumn]


class PreviewFile(TypedDict):
    path: str
    status: Literal["added", "changed", "unchanged", "removed", "kept", "edited"]
    isYours: bool
    before: str | None
    after: str | None


class PreviewColumn(TypedDict):
    table: str
    column: str
    change: Literal["added", "changed", "dropped"]
    detail: str


class CodePreview(TypedDict):
    titles: list[str]
    files: list[PreviewFile]
    columns: list[PreviewColumn]
    notes: list[str]
    losses: list[str]
    # What writes it to the tree, one for each code module.
    commands: list[str]
