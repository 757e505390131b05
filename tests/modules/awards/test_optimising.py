import threading

import pytest

from modules.awards.optimising import scenarios, solver
from modules.awards.optimising.problem import Outcome, Solution
from modules.suppliers.models import Supplier
from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry
from tests.support.reviews import agree, review_by
from tests.support.world import blacklist, holder_of, role


@pytest.fixture
def sealed(world, travel):
    """Each supplier is the lowest on one line, and nobody quotes the fourth."""
    inquiry = Inquiry(world, travel, ["10", "10", "10", "1"])
    inquiry.quote(world.a, "10.00", "24.00", "33.00")
    inquiry.quote(world.b, "11.00", "20.00", "32.00")
    inquiry.quote(world.c, "15.00", "23.00", "30.00")
    return inquiry


@pytest.fixture
def inquiry(sealed, monkeypatch):
    """A process takes a moment to start, so only the first test has one."""
    monkeypatch.setattr(scenarios, "_explore", solver.explore)
    assert sealed.close().stage == "opened"
    return sealed


def try_optimize(inquiry, **rules):
    return inquiry.buyer.try_post("determineSupplier/optimize", {"projectId": inquiry.id, "isRate": 0, **rules})


def winners(world, scenario):
    letters = {getattr(world, letter).supplier_id: letter for letter in "abc"}
    return "".join(letters[each["supplierId"]] for each in scenario["determineSupplierList"])


def adopt(inquiry, scenario, choices=None):
    head = {"id": inquiry.id, "isRate": scenario["isRate"], "scenarioId": scenario["id"]}
    body = {"project": head, "determineSupplierList": choices or scenario["determineSupplierList"]}
    return inquiry.buyer.post("determineSupplier/save", body)


def kept(inquiry, viewer=None):
    return (viewer or inquiry.buyer).get("determineSupplier/scenarios", projectId=inquiry.id)


def test_a_scenario_is_saved_as_it_comes_and_its_reviewer_sees_it(world, sealed):
    reviewer = holder_of(role("work_todo_handle"))
    review_by(world, reviewer, "flow_5")
    assert "密封" in try_optimize(sealed).refusal(403)

    scenario = try_optimize(sealed.close(), maxSuppliers=1, isRate=1).data

    assert (scenario["total"], scenario["lowestTotal"], scenario["extra"]) == ("711.90", "678.00", "33.90")
    assert (winners(world, scenario), scenario["optimal"], scenario["unquotedCount"]) == ("bbb", True, 1)
    assert [each["note"] for each in scenario["determineSupplierList"]][:2] == ["按方案 1：最多 1 家供应商中标", ""]
    assert adopt(sealed, scenario)["invoiceTotalQuoted"] == "711.90"
    assert sealed.try_announce().status == 200
    [seen] = kept(sealed, reviewer)
    assert (seen["isAdopted"], seen["departures"], seen["isStale"]) == (True, 0, False)
    agree(reviewer)
    assert kept(sealed) == [seen]
    try_optimize(sealed).refusal(409)


def test_each_rule_gives_its_known_award(world, inquiry):
    a, b, c = (each.supplier_id for each in (world.a, world.b, world.c))
    first, second, third, _ = inquiry.lines
    Supplier._base_manager.filter(pk=c).update(score=0)
    usual = world.buyer.get("supplier/detail", id=a)["supplierLevelId"]
    cases = [
        ({}, "abc", "600.00"),
        ({"maxSuppliers": 2}, "bbc", "610.00"),
        ({"maxShare": "0.5"}, "abc", "600.00"),
        ({"maxShare": "0.49"}, "bac", "650.00"),
        ({"minOrderValue": "100.01"}, "bbc", "610.00"),
        ({"minLevelId": usual}, "abb", "620.00"),
        ({"together": [{"productIds": [first, third]}]}, "aba", "630.00"),
        ({"pinned": [{"productId": second, "supplierId": a}]}, "aac", "640.00"),
        ({"excluded": [{"supplierId": b}]}, "acc", "630.00"),
        ({"excluded": [{"productId": first, "supplierId": a}]}, "bbc", "610.00"),
    ]
    found = [
        (rules, winners(world, each), each["total"])
        for rules, _, _ in cases
        for each in [try_optimize(inquiry, **rules).data]
    ]
    assert found == cases
    assert [each["name"] for each in kept(inquiry)] == [f"方案 {number}" for number in range(5, 11)]


def test_each_rule_is_priced_alone(world, inquiry):
    scenario = try_optimize(inquiry, maxSuppliers=1, excluded=[{"supplierId": world.b.supplier_id}]).data

    assert [(each["text"], each["extra"]) for each in scenario["rules"]] == [
        ("最多 1 家供应商中标", "30.00"),
        ("排除：乙字号机电", "30.00"),
    ]
    assert (scenario["extra"], scenario["suppliers"][0]["share"]) == ("70.00", "1.0000")


def test_impossible_and_malformed_rules_are_named_and_nothing_is_kept(world, inquiry):
    a, first = world.a.supplier_id, inquiry.lines[0]
    pin = {"productId": first, "supplierId": a}
    refused = {
        "无法同时满足规则“最多 2 家供应商中标”、“单家份额不超过 49%”": {
            "maxSuppliers": 2,
            "maxShare": "0.49",
            "minOrderValue": 1,
        },
        "无法满足规则“单家金额不低于 1,000.00 元”": {"minOrderValue": 1000, "maxSuppliers": 3},
        "“排除：甲字号五金”：“螺栓0”没有可选的供应商": {"pinned": [pin], "excluded": [{"supplierId": a}]},
        "被指定给了两家": {"pinned": [pin, {**pin, "supplierId": world.b.supplier_id}]},
        "没有对“螺栓0”报价": {"pinned": [{**pin, "supplierId": world.d.supplier_id}]},
        "不在本次可分配": {"together": [{"productIds": [first, inquiry.lines[3]]}]},
        "至少要选两项": {"together": [{"productIds": [first, first]}]},
        "0.4 表示 40%": {"maxShare": 40},
        "最多中标家数": {"maxSuppliers": 0},
        "最低等级不存在": {"minLevelId": 10**9},
    }
    with nothing_written():
        for message, rules in refused.items():
            assert message in try_optimize(inquiry, **rules).refusal(400)


def test_the_total_sums_rounded_lines_and_the_first_quote_wins_a_tie(world, travel, monkeypatch):
    monkeypatch.setattr(scenarios, "_explore", solver.explore)
    inquiry = Inquiry(world, travel, ["0.5", "0.5"])
    for supplier in (world.b, world.a):
        inquiry.quote(supplier, "0.01", "0.03")

    scenario = try_optimize(inquiry.close()).data

    assert (scenario["total"], winners(world, scenario)) == ("0.03", "bb")


def test_time_running_out_is_never_called_optimal(world, inquiry, monkeypatch):
    award = dict.fromkeys(inquiry.lines[:3], world.b.supplier_id)
    monkeypatch.setattr(scenarios, "_explore", lambda *_: Outcome(Solution(award, 63000, 62999)))
    scenario = try_optimize(inquiry, maxSuppliers=1).data
    assert (scenario["optimal"], scenario["bound"], scenario["gap"]) == (False, "629.99", "0.0001")

    monkeypatch.setattr(scenarios, "_explore", lambda *_: Outcome(None))
    assert "也没能证明无解" in try_optimize(inquiry, maxSuppliers=1).refusal(409)


def test_a_full_queue_turns_the_next_away(sealed, monkeypatch):
    monkeypatch.setattr(scenarios._solvers, "admitted", threading.Semaphore(0))
    assert "稍后重试" in try_optimize(sealed.close()).refusal(409)


def test_a_scenario_goes_stale_and_a_departure_from_it_is_counted(world, inquiry):
    scenario = try_optimize(inquiry).data
    adopt(inquiry, scenario, scenario["determineSupplierList"][:2])
    assert (kept(inquiry)[0]["departures"], kept(inquiry)[0]["isStale"]) == (1, False)
    assert "不能删除" in world.buyer.try_post(
        "determineSupplier/removeScenario", projectId=inquiry.id, id=scenario["id"]
    ).refusal(409)

    blacklist(world.c)
    again = try_optimize(inquiry).data

    assert winners(world, again) == "abb"
    assert [each["isStale"] for each in kept(inquiry)] == [True, False]
    world.buyer.post("determineSupplier/removeScenario", projectId=inquiry.id, id=again["id"])
    # With one of its three bidders blacklisted.
    assert inquiry.try_announce(confirmFewBidders="true").status == 200
    assert [each["isStale"] for each in kept(inquiry)] == [True]


def test_after_a_rejection_only_what_was_reopened_is_worked_out(world, inquiry):
    adopt(inquiry, try_optimize(inquiry).data)
    assert inquiry.try_announce().status == 200
    inquiry.reject(world.c)

    scenario = try_optimize(inquiry).data

    assert (winners(world, scenario), scenario["total"]) == ("b", "320.00")
    assert [(each["isReselection"], each["departures"]) for each in kept(inquiry)] == [(False, 1), (True, 0)]
