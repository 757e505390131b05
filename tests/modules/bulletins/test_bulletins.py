from core.lifecycle import timers
from core.meta.rich_text import plain_text
from tests.support.calendar import DAY, HOUR, SECOND, from_now, wire
from tests.support.database import nothing_written
from tests.support.hearing import told
from tests.support.inquiry import Inquiry
from tests.support.sweep import places, sweep
from tests.support.world import HOME, holder_of, role

NOTICES = "bidWinnerNotice"


def test_a_clarification_reaches_the_projects_suppliers_once_it_is_published(world, travel):
    inquiry, drawing = Inquiry(world, travel, joined=[world.a]), world.buyer.upload("图纸.pdf")
    body = {"projectId": inquiry.id, "clarifyName": "材质", "enclosure": [drawing]}
    blank = world.buyer.try_post("projectClarify/submit", {**body, "clarifyName": "", "clarification": "<p><br></p>"})
    assert blank.errors == {"clarifyName": "请输入澄清标题", "clarification": "请输入澄清内容"}
    body["clarification"] = "<p onclick='go()'>按<b>304</b>报价</p><p>{name} &lt; 2</p>"
    first, second = (world.buyer.post("projectClarify/submit", body)["id"] for _ in range(2))
    assert (world.a.records("projectClarify"), world.a.download(drawing).status) == ([], 404)
    world.a.try_get("projectClarify/detail", id=first).refusal(404)

    world.buyer.post("projectClarify/publish", id=first)
    [seen] = world.b.records("projectClarify", projectId=inquiry.id)
    assert seen["clarification"] == "<p>按<b>304</b>报价</p><p>{name} &lt; 2</p>"
    assert (world.b.download(drawing).status, world.d.download(drawing).status) == (200, 404)
    assert world.d.records("projectClarify") == world.buyer2.records("projectClarify") == []
    [notice] = told(world.b, "项目澄清")
    assert notice.endswith("“材质”：按304报价 {name} < 2")
    assert inquiry.events()[-1] == "clarify"
    assert "按304报价\n{name} < 2" in list(world.buyer.try_get("projectClarify/export").sheet.values)[1]
    history = world.buyer.get("projectClarify/history", id=first)
    assert "按304报价\n{name} < 2" in [each["after"] for each in history[-1]["changes"]]

    assert inquiry.close().stage == "failed"
    with nothing_written():
        assert "澄清已发布" in world.buyer.try_post("projectClarify/submit", {"id": first}).refusal(409)
        assert "澄清已发布" in world.buyer.try_post("projectClarify/remove", ids=first).refusal(409)
        assert "已流标" in world.buyer.try_post("projectClarify/publish", id=second).refusal(409)
        assert "已流标" in world.buyer.try_post("projectClarify/submit", body).refusal(409)


def test_a_winner_notice_waits_for_the_result_and_then_for_its_time(world, travel):
    inquiry = Inquiry(world, travel, ["10", "300"], name="<b>螺栓</b>询价")
    for supplier, price in ((world.a, "5.00"), (world.b, "6.00"), (world.c, "7.77")):
        inquiry.quote(supplier, price, price)
    inquiry.close().award((0, world.b, "10"), (1, world.a, "300"))
    inquiry.accept(world.a)
    due = from_now(DAY)
    body = {"projectId": inquiry.id, "title": "结果", "content": "待定", "publishTime": wire(due), "status": 2}
    assert "待供应商接受" in world.buyer.try_post(f"{NOTICES}/submit", body).refusal(409)
    assert "待供应商接受" in world.buyer.try_get(f"{NOTICES}/getNoticeInfoByProjectId", projectId=inquiry.id).refusal(
        409
    )
    assert world.buyer.get(f"{NOTICES}/getCanBidWinnerNoticePage")["total"] == 0
    inquiry.reject(world.b)
    inquiry.award((0, world.c, "10"))
    inquiry.accept(world.c)

    assert [each["id"] for each in world.buyer.get(f"{NOTICES}/getCanBidWinnerNoticePage")["records"]] == [inquiry.id]
    body |= world.buyer.get(f"{NOTICES}/getNoticeInfoByProjectId", projectId=inquiry.id)["draft"]
    opening, _, *winners = plain_text(body["content"]).split("\n")[:4]
    assert opening.startswith("“<b>螺栓</b>询价”")
    assert winners == ["丙字号钢材\t螺栓0\t87.80", "甲字号五金\t螺栓1\t1,695.00"]
    assert "乙字号" not in body["content"]
    drafter = holder_of(role("bidNotice_view", "bidNotice_add"))
    with nothing_written():
        backdated = world.buyer.try_post(f"{NOTICES}/submit", {**body, "publishTime": wire(from_now(-HOUR))})
        assert backdated.errors == {"publishTime": "发布时间不能早于当前时间"}
        drafter.try_post(f"{NOTICES}/submit", body).refusal(403)
    notice = world.buyer.post(f"{NOTICES}/submit", body)
    assert "已有中标公告" in world.buyer.try_post(f"{NOTICES}/submit", body).refusal(400)
    assert world.buyer.get(f"{NOTICES}/getCanBidWinnerNoticePage")["total"] == 0
    assert world.buyer.post(f"{NOTICES}/recall", id=notice["id"])["statusName"] == "已保存"
    world.buyer.post(f"{NOTICES}/published", id=notice["id"])

    travel(due - SECOND)
    timers.catch_up(HOME, as_worker=True)
    assert places(sweep(world.b), "甲字号", "1,695", body["title"]) == []
    assert world.buyer.get(f"{NOTICES}/detail", id=notice["id"])["isScheduled"] is True
    # The worker is down when the time comes.
    travel(due)
    assert world.buyer.get(f"{NOTICES}/detail", id=notice["id"])["isScheduled"] is False
    assert "甲字号" in world.b.get(f"{NOTICES}/detail", id=notice["id"])["content"]
    assert (world.d.records(NOTICES), told(world.b, "中标公告")) == ([], [])
    for call in ("recall", "published", "remove"):
        assert "已结束" in world.buyer.try_post(f"{NOTICES}/{call}", id=notice["id"], ids=notice["id"]).refusal(409)
    travel(due + 3 * DAY)
    for _ in range(2):
        timers.catch_up(HOME, as_worker=True)
    assert [len(told(each, "中标公告")) for each in (world.a, world.b, world.d)] == [1, 1, 0]
    assert inquiry.events()[-3:] == ["publish_winner_notice", "recall_winner_notice", "publish_winner_notice"]


def test_the_notice_of_an_open_call_is_for_every_supplier_and_is_never_backdated(world, travel):
    inquiry = Inquiry(world, travel, invited=[], joined=[world.a], procurementType=1).won_by(world.a, "5.00")
    body = {"projectId": inquiry.id, "title": "结果", "content": "甲字号中标", "publishTime": wire(from_now(HOUR))}
    notice = world.buyer.post(f"{NOTICES}/submit", body)
    travel(now := from_now(DAY))
    assert world.a.records(NOTICES) == []
    world.buyer.post(f"{NOTICES}/published", id=notice["id"])
    assert [(each["content"], each["publishTime"]) for each in world.d.records(NOTICES)] == [("甲字号中标", wire(now))]
    assert (len(told(world.a, "中标公告")), world.foreign_supplier.records(NOTICES)) == (1, [])
