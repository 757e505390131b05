"""Every list filters, sorts and pages in the same way, at a cost that does not grow with its rows."""

import pytest

from core.crud.filters import suffixes_of
from core.meta import kinds
from tests.contract.samples import ROUTED, free_text, make, over
from tests.support.calendar import DAY, SECOND, START, wire
from tests.support.database import counting_queries


def three_rows(resource):
    """Made in the order b, c, a, so that sorting by text differs from sorting by id."""
    field = free_text(resource)
    b, c, a = (make(resource.model, **{field.name: text}).pk for text in ("q%b", "q%c", "q%a"))
    return field.wire, [a, b, c]


@over(ROUTED)
def test_text_filters_and_sorting(world, resource):
    name, (a, b, c) = three_rows(resource)
    make(resource.model, **{free_text(resource).name: "qxa"})

    def ids(**query):
        return world.root.ids(resource.path, **query)

    assert ids(**{name: "q%"}, ascs=name) == [a, b, c]
    assert ids(**{name: "Q%"}, descs=name) == [c, b, a]
    assert ids(**{name: "q%"}, ascs="id") == [b, c, a]
    assert ids(**{f"{name}_equal": "q%b"}) == [b]
    assert ids(**{f"{name}_equal": "q%"}) == ids(**{name: "q_"}) == []
    assert ids(id=b) == [b]
    assert ids(**{name: ""}, unheardOf="x") == ids()
    assert list(world.root.try_get(f"{resource.path}/page", ascs="nothing").errors) == ["ascs"]


@over(ROUTED)
def test_every_stored_field_finds_its_own_row(world, resource):
    row = make(resource.model)
    [record] = world.root.records(resource.path, id=row.pk)
    query = {}
    for field in resource.fields.values():
        value = record.get(field.wire)
        if value in (None, []):
            continue
        value = value[0] if isinstance(field.kind, kinds.Ids) else value
        query |= {field.wire + suffix: value for suffix in suffixes_of(field)}
    # Filters are joined by "and", so any one that is wrong loses the row.
    assert world.root.ids(resource.path, id=row.pk, **query) == [row.pk]


@over(ROUTED)
def test_date_filters_use_whole_shanghai_days(world, travel, resource):
    midnight = START + 15 * 3600 * SECOND
    rows = []
    for instant in (midnight - SECOND / 2, midnight, midnight + DAY - SECOND / 2, midnight + DAY):
        travel(instant)
        rows.append(make(resource.model).pk)
    day = wire(midnight)[:10]
    assert set(world.root.ids(resource.path, createTime_datege=day, createTime_datele=day)) == set(rows[1:3])
    assert world.root.ids(resource.path, createTime_ge=wire(midnight + DAY)) == rows[3:]


@over(ROUTED)
def test_paging_and_its_limit(world, resource):
    name, (a, b, c) = three_rows(resource)

    def page(**query):
        found = world.root.get(f"{resource.path}/page", **{name: "q%"}, ascs=name, **query)
        return {**found, "records": [record["id"] for record in found["records"]]}

    assert page() == {"records": [a, b, c], "total": 3, "current": 1, "size": 10, "pages": 1}
    assert page(size=2, current=2) == {"records": [c], "total": 3, "current": 2, "size": 2, "pages": 2}
    assert page(size=500, current=999_999_999)["records"] == []
    for parameter, value in (("size", 501), ("size", 0), ("size", -1), ("current", 0), ("current", "x")):
        assert list(world.root.try_get(f"{resource.path}/page", **{parameter: value}).errors) == [parameter]


@over(ROUTED)
@pytest.mark.parametrize("verb", ["list", "export"])
def test_the_query_count_does_not_grow_with_rows(world, resource, verb):
    def cost():
        with counting_queries() as statements:
            assert world.root.try_get(f"{resource.path}/{verb}", size=500).status == 200
        return len(statements)

    make(resource.model)
    with_few = cost()
    for _ in range(4):
        make(resource.model)
    assert cost() == with_few


@over([resource for resource in ROUTED if resource.lines])
def test_the_query_count_does_not_grow_with_lines(world, resource):
    row, costs = make(resource.model), []
    for total in (1, 2, 3):
        for lines in resource.lines:
            make(lines.resource.model, **{lines.link: row})
        with counting_queries() as statements:
            detail = world.root.get(f"{resource.path}/detail", id=row.pk)
        costs.append(len(statements))
        assert {len(detail[lines.wire]) for lines in resource.lines} == {total}
    assert len(set(costs)) == 1
