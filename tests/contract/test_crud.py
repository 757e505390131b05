"""Every resource creates, reads, updates and removes in the same way."""

from core.meta import kinds
from core.meta.history import keeps_history
from tests.contract.areas import ALIASES
from tests.contract.samples import (
    REMOVABLE,
    ROUTED,
    WRITABLE,
    form,
    free_text,
    has_tenant,
    make,
    over,
    words,
)
from tests.support.calendar import HOUR, START, wire
from tests.support.database import nothing_written
from tests.support.world import ABROAD, HOME


def create(resource, author):
    return author.post(f"{resource.path}/submit", form(resource, author))


@over(WRITABLE)
def test_what_is_sent_is_what_is_read_back(world, resource):
    body = form(resource, world.root)
    saved = world.root.post(f"{resource.path}/submit", body)
    fields = [field for field in map(resource.fields.get, resource.form) if not isinstance(field.kind, kinds.Password)]

    assert saved == world.root.get(f"{resource.path}/detail", id=saved["id"])
    for record in (saved, *world.root.records(resource.path, id=saved["id"])):
        assert {f.wire: record[f.wire] for f in fields} == {f.wire: body[f.wire] for f in fields}
    assert (saved["createUser"], saved["createTime"], saved["version"]) == (world.root.user.pk, wire(START), 1)


@over(WRITABLE)
def test_an_update_changes_only_what_it_sends(world, travel, resource):
    saved, field = create(resource, world.root), free_text(resource)
    change = {field.wire: words(field)}
    travel(START + HOUR)
    updated = world.root.post(f"{resource.path}/submit", {"id": saved["id"], "version": 1, **change})
    expected = {**saved, **change, "version": 2, "updateTime": wire(START + HOUR)}
    assert updated == expected | {alias: expected[name] for alias, name in ALIASES.get(resource.code, {}).items()}


@over(WRITABLE)
def test_a_record_can_be_sent_back_as_it_was_read(world, resource):
    saved = create(resource, world.root)
    again = world.root.post(f"{resource.path}/submit", saved)
    wires = {resource.fields[name].wire for name in resource.form} & set(saved)
    assert {name: again[name] for name in wires} == {name: saved[name] for name in wires}


@over(WRITABLE)
def test_a_stale_save_overwrites_nothing(world, resource):
    saved, field = create(resource, world.root), free_text(resource)
    world.root.post(f"{resource.path}/submit", {"id": saved["id"], "version": 1, field.wire: words(field)})
    with nothing_written():
        stale = {"id": saved["id"], "version": 1, field.wire: words(field)}
        assert "已被他人修改" in world.root.try_post(f"{resource.path}/submit", stale).refusal(409)


@over(WRITABLE)
def test_fields_outside_the_form_are_ignored(world, resource):
    smuggled = {"tenantId": ABROAD, "tenant_id": ABROAD, "state": "ended", "extra": {"x": 1}, "pk": 1, "_state": 1}
    for field in resource.fields.values():
        if field.is_stored and field.name not in resource.form:
            value = {kinds.Boolean: True, kinds.Ref: world.buyer.user.pk}.get(type(field.kind), "2001-01-01 00:00:00")
            smuggled |= {field.wire: value, field.name: value}
    body = form(resource, world.root)
    smuggled = {name: value for name, value in smuggled.items() if name not in body}
    saved = world.root.post(f"{resource.path}/submit", {**body, **smuggled})
    updated = world.root.post(f"{resource.path}/submit", {"id": saved["id"], **smuggled})

    row = resource.model._base_manager.get(pk=saved["id"])
    assert [name for name, value in smuggled.items() if value in (saved.get(name), updated.get(name))] == []
    assert row.extra == {}
    assert not has_tenant(resource.model) or row.tenant_id == HOME
    assert getattr(row, "state_id", None) != "ended"


@over(REMOVABLE)
def test_removing_takes_all_or_none(world, resource):
    first, second, kept = (
        create(resource, world.root)["id"] if resource in WRITABLE else make(resource.model).pk for _ in range(3)
    )
    with nothing_written():
        world.root.try_post(f"{resource.path}/remove", ids=f"{first},0,{second}").refusal(404)
        assert world.root.try_post(f"{resource.path}/remove", ids="").errors == {"ids": "请选择至少一条数据"}
    world.root.post(f"{resource.path}/remove", ids=f"{first},{second}")
    assert {first, second, kept} & set(world.root.ids(resource.path)) == {kept}
    world.root.try_get(f"{resource.path}/detail", id=first).refusal(404)


@over(WRITABLE)
def test_updating_a_missing_row_creates_nothing(world, resource):
    body = {**form(resource, world.root), "id": 2**40}
    with nothing_written():
        world.root.try_post(f"{resource.path}/submit", body).refusal(404)


@over(WRITABLE)
def test_history_says_who_changed_what(world, travel, resource):
    saved, field = create(resource, world.root), free_text(resource)
    travel(START + HOUR)
    updated = world.root.post(f"{resource.path}/submit", {"id": saved["id"], field.wire: words(field)})
    change, creation = world.root.get(f"{resource.path}/history", id=saved["id"])

    assert change == {
        "time": wire(START + HOUR),
        "userName": world.root.user.real_name,
        "isCreation": False,
        "changes": [
            {"field": field.wire, "label": field.kind.label, "before": saved[field.wire], "after": updated[field.wire]}
        ],
    }
    kept = [f for f in map(resource.fields.get, resource.form) if keeps_history(resource.model._meta.get_field(f.name))]
    assert creation["isCreation"]
    assert {f.wire for f in kept if saved[f.wire] not in (None, [])} <= {each["field"] for each in creation["changes"]}


@over(ROUTED)
def test_an_export_holds_the_filtered_rows_with_text_as_text(world, resource):
    field, texts = free_text(resource), ["=SUM(1+1)", "+1-2", "@A1", "004"]
    make(resource.model)
    for text in texts:
        make(resource.model, **{field.name: text}, create_user=world.buyer2.user)
    query = {"createUser": world.buyer2.user.pk, "ascs": "id"}
    header, *rows = world.root.try_get(f"{resource.path}/export", **query).sheet.rows

    labels = [cell.value for cell in header]
    assert labels[: len(resource.columns)] == [resource.fields[name].kind.label for name in resource.columns]
    cells = [row[labels.index(field.kind.label)] for row in rows]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in texts]
