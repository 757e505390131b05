"""Saving a row together with its edited lines."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db.models import F, ProtectedError

from core.crud import cleaning, writes
from core.crud.lens import Lens
from core.kernel.errors import Conflict, Invalid, Problems, in_row
from core.kernel.text import tr
from core.meta import kinds
from core.meta.base import Row
from core.meta.resource import Change, Lines

R = TypeVar("R", bound=Row)
LINE_ID = kinds.Id("明细", required=False)
LINE_VERSION = kinds.Id("版本", required=False)


@dataclass
class _Edit:
    lines: Lines
    lens: Lens[Any]
    # By their place in the list that was sent.
    changes: dict[int, Change[Any]] = field(default_factory=dict)
    dropped: list[Any] = field(default_factory=list)


def submit(lens: Lens[R], data: Mapping[str, Any]) -> R:
    """A list that is sent replaces the stored lines: one with an `id` is updated, and one that is not named goes.

    A list that is left out, or that the actor cannot see, is kept. The row's version covers its lines.
    """
    problems = Problems()
    change = writes.prepare(lens, data, problems)
    sent = [lines for lines in lens.lines if lines.is_edited and data.get(lines.wire) is not None]
    edits = [_prepare(lens, lines, change.row, data[lines.wire], problems) for lines in sent]
    problems.refuse()
    row = writes.commit(lens, change)
    for edit in edits:
        _commit(edit, row)
    return row


def _prepare(lens: Lens[Any], lines: Lines, master: Row, sent: Any, problems: Problems) -> _Edit:
    edit, title = _Edit(lines, lens.of_lines(lines)), tr(lines.resource.title)
    if not isinstance(sent, list) or not all(isinstance(each, Mapping) for each in sent):
        problems.add(lines.wire, tr("{label}缺失或格式不正确", label=title))
        return edit
    if len(sent) > lines.most:
        problems.add(lines.wire, tr("{label}最多 {most} 行", label=title, most=lines.most))
        return edit
    stored = lines.resource.model.objects.filter(**{lines.link: master}).in_bulk() if master.pk else {}
    for index, data in enumerate(sent):
        of_line = Problems()
        pk = of_line.clean("id", LINE_ID, data)
        if pk is not None and pk not in stored:
            of_line.add("id", tr("该行不存在或已被删除，请刷新后重试"))
        elif pk is not None and _is_stale(stored[pk], of_line.clean("version", LINE_VERSION, data)):
            raise Conflict(in_row(index, tr("该{title}已被他人修改，请刷新后重试", title=title)))
        elif change := _change(edit.lens, stored.pop(pk, None), data, of_line):
            edit.changes[index] = change
        problems.add_row(lines.wire, index, of_line)
    edit.dropped = list(stored.values())
    return edit


def _is_stale(line: Any, version: int | None) -> bool:
    """A line that has pages of its own can change while its master's version stays."""
    return version is not None and version != getattr(line, "version", version)


def _change(lens: Lens[Any], line: Any, data: Mapping[str, Any], problems: Problems) -> Change[Any] | None:
    """None for a stored line that stays as it is, which then gets no history row."""
    before = copy.deepcopy(line)
    if line is None:
        line = lens.resource.model(**lens.resource.usual)
        line.stamp()
    values = cleaning.clean(lens, data, line, problems)
    if before and all(lens.stored(before, lens.fields[name]) == value for name, value in values.items()):
        return None
    for name, value in values.items():
        lens.assign(line, lens.fields[name], value)
    return Change(line, before, values)


def _commit(edit: _Edit, master: Row) -> None:
    resource = edit.lines.resource
    for line in edit.dropped:
        for hook in resource.before_remove:
            hook(line)
        try:
            line.delete()
        except ProtectedError:
            raise Conflict(tr("有{title}已被其他数据使用，不能删除", title=tr(resource.title))) from None
    _set_aside(edit)
    for index, change in edit.changes.items():
        setattr(change.row, edit.lines.link, master)
        try:
            writes.commit(edit.lens, change)
        except Invalid as refusal:
            problems = Problems()
            problems.add_row(edit.lines.wire, index, refusal.errors)
            problems.refuse()
            raise Invalid(in_row(index, refusal.message)) from None


def _set_aside(edit: _Edit) -> None:
    """Lets lines trade values that are unique within their master, as renumbering them does.

    Each points to no master until it is saved, which the foreign key allows: it is checked at the commit.
    """
    model, link = edit.lines.resource.model, edit.lines.link
    keys = [each.fields for each in model._meta.constraints if link in getattr(each, "fields", ())]
    columns = {model._meta.get_field(name).attname for key in keys for name in key}
    moving = [each.row.pk for each in edit.changes.values() if each.before and any(map(each.alters, columns))]
    model._base_manager.filter(pk__in=moving).update(**{link: -F("pk")})
