"""One project, walked through the API by a buyer and suppliers."""

from itertools import count

from tests.support.calendar import DAY, HOUR, MINUTE, SECOND, from_now, wire

_serial = count(1)


def typed_line(quantity, number=0):
    return {"smCode": f"LS{number}", "smName": f"螺栓{number}", "smSpec": "M8", "smUnit": "件", "smNum": quantity}


def draft(invited, lines=("10",), **head):
    """A `project/submit` body. A line is a quantity, or the whole row."""
    return {
        "name": f"紧固件询价{next(_serial)}",
        "projectType": 1,
        "procurementType": 2,
        "invoiceType": 3,
        "supplierResponseTime": 24,
        "expirationTime": wire(from_now(DAY)),
        "deliveryTime": wire(from_now(30 * DAY)),
        "address": "一号仓库",
        "status": 1,
        "productList": [row if isinstance(row, dict) else typed_line(row, n) for n, row in enumerate(lines)],
        "projectSupplierList": [{"supplierId": each.supplier_id} for each in invited],
        **head,
    }


class Inquiry:
    """Published by `world.buyer`. By default A, B and C are invited and have accepted."""

    def __init__(self, world, travel, lines=("10",), *, invited=None, joined=None, buyer=None, **head):
        self.buyer, self.travel, self.deadline = buyer or world.buyer, travel, from_now(DAY)
        self.round = 1
        invited = [world.a, world.b, world.c] if invited is None else invited
        project = self.buyer.post("project/submit", draft(invited, lines, **{"status": 2, **head}))
        self.id, self.lines = project["id"], [line["id"] for line in project["productList"]]
        for supplier in invited if joined is None else joined:
            supplier.post("projectSupplier/accept", projectId=self.id)

    def detail(self, viewer=None):
        return (viewer or self.buyer).get("project/detail", id=self.id)

    @property
    def stage(self):
        return self.detail()["stage"]

    def events(self):
        return [event["action"] for event in self.buyer.get("project/events", id=self.id)["records"]]

    def quotation(self, *prices, rate="0.13", typed="quoted", files=None, **rest):
        """A price for each line in turn; None leaves that line unnamed."""
        return {
            "projectSupplier": {"projectId": self.id, **({} if files is None else {"enclosure": files})},
            "quotedType": self.round,
            "productSupplierQuotedList": [
                {"productId": line, typed: price, "invoiceRate": rate}
                for line, price in zip(self.lines, prices, strict=False)
                if price is not None
            ],
            **rest,
        }

    def try_quote(self, supplier, *prices, **options):
        return supplier.try_post("productSupplierQuoted/submit", self.quotation(*prices, **options))

    def quote(self, supplier, *prices, **options):
        return self.try_quote(supplier, *prices, **options).data

    def own_quote(self, supplier, **query):
        return supplier.get("productSupplierQuoted/detail", projectId=self.id, **query)

    def own_prices(self, supplier):
        return [line["quoted"] for line in self.own_quote(supplier)["productSupplierQuotedList"]]

    def close(self):
        self.travel(self.deadline + SECOND)
        return self

    def try_second_round(self, start, end):
        body = {"id": self.id, "secondStartTime": start and wire(start), "secondEndTime": end and wire(end)}
        return self.buyer.try_post("project/secondInquiry", body)

    def second_round(self):
        """Calls one of an hour, and moves to its start."""
        start = from_now(MINUTE)
        self.round, self.deadline = 2, start + HOUR
        assert self.try_second_round(start, self.deadline).status == 200
        self.travel(start)
        return self

    def try_change_price(self, line, supplier, price="90.00", **more):
        offer = {"projectId": self.id, "productId": self.lines[line], "supplierId": supplier.supplier_id}
        body = {**offer, "finalPrice": price, "finalTaxRate": "0.13", "note": "电话议价", **more}
        return self.buyer.try_post("determineSupplier/changePrice", body)

    def try_restore_price(self, line, supplier):
        offer = {"projectId": self.id, "productId": self.lines[line], "supplierId": supplier.supplier_id}
        return self.buyer.try_post("determineSupplier/restorePrice", **offer)

    def prices(self, **query):
        """For each line, the prices before tax that are compared, in the order of the suppliers' ids."""
        return [[quote["quoted"] for quote in line["quotes"]] for line in self.comparison(**query)["quotedList"]]

    def comparison(self, **query):
        return self.buyer.get("productSupplierQuoted/comparison", projectId=self.id, **query)

    def determination(self, *awards, note="兼顾交期", **head):
        """An award is (line index, supplier, quantity)."""
        return {
            "project": {"id": self.id, **head},
            "determineSupplierList": [
                {"productId": self.lines[n], "supplierId": who.supplier_id, "determineAmount": quantity, "note": note}
                for n, who, quantity in awards
            ],
        }

    def try_determine(self, *awards, **options):
        return self.buyer.try_post("determineSupplier/save", self.determination(*awards, **options))

    def determine(self, *awards, **options):
        return self.try_determine(*awards, **options).data

    def try_announce(self, **query):
        return self.buyer.try_post("determineSupplier/submit", projectId=self.id, **query)

    def award(self, *awards, **options):
        self.determine(*awards, **options)
        assert self.try_announce(confirmFewBidders="true").status == 200

    def accept(self, *suppliers):
        for supplier in suppliers:
            supplier.post("determineSupplier/accept", projectId=self.id)

    def reject(self, supplier):
        supplier.post("determineSupplier/reject", projectId=self.id)

    def won_by(self, supplier, *prices, **options):
        """`supplier` alone quotes, and wins and accepts everything."""
        self.quote(supplier, *prices, **options)
        lines = self.close().detail()["productList"]
        self.award(*((n, supplier, line["smNum"]) for n, line in enumerate(lines)))
        self.accept(supplier)
        return self

    def try_order(self, *parts):
        body = {"projectId": self.id, **({"purchaseMaterialVOList": parts} if parts else {})}
        return self.buyer.try_post("purchaseOrder/saveReqPurchaseOrder", body)

    def order(self, *parts):
        return self.try_order(*parts).data

    def orders(self):
        return self.buyer.records("purchaseOrder", projectId=self.id)

    def try_fail(self):
        return self.buyer.try_post("project/fail", {"id": self.id, "endReason": "预算取消"})

    def try_fail_lines(self, *lines, reason="报价过高"):
        body = {"projectId": self.id, "productIds": [self.lines[n] for n in lines], "reason": reason}
        return self.buyer.try_post("determineSupplier/fail", body)

    def try_reopen(self, invited, **head):
        """With what the server proposes, as the editor does."""
        old, proposed = self.detail(), self.buyer.try_get("project/reopening", projectId=self.id)
        rows = {row["id"]: row for row in old["productList"]}
        wanted = proposed.data["productList"] if proposed.status == 200 else []
        lines = [{**rows[line["productId"]], "smNum": line["smNum"]} for line in wanted]
        body = draft(invited, lines, **{"id": self.id, "isReopen": True, "name": old["name"], "status": 2, **head})
        return self.buyer.try_post("project/submit", body)
