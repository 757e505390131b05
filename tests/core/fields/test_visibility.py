"""Who sees an added field: its own tenant, within column scopes, and suppliers only if it is marked."""

from tests.core.fields.adding import add, product, try_change
from tests.support.inquiry import Inquiry, draft
from tests.support.world import holder_of, role


def assert_hidden(viewer, path, pk, field, value):
    wire = field["field"]
    answers = [viewer.get(f"{path}/meta"), viewer.records(path), viewer.get(f"{path}/detail", id=pk)]
    answers.append(list(viewer.try_get(f"{path}/export").sheet.values))
    assert [word for word in (f"'{wire}'", field["label"], value) if word in str(answers)] == []
    for query in ({wire: value}, {f"{wire}_ge": value}, {"ascs": wire}):
        assert list(viewer.try_get(f"{path}/page", **query).errors) == list(query)


def test_a_supplier_sees_only_marked_fields(world, travel):
    secret, shared = add(world.admin, resource="project"), add(world.admin, resource="project", supplierSees=True)
    inquiry = Inquiry(world, travel, joined=[], **{secret["field"]: "预算八万", shared["field"]: "需要样品"})

    assert_hidden(world.a, "project", inquiry.id, secret, "预算八万")
    assert inquiry.detail()[secret["field"]] == "预算八万"
    assert inquiry.detail(world.a)[shared["field"]] == "需要样品"
    assert world.a.ids("project", **{shared["field"]: "样品"}) == [inquiry.id]


def test_a_file_is_as_visible_as_its_field(world, travel):
    field, file = add(world.admin, "files", "project"), world.buyer.upload()
    Inquiry(world, travel, joined=[], **{field["field"]: [file]})

    def statuses():
        return [viewer.download(file).status for viewer in (world.manager, world.a, world.d, world.foreign_admin)]

    assert statuses() == [200, 404, 404, 404]
    assert try_change(world.admin, field, supplierSees=True).status == 200
    assert statuses() == [200, 200, 404, 404]
    world.admin.post("field-setting/retire", id=field["id"])
    assert statuses() == [404] * 4


def test_a_file_taken_off_its_row_is_no_longer_shared(world):
    wire, file = add(world.admin, "files")["field"], world.admin.upload()
    saved = product(world.admin, {wire: [file]})
    assert world.buyer.post("productLibrary/submit", saved)[wire] == [file]
    world.buyer.post("productLibrary/submit", {"id": saved["id"], wire: []})
    assert world.buyer.download(file).status == 404


def test_a_column_scope_hides_an_added_field_unless_it_names_it(world):
    named, other = add(world.admin), add(world.admin)
    saved = product(world.admin, {named["field"]: "看得到", other["field"]: "看不到的值"})
    scope = {"resource": "product", "type": 1, "visible_fields": f"name,{named['field']}"}
    clerk = holder_of(role("productLibrary_view", "productLibrary_edit", scopes=[scope]))

    assert_hidden(clerk, "productLibrary", saved["id"], other, "看不到的值")
    assert "看不到的值" not in str(clerk.get("productLibrary/history", id=saved["id"]))
    clerk.post("productLibrary/submit", {"id": saved["id"], named["field"]: "改了", other["field"]: "改了"})
    record = world.admin.get("productLibrary/detail", id=saved["id"])
    assert (record[named["field"]], record[other["field"]]) == ("改了", "看不到的值")


def test_another_tenant_has_none_of_it(world):
    field = add(world.admin, label="产地", isRequired=True)
    saved = product(world.foreign_admin, {field["field"]: "宁波"})
    assert_hidden(world.foreign_admin, "productLibrary", saved["id"], field, "宁波")
    assert add(world.foreign_admin, label="产地")["field"] != field["field"]


def test_a_draft_from_before_a_required_field_can_still_be_published(world):
    saved = world.buyer.post("project/submit", draft([world.a]))
    wire = add(world.admin, resource="project", isRequired=True)["field"]
    assert list(world.buyer.try_post("project/submit", draft([world.a])).errors) == [wire]
    assert world.buyer.post("project/submit", {"id": saved["id"], "status": 2, wire: None})["stage"] == "quoting"
