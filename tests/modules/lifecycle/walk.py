"""Random acts on one project by its buyer, its suppliers, a reviewer and the clock, and a record of what they said."""

import random
from collections import defaultdict
from datetime import UTC, datetime
from decimal import Decimal

from modules.suppliers.models import Supplier
from tests.support import reviews
from tests.support.calendar import DAY, HOUR, MINUTE, SECOND, SHANGHAI, from_now, wire
from tests.support.hearing import run_worker
from tests.support.inquiry import Inquiry
from tests.support.world import requisition_line

QUANTITIES = (10, 4, 6)


class Walk:
    """A move gives the server's answer, or None if it called nothing. Few check that they are allowed."""

    def __init__(self, world, travel, seed):
        self.world, self.travel, self.chance = world, travel, random.Random(seed)
        self.suppliers = [world.a, world.b, world.c, world.d]
        self.sources = [requisition_line(world.buyer, quantity).pk for quantity in QUANTITIES[:2]]
        # No price is used twice, and none with tax equals another without.
        self.prices = [f"{fen / 100:.2f}" for fen in self.chance.sample(range(700001, 789999), 2000)]
        # Every price that anybody has typed, by the supplier that it is of; and those that staff may have seen.
        self.typed, self.opened = defaultdict(set), set()
        self.inquiry = Inquiry(
            world,
            travel,
            [*({"smId": pk} for pk in self.sources), str(QUANTITIES[2])],
            invited=self.suppliers[:3],
            joined=[],
            procurementType=self.chance.choice([2, 3]),
            supplierResponseTime=self.chance.choice([12, 72]),
            isStatutory=self.chance.random() < 0.15,
        )
        self.begin()

    def begin(self):
        # By round, {(line, supplier id): price}. The buyer's changes have the round of the price that they replace.
        self.quotes, self.changes = {1: {}, 2: {}}, {}
        self.look()

    def look(self):
        self.project = self.inquiry.detail()
        deadline = self.project["secondEndTime"] or self.project["expirationTime"]
        self.inquiry.round = 1 + self.project["secondQuotedStatus"]
        self.inquiry.deadline = datetime.fromisoformat(deadline).replace(tzinfo=SHANGHAI).astimezone(UTC)

    def effective(self):
        """What the comparison must show, once the current round is open."""
        return {
            key: self.changes.get((number, key), price)
            for number, quotes in self.quotes.items()
            for key, price in quotes.items()
        }

    def _likely(self, is_fitting):
        """Mostly a supplier whose row in the project fits."""
        fitting = {part["supplierId"] for part in self.project["projectSupplierList"] if is_fitting(part)}
        likely = [each for each in self.suppliers if each.supplier_id in fitting]
        return self.chance.choice(likely if likely and self.chance.random() < 0.85 else self.suppliers)

    def _post(self, who, path, **query):
        return who.try_post(path, projectId=self.inquiry.id, **query)

    def _line(self):
        return self.chance.randrange(len(self.inquiry.lines))

    def _offer(self):
        line, pk = self.chance.choice([*self.effective()] or [(0, self.world.a.supplier_id)])
        return line, next(each for each in self.suppliers if each.supplier_id == pk)

    def _round_of(self, key):
        return 2 if key in self.quotes[2] else 1

    def _price_for(self, supplier):
        self.typed[supplier].add(price := self.prices.pop())
        return price

    def join(self):
        return self._post(self._likely(lambda part: part["responseStatus"] == "NOT"), "projectSupplier/accept")

    def decline(self):
        return self._post(self.chance.choice(self.suppliers), "projectSupplier/reject")

    def invite_again(self):
        supplier = self._likely(lambda part: part["responseStatus"] in ("NOT", "TIMEOUT", "REJECT"))
        if self.chance.random() < 0.5:
            self._post(supplier, "projectSupplier/reject")
        return self._post(self.world.buyer, "projectSupplier/invite", supplierId=supplier.supplier_id)

    def quote(self):
        supplier = self.chance.choice(self.suppliers)
        if self.project["stage"] == "quoting":
            self._post(supplier, "projectSupplier/accept")
        prices = [self._price_for(supplier) if self.chance.random() < 0.8 else None for _ in self.inquiry.lines]
        answer = self.inquiry.try_quote(supplier, *prices)
        if answer.status == 200:
            sent = {(line, supplier.supplier_id): price for line, price in enumerate(prices) if price}
            self.quotes[self.inquiry.round] |= sent
        return answer

    def withdraw_quote(self):
        supplier = self._likely(lambda part: part["secondQuoteTime" if self.inquiry.round == 2 else "quoteTime"])
        answer = self._post(supplier, "productSupplierQuoted/withdraw")
        if answer.status == 200:
            for line in range(len(self.inquiry.lines)):
                self.quotes[self.inquiry.round].pop((line, supplier.supplier_id), None)
        return answer

    def wait(self):
        self.travel(from_now(self.chance.choice([MINUTE, HOUR, 13 * HOUR, 4 * DAY])))
        if self.chance.random() < 0.5:
            run_worker()

    def wait_a_minute(self):
        self.travel(from_now(MINUTE))

    def reach_the_deadline(self):
        self.travel(max(from_now(SECOND), self.inquiry.deadline + self.chance.choice([-1, 0, 0, 1]) * SECOND))

    def ask_for_more_time(self):
        body = {
            "projectId": self.inquiry.id,
            "changeTitle": "延期",
            "expirationTime": wire(self.inquiry.deadline + DAY),
        }
        return self.world.manager.try_post("projectChange/submit", {**body, "status": 2})

    def call_second_round(self):
        start = from_now(MINUTE)
        return self.inquiry.try_second_round(start, start + HOUR)

    def cancel_second_round(self):
        return self.world.buyer.try_post("project/cancelSecondInquiry", id=self.inquiry.id)

    def change_price(self):
        line, supplier = self._offer()
        answer = self.inquiry.try_change_price(line, supplier, price := self._price_for(supplier))
        if answer.status == 200:
            key = line, supplier.supplier_id
            self.changes[self._round_of(key), key] = price
            self.opened.add(price)
        return answer

    def restore_price(self):
        line, supplier = self._offer()
        if self.changes:
            _, (line, pk) = self.chance.choice([*self.changes])
            supplier = next(each for each in self.suppliers if each.supplier_id == pk)
        answer = self.inquiry.try_restore_price(line, supplier)
        if answer.status == 200:
            key = line, supplier.supplier_id
            del self.changes[self._round_of(key), key]
        return answer

    def determine(self):
        """Shares out what the server says is open, and now and then one more."""
        detail = self.world.buyer.try_get("determineSupplier/detail", projectId=self.inquiry.id)
        open_lines = detail.data["openLines"] if detail.status == 200 else []
        awards = []
        for line, open_line in enumerate(open_lines):
            left = int(Decimal(open_line["openNum"])) + (self.chance.random() < 0.1)
            bidders = [each for each in self.suppliers if (line, each.supplier_id) in self.effective()]
            for supplier in self.chance.sample(bidders, min(len(bidders), 2)):
                if quantity := self.chance.choice([left, left // 2]):
                    awards.append((line, supplier, quantity))
                    left -= quantity
        return self.inquiry.try_determine(*awards)

    def submit(self):
        self.determine()
        return self.inquiry.try_announce(confirmFewBidders="true")

    def _review(self, decide, who):
        tasks = reviews.tasks_of(self.world.reviewer)
        return decide(who, tasks[0]) if tasks else None

    def agree(self):
        return self._review(reviews.try_agree, self.world.reviewer)

    def veto(self):
        return self._review(reviews.try_reject, self.world.reviewer)

    def recall(self):
        return self._review(reviews.try_withdraw, self.world.buyer)

    def _pending(self):
        return self._likely(lambda part: part["outcome"] == "pending")

    def accept(self):
        return self._post(self._pending(), "determineSupplier/accept")

    def reject(self):
        return self._post(self._pending(), "determineSupplier/reject")

    def accept_after_all(self):
        supplier = self._likely(lambda part: part["outcome"] == "rejected")
        return self._post(supplier, "determineSupplier/accept", afterAll="true")

    def withdraw_award(self):
        self.travel(from_now(self.chance.choice([SECOND, 4 * DAY])))
        return self._post(self.world.buyer, "determineSupplier/withdraw", supplierId=self._pending().supplier_id)

    def fail_line(self):
        return self.inquiry.try_fail_lines(self._line())

    def fail(self):
        return self.inquiry.try_fail()

    def reopen(self):
        answer = self.inquiry.try_reopen([each for each in self.suppliers if not self._supplier(each).is_blacklisted])
        if answer.status == 200:
            self.inquiry.id, self.inquiry.lines = answer.data["id"], [x["id"] for x in answer.data["productList"]]
            self.begin()
        return answer

    def order(self):
        return self.inquiry.try_order()

    def _supplier(self, caller):
        return Supplier._base_manager.get(pk=caller.supplier_id)

    def turn_blacklist(self):
        supplier = self._supplier(self.chance.choice(self.suppliers))
        Supplier._base_manager.filter(pk=supplier.pk).update(is_blacklisted=not supplier.is_blacklisted)
