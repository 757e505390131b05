"""A stand-in ERP on loopback, and the calls that take data to and from it."""

from functools import cache

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from core.jobs import running
from core.kernel.actor import as_system
from fixtures.demo.erp import ncc_side
from fixtures.demo.erp.books import Books
from fixtures.demo.erp.server import StandIn
from modules.catalog.models import ErpPerson
from modules.erp import courier
from tests.support.world import HOME

CONNECTION, SYNC = "erp/connection", "requisitionPurchase/nccSyncRequisitionPurchaseByPkOrg"
SECRET, TODAY = "pale-otter-5150", "2030-03-04"
both_protocols = pytest.mark.parametrize("protocol", ["json", "ncc"])


@cache
def _key():
    return rsa.generate_private_key(65537, 2048)


@pytest.fixture
def protocol():
    return "json"


@pytest.fixture
def stand_in(settings):
    settings.OUTBOUND_HOSTS = ["127.0.0.1"]
    server = StandIn(Books(), SECRET, _key())
    server.start(poll_seconds=0.005)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def erp(world, stand_in, protocol):
    """Connected, and in use."""
    return Erp(world, stand_in, protocol)


def form(server, protocol="json", **changes):
    body = {"name": protocol, "protocol": protocol, "address": server.address, "secret": SECRET}
    if protocol == "ncc":
        body |= {"clientId": ncc_side.CLIENT_ID, "businessCentre": "01", "publicKey": server.ncc.public_key}
    return body | changes


def counts(report):
    return {name: n for name in ("added", "changed", "unchanged", "conflicts", "faults") if (n := report[name])}


def findings(report):
    return [(each["kind"], each["subject"], each["message"]) for each in report["findings"]]


class Erp:
    def __init__(self, world, server, protocol):
        self.world, self.server, self.books = world, server, server.books
        self.id = world.admin.post(f"{CONNECTION}/submit", form(server, protocol))["id"]
        world.admin.post(f"{CONNECTION}/enable", id=self.id)
        self.books.people = [{"code": "P1", "name": "采购员甲"}]
        with as_system(HOME):
            ErpPerson.objects.create(code="P1", name="采购员甲", user=world.buyer.user)

    def change(self, **fields):
        self.world.admin.post(f"{CONNECTION}/submit", {"id": self.id, **fields})

    def map(self, settings):
        self.world.admin.post(f"{CONNECTION}/saveMapping", {"id": self.id, "settings": settings})

    def put(self, number, *lines, **head):
        """A line is what differs from ten bolts for `world.buyer`. The ERP sees later changes to what this gives."""
        usual = {"code": "LS", "name": "螺栓", "unit": "件", "quantity": "10", "buyerCode": "P1"}
        bill = {"id": f"K-{number}", "number": number, "date": TODAY, "state": "approved", "orgCode": "101"}
        bill |= {"orgName": "总公司", **head}
        bill["lines"] = [{"id": f"{number}-{row}", **usual, **line} for row, line in enumerate(lines or [{}], 1)]
        self.books.put(bill)
        return bill

    def start_sync(self, **query):
        return self.world.manager.get(SYNC, **{"startDate": "2030-03-01", "endDate": TODAY, **query})["id"]

    def sync(self, **query):
        """Its report."""
        pk = self.start_sync(**query)
        assert running.run_next()
        job = self.world.manager.get("job/detail", id=pk)
        report = self.world.manager.get("erp/sync/detail", id=job["result"]["id"])
        assert (job["state"], job["message"]) == (report["state"], report["message"])
        return report

    def lines(self, number):
        [head] = self.world.manager.records("requisitionPurchase", srpCode_equal=number)
        return self.world.manager.records("purchaseMaterial", srpId=head["id"], ascs="id")

    def negotiable(self, number):
        """The ids of the requisition's lines, accepted and in offline negotiation."""
        ids = [line["id"] for line in self.lines(number)]
        for step in ("accept", "negotiate"):
            self.world.buyer.post(f"purchaseMaterial/{step}", {"ids": ids})
        return ids

    def terms(self, *ids, **more):
        terms = {"supplierId": self.world.a.supplier_id, "taxUnitPrice": "8.01", "taxRate": "0.13", **more}
        return {"purchaseMaterialVOList": [{"smId": pk, **terms} for pk in ids]}

    def order_lines(self, *ids, pushes=True, **terms):
        body = {**self.terms(*ids, **terms), "isPush": pushes}
        return self.world.buyer.post("purchaseOrder/autoOffSaveReqPurchaseOrder", body)[0]["id"]

    def order(self, *lines, pushes=True):
        """The id of an order for the whole of a new requisition. The courier has not run."""
        number = self.put(f"Q{len(self.books.requisitions) + 1}", *lines)["number"]
        self.sync()
        return self.order_lines(*self.negotiable(number), pushes=pushes)

    def detail(self, order):
        return self.world.buyer.get("purchaseOrder/detail", id=order)

    def pushed(self, order):
        """Its state and error after a round of the courier."""
        courier.send_due()
        detail = self.detail(order)
        return detail["pushStatusName"], detail["pushError"] or ""

    def push_again(self, order):
        return self.world.buyer.try_post("purchaseOrder/againPush", {"id": order})

    def take_back(self, order, quantity, row=0):
        line = self.detail(order)["purchaseMaterialVOList"][row]
        asked = self.world.buyer.post("accept/submit", {"orderLineId": line["id"], "num": quantity, "content": "多订"})
        self.world.manager.post("purchaseOrder/orderBack", {"id": asked["id"]})
