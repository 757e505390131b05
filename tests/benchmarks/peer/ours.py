"""The five jobs, over HTTP. A time runs from connecting to the answer's last byte."""

import json
from contextlib import contextmanager
from functools import partial
from itertools import count
from urllib.parse import urlencode

from tests.benchmarks.installation import running, timed

LINES, SUPPLIERS, REQUISITION_LINES, PRODUCTS = 200, 10, 5000, 2000
# As near as we have to the eight that the peer is asked for: its product, description, quantity, unit, warehouse,
# party, date and state.
MEMBERS = "smName,smSpec,smNum,smUnit,inventoryOrg,buyerName,purchaseDate,acceptStateName"


@contextmanager
def ready(site):
    """For each job, an iterator that does it once more and gives the milliseconds."""
    with running(site, suppliers=SUPPLIERS, requisition_lines=REQUISITION_LINES) as ours:
        # Each inquiry takes one of each line's quantity.
        lines = ours.requisition_lines(LINES)
        ours.inquire(lines)
        _import(ours, "w", 5)
        yield {
            "list": _pages(ours, fields=MEMBERS),
            "whole": _pages(ours),
            "quote": (timed(job) for step, job in ours.steps(lines) if step == "quote" or _untimed(job)),
            "compare": _comparisons(ours, lines),
            "order": (ours.inquire(lines)["order"][0] for _ in count()),
            "import": (_import(ours, batch, PRODUCTS) for batch in count()),
        }


def _untimed(job):
    job()


def _reads(client, path, is_right, **query):
    answers, address = [], f"/api/{path}?{urlencode(query)}"
    client.send(address)
    while True:
        spent = timed(lambda: answers.append(client.send(address)[1]))
        assert is_right(json.loads(answers.pop())["data"])
        yield spent


def _pages(ours, **query):
    def is_right(page):
        return len(page["records"]) == 100 and page["total"] >= REQUISITION_LINES

    return _reads(ours.buyer, "purchaseMaterial/page", is_right, size=100, **query)


def _comparisons(ours, lines):
    def is_right(grid):
        return sum(len(line["quotes"]) for line in grid["quotedList"]) == LINES * SUPPLIERS

    ours.inquire(lines, until="open")
    project = ours.buyer.data("project/page", descs="id")["records"][0]["id"]
    yield from _reads(ours.buyer, "productSupplierQuoted/comparison", is_right, projectId=project)


def _import(ours, batch, size):
    kind, before = ours.manager.data("productType/list")[0]["name"], ours.manager.data("productLibrary/page")["total"]
    rows = [
        f"Hex bolt M{n % 30 + 3} lot {batch}-{n},I{batch}-{n:05},Zinc plated grade {n % 9},件,{kind}"
        for n in range(size)
    ]
    content = "\n".join(["产品名称,产品编号,产品规格,产品单位,产品类别", *rows])
    part = 'Content-Disposition: form-data; name="file"; filename="products.csv"'
    form = f"--edge\r\n{part}\r\n\r\n{content}\r\n--edge--\r\n"
    headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    spent = timed(partial(ours.manager.send, "/api/productLibrary/import-product", form.encode(), headers))
    assert ours.manager.data("productLibrary/page")["total"] == before + size
    return spent
