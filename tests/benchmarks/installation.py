"""A real server with the demo's data, suppliers enough, and no approval flows."""

import json
import subprocess
import time
from collections import defaultdict
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from core.kernel.clock import ZONE
from tests.site.processes import Client, wait_until

# Of each requisition line, by each project.
TAKEN = "1"
BEING_PUSHED = 2
SEED = "from tests.benchmarks.seeding import seed; seed({suppliers}, {requisition_lines})"


def wire(seconds_from_now):
    return f"{datetime.now(ZONE) + timedelta(seconds=seconds_from_now):%Y-%m-%d %H:%M:%S}"


def price(line, supplier):
    """As the peer's: no ties within a line, and the wins spread evenly."""
    return f"{(1000 + line * 13 + (line + supplier * 3) % 10 * 17) / 100:.2f}"


def timed(job):
    began = time.perf_counter()
    job()
    return (time.perf_counter() - began) * 1000


class Installation:
    def __init__(self, server, tokens):
        self.server = server
        self.buyer, self.manager, *self.suppliers = (
            Client(server.port, {"Authorization": f"Bearer {each}"}) for each in tokens
        )

    def save(self, lines, *, seconds=3600, status=1):
        head = {"projectType": 1, "procurementType": 1, "invoiceType": 3, "address": "一号仓库", "status": status}
        return self.buyer.data(
            "project/submit",
            {
                **head,
                "name": f"基准 {time.time_ns()}",
                "expirationTime": wire(seconds),
                "deliveryTime": wire(10**7),
                "productList": [{"smId": pk, "smNum": TAKEN} for pk in lines],
            },
        )

    def publish(self, lines, *, seconds=3600):
        """An open call that every supplier has joined."""
        project = self.save(lines, seconds=seconds, status=2)
        for supplier in self.suppliers:
            supplier.data("projectSupplier/accept", {}, projectId=project["id"])
        return project

    def inquire(self, lines, *, until="order"):
        """Takes `lines` through an inquiry. Gives each step's times in milliseconds."""
        times = defaultdict(list)
        for step, job in self.steps(lines):
            if step != until and until in times:
                break
            times[step].append(timed(job))
        return times

    def steps(self, lines):
        project, buyer = {}, self.buyer
        yield "publish", lambda: project.update(self.save(lines, seconds=30 * 86400, status=2))
        named = {"projectId": project["id"]}
        for number, supplier in enumerate(self.suppliers):
            supplier.data("projectSupplier/accept", {}, **named)
            yield "quote", partial(supplier.data, "productSupplierQuoted/submit", quotation(project, number))
        yield "open", partial(buyer.data, "demo/closeNow", {}, **named)
        compare = partial(buyer.data, "productSupplierQuoted/comparison", **named)
        grid = compare()["quotedList"]
        assert sum(len(line["quotes"]) for line in grid) == len(lines) * len(self.suppliers)
        yield from [("compare", compare)] * 5
        choices = [
            {"productId": line["productId"], "supplierId": line["lowestSupplierIds"][0], "determineAmount": TAKEN}
            for line in grid
        ]
        # These prices are patterned enough to raise a signal.
        award = {"project": {"id": project["id"], "determineRemark": "基准"}, "determineSupplierList": choices}
        yield "award", partial(buyer.data, "determineSupplier/save", award)
        yield "submit", partial(buyer.data, "determineSupplier/submit", {}, **named)
        for supplier in self.suppliers:
            yield "accept", partial(supplier.data, "determineSupplier/accept", {}, **named)
        yield "order", partial(buyer.data, "purchaseOrder/saveReqPurchaseOrder", named)
        assert buyer.data("purchaseOrder/page", **named)["total"] == len(self.suppliers)
        # Pushing them to the demo's ERP, in the same process, would be timed with whatever came next.
        assert wait_until(lambda: not buyer.data("purchaseOrder/page", pushStatus=BEING_PUSHED, **named)["total"], 60)

    def peak_megabytes(self):
        """Of the serving process. Linux alone tells."""
        lists = Path(f"/proc/{self.server.process.pid}/task").glob("*/children")
        reports = [Path(f"/proc/{pid}/status").read_text() for each in lists for pid in each.read_text().split()]
        return max((int(each.split("VmHWM:")[1].split()[0]) // 1024 for each in reports), default="unknown")

    def requisition_lines(self, count):
        pages = (
            self.buyer.data("purchaseMaterial/page", size=500, current=page + 1, smName="Hex")
            for page in range(-(-count // 500))
        )
        return [row["id"] for page in pages for row in page["records"]][:count]


def quotation(project, supplier):
    lines = [
        {"productId": line["id"], "quoted": price(n, supplier), "invoiceRate": "0.13"}
        for n, line in enumerate(project["productList"])
    ]
    return {"projectSupplier": {"projectId": project["id"]}, "productSupplierQuotedList": lines}


def in_shell(site, command):
    """What `command` prints, run on the installation's data."""
    words = [*site.program, "shell", "--verbosity=0", "--command", command]
    return subprocess.run(words, env=site.environment(XUNBI_DEMO="1"), stdout=subprocess.PIPE, check=True).stdout


@contextmanager
def running(site, *, suppliers, requisition_lines):
    with site.serving("demo") as server:
        tokens = in_shell(site, SEED.format(suppliers=suppliers, requisition_lines=requisition_lines))
        yield Installation(server, json.loads(tokens))
