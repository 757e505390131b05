"""Columns that no hand-written entity has, but a generated one may."""

from datetime import date
from decimal import Decimal

import pytest

from core.crud import describe, filters, history, writes
from core.crud.lens import Lens
from core.identity.actors import actor_for
from core.kernel.actor import acting_as, current
from core.kernel.errors import Invalid
from core.meta import conditions
from tests.core.crud.specimens import Crate, Shelf


@pytest.fixture
def lens(world, crates):
    with acting_as(actor_for(world.admin.user)):
        yield Lens(crates)


def save(lens, values):
    return writes.submit(lens, values).pk


def ids(lens, parameters):
    return [row.pk for row in filters.select(lens, parameters)]


def changes(lens, pk):
    return {each["field"]: (each["before"], each["after"]) for each in history.revisions(lens, pk)[0]["changes"]}


def test_a_paging_parameter_is_never_a_filter_but_its_suffixed_form_is(lens):
    small, large = save(lens, {"size": 1, "token": "a"}), save(lens, {"size": 20, "token": "b"})
    assert ids(lens, {"size": "20", "token": "a ticket", "current": "1", "ascs": "size"}) == [small, large]
    assert ids(lens, {"size_equal": "20"}) == ids(lens, {"size_ge": "2"}) == ids(lens, {"token_equal": "b"}) == [large]
    assert filters.suffixes_of(lens.fields["size"]) == ("_equal", "_ge", "_le")


@pytest.mark.parametrize("wire", ["class", "订单号", "lot_no"])
def test_any_wire_filters_and_sorts(lens, wire):
    second, first = save(lens, {wire: "b2"}), save(lens, {wire: "a1"})
    assert ids(lens, {wire: "2"}) == ids(lens, {f"{wire}_equal": "b2"}) == [second]
    assert (ids(lens, {"ascs": wire}), ids(lens, {"descs": wire})) == ([first, second], [second, first])
    with pytest.raises(Invalid):
        ids(lens, {f"{wire}_datege": "2030-01-01"})


def test_a_reference_may_show_a_column_that_is_not_text(lens):
    tall, unmeasured = Shelf.objects.create(height=Decimal("2.50")), Shelf.objects.create()
    pk = save(lens, {"shelfId": tall.pk, "spareId": tall.pk})
    save(lens, {})
    record = lens.detail(pk)
    assert (record["shelfName"], record["spareName"]) == (str(tall.pk), "2.5")
    assert ids(lens, {"shelfName": tall.pk}) == ids(lens, {"spareName_equal": "2.5", "ascs": "spareName"}) == [pk]
    with pytest.raises(Invalid):
        ids(lens, {"shelfName_equal": "高"})

    save(lens, {"id": pk, "shelfId": unmeasured.pk, "spareId": unmeasured.pk})
    assert changes(lens, pk) == {"shelfId": (str(tall.pk), str(unmeasured.pk)), "spareId": ("2.5", "（未命名）")}


def test_an_unlabelled_key_travels_alone_and_still_has_its_label_in_options_and_history(lens):
    pk = save(lens, {"grade": 1})
    [meta] = [field for field in describe.describe(lens)["fields"] if field["wire"] == "grade"]
    assert (meta["labelWire"], meta["options"][0]["label"]) == (None, "货物")
    assert "gradeName" not in lens.detail(pk)
    assert changes(lens, pk)["grade"] == (None, "货物")


def test_a_default_fills_what_is_left_out_and_a_blank_is_null_where_the_column_allows(lens):
    initial = {field["wire"]: field["initial"] for field in describe.describe(lens)["fields"]}
    usual = save(lens, {"barcode": ""})
    blank = save(lens, {"weight": None, "barcode": " ", "isFull": None})
    stored = Crate.objects.order_by("pk").values_list("weight", "barcode", "is_full")
    assert (initial["weight"], list(stored)) == (Decimal("1.5"), [(Decimal("1.5"), None, False), (None, None, False)])
    assert Crate.objects.filter(conditions.parse("barcode is null", lens.resource, current())).count() == 2
    assert "weight" not in changes(lens, blank)

    save(lens, {"id": usual, "weight": "", "isFull": True})
    assert changes(lens, usual) == {"weight": ("1.5", None), "isFull": ("否", "是")}


def test_without_stamps_a_column_of_a_stamps_name_is_in_the_history(lens):
    pk = save(lens, {"createTime": "2020-01-02"})
    assert lens.detail(pk)["createTime"] == date(2020, 1, 2)
    assert changes(lens, pk)["createTime"] == (None, "2020-01-02")
