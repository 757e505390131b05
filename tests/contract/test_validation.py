"""A bad value in any form field gets a 400 that names it in Chinese, and writes nothing."""

from decimal import Decimal

import pytest
from django.db.models import UniqueConstraint

from core.meta import kinds
from core.meta.attachments import Files
from core.meta.secrets import Secret
from tests.contract.samples import WRITABLE, form, over, over_form_fields
from tests.support.caller import CHINESE
from tests.support.database import nothing_written


def bad_values(kind):
    yield {"a": 1}
    yield [{"a": 1}]
    yield from ("a\x00b", "a\x1bb", "a\ud800b")
    if kind.required:
        yield from (None, "", " \u3000")
    if not isinstance(kind, kinds.Boolean):
        yield True
    if isinstance(kind, kinds.Text):
        yield "1" * (kind.max_length + 1)
        yield from ["1" * (kind.min_length - 1)] if kind.min_length > 1 else []
        yield from ["<不合格式>"] if kind.pattern else []
    elif not isinstance(kind, Secret):
        yield "不是这种值"
    if isinstance(kind, kinds.Number):
        yield from (str(kind.minimum - 1), str(kind.maximum + 1), "NaN", "1e3", 10**40)
        yield f"{1 + Decimal(10) ** -(kind.places + 1):f}"
    if isinstance(kind, kinds.Dictionary | kinds.Ref):
        yield 987_654_321
    if isinstance(kind, kinds.DateTime):
        yield from ("2031-02-30 00:00:00", "0001-01-01 00:00:00", "9999-12-31 23:59:59", 20310101)
    if isinstance(kind, Files):
        yield from ([{"id": 987_654_321}], [{"link": "/etc/elsewhere.pdf"}], [{"id": 1}] * (kind.most + 1))


def assert_names(answer, field):
    assert list(answer.errors) == [field.wire]
    message, kind = answer.errors[field.wire], field.kind
    assert CHINESE.search(message)
    assert kind.label in message or message in (kind.invalid, kind.missing, kind.taken)
    assert message in answer.message


@over_form_fields(kinds.Kind)
def test_bad_values_are_refused_on_creating_and_updating(world, resource, field):
    path = f"{resource.path}/submit"
    saved, body = world.root.post(path, form(resource, world.root)), form(resource, world.root)
    with nothing_written():
        if field.kind.required:
            assert_names(world.root.try_post(path, {k: v for k, v in body.items() if k != field.wire}), field)
        for value in bad_values(field.kind):
            assert_names(world.root.try_post(path, {**body, field.wire: value}), field)
        # Not a blank: that keeps a password as it is.
        assert_names(world.root.try_post(path, {"id": saved["id"], field.wire: {"a": 1}}), field)


@over(WRITABLE)
def test_the_longest_texts_are_kept_whole(world, resource):
    texts = [
        f for f in map(resource.fields.get, resource.form) if isinstance(f.kind, kinds.Text) and not f.kind.pattern
    ]
    # Outside the basic plane, where a count of bytes or of UTF-16 units would differ.
    longest = {field.wire: "𠮷" * field.kind.max_length for field in texts}
    saved = world.root.post(f"{resource.path}/submit", {**form(resource, world.root), **longest})
    assert {wire: saved[wire] for wire in longest} == longest


def required_of(resource):
    return {field.wire for field in map(resource.fields.get, resource.form) if field.kind.required}


@over(list(filter(required_of, WRITABLE)))
def test_an_empty_form_hears_of_every_required_field_at_once(world, resource):
    assert required_of(resource) <= set(world.root.try_post(f"{resource.path}/submit", {}).errors)


def unique_fields():
    for resource in WRITABLE:
        for _, constraints in resource.model().get_constraints():
            for constraint in constraints:
                names = [name for name in getattr(constraint, "fields", ()) if name != "tenant"]
                if isinstance(constraint, UniqueConstraint) and set(names) <= set(resource.form):
                    yield pytest.param(resource, [resource.fields[name] for name in names], id=constraint.name)


@pytest.mark.parametrize(("resource", "fields"), list(unique_fields()))
def test_a_duplicate_is_refused_by_name(world, resource, fields):
    saved = world.root.post(f"{resource.path}/submit", form(resource, world.root))
    twin = {**form(resource, world.root), **{field.wire: saved[field.wire] for field in fields}}
    with nothing_written():
        assert_names(world.root.try_post(f"{resource.path}/submit", twin), fields[-1])
