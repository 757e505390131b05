"""Whatever everybody does, no project sticks, no price leaks, no quote is lost and nothing is awarded twice.

XUNBI_WALKS=200 takes that many walks, or more until every move has succeeded once.
"""

import os
import re
from collections import Counter
from decimal import Decimal

from django.db import transaction

from core.kernel.money import Price
from modules.awards.models import DROPPED, Award, AwardStatus
from modules.projects.models import FINISHED, Project, ProjectLine, Stage
from tests.modules.lifecycle.walk import QUANTITIES, Walk
from tests.support import reviews
from tests.support.calendar import DAY, START, from_now
from tests.support.purchasing import whereabouts
from tests.support.sweep import text_of

WALKS = int(os.environ.get("XUNBI_WALKS", "6"))
MOVES = 45
PRICE = re.compile(r"(?<![\d.])[78]\d{3}\.\d\d(?!\d)")

CALLING = (Walk.withdraw_quote, Walk.decline, Walk.invite_again, Walk.join, Walk.ask_for_more_time, Walk.agree)
DECIDING = {
    Walk.submit: 7,
    Walk.determine: 2,
    Walk.change_price: 2,
    Walk.restore_price: 2,
    Walk.fail_line: 2,
    Walk.fail: 1,
}
ANSWERING = {Walk.accept: 2, Walk.reject: 3, Walk.withdraw_award: 1, Walk.order: 1}
# What somebody would think of doing in each state. One move in five is any at all.
LIKELY = {
    Stage.QUOTING: {Walk.quote: 14, **dict.fromkeys(CALLING, 1)},
    Stage.OPENED: {**DECIDING, Walk.call_second_round: 5},
    Stage.REQUOTING: {Walk.wait_a_minute: 3, Walk.quote: 8, Walk.withdraw_quote: 1, Walk.cancel_second_round: 2},
    Stage.AWARD_REVIEW: {Walk.agree: 5, Walk.veto: 2, Walk.recall: 1, Walk.reject: 1, Walk.accept_after_all: 1},
    Stage.AWARD_REJECTED: {**DECIDING, Walk.accept_after_all: 2, Walk.call_second_round: 1, Walk.fail: 3},
    Stage.AWAITING_ACCEPTANCE: ANSWERING,
    Stage.RESELECTING: {**DECIDING, **ANSWERING, Walk.accept_after_all: 3, Walk.reopen: 2},
    Stage.FAILED: {Walk.reopen: 1},
    Stage.ENDED: {Walk.order: 1},
}
for sealed in (Stage.QUOTING, Stage.REQUOTING):
    LIKELY[sealed][Walk.reach_the_deadline] = 3
ANY = [*dict.fromkeys(move for moves in LIKELY.values() for move in moves), Walk.wait, Walk.turn_blacklist]
# The states outside which each must be refused, by name.
ONLY_IN = {
    **dict.fromkeys(DECIDING, (Stage.OPENED, Stage.RESELECTING, Stage.AWARD_REJECTED)),
    **dict.fromkeys((Walk.quote, Walk.withdraw_quote), (Stage.QUOTING, Stage.REQUOTING)),
    **dict.fromkeys((Walk.invite_again, Walk.ask_for_more_time), (Stage.QUOTING,)),
    Walk.call_second_round: (Stage.OPENED, Stage.AWARD_REJECTED, Stage.REQUOTING),
    Walk.cancel_second_round: (Stage.REQUOTING,),
    Walk.reopen: (Stage.OPENED, Stage.RESELECTING, Stage.AWARD_REJECTED, Stage.FAILED),
}
READS = [
    ("project/detail", {}),
    ("project/events", {}),
    ("blade-desk/notice/page", {"size": 100}),
    ("determineSupplier/detail", {}),
    ("dataReport/getDataReportList", {"size": 100}),
    ("productSupplierQuoted/exportQuotedPriceComparison", {"isSecond": 2}),
    *(("productSupplierQuoted/comparison", {"quotedType": number}) for number in (1, 2)),
]
SUPPLIERS_READS = [
    ("project/detail", {}),
    ("blade-desk/notice/page", {"size": 100}),
    ("determineSupplier/result", {}),
    *(("productSupplierQuoted/detail", {"quotedType": number}) for number in (1, 2)),
]


def test_random_walks(world, travel):
    for category in (reviews.AWARD, reviews.CHANGE):
        reviews.review_by(world, world.reviewer, category)
    done = Counter()
    for seed in range(2 * WALKS):
        travel(START)
        with transaction.atomic():
            take(Walk(world, travel, seed), done, trail=[seed])
            transaction.set_rollback(True)
        untried = [move.__name__ for move in ANY if not done[move.__name__]]
        if seed + 1 >= WALKS and not untried:
            break
    assert untried == [], "the walks should succeed at everything"


def take(walk, done, trail):
    for _ in range(MOVES):
        stage = walk.project["stage"]
        weights = [weight if done[move.__name__] else 2 * weight for move, weight in LIKELY[stage].items()]
        [move] = walk.chance.choices([*LIKELY[stage]], weights)
        move = walk.chance.choice(ANY) if walk.chance.random() < 0.2 else move
        answer = move(walk)
        trail.append(f"{stage}: {move.__name__} {answer.status if answer else ''}")
        done[move.__name__] += answer is None or answer.status == 200
        if stage not in ONLY_IN.get(move, Stage):
            assert answer.status in (404, 409) and (answer.status == 404 or "当前状态" in answer.message), (
                answer,
                trail,
            )
        walk.look()
        check(walk, trail)
        if stage == Stage.ENDED:
            break
    finish(walk, trail)
    check(walk, trail)


def check(walk, trail):
    try:
        no_quote_is_lost(walk)
        no_price_leaks(walk)
        nothing_is_awarded_twice(walk)
    except AssertionError as failure:
        failure.add_note("\n".join(map(str, trail)))
        raise


def no_quote_is_lost(walk):
    is_open = {1: walk.project["openTime"], 2: walk.project["secondOpenTime"]}
    walk.opened |= {price for number, quotes in walk.quotes.items() if is_open[number] for price in quotes.values()}
    if is_open[walk.inquiry.round]:
        lines = enumerate(walk.inquiry.comparison()["quotedList"])
        shown = {(n, quote["supplierId"]): quote["quoted"] for n, line in lines for quote in line["quotes"]}
        assert shown == walk.effective()


def no_price_leaks(walk):
    world, everything = walk.world, set().union(*walk.typed.values())
    supplier, staff = walk.chance.choice(walk.suppliers), walk.chance.choice([world.admin, world.buyer, world.reviewer])
    for who, reads, known in ((staff, READS, walk.opened), (supplier, SUPPLIERS_READS, walk.typed[supplier])):
        path, query = walk.chance.choice(reads)
        text = text_of(who.try_get(path, id=walk.inquiry.id, projectId=walk.inquiry.id, **query))
        secrets = everything - known
        secrets |= {str(Price(Decimal(price), Decimal("0.13")).gross) for price in secrets}
        assert secrets.isdisjoint(PRICE.findall(text)), (who, path)
        rivals = [each.user.party.name for each in walk.suppliers if each is not supplier]
        assert who is staff or not any(name in text for name in rivals), (who, path)


def nothing_is_awarded_twice(walk):
    held, accepted = Counter(), Counter()
    for line in ProjectLine._base_manager.select_related("project"):
        awards = list(Award._base_manager.filter(line=line).exclude(status__in=DROPPED))
        awarded = sum(award.quantity for award in awards)
        assert awarded <= (0 if line.is_failed or line.project.stage == Stage.FAILED else line.quantity)
        if is_over := line.project.stage in FINISHED:
            assert {award.status for award in awards} <= {AwardStatus.ACCEPTED}
        held[line.source_id] += awarded if is_over or line.is_failed else line.quantity
        accepted[line.source_id] += sum(award.quantity for award in awards if award.status == AwardStatus.ACCEPTED)
    n = walk.chance.randrange(len(walk.sources))
    left, _, won, ordered = map(Decimal, whereabouts(walk.world.buyer, source := walk.sources[n]))
    assert (left, won + ordered) == (QUANTITIES[n] - held[source], accepted[source]) and left >= 0


def finish(walk, trail):
    """With every supplier silent, the buyer, the reviewer and the clock can always bring it to an end."""
    buyer, inquiry = walk.world.buyer, walk.inquiry
    for _ in range(6):
        walk.travel(from_now(4 * DAY))
        walk.look()
        project = walk.project
        trail.append(f"finishing from {project['stage']}")
        pending = [part["supplierId"] for part in project["projectSupplierList"] if part["outcome"] == "pending"]
        if project["stage"] in FINISHED:
            break
        if project["stage"] == Stage.AWARD_REVIEW:
            reviews.agree(walk.world.reviewer)
        elif pending:
            for supplier in pending:
                buyer.post("determineSupplier/withdraw", projectId=inquiry.id, supplierId=supplier)
        elif "fail" in project["actions"]:
            assert inquiry.try_fail().status == 200, trail
        else:
            inquiry.award()
    assert not Project._base_manager.exclude(state__in=FINISHED).exists(), trail
    assert reviews.tasks_of(walk.world.reviewer) == [], trail
