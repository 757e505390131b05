from tests.support import reviews
from tests.support.calendar import DAY, HOUR, SECOND, from_now, wire
from tests.support.database import nothing_written
from tests.support.hearing import told
from tests.support.inquiry import Inquiry
from tests.support.world import holder_of, role

CHANGE = "flow_2"


def try_change(author, inquiry, **sent):
    body = {"projectId": inquiry.id, "changeTitle": "调整条件", "status": 2, **sent}
    return author.try_post("projectChange/submit", body)


def differences(change):
    return {each["label"]: (each["before"], each["after"]) for each in change["differences"]}


def reviewed_by(world, reviewer):
    reviews.deploy(world.admin, CHANGE, reviews.levels(1))
    reviews.staff(world.admin, CHANGE, [reviewer])


def status_of(world, change):
    return world.buyer.get("projectChange/detail", id=change["id"])["statusName"]


def test_a_change_is_rejected_then_passed_and_only_then_reaches_the_project_and_its_suppliers(world, travel):
    inquiry = Inquiry(world, travel, joined=[world.a], supplierResponseTime=72)
    world.c.post("projectSupplier/reject", projectId=inquiry.id)
    inquiry.quote(world.a, "5.00")
    reviewer = holder_of(role("work_todo_handle"))
    reviewed_by(world, reviewer)
    before, drawing, later = inquiry.detail(), world.manager.upload("图纸.pdf"), inquiry.deadline + DAY
    sent = {**before, "id": None, "version": None, "status": 3, "expirationTime": wire(later), "enclosure": [drawing]}
    change = try_change(world.manager, inquiry, **sent, changeContent="<p>图纸已更新<script>go()</script></p>").data

    assert (change["statusName"], change["actions"], inquiry.detail()) == ("审核中", [], before)
    assert world.a.records("projectChange") == []
    assert (world.a.download(drawing).status, reviewer.download(drawing).status) == (404, 200)
    assert reviewer.get("projectChange/detail", id=change["id"])["differences"] == change["differences"]
    with nothing_written():
        assert "已有未发布的变更" in try_change(world.buyer, inquiry, address="二号仓库").refusal(400)
        assert "审核中" in try_change(world.manager, inquiry, id=change["id"]).refusal(409)
        assert "报价中" in world.manager.try_post("projectChange/remove", ids=change["id"]).refusal(409)
        world.buyer2.try_get("projectChange/detail", id=change["id"]).refusal(404)

    reviews.reject(reviewer)
    assert status_of(world, change) == "审核未通过"
    # A buyer may go on with a draft in which the manager has moved the deadline.
    try_change(world.buyer, inquiry, id=change["id"], expirationTime=wire(later), address="二号仓库", procurementType=3)
    reviews.agree(reviewer)

    [seen] = world.a.records("projectChange", projectId=inquiry.id)
    assert differences(seen) == {
        "采购方式": ("邀请", "公开+邀请"),
        "报价截止时间": (wire(inquiry.deadline), wire(later)),
        "收货地址": ("一号仓库", "二号仓库"),
        "附件": (None, "图纸.pdf（新）"),
    }
    assert seen["changeContent"] == "<p>图纸已更新</p>"
    assert world.a.download(drawing).status == 200
    assert inquiry.detail(world.d)["address"] == "二号仓库"
    assert inquiry.detail(world.b)["responseDue"] == wire(later)
    assert [len(told(each, "项目变更")) for each in (world.a, world.b, world.c, world.d)] == [1, 1, 0, 0]
    assert inquiry.events()[-4:] == ["submit_change", "return_change", "submit_change", "publish_change"]
    assert inquiry.close().stage == "quoting"
    assert inquiry.own_prices(world.a) == ["5.00"]
    travel(later)
    assert inquiry.stage == "opened"


def test_what_a_change_may_not_do(world, travel):
    inquiry, other = Inquiry(world, travel, joined=[world.a]), Inquiry(world, travel, joined=[], procurementType=3)
    rates = [{"invoiceRate": "0.13"}, {"invoiceRate": "0.06"}]
    passed = try_change(world.buyer, inquiry, projectInvoiceRateList=rates).data
    assert (passed["statusName"], differences(passed)) == ("已发布", {"发票税率": ("不限", "6%、13%")})
    inquiry.try_quote(world.a, "5.00", rate="0.03").refusal(400)
    inquiry.quote(world.a, "5.00")

    with nothing_written():
        for author, project, wire_name, value, fault in [
            (world.manager, inquiry, "expirationTime", wire(inquiry.deadline - SECOND), "不能早于已发布的"),
            (world.buyer, inquiry, "expirationTime", wire(inquiry.deadline + HOUR), "采购员不能修改"),
            (world.buyer, inquiry, "deliveryTime", wire(inquiry.deadline), "送货时间必须大于"),
            (world.buyer, inquiry, "invoiceType", 1, "已有供应商报价"),
            (world.buyer, inquiry, "projectInvoiceRateList", rates[:1], "已有供应商报价"),
            (world.buyer, inquiry, "procurementType", 1, "采购方式只能"),
            (world.buyer, other, "procurementType", 2, "采购方式只能"),
            (world.buyer, inquiry, "name", other.detail()["name"], "项目名称已存在"),
            (world.buyer, inquiry, "address", " ", "请输入收货地址"),
            (world.buyer, inquiry, "changeContent", "<p><br></p>", "没有修改任何"),
        ]:
            assert fault in try_change(author, project, **{wire_name: value}).errors[wire_name]
        assert "已发布" in world.buyer.try_post("projectChange/remove", ids=passed["id"]).refusal(409)

    drawing = world.buyer.upload("保密图纸.pdf")
    secrets = {"address": "保密仓库", "enclosure": [drawing]}
    draft = try_change(world.buyer, inquiry, **secrets, certification="ISO 9001", status=1).data
    assert "其他项目" in try_change(world.buyer, other, id=draft["id"]).refusal(400)
    scope = {"resource": "project", "type": 1, "visible_fields": "name,certification"}
    reader = holder_of(role("underwayP_view", scopes=[scope]))
    narrow = reader.get("projectChange/detail", id=draft["id"])
    assert "保密" not in f"{narrow} {reader.get('projectChange/history', id=draft['id'])}"
    assert (reader.download(drawing).status, world.manager.download(drawing).status) == (404, 200)
    assert (list(differences(narrow)), narrow["proposal"]) == (["资质要求"], {"certification": "ISO 9001"})

    inquiry.close()
    assert "报价结束" in world.buyer.try_post("projectChange/publish", id=draft["id"]).refusal(409)
    assert "已流标" in try_change(world.buyer, other, address="二号仓库").refusal(409)
    world.buyer.post("projectChange/remove", ids=draft["id"])


def test_whoever_worked_on_a_change_does_not_review_it_though_another_saved_it_last(world, travel):
    inquiry = Inquiry(world, travel, joined=[])
    reviews.deploy(world.admin, CHANGE, reviews.levels(1))
    reviews.staff(world.admin, CHANGE, [world.manager, world.reviewer])
    change = try_change(world.buyer, inquiry, address="二号仓库", status=1).data
    try_change(world.manager, inquiry, id=change["id"], expirationTime=wire(inquiry.deadline + DAY), status=1)
    try_change(world.buyer, inquiry, id=change["id"])
    assert "不能审批自己" in reviews.try_agree(world.manager, reviews.only_task(world.reviewer)).refusal(403)

    # Sending it back is not working on it.
    reviews.reject(world.reviewer)
    try_change(world.buyer, inquiry, id=change["id"])
    reviews.agree(world.reviewer)
    assert status_of(world, change) == "已发布"


def test_a_quote_or_the_deadline_that_comes_during_the_review_stops_the_change(world, travel):
    inquiry, unanswered = Inquiry(world, travel, joined=[world.a]), Inquiry(world, travel, joined=[])
    reviewed_by(world, world.reviewer)
    change = try_change(world.buyer, inquiry, invoiceType=1).data
    inquiry.quote(world.a, "5.00")
    reviews.agree(world.reviewer)
    assert (status_of(world, change), inquiry.detail()["invoiceType"]) == ("已保存", 3)
    assert "已有供应商报价" in told(world.buyer, "审批后退回")[0]
    assert "已有供应商报价" in world.buyer.try_post("projectChange/publish", id=change["id"]).refusal(400)

    longer = {"id": change["id"], "invoiceType": 3, "expirationTime": wire(from_now(9 * DAY))}
    assert try_change(world.manager, inquiry, **longer).status == 200
    task = reviews.only_task(world.reviewer)
    second = try_change(world.buyer, unanswered, address="二号仓库").data
    travel(inquiry.deadline + 2 * DAY)

    assert "已被撤销" in reviews.try_agree(world.reviewer, task).refusal(409)
    assert (inquiry.stage, unanswered.stage, reviews.tasks_of(world.reviewer)) == ("opened", "failed", [])
    assert status_of(world, change) == status_of(world, second) == "已取消"
    assert "cancel_change" in inquiry.events()
    assert [len(told(world.buyer, title)) for title in ("变更已取消", "审批已撤销")] == [1, 1]
    assert "报价已截止，变更未生效" in told(world.manager, "审批已撤销")[0]
    assert world.a.records("projectChange") == told(world.a, "项目变更") == []
