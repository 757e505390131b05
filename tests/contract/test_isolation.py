"""Tenants, data scopes, column scopes and the supplier allow-list hold on every verb of every resource."""

import pytest

from core.crud.lens import Lens
from core.identity.actors import actor_for
from core.identity.models import User
from core.kernel.actor import NoActor, acting_as, as_system
from core.meta import kinds
from core.meta.attachments import Files
from tests.contract.samples import (
    EVERY,
    REMOVABLE,
    ROUTED,
    WRITABLE,
    form,
    free_text,
    has_tenant,
    make,
    over,
    over_form_fields,
    scoped_user,
    sent_value,
    words,
)
from tests.support.database import nothing_written
from tests.support.world import ABROAD, HOME, built_in_role, holder_of, role

PER_TENANT = [resource for resource in EVERY if has_tenant(resource.model)]
NOT_FIELDS = {"id", "version", "actions", "children"}


def exported(caller, resource):
    return [cell for row in caller.try_get(f"{resource.path}/export").sheet.values for cell in row]


def assert_only_one_is_within_reach(caller, resource, *, seen, unseen):
    path, field = resource.path, free_text(resource)
    assert {seen.pk, unseen.pk} & set(caller.ids(path)) == {seen.pk}
    assert caller.get(f"{path}/page", id=unseen.pk)["total"] == 0
    texts = [getattr(row, field.name) for row in (seen, unseen)]
    assert [text in exported(caller, resource) for text in texts] == [True, False]
    if resource.parent:
        assert {seen.pk, unseen.pk} & {node["id"] for node in caller.get(f"{path}/tree")} == {seen.pk}
    for verb in ("detail", "history"):
        assert [caller.try_get(f"{path}/{verb}", id=row.pk).status for row in (seen, unseen)] == [200, 404]
    with nothing_written():
        if resource in WRITABLE:
            caller.try_post(f"{path}/submit", {"id": unseen.pk, field.wire: words(field)}).refusal(404)
        if resource in REMOVABLE:
            caller.try_post(f"{path}/remove", ids=f"{seen.pk},{unseen.pk}").refusal(404)
    if resource in WRITABLE:
        assert caller.post(f"{path}/submit", {"id": seen.pk, field.wire: words(field)})["version"] == 2
    if resource in REMOVABLE:
        caller.post(f"{path}/remove", ids=seen.pk)


# A tenant is looked up before anybody acts in it.
@over([resource for resource in EVERY if resource.code != "tenant"])
def test_a_query_with_nobody_acting_raises(resource):
    with pytest.raises(NoActor):
        resource.model.objects.all()


@over(PER_TENANT)
def test_the_manager_keeps_to_the_tenant(world, resource):
    ours, theirs = make(resource.model), make(resource.model, ABROAD)
    for acting in (as_system(HOME), acting_as(actor_for(world.root.user))):
        with acting:
            assert list(resource.model.objects.filter(pk__in=[ours.pk, theirs.pk])) == [ours]


@over([resource for resource in ROUTED if resource in PER_TENANT])
def test_another_tenants_row_is_out_of_reach(world, resource):
    ours, theirs = make(resource.model), make(resource.model, ABROAD)
    assert_only_one_is_within_reach(world.foreign_admin, resource, seen=theirs, unseen=ours)


def points_at_shared_rows(resource, field):
    """Such as menus, which belong to no tenant."""
    return isinstance(field.kind, kinds.Ref) and not has_tenant(
        resource.model._meta.get_field(field.name).related_model
    )


@over_form_fields(kinds.Ref, Files)
def test_another_tenants_id_is_refused_as_a_reference(world, resource, field):
    if not has_tenant(resource.model):
        world.foreign_admin.try_post(f"{resource.path}/submit", {}).refusal(403)
        return
    body = {**form(resource, world.root), field.wire: sent_value(resource, field, world.foreign_admin, ABROAD)}
    if points_at_shared_rows(resource, field):
        assert world.root.post(f"{resource.path}/submit", body)[field.wire] == body[field.wire]
        return
    with nothing_written():
        assert list(world.root.try_post(f"{resource.path}/submit", body).errors) == [field.wire]


def offered_references():
    for resource in (each for each in ROUTED if each in PER_TENANT):
        for field in map(resource.fields.get, dict.fromkeys([*resource.form, *resource.search])):
            if isinstance(field.kind, kinds.Ref) and not points_at_shared_rows(resource, field):
                yield pytest.param(resource, field, id=f"{resource.code}.{field.wire}")


@pytest.mark.parametrize(("resource", "field"), list(offered_references()))
def test_options_keep_to_tenant_and_scope(world, resource, field):
    target = resource.model._meta.get_field(field.name).related_model
    ours, other, theirs = make(target), make(target), make(target, ABROAD)
    if target is User and field.kind.among():
        assert world.root.get(f"{resource.path}/options", field=field.wire, keyword=ours.real_name) == []
        with as_system(HOME):
            for each in (ours, other, theirs):
                User._base_manager.filter(pk=each.pk).update(party=None, is_active=True)
                each.roles.add(built_in_role("purchaserUser", each.tenant_id))

    def offered(caller):
        return {option["value"] for option in caller.get(f"{resource.path}/options", field=field.wire)}

    if field.name not in resource.form:
        assert {ours.pk, other.pk} & offered(world.root) == set(), "a search offers only what some row points to"
        for each in (ours, other):
            make(resource.model, **{field.name: each})
    assert {ours.pk, other.pk, theirs.pk} & offered(world.root) == {ours.pk, other.pk}
    for scoped in (each for each in ROUTED if each.model is target):
        scope = {"resource": scoped.code, "type": 5, "condition": f"id = {ours.pk}"}
        assert offered(holder_of(role(resource.key("view"), scopes=[scope]))) == {ours.pk}


@over(ROUTED)
def test_a_row_outside_the_data_scope_is_out_of_reach(world, resource):
    seen, unseen = make(resource.model), make(resource.model)
    caller = scoped_user(resource, type=5, condition=f"id = {seen.pk}")
    assert_only_one_is_within_reach(caller, resource, seen=seen, unseen=unseen)


@over(WRITABLE)
def test_a_row_cannot_be_saved_out_of_the_data_scope(world, resource):
    row, field = make(resource.model), free_text(resource)
    caller = scoped_user(resource, type=5, condition=f"{field.wire} = '{getattr(row, field.name)}'")
    body = form(resource, caller)
    with nothing_written():
        assert "数据权限" in caller.try_post(f"{resource.path}/submit", body).refusal(403)
        moved = {"id": row.pk, field.wire: words(field)}
        assert "数据权限" in caller.try_post(f"{resource.path}/submit", moved).refusal(403)


@over(ROUTED)
def test_a_hidden_column_is_nowhere(world, resource):
    row, path, hidden = make(resource.model), resource.path, free_text(resource)
    shown = [field.wire for field in resource.fields.values() if field is not hidden]
    caller, secret = scoped_user(resource, type=1, visible_fields=",".join(shown)), getattr(row, hidden.name)

    for verb in ("list", "detail", "history", "meta", *(["tree"] if resource.parent else [])):
        answer, unscoped = (who.try_get(f"{path}/{verb}", id=row.pk) for who in (caller, world.root))
        assert f'"{hidden.wire}"' in unscoped.content.decode()
        assert answer.status == 200
        assert secret not in answer.content.decode()
    assert hidden.wire not in caller.get(f"{path}/detail", id=row.pk)
    assert hidden.wire not in [field["wire"] for field in caller.get(f"{path}/meta")["fields"]]
    assert not {secret, hidden.kind.label} & set(exported(caller, resource))
    probes = [{hidden.wire + suffix: secret} for suffix in ("", "_equal", "_ge", "_le")]
    for probe in (*probes, {"ascs": hidden.wire}, {"descs": hidden.name}):
        for verb in ("page", "export"):
            caller.try_get(f"{path}/{verb}", **probe).refusal(400)
    if resource in WRITABLE:
        caller.post(f"{path}/submit", {"id": row.pk, hidden.wire: words(hidden)})
        assert world.root.get(f"{path}/detail", id=row.pk)[hidden.wire] == secret


@over(ROUTED)
def test_a_role_that_sees_one_column_gets_that_alone(world, resource):
    row, path, field = make(resource.model), resource.path, free_text(resource)
    caller = scoped_user(resource, type=1, visible_fields=field.wire)
    assert set(caller.get(f"{path}/detail", id=row.pk)) - NOT_FIELDS == {field.wire}
    assert next(caller.try_get(f"{path}/export").sheet.values) == (field.kind.label,)
    for reference in (each for each in resource.fields.values() if isinstance(each.kind, kinds.Ref)):
        caller.try_get(f"{path}/options", field=reference.wire).refusal(400)
    if any(resource.fields[name].kind.required for name in resource.form if name != field.name):
        body = form(resource, caller)
        with nothing_written():
            assert "必填字段" in caller.try_post(f"{path}/submit", body).refusal(400)


@over(EVERY)
def test_a_supplier_gets_no_strangers_row_and_only_allowed_fields(world, resource):
    row = make(resource.model)
    with as_system(HOME):
        labelled = Lens(resource).get(row.pk)
    with acting_as(actor_for(world.a.user)):
        assert not resource.model.objects.filter(pk=row.pk).exists()
        [record] = Lens(resource).dump([labelled], detail=True)
    allowed = [resource.fields.get(name) for name in (*resource.supplier_sees, *resource.only_supplier_sees)]
    wires = {wire for field in allowed if field for wire in (field.wire, field.label_wire) if wire}
    assert set(record) - {"id", "actions"} == wires
