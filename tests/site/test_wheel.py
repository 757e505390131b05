"""The wheel, installed in a clean environment and run outside the checkout."""

import re
import sys
import time
import zipfile
from datetime import timedelta
from decimal import Decimal

import pytest

from core.kernel import clock
from core.site.checkout.python_env import LOCK, program, uv
from tests.codegen.tables.bench import PLANT, run_sql
from tests.site.processes import Site

pytestmark = pytest.mark.wheel


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", "--quiet", "--wheel", "--python", sys.executable, "--out-dir", folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def server(wheel):
    environment = wheel.with_name("environment")
    uv("venv", "--quiet", "--python", sys.executable, environment)
    # From outside the checkout, whose overrides would hide a wheel that pip cannot resolve.
    uv("pip", "install", "--quiet", "--directory", wheel.parent, "--python", environment, "--constraint", LOCK, wheel)
    site = Site(wheel.with_name("data"), program=(program("xunbi", environment),))
    with site.serving("demo", PATH="") as server:
        yield server


def test_it_carries_river_the_catalogue_and_no_tests(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {"river/LICENSE", "river/apps.py", "core/locale/en/LC_MESSAGES/django.mo"} <= set(names)
    assert [name for name in names if "tests/" in name] == []


def test_it_carries_the_regions_with_their_licence_and_loads_them(wheel, server):
    assert "modules/system/china-division/LICENSE" in zipfile.ZipFile(wheel).namelist()
    counties = server.sign_in("buyer").data("blade-system/region/select", code="1301")
    assert "长安区" in [county["name"] for county in counties]


def test_it_carries_the_font_and_the_samples_and_makes_a_pdf(wheel, server):
    assert "core/documents/noto-serif-sc/LICENSE_FONT" in zipfile.ZipFile(wheel).namelist()
    status, pdf = server.sign_in("admin").send("/api/system/filetpl/preview?fileTplType=1")
    assert (status, b"+NotoSerifSC-Bold" in pdf) == (200, True)


def test_it_serves_the_browser_application(server):
    status, page = server.visitor.send("/project/unPublish")
    assert status == 200
    assert server.visitor.send(re.search(r'src="(/assets/[^"]+\.js)"', page.decode())[1])[0] == 200


def test_an_inquiry_becomes_an_order(server):
    buyer, supplier, manager = map(server.sign_in, ("buyer", "supplier1", "manager"))

    def approve():
        [task] = manager.data("blade-flow/work/todo-list", businessId=project)["records"]
        manager.data("blade-flow/work/complete-task", {"taskId": task["taskId"], "flag": "ok"})

    supplier_id = supplier.data("blade-user/info")["supplierId"]
    deadline = clock.now() + timedelta(seconds=10)
    inquiry = {
        "name": "螺栓询价",
        "projectType": 1,
        "procurementType": 2,
        "invoiceType": 3,
        "supplierResponseTime": 24,
        "expirationTime": clock.show(deadline),
        "deliveryTime": clock.show(deadline + timedelta(days=30)),
        "address": "一号仓库",
        "status": 2,
        "productList": [{"smCode": "LS1", "smName": "螺栓", "smSpec": "M8", "smUnit": "件", "smNum": "10"}],
        "projectSupplierList": [{"supplierId": supplier_id}],
    }
    project = buyer.data("project/submit", inquiry)["id"]
    approve()
    line = buyer.data("project/detail", id=project)["productList"][0]["id"]
    supplier.data("projectSupplier/accept", {}, projectId=project)
    prices = [{"productId": line, "quoted": "4.05", "invoiceRate": "0.13"}]
    quote = {"projectSupplier": {"projectId": project}, "quotedType": 1, "productSupplierQuotedList": prices}
    supplier.data("productSupplierQuoted/submit", quote)
    time.sleep(max(0, (deadline - clock.now()).total_seconds() + 1))

    awards = [{"productId": line, "supplierId": supplier_id, "determineAmount": "10"}]
    determination = {"project": {"id": project, "determineRemark": "唯一报价"}, "determineSupplierList": awards}
    buyer.data("determineSupplier/save", determination)
    buyer.data("determineSupplier/submit", {}, projectId=project, confirmFewBidders="true")
    approve()
    supplier.data("determineSupplier/accept", {}, projectId=project)
    buyer.data("purchaseOrder/saveReqPurchaseOrder", {"projectId": project})
    (order,) = buyer.data("purchaseOrder/page", projectId=project)["records"]
    assert (Decimal(order["total"]), Decimal(order["taxTotalPrice"])) == (Decimal("40.50"), Decimal("45.77"))


def test_it_previews_a_module_with_no_checkout(server, tmp_path):
    run_sql(tmp_path / "plant.db", PLANT)
    admin = server.sign_in("admin")
    source = {"name": "车间", "driverClass": "sqlite", "url": f"jdbc:sqlite:{tmp_path / 'plant.db'}"}
    module = {
        "datasourceId": admin.data("blade-develop/datasource/submit", source)["id"],
        "codeName": "设备",
        "tableName": "eq_device",
        "pkName": "id",
        "packageName": "works",
        "serviceName": "works",
        "apiPath": "modules",
        "webPath": "refine-app/src/features",
    }
    preview = admin.data("blade-develop/code/preview", {}, ids=admin.data("blade-develop/code/submit", module)["id"])
    assert "modules/works/migrations/0001_initial.py" in [file["path"] for file in preview["files"]]
