"""Whatever buyers do, in whatever order, nothing is ordered twice and nothing is lost.

The walk keeps books of its own, from what each call was asked and whether it succeeded. They never read the ledger.
"""

import random
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

import pytest

from tests.support.contracts import contract, day, wanted
from tests.support.inquiry import Inquiry, draft
from tests.support.purchasing import ANNUAL, OFFLINE, PARTS, terms, try_decide, try_handle, try_order, try_return

DEMAND, MOVES, SEEDS = Decimal("20.0003"), 60, range(2)
NOTHING, GRAIN = Decimal(0), Decimal("0.0001")


@dataclass
class Won:
    inquiry: Inquiry
    unordered: Decimal
    returned: Decimal = NOTHING


@dataclass
class Placed:
    order: dict
    standing: Decimal
    won: Won | None
    has_returns: bool = False


class Walk:
    def __init__(self, world, travel, seed):
        self.world, self.travel, self.buyer, self.chance = world, travel, world.buyer, random.Random(seed)
        self.pk, self.route = wanted(world.buyer, quantity=DEMAND), "restore"
        self.drafts, self.wins, self.orders = {}, [], []

    @property
    def books(self):
        """In the pool, in drafts, awarded, and ordered."""
        held = [self.drafts.values(), [won.unordered for won in self.wins], [each.standing for each in self.orders]]
        sums = [sum(quantities, NOTHING) for quantities in held]
        return [DEMAND - sum(sums), *sums]

    def free_on(self, route):
        """A buyer usually moves the line to the route that they want."""
        if self.route != route and self.chance.random() < 0.8:
            self.reroute("restore" if self.route != "restore" else route)
        return self.books[0] if self.route == route else NOTHING

    def about(self, limit):
        """Usually some of it, and otherwise all of it or a grain too much."""
        some = (limit * self.chance.randint(1, 40) / 100).quantize(GRAIN)
        return max(GRAIN, self.chance.choices([some, limit, limit + GRAIN], [12, 1, 3])[0])

    def expect(self, answer, succeeds):
        assert answer.status in ((200,) if succeeds else (400, 409)), answer
        return succeeds

    def reroute(self, verb=None):
        verb = verb or self.chance.choice(["restore", "negotiate", "terminate"])
        starts = {
            "restore": ("negotiate", "terminate"),
            "negotiate": ("restore",),
            "terminate": ("restore", "negotiate"),
        }
        is_open = self.route in starts[verb] and (verb == "restore" or self.books[0] > 0)
        if self.expect(try_handle(self.buyer, verb, self.pk), is_open):
            self.route = verb
        return is_open

    def draft(self):
        free, quantity = self.free_on("restore"), self.about(self.books[0])
        answer = self.buyer.try_post(
            "project/submit", draft([self.world.a], [{"smId": self.pk, "smNum": str(quantity)}])
        )
        if fits := self.expect(answer, quantity <= free):
            self.drafts[answer.data["id"]] = quantity
        return fits

    def discard(self):
        if self.drafts:
            self.buyer.post("project/remove", ids=self.drafts.popitem()[0])
            return True
        return None

    def inquire(self):
        """The project fails, or wins some of what it asked for. The rest goes back."""
        if not (free := self.free_on("restore")):
            return None
        asked, winner = min(free, self.about(free)), self.world.a
        inquiry = Inquiry(self.world, self.travel, [{"smId": self.pk, "smNum": str(asked)}], invited=[winner])
        if self.chance.random() < 0.25:
            assert inquiry.close().stage == "failed"
            return False
        awarded = min(asked, self.about(asked))
        inquiry.quote(winner, "1000")
        inquiry.close().award((0, winner, str(awarded)))
        inquiry.accept(winner)
        self.wins.append(Won(inquiry, awarded))
        return True

    def order_won(self):
        if not self.wins:
            return None
        won = self.chance.choice(self.wins)
        quantity = self.about(limit := won.unordered + min(won.returned, self.free_on("restore")))
        answer = won.inquiry.try_order({"smId": self.pk, "num": str(quantity)})
        if fits := self.expect(answer, quantity <= limit):
            regained = max(NOTHING, quantity - won.unordered)
            won.unordered, won.returned = won.unordered + regained - quantity, won.returned - regained
            self.orders.append(Placed(answer.data[0], quantity, won))
        return fits

    def order_by_contract(self):
        return self.order_directly(ANNUAL, "restore", {"smId": self.pk})

    def order_as_negotiated(self):
        return self.order_directly(OFFLINE, "negotiate", terms(self.pk, self.world.b))

    def order_directly(self, path, route, part):
        free, quantity = self.free_on(route), self.about(self.books[0])
        answer = try_order(self.buyer, path, {**part, "num": str(quantity)})
        if fits := self.expect(answer, quantity <= free):
            self.orders.append(Placed(answer.data[0], quantity, None))
        return fits

    def give_back(self):
        if not self.orders:
            return None
        placed = self.chance.choice(self.orders)
        quantity = self.about(placed.standing)
        answer = try_return(self.buyer, placed.order, str(quantity))
        if not self.expect(answer, quantity <= placed.standing):
            return False
        placed.has_returns, agrees = True, self.chance.random() < 0.8
        self.expect(try_decide(self.world.manager, answer.data, agrees=agrees, acceptReason="已核实"), True)
        if agrees:
            placed.standing -= quantity
            if placed.won:
                placed.won.returned += quantity
        return True

    def delete(self):
        if not self.orders:
            return None
        placed = self.chance.choice(self.orders)
        answer = self.world.manager.try_post("purchaseOrder/remove", ids=placed.order["id"])
        if goes := self.expect(answer, not placed.has_returns):
            self.orders.remove(placed)
            if placed.won:
                placed.won.unordered += placed.standing
        return goes


WEIGHTS = {
    Walk.reroute: 1,
    Walk.draft: 2,
    Walk.discard: 2,
    Walk.inquire: 2,
    Walk.order_won: 4,
    Walk.order_by_contract: 2,
    Walk.order_as_negotiated: 3,
    Walk.give_back: 4,
    Walk.delete: 3,
}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_walk(world, travel, seed):
    contract(world, endDate=day(MOVES * 2))
    walk, done = Walk(world, travel, seed), Counter()
    for move in walk.chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=MOVES):
        done[move.__name__] += bool(move(walk))
        line = world.buyer.get("purchaseMaterial/detail", id=walk.pk)
        shown = [Decimal(line[wire]) for wire in ("availableNum", "inquiringNum", "awardedNum", "orderedNum")]
        assert shown == walk.books and min(shown) >= 0, move.__name__

    lines = [line for order in world.buyer.records("purchaseOrder") for line in order_lines(world, order)]
    assert sum(Decimal(line["num"]) - Decimal(line["returnedNum"]) for line in lines) == walk.books[-1]
    assert len(+done) >= len(WEIGHTS) - 1, "the walk should try nearly everything"


def order_lines(world, order):
    return world.buyer.get("purchaseOrder/detail", id=order["id"])[PARTS]
