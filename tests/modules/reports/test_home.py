from urllib.parse import parse_qsl, urlsplit

from core.identity.models import DataScope
from core.kernel.actor import as_system
from modules.orders.models import PurchaseOrder, PushStatus
from modules.projects.resources import participations
from modules.requisitions.models import Receipt, RequisitionLine
from tests.support import reviews
from tests.support.calendar import DAY, HOUR, SECOND, from_now, wire
from tests.support.database import counting_queries
from tests.support.inquiry import Inquiry, draft
from tests.support.purchasing import negotiated_order, try_return
from tests.support.world import HOME, blacklist, holder_of, requisition_line, role

STAFF_COUNTERS = {"projectCount": "finished", "quotingCount": "quoting", "quotedCount": "quoted"}
SUPPLIER_COUNTERS = {
    "inviteCount": "invited",
    "enterCount": "joinable",
    "quotingCount": "bidding",
    "endCount": "ended",
    "bidCount": "won",
}
# What a project in each queue must let its reader do.
ACTIONS = {"invited": "join", "joinable": "join", "quote": "quote", "requote": "requote", "answer": "answer"}
ACTIONS |= {"determine": "determine", "reselect": "determine", "revise": "determine", "publish": "publish"}


def home_of(caller):
    """Having checked each counter against the list that it links to."""
    home = caller.get("dashboard/home")
    for counter, queue in (SUPPLIER_COUNTERS if caller.supplier_id else STAFF_COUNTERS).items():
        assert home["statistics"][counter] == len(caller.ids("project", queue=queue)), counter
    for each in (each for each in home["queues"] if each["count"] or each["othersCount"]):
        own, others = (caller.ids("project", queue=each["queue"], isMine=is_mine) for is_mine in (True, False))
        assert (each["count"], each["othersCount"]) == (len(own), len(others))
        for item in each["items"]:
            assert item["project"]["id"] in own
            assert each["queue"] not in ACTIONS or ACTIONS[each["queue"]] in item["project"]["actions"]
    return home


def listed(home):
    return {
        each["queue"]: [item["project"]["id"] for item in each["items"]] for each in home["queues"] if each["items"]
    }


def dues(home):
    return {each["queue"]: each["items"][0]["due"] for each in home["queues"] if each["items"]}


def test_staff_are_led_by_what_waits_for_them(world, travel):
    buyer, manager = world.buyer, world.manager
    accepted = Inquiry(world, travel).won_by(world.a, "1")
    opened, late, rejected, vetoed = inquiries = [Inquiry(world, travel, joined=[world.a]) for _ in range(4)]
    for each in inquiries:
        each.quote(world.a, "1")
    for each in (late, rejected):
        each.close().award((0, world.a, "10"))
    rejected.reject(world.a)
    assert listed(home_of(buyer))["waiting"] == [late.id]

    travel(from_now(DAY + SECOND))
    quoting = Inquiry(world, travel, joined=[])
    for category, later in ((reviews.PUBLICATION, []), (reviews.AWARD, [[manager], [world.root]])):
        reviews.deploy(world.admin, category, reviews.levels(1))
        reviews.staff(world.admin, category, [world.reviewer], *later)
    vetoed.award((0, world.a, "10"))
    reviews.reject(world.reviewer)
    sent_back = Inquiry(world, travel, joined=[])
    reviews.reject(world.reviewer)
    in_review = Inquiry(world, travel, joined=[])
    saved = buyer.post("project/submit", draft([world.a]))["id"]
    question = {"questionType": 1, "questionTitle": "含运费吗", "businessId": quoting.id, "questionContent": "请说明"}
    world.a.post("questionAndAnswer/save", {**question, "validityTime": wire(from_now(DAY))})
    order = negotiated_order(buyer, requisition_line(buyer, 3).pk, world.a, "5000")
    try_return(buyer, order, "1")
    PurchaseOrder._base_manager.update(push_status=PushStatus.FAILED)
    RequisitionLine._base_manager.filter(pk=requisition_line(buyer, 1).pk).update(receipt=Receipt.AWAITED)

    home = home_of(buyer)
    assert list(listed(home).items()) == [
        ("overdue", [late.id]),
        ("reselect", [rejected.id]),
        ("revise", [vetoed.id]),
        ("determine", [opened.id]),
        ("redraft", [sent_back.id]),
        ("order", [accepted.id]),
        ("publish", [saved]),
        ("waiting", [in_review.id, quoting.id]),
    ]
    counters = {"projectCount": 1, "quotingCount": 1, "quotedCount": 3, "questionCount": 1}
    assert home["statistics"] == {**counters, "projectPrice": "15000.00", "projectPriceWan": "1.50"}
    assert home["questions"] == buyer.records("questionAndAnswer", type=2, standing="awaited")
    assert {chore["key"]: chore["count"] for chore in home["chores"]} == {"pushes": 1, "awaited": 1, "evaluate": 1}

    home = home_of(manager)
    assert (listed(home), sum(each["othersCount"] for each in home["queues"] if each["isNeeded"])) == ({}, 7)
    assert [chore["key"] for chore in home["chores"]] == ["pushes", "returns", "evaluate"]
    for chore, path in zip(home["chores"][:2], ("purchaseOrder", "accept"), strict=True):
        assert len(manager.ids(path, **dict(parse_qsl(urlsplit(chore["link"]).query)))) == chore["count"]

    home = home_of(world.reviewer)
    assert (home["statistics"]["todoCount"], home["chores"]) == (len(reviews.tasks_of(world.reviewer)), [])
    assert [each["queue"] for each in home["queues"]] == ["waiting"]
    assert "projectPrice" not in home["statistics"]
    assert not any(float(figure) for figure in home_of(world.buyer2)["statistics"].values())

    stageless = holder_of(
        role("final_view", "final_add", scopes=[{"resource": "project", "type": 1, "visible_fields": "name"}])
    )
    for caller in (stageless, holder_of(role("home"))):
        assert caller.get("dashboard/home") == {"statistics": {}, "queues": [], "questions": [], "chores": []}
    assert list(stageless.try_get("project/page", queue="determine").errors) == ["queue"]

    with counting_queries() as before:
        buyer.get("dashboard/home")
    for _ in range(9):
        buyer.post("project/submit", draft([world.a]))
    with counting_queries() as after:
        [drafts] = (each for each in buyer.get("dashboard/home")["queues"] if each["queue"] == "publish")
    assert (drafts["count"], len(drafts["items"])) == (10, 8)
    assert len(after) == len(before) <= 30


def test_a_supplier_sees_what_is_closing_and_nothing_of_a_round_that_it_is_not_in(world, travel):
    a, b, c = world.a, world.b, world.c
    won = Inquiry(world, travel).won_by(a, "1")
    second, awarded = Inquiry(world, travel), Inquiry(world, travel)
    for each in (second, awarded):
        each.quote(a, "1")
        each.quote(b, "2")
    awarded.close().award((0, a, "10"))
    answer_due, of_outsider = wire(from_now(DAY)), home_of(c)
    start, end = from_now(HOUR), from_now(20 * HOUR)
    world.buyer.post(
        "project/secondInquiry", {"id": second.id, "secondStartTime": wire(start), "secondEndTime": wire(end)}
    )
    assert "requote" not in listed(home_of(a))
    travel(start)
    home = home_of(c)
    assert (home["statistics"], listed(home), dues(home)) == (
        of_outsider["statistics"],
        listed(of_outsider),
        {"underWay": None},
    )

    joined = Inquiry(world, travel, joined=[a])
    invited = Inquiry(world, travel, joined=[])
    urgent = Inquiry(world, travel, joined=[], procurementType=3, supplierResponseTime=12)
    open_call = Inquiry(world, travel, invited=[], procurementType=1)
    home = home_of(a)
    assert list(listed(home).items()) == [
        ("answer", [awarded.id]),
        ("requote", [second.id]),
        ("quote", [joined.id]),
        ("invited", [urgent.id, invited.id]),
        ("joinable", [open_call.id]),
    ]
    deadline = wire(joined.deadline)
    expected = {"answer": answer_due, "requote": wire(end), "quote": deadline, "invited": wire(start + 12 * HOUR)}
    assert dues(home) == {**expected, "joinable": deadline}
    counters = {"inviteCount": 2, "enterCount": 1, "quotingCount": 2, "endCount": 1, "bidCount": 1, "questionCount": 0}
    assert home["statistics"] == counters
    assert a.ids("project", queue="won") == [won.id]
    assert "甲字号" not in str(home_of(b))
    for queue in ("determine", "overdue", "quoted"):
        assert list(b.try_get("project/page", queue=queue).errors) == ["queue"]

    second.quote(a, "0.9", quotedType=2)
    joined.quote(a, "1")
    awarded.accept(a)
    travel(start + 12 * HOUR)
    assert listed(home_of(a)) == {
        "invited": [invited.id],
        "joinable": [urgent.id, open_call.id],
        "underWay": [second.id, joined.id],
    }
    blacklist(b)
    assert list(listed(home_of(b))) == ["underWay"]


def test_a_data_scope_on_its_own_part_holds_in_a_suppliers_queues(world, travel):
    Inquiry(world, travel, joined=[])
    assert home_of(world.a)["statistics"]["inviteCount"] == 1
    with as_system(HOME):
        rule = {"resource": participations.code, "type": 5, "condition": "isInvited = false"}
        world.a.user.roles.get().data_scopes.add(DataScope.objects.create(name="规则", **rule))
    assert home_of(world.a)["statistics"]["inviteCount"] == 0
