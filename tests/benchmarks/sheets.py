"""What imports cost beside bare parsing and inserting, and how much memory a large export takes.

    .venv/bin/python -m tests.benchmarks.sheets

It makes a SQLite database of its own. Times are CPU seconds, the least of three. Exits 1 if a target is missed.
"""

import csv
import gc
import io
import os
import resource
import subprocess
import sys
import tempfile
import time

PRODUCTS, MOST_TIMES_BARE = 10_000, 5
EXPORTED, MOST_MEGABYTES = 100_000, 200
LINES = 5000
RUNS = 3


def main():
    """Each step has a process of its own, so that a peak is that step's."""
    with tempfile.TemporaryDirectory(prefix="xunbi-benchmark-") as folder:
        environment = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
        environment |= {"XUNBI_DATA": folder, "DJANGO_SETTINGS_MODULE": "core.site.settings"}
        steps = [["set_up"], ["imports"], ["fill"], ["export", "product"], ["export", "requisition"]]
        runs = [subprocess.run([sys.executable, "-m", __spec__.name, *step], env=environment) for step in steps]
    return any(run.returncode for run in runs)


def set_up():
    from django.core.management import call_command
    from django.db import transaction

    from core.identity.models import PLATFORM_TENANT, Role, User
    from core.kernel.actor import as_system
    from fixtures.install import install
    from modules.catalog.models import MaterialCategory, ProductType

    call_command("migrate", verbosity=0)
    install()
    with transaction.atomic(), as_system(PLATFORM_TENANT):
        for account, alias in (("manager", "purchaserAdmin"), ("buyer", "purchaserUser")):
            User.objects.create(account=account, real_name=account).roles.set(Role.objects.filter(alias=alias))
        ProductType.objects.create(name="紧固件")
        MaterialCategory.objects.create(name="紧固件", code="JG").buyers.set(User.objects.filter(account="buyer"))


def as_manager():
    from core.identity.actors import actor_for
    from core.identity.models import User
    from core.kernel.actor import acting_as

    return acting_as(actor_for(User._base_manager.get(account="manager")))


def seconds(work):
    from django.db import transaction

    times = []
    for _ in range(RUNS):
        gc.collect()
        with transaction.atomic():
            began = time.process_time()
            work()
            times.append(time.process_time() - began)
            transaction.set_rollback(True)
    return min(times)


def workbook(rows):
    """With shared strings, as Excel saves it."""
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return content.getvalue()


def imports():
    from openpyxl import load_workbook

    from core.crud.lens import Lens
    from core.identity.models import PLATFORM_TENANT
    from core.sheets.importing.services import Intake
    from modules.catalog.models import Product, ProductType
    from modules.catalog.resources import products
    from modules.requisitions.resources import requisitions
    from tests.core.sheets.files import HEADER, text

    def intake(of, content, count):
        assert Intake(Lens(of), content).commit()["added"] == count

    def bare(rows):
        types = dict(ProductType.objects.values_list("name", "pk"))
        next(rows)
        made = [
            Product(tenant_id=PLATFORM_TENANT, name=name, code=code, spec=spec, unit=unit, type_id=types[kind])
            for name, code, spec, unit, kind in rows
        ]
        assert len(Product._base_manager.bulk_create(made)) == PRODUCTS

    def compare(name, content, parse):
        least, ours = seconds(lambda: bare(parse(content))), seconds(lambda: intake(products, content, PRODUCTS))
        print(f"{PRODUCTS:,} products from {name}: {ours:.2f} s, bare {least:.2f} s, {ours / least:.1f} times")
        return ours / least

    def add_requisitions(count):
        header = ["请购单号", "请购日期", "物料编码", "物料名称", "单位", "请购数量", "物料分类"]
        lines = ([f"QG{n % count}", "2025-03-09", f"LS{n}", f"螺栓{n}", "件", n + 1, "紧固件"] for n in range(LINES))
        content = workbook([header, *lines])
        print(
            f"{LINES:,} lines in {count:,} requisitions: {seconds(lambda: intake(requisitions, content, count)):.2f} s"
        )

    rows = [HEADER, *([f"螺栓{n}", f"LS{n:06}", f"M{n % 30}×{n % 200}", "件", "紧固件"] for n in range(PRODUCTS))]
    with as_manager():
        ratios = [
            compare("xlsx", workbook(rows), lambda file: load_workbook(io.BytesIO(file), read_only=True).active.values),
            compare("CSV", text(*rows), lambda file: csv.reader(io.StringIO(file.decode()))),
        ]
        for count in (3, 500, LINES):
            add_requisitions(count)
    return max(ratios) > MOST_TIMES_BARE


def fill():
    from django.db import transaction

    from modules.catalog.models import Product, ProductType
    from modules.requisitions.models import Requisition, RequisitionLine
    from modules.requisitions.resources import MOST_LINES

    with transaction.atomic(), as_manager():
        kind = ProductType.objects.get()
        for start in range(0, EXPORTED, MOST_LINES):
            head = Requisition.objects.create(number=f"QG{start}", approval_state=3)
            materials = [
                {"name": f"螺栓{n}", "code": f"LS{n:06}", "spec": f"M{n % 30}×{n % 200}", "unit": "件"}
                for n in range(start, start + MOST_LINES)
            ]
            Product.objects.bulk_create(Product(type=kind, **each) for each in materials)
            RequisitionLine.objects.bulk_create(
                RequisitionLine(requisition=head, quantity=1, **each) for each in materials
            )


def export(code):
    from core.crud.export import size_of, to_workbook
    from core.crud.lens import Lens
    from core.meta import registry
    from core.site import urls  # noqa: F401 (what a server has loaded)

    def peak():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)

    with as_manager():
        lens = Lens(registry.for_code(code))
        assert size_of(lens, lens.rows()) == EXPORTED
        before, began = peak(), time.process_time()
        to_workbook(lens, lens.rows())
    spent = time.process_time() - began
    print(f"{EXPORTED:,} rows of {code} exported: {spent:.0f} s, peak {peak():.0f} MB, {before:.0f} MB before it")
    return peak() >= MOST_MEGABYTES


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(main())

    import django

    django.setup()
    sys.exit({step.__name__: step for step in (set_up, imports, fill, export)}[sys.argv[1]](*sys.argv[2:]))
