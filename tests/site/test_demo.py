"""`demo`, and what only a real server shows: large and chunked bodies."""

import json
import os
import shutil
from dataclasses import replace
from functools import partial

import pytest

from core.sheets.limits import MOST_ROWS_AT_ONCE
from tests.site.processes import POSTGRES, new_site, wait_until

pytestmark = pytest.mark.both_databases
MEGABYTE = 1024 * 1024


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with new_site(tmp_path_factory.mktemp("demo")) as site:
        yield site


@pytest.fixture(scope="class")
def server(site):
    with site.serving("demo") as server:
        yield server


def in_chunks(body):
    return (body[start : start + 50_000] for start in range(0, len(body), 50_000))


def upload(client, content, framing, path="blade-resource/oss/endpoint/put-file", name="drawing.dwg"):
    head = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'.encode()
    body = framing(head + content + b"\r\n--edge--\r\n")
    kind = {"Content-Type": "multipart/form-data; boundary=edge"}
    return json.loads(client.send(f"/api/{path}", body, kind)[1])


def product_types(server):
    return [row["name"] for row in server.sign_in("admin").data("productType/list")]


class TestWhileRunning:
    def test_it_prints_its_address_and_accounts(self, server):
        assert f"http://127.0.0.1:{server.port}" in server.output
        assert "demo1234" in server.output
        assert "supplier5" in server.output
        assert server.sign_in("supplier5").data("blade-user/info")["supplierName"]

    def test_it_keeps_to_its_own_subfolder(self, site, server):
        assert [entry.name for entry in site.data.iterdir()] == ["demo"]

    def test_a_reset_is_refused(self, site, server):
        assert "Another Xunbi is running" in site.refusal("demo", "--reset")
        assert product_types(server)

    @pytest.mark.parametrize("framing", [bytes, in_chunks])
    def test_the_largest_upload_comes_back_whole(self, server, framing):
        buyer, content = server.sign_in("buyer"), b"drawing " + os.urandom(30 * MEGABYTE - 8)
        status, downloaded = buyer.send(upload(buyer, content, framing)["data"]["link"])
        assert (status, hash(downloaded)) == (200, hash(content))

    @pytest.mark.parametrize("framing", [bytes, in_chunks])
    @pytest.mark.parametrize("size", [30 * MEGABYTE + 1, 31 * MEGABYTE, 40 * MEGABYTE])
    def test_a_larger_upload_is_refused_in_the_envelope(self, server, framing, size):
        answer = upload(server.sign_in("buyer"), b"x" * size, framing)
        assert answer["code"] == 413
        assert "30M" in answer["msg"]

    def test_an_upload_after_the_session_ended_hears_why(self, server):
        assert upload(server.visitor, b"x" * 20 * MEGABYTE, bytes)["code"] == 401

    def test_a_chunked_json_body_is_read(self, server):
        body, kind = iter([b'{"name": ', '"分块"}'.encode()]), {"Content-Type": "application/json"}
        assert server.sign_in("admin").send("/api/productType/submit", body, kind)[0] == 200
        assert "分块" in product_types(server)

    def test_a_large_import_is_done_by_a_process_of_its_own(self, server):
        admin, kind, count = server.sign_in("admin"), product_types(server)[0], MOST_ROWS_AT_ONCE + 1
        rows = ["产品名称,产品编号,产品规格,产品单位,产品类别", *(f"螺栓,L{n},M8,件,{kind}" for n in range(count))]
        sent = upload(admin, "\n".join(rows).encode(), bytes, "productLibrary/import-product", "products.csv")
        job = partial(admin.data, "job/detail", id=sent["data"]["job"]["id"])
        assert wait_until(lambda: job()["state"] in ("done", "failed"), 120)
        assert (job()["state"], job()["result"]["added"]) == ("done", count)
        assert admin.data("productLibrary/page", code="L", name="螺栓", spec="M8")["total"] == count


def test_data_is_loaded_once_and_a_reset_mends_a_lost_key(site):
    with site.serving("demo") as server:
        server.sign_in("admin").data("productType/submit", {"name": "自建类别"})
        edited = product_types(server)
    with site.serving("demo") as server:
        assert product_types(server) == edited
        assert "==>" not in server.output

    (site.data / "demo" / "seal.key").unlink()
    assert "demo --reset" in site.refusal("demo")
    with site.serving("demo", "--reset") as server:
        assert "自建类别" not in product_types(server)
        assert "轴承" in product_types(server)


def test_serve_refuses_the_demos_database(site, tmp_path):
    with site.serving("demo"):
        pass
    data = tmp_path / "data" if POSTGRES else shutil.copytree(site.data / "demo", tmp_path / "data")
    assert "holds the demo" in replace(site, data=data).refusal("serve")
