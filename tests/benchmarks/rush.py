"""200 suppliers send 200-line quotes just before a deadline while buyers browse, on each database.

.venv/bin/python -m tests.benchmarks.rush

Half arrive through the last minute, and half in its last two seconds. It exits 1 if any is refused or lost.
"""

import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from statistics import median

from core.kernel.clock import ZONE
from core.site.checkout import scratch_postgres
from tests.benchmarks.installation import price, quotation, running
from tests.site.processes import Site

SUPPLIERS, LINES, BUYERS, LEAD, SIGN_INS = 200, 200, 4, 75, 24
BROWSED = ("project/page", "purchaseMaterial/page", "dashboard/home")


def rush(site):
    with running(site, suppliers=SUPPLIERS, requisition_lines=LINES) as ours:
        project, draw = ours.publish(ours.requisition_lines(LINES), seconds=LEAD), random.Random(1)
        deadline = datetime.fromisoformat(project["expirationTime"]).replace(tzinfo=ZONE).timestamp()

        def quote(number, early):
            body = quotation(project, number)
            time.sleep(max(0, deadline - early - time.time()))
            began = time.time()
            return ours.suppliers[number].call("productSupplierQuoted/submit", body)["code"], time.time() - began

        def browse(_):
            codes = []
            while time.time() < deadline + 5:
                codes += [ours.buyer.call(path)["code"] for path in BROWSED]
                time.sleep(0.2)
            return codes

        with ThreadPoolExecutor(SUPPLIERS + BUYERS) as pool:
            assert all(pool.map(ours.server.sign_in, ["buyer"] * SIGN_INS))
            browsing = pool.map(browse, range(BUYERS))
            codes, waits = zip(
                *pool.map(quote, range(SUPPLIERS), [draw.uniform(0.3, 2 if n % 2 else 60) for n in range(SUPPLIERS)]),
                strict=True,
            )
            browsed = [code for each in browsing for code in each]
        grid = ours.buyer.data("productSupplierQuoted/comparison", projectId=project["id"])["quotedList"]
        stored = [[each["quoted"] for each in line["quotes"]] for line in grid]
        is_whole = stored == [[price(line, supplier) for supplier in range(SUPPLIERS)] for line in range(LINES)]
        faults = ours.buyer.data("project/proof", projectId=project["id"])["faults"]
        peak = ours.peak_megabytes()
    print(
        f"{codes.count(200)} of {SUPPLIERS} quotes acknowledged, {'all' if is_whole else 'NOT all'} opened as sent, "
        f"{len(faults)} faults; waits: median {median(waits):.1f} s, longest {max(waits):.1f} s; "
        f"{browsed.count(200)} of {len(browsed)} pages served; peak memory {peak} MB"
    )
    return is_whole and not faults and set(codes) == set(browsed) == {200}


def main():
    with scratch_postgres.running(scratch_postgres.find_binaries()) as url, tempfile.TemporaryDirectory() as folder:
        outcomes = []
        for name, database in (("SQLite", None), ("PostgreSQL", url)):
            print(name, end=": ", flush=True)
            outcomes.append(rush(Site(Path(folder, name), database)))
    sys.exit(0 if all(outcomes) else 1)


if __name__ == "__main__":
    main()
