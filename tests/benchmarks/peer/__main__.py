"""Five jobs in Xunbi and in Tryton, on one throw-away PostgreSQL, as ratios. It installs Tryton into .tools.

.venv/bin/python -m tests.benchmarks.peer
"""

import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from core.site.checkout import python_env, scratch_postgres
from core.site.environment import ROOT
from tests.benchmarks.peer import ours
from tests.site.processes import Site

TRYTON = [
    "trytond==8.2.5",
    "trytond_purchase_request_quotation==8.2.1",
    "trytond_purchase_requisition==8.2.0",
    "psycopg[binary,pool]",
]
# What each job is, and how many times faster we mean to be.
JOBS = {
    "list": ("A page of 100 rows with its count", 4),
    "whole": ("The same, with our rows whole", 4),
    "quote": ("Submit a 200-line quote", 20),
    "compare": ("Compare 200 lines x 10 suppliers", 3),
    "order": ("200 awarded lines into orders", 20),
    "import": ("Import 2,000 products", 15),
}


def tryton(url):
    """Yields each call's job, route and time, and stands still meanwhile."""
    home = ROOT / ".tools" / "tryton"
    if not home.exists():
        python_env.uv("venv", "--quiet", home)
    python_env.uv("pip", "install", "--quiet", "--python", home, *TRYTON)
    server = urlsplit(url)._replace(path="/").geturl()
    command = [home / "bin" / "python", Path(__file__).with_name("tryton.py"), server]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for job, route, *times in map(str.split, process.stdout):
            yield from ((job, route, float(spent)) for spent in times)
            print(file=process.stdin, flush=True)
    assert not process.returncode


def by_turns(url):
    """So that whatever else the machine does falls on both. Gives the pairs of times, by job and the peer's route."""
    pairs = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder, ours.ready(Site(Path(folder, "data"), url)) as calls:
        for job, route, spent in tryton(url):
            pairs[job][route].append((spent, next(calls[job])))
    return pairs


def report(pairs):
    for job, (title, aim) in JOBS.items():
        peer, mine = min([*map(median, zip(*of_route, strict=True))] for of_route in pairs[job].values())
        print(f"{title:<36}Tryton {peer:7.0f} ms  ours {mine:6.1f} ms  {peer / mine:5.1f}x  (aim: {aim}x)")


if __name__ == "__main__":
    with scratch_postgres.running(scratch_postgres.find_binaries()) as address:
        report(by_turns(address))
