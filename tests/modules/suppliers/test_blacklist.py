from modules.messaging.models import Notice
from tests.support.calendar import HOUR, START, wire
from tests.support.contracts import contract_form
from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry, draft
from tests.support.world import holder_of, role


def try_black(who, supplier, reason="拒不供货", **more):
    return who.try_post("supplier/black", {"id": supplier.supplier_id, "blackReason": reason, **more})


def test_the_blacklist_takes_its_key_and_a_reason_and_keeps_its_history(world, travel):
    pk, editor = world.a.supplier_id, holder_of(role(*(f"supplierLibrary_{v}" for v in ("view", "edit", "delete"))))
    with nothing_written():
        try_black(editor, world.a).refusal(403)
        try_black(world.foreign_admin, world.a).refusal(404)
        assert try_black(world.manager, world.a, " ").errors == {"blackReason": "请填写加入黑名单的原因"}
        assert "300" in try_black(world.manager, world.a, "长" * 301).errors["blackReason"]
        assert "已被他人修改" in try_black(world.manager, world.a, version=9).refusal(409)
        assert "不在黑名单中" in world.manager.try_post("supplier/unblack", id=pk).refusal(409)
    assert not editor.post("supplier/submit", {"id": pk, "isBlack": True, "blackReason": "绕行"})["isBlack"]

    barred = try_black(world.manager, world.a, blackTime="2001-01-01 00:00:00").data
    assert (barred["isBlack"], barred["blackTime"], barred["blackReason"]) == (True, wire(START), "拒不供货")
    assert world.buyer.ids("supplier", inLibrary=False) == world.buyer.ids("supplier", isBlack=True) == [pk]
    assert pk not in world.buyer.ids("supplier", inLibrary=True)
    assert [each.get("supplier/checkBlack") for each in (world.colleague_of_a, world.b)] == [
        {"isBlack": True},
        {"isBlack": False},
    ]
    with nothing_written():
        assert "已在黑名单中" in try_black(world.manager, world.a, "另一个原因").refusal(409)
        editor.try_post("supplier/unblack", id=pk).refusal(403)
        # Either would free its credit code for a clean record.
        assert "移出后才能删除" in editor.try_post("supplier/remove", ids=pk).refusal(409)
        assert "黑名单" in editor.try_post("supplier/submit", {"id": pk, "orgCreditCode": "9" * 18}).refusal(400)
    kept = editor.post("supplier/submit", {**barred, "isBlack": False, "blackReason": "改写"})
    assert (kept["isBlack"], kept["blackReason"]) == (True, "拒不供货")

    travel(START + HOUR)
    freed = world.admin.post("supplier/unblack", id=pk)
    assert (freed["isBlack"], freed["blackTime"], freed["blackReason"]) == (False, None, None)
    reasons = [
        (revision["time"], revision["userName"], change["before"], change["after"])
        for revision in world.buyer.get("supplier/history", id=pk)
        for change in revision["changes"]
        if change["field"] == "blackReason"
    ]
    assert reasons == [
        (wire(START + HOUR), world.admin.user.real_name, "拒不供货", None),
        (wire(START), world.manager.user.real_name, None, "拒不供货"),
    ]


def test_whoever_blacklists_is_told_what_it_stops_and_pickers_let_go(world, travel):
    accepted, pending, chosen = (Inquiry(world, travel) for _ in range(3))
    for each in (accepted, pending, chosen):
        each.quote(world.a, "7.77")
    accepted.close().award((0, world.a, "10"))
    accepted.accept(world.a)
    pending.award((0, world.a, "10"))
    chosen.determine((0, world.a, "10"))
    quoted, _invited = Inquiry(world, travel), Inquiry(world, travel, joined=[], buyer=world.buyer2)
    quoted.quote(world.a, "7.77")
    world.buyer.post("project/submit", draft([world.a]))
    world.manager.post("annualContract/submit", contract_form(world.a))

    effects = world.manager.get("supplier/blackEffects", id=world.a.supplier_id)
    kinds = ["中标待接受", "已被选为中标供应商，尚未公布", "已报价", "已受邀或报名", "在邀请名单中", "年度合同"]
    assert sorted(each["effect"].partition("：")[0] for each in effects) == sorted(kinds)
    assert f"/project/detail?id={quoted.id}" in [each["link"] for each in effects]
    assert "7.77" not in str(effects)
    outsider = holder_of(role("supplierLibrary_view", "supplierLibrary_black"))
    unnamed = outsider.get("supplier/blackEffects", id=world.a.supplier_id)
    assert [(each["name"], each["link"]) for each in unnamed] == [(None, None)] * len(kinds)
    onlooker = holder_of(role("supplierLibrary_view", "supplierLibrary_black", "underwayP_view"))
    named = onlooker.get("supplier/blackEffects", id=world.a.supplier_id)
    [of_chosen] = [each["effect"] for each in named if each["link"] == f"/project/detail?id={chosen.id}"]
    assert of_chosen.startswith("已报价") and "已被选为" not in str(unnamed)

    assert try_black(outsider, world.a).status == 200
    told = Notice._base_manager.filter(key__contains="blacklisted").values_list("user__account", flat=True)
    assert sorted(told) == [*["buyer"] * 4, "buyer2"]
    assert "黑名单" in world.a.try_post("determineSupplier/accept", projectId=pending.id).refusal(403)

    def is_offered(path, **query):
        options = world.manager.get(f"{path}/options", field="supplierId", **query)
        return world.a.supplier_id in [each["value"] for each in options]

    assert not is_offered("annualContract")
    assert not is_offered("erp/supplier")
    assert is_offered("annualContract", searches=True)
