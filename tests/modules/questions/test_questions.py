from core.identity.actors import actor_for
from core.identity.models import User
from core.kernel.actor import acting_as
from modules.messaging.models import Notice
from modules.questions import services
from modules.questions.selectors import awaiting_answer
from tests.support.calendar import DAY, HOUR, from_now, wire
from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry, draft
from tests.support.sweep import places, sweep
from tests.support.world import blacklist, holder_of, role

PATH = "questionAndAnswer"


def try_ask(who, project_id, to=None, **changes):
    body = {
        "questionType": 1,
        "questionTitle": "能否分批送货",
        "businessId": project_id,
        "validityTime": wire(from_now(2 * DAY)),
        "questionContent": "<b>两批</b>可以吗",
        **({"answerId": to.supplier_id} if to else {}),
    }
    return who.try_post(f"{PATH}/save", body | changes)


def ask(who, project_id, to=None, **changes):
    return try_ask(who, project_id, to, **changes).data["id"]


def try_update(who, pk, **body):
    return who.try_post(f"{PATH}/update", {"id": pk, **body})


def heard(who):
    notices = Notice._base_manager.filter(user=who.user, key__startswith="question.").order_by("pk")
    return [(each.key.split(".")[2], each.is_read) for each in notices]


def waiting_for(who):
    with acting_as(actor_for(who.user)):
        return [question.pk for question in awaiting_answer()]


def test_a_supplier_asks_and_the_buyer_answers_once(world, travel):
    inquiry = Inquiry(world, travel)
    pk = ask(world.a, inquiry.id, supplierId=world.b.supplier_id, answerContent="自问自答", status=2)

    [record] = world.buyer.records(PATH, type=2, standing="awaited")
    assert (record["questionName"], record["answerContent"], record["status"]) == ("甲字号五金", None, 1)
    assert (record["questionContent"], record["actions"]) == ("<b>两批</b>可以吗", ["answer"])
    assert (world.a.ids(PATH, type=1), world.a.ids(PATH, type=2), world.buyer.ids(PATH, type=1)) == ([pk], [], [])
    viewers = (world.buyer, world.manager, world.buyer2, world.reviewer, world.a)
    assert [waiting_for(each) for each in viewers] == [[pk], [pk], [], [], []]

    # Only someone who could answer leaves a read mark.
    marks = [try_update(each, pk, status=2).data["status"] for each in (world.a, world.reviewer, world.buyer)]
    assert marks == [1, 1, 2]
    with nothing_written():
        assert try_update(world.buyer, pk, answerContent="  ").errors == {"answerContent": "请填写答疑内容"}
        assert "2000" in try_update(world.buyer, pk, answerContent="长" * 2001).errors["answerContent"]
        assert "应由对方答疑" in try_update(world.a, pk, answerContent="可以").refusal(409)
        try_update(world.reviewer, pk, answerContent="可以").refusal(403)
        try_update(world.buyer2, pk, answerContent="可以").refusal(404)
        assert "等待答疑" in world.buyer.try_post(f"{PATH}/remove", ids=pk).refusal(409)
        assert "只能延长" in try_update(world.a, pk, validityTime=wire(from_now(HOUR))).errors["validityTime"]

    edited = try_update(world.colleague_of_a, pk, version=1, questionContent="三批呢", businessId=0).data
    assert (edited["status"], edited["revision"], edited["businessId"]) == (1, 2, inquiry.id)
    assert try_update(world.buyer, pk, version=1, status=2).data["status"] == 1
    assert "已被他人修改" in try_update(world.buyer, pk, version=1, answerContent="可以").refusal(409)
    answered = try_update(world.manager, pk, version=2, answerContent="不可以", questionContent="篡改").data
    assert (answered["standing"], answered["questionContent"], answered["answerStatus"]) == ("answered", "三批呢", 1)

    with nothing_written():
        assert "已答疑" in try_update(world.buyer, pk, answerContent="可以").refusal(409)
        assert "已答疑" in try_update(world.a, pk, questionTitle="改口").refusal(409)
        assert "已答疑" in world.a.try_post(f"{PATH}/remove", ids=pk).refusal(409)
    assert heard(world.buyer) == [("asked", True), ("edited", True)]
    assert try_update(world.a, pk, status=2).data["answerStatus"] == 2
    assert (heard(world.a), heard(world.colleague_of_a)) == ([("answered", True)], [("answered", False)])
    assert (heard(world.manager), waiting_for(world.buyer)) == ([], [])
    assert inquiry.events()[-2:] == ["question", "question_answer"]

    # Deleting it tidies the buyer's list, and erases nothing.
    world.buyer.post(f"{PATH}/remove", ids=pk)
    assert world.buyer.ids(PATH, type=2) == []
    assert world.manager.ids(PATH, businessId=inquiry.id) == world.a.ids(PATH, type=1) == [pk]


def test_the_buyer_asks_one_supplier_who_must_answer_in_time(world, travel):
    inquiry = Inquiry(world, travel)
    due = from_now(HOUR)
    late = ask(world.buyer, inquiry.id, world.a, validityTime=wire(due))
    withdrawn, kept = ask(world.buyer, inquiry.id, world.a), ask(world.buyer, inquiry.id, world.a)
    assert waiting_for(world.colleague_of_a) == [late, withdrawn, kept]
    record = world.buyer.get(f"{PATH}/detail", id=late)
    assert (record["answerId"], record["answerName"], record["type"]) == (world.a.supplier_id, "甲字号五金", 1)

    with nothing_written():
        world.a.try_post(f"{PATH}/remove", ids=withdrawn).refusal(409)
        world.buyer.try_post(f"{PATH}/remove", ids=f"{withdrawn},0").refusal(404)
    world.buyer.post(f"{PATH}/remove", ids=withdrawn)
    assert heard(world.a) == [("asked", False), ("asked", True), ("asked", False), ("withdrawn", False)]

    travel(due)
    assert f"已于 {wire(due)} 超时失效" in try_update(world.a, late, answerContent="迟了").refusal(409)
    assert (waiting_for(world.a), world.a.ids(PATH, standing="expired")) == ([kept], [late])
    # A blacklisted supplier can still explain itself.
    blacklist(world.a)
    assert try_update(world.a, kept, answerContent="国产").status == 200
    assert heard(world.buyer) == [("answered", False)]


def test_a_question_needs_a_project_that_both_sides_take_part_in(world, travel, monkeypatch):
    inquiry = Inquiry(world, travel, joined=[world.a], procurementType=3)
    inquiry.quote(world.a, "2")
    world.c.post("projectSupplier/reject", projectId=inquiry.id)
    unpublished = world.buyer.post("project/submit", draft([world.a]))["id"]

    def addressees():
        return [each["name"] for each in world.buyer.get(f"{PATH}/findProjectOrgInfolist", projectId=inquiry.id)]

    assert addressees() == ["甲字号五金", "乙字号机电"]
    assert [each.ids("project", questionType=1) for each in (world.buyer, world.b, world.c, world.d)] == [
        *([[inquiry.id]] * 2),
        *([[]] * 2),
    ]
    with nothing_written():
        wanted = {"questionType", "businessId", "supplierId", "questionTitle", "validityTime", "questionContent"}
        assert set(world.buyer.try_post(f"{PATH}/save", {}).errors) == wanted
        faulty = try_ask(
            world.a, inquiry.id, questionType=9, questionTitle="长" * 51, validityTime=wire(from_now(-HOUR))
        )
        assert set(faulty.errors) == {"questionType", "questionTitle", "validityTime"}
        for outsider in (world.c, world.d):
            assert "没有参与" in try_ask(outsider, inquiry.id).errors["businessId"]
            assert "没有参与" in try_ask(world.buyer, inquiry.id, outsider).errors["supplierId"]
        for stranger in (world.buyer2, world.foreign_supplier):
            assert "不存在" in try_ask(stranger, inquiry.id, world.a).errors["businessId"]
        assert "不存在" in try_ask(world.a, unpublished).errors["businessId"]
        assert "已保存" in try_ask(world.buyer, unpublished, world.a).refusal(409)
        assert "报价中" in try_ask(world.a, inquiry.id, questionType=2).refusal(409)
    assert world.a.ids("project", questionType=2) == []

    ask(world.b, inquiry.id)
    blacklist(world.b)
    assert "黑名单" in try_ask(world.b, inquiry.id).refusal(403)
    assert "黑名单" in try_ask(world.buyer, inquiry.id, world.b).errors["supplierId"]
    assert addressees() == ["甲字号五金"]

    inquiry.close()
    assert world.a.ids("project", questionType=2) == [inquiry.id]
    monkeypatch.setattr(services, "MOST_AWAITED", 1)
    # With its author gone, a project's questions go to whoever else can see it and answer.
    User._base_manager.filter(pk=world.buyer.user.pk).update(is_active=False)
    ask(world.a, inquiry.id, questionType=2)
    assert (heard(world.manager), heard(world.buyer2)) == ([("asked", False)], [])
    assert "等待对方答疑" in try_ask(world.colleague_of_a, inquiry.id).refusal(409)


def test_only_the_two_sides_see_a_question(world, travel):
    inquiry = Inquiry(world, travel)
    from_a = ask(world.a, inquiry.id, questionTitle="机密一", questionContent="机密二")
    to_a = ask(world.buyer, inquiry.id, world.a, questionTitle="机密三")
    assert try_update(world.buyer, from_a, answerContent="机密四").status == 200
    ask(world.b, inquiry.id)

    assert places(sweep(world.b), "机密", "甲字号") == []
    assert world.buyer2.ids(PATH) == []
    for pk in (from_a, to_a):
        try_update(world.b, pk, status=2).refusal(404)
        world.b.try_post(f"{PATH}/remove", ids=pk).refusal(404)
    own = world.a.get(f"{PATH}/detail", id=from_a)
    assert own["answerContent"] == "机密四"
    assert not {"questionName", "answerName", "answerUserName", "createUserName"} & set(own)
    # Each direction has its own key.
    assert holder_of(role("question_view")).ids(PATH) == [to_a]
    assert to_a not in holder_of(role("answer_view")).ids(PATH)
