"""The five data scopes, their union, and the condition language of the fifth."""

import pytest

from modules.catalog.models import Product, ProductType
from tests.contract.samples import make
from tests.support.world import holder_of, role

PATH, VIEW = "productLibrary", "productLibrary_view"
ALL = "top mine desk below aside"


@pytest.fixture(scope="module")
def me(shared_world):
    """Works in purchasing. Each product is named for where its maker works."""
    world, caller = shared_world, holder_of(dept=shared_world.purchasing)
    makers = [
        (world.reviewer, world.company, "Steel 1"),
        (caller, world.quality, "steel 2"),
        (world.buyer, world.purchasing, "it's 100%"),
        (world.buyer2, world.team, "钢管"),
        (world.admin, world.quality, "圆钢"),
    ]
    kind = make(ProductType)
    for name, (maker, dept, spec) in zip(ALL.split(), makers, strict=True):
        make(Product, name=name, spec=spec, type=kind, create_user=maker.user, create_dept=dept)
    return caller


def scoped(type, **columns):
    return role(VIEW, scopes=[{"resource": "product", "type": type, **columns}])


def seen_with(me, *roles):
    me.user.roles.through.objects.bulk_create(me.user.roles.through(user=me.user, role=each) for each in roles)
    return " ".join(record["name"] for record in me.records(PATH, ascs="id"))


@pytest.mark.parametrize(("type", "names"), [(1, ALL), (2, "mine"), (3, "desk"), (4, "desk below")])
def test_the_fixed_scopes(world, me, type, names):
    assert seen_with(me, scoped(type)) == names


def test_own_rows_and_own_department_give_the_union(world, me):
    assert seen_with(me, scoped(2), scoped(3)) == "mine desk"


def test_a_role_without_a_rule_lifts_the_limit_only_if_it_can_view(world, me):
    assert seen_with(me, scoped(2), role("supplierLibrary_view")) == "mine"
    assert seen_with(me, role(VIEW)) == ALL


def test_nobody_is_in_no_departments_scope(world, me):
    assert holder_of(scoped(3), scoped(4)).records(PATH) == []


@pytest.mark.parametrize(
    ("condition", "names"),
    [
        ("createUser = ${userId}", "mine"),
        ("WHERE create_dept IN (${deptId}) OR createUser = ${userId}", "mine desk"),
        ("createDept <> ${deptId}", "top mine below aside"),
        ("name = 'top' or name = 'mine' and spec = 'x'", "top"),
        ("(name = 'top' or name = 'mine') and not spec = 'steel 2'", "top"),
        ("name not in ('top', 'mine', 'desk')", "below aside"),
        ("spec like '%钢%'", "below aside"),
        ("spec like '钢%'", "below"),
        ("spec like '%钢'", "aside"),
        ("spec like 'steel%'", "top mine"),
        ("spec = 'it''s 100%'", "desk"),
        ("spec = 'x'' or ''1''=''1'", ""),
        ("createUser is null", ""),
        ("createUser is not null and createTime >= '2030-03-04 09:00:00'", ALL),
        ("createTime > '2030-03-04 09:00:00'", ""),
    ],
)
def test_conditions(world, me, condition, names):
    assert seen_with(me, scoped(5, condition=condition)) == names


BROKEN = [
    "",
    "1 = 1",
    "name",
    "name =",
    "name = 'top' or",
    "(name = 'top'",
    "name = 'top'; drop table catalog_product",
    "name = 'top' -- x",
    "name = name",
    "id in (select id from identity_user)",
    "not colour = 'red'",
    "type__name <> 'x'",
    "tenant_id = '000000'",
    "createUser <> ${nobody}",
    "createUser <> 'me'",
    "id like '1%'",
    "not spec like 's%l%'",
    "id <> " + "9" * 40,
    "not (id = 0 and " * 40 + "id = 0" + ")" * 40,
    "id = 0 or " * 200 + "id > 0",
]


@pytest.mark.parametrize("condition", BROKEN, ids=lambda text: text[:40])
def test_a_broken_condition_gives_no_rows_and_spoils_no_other_role(world, me, condition):
    assert seen_with(me, scoped(5, condition=condition)) == ""
    assert seen_with(me, scoped(2)) == "mine"


@pytest.mark.parametrize("rule", [{"type": 9}, {"type": 2, "column": "colour"}, {"type": 3, "column": "name"}])
def test_any_other_broken_rule_gives_no_rows(world, me, rule):
    assert seen_with(me, scoped(**rule)) == ""


def test_columns_are_the_union_too_but_a_broken_rule_adds_none(world, me):
    roles = [scoped(1, visible_fields="name"), scoped(1, visible_fields="code，spec"), scoped(5, condition="?")]
    assert seen_with(me, *roles) == ALL
    assert set(me.records(PATH)[0]) == {"id", "version", "actions", "name", "code", "spec"}
