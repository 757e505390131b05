import pytest
from django.conf import settings as configured

from core.files.models import StoredFile
from tests.support.calendar import MINUTE, START
from tests.support.caller import DOWNLOAD, JPEG, PDF, PNG, UPLOAD
from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry, draft, typed_line
from tests.support.world import holder_of, role

K, M = 1024, 1024 * 1024
PAGE = b"<html><script>alert(1)</script></html>"
PHOTOS_ONLY = "只能上传jpg或者png文件且单个文件最大不超过500K"


def readers(file, *callers):
    return [caller for caller in callers if caller.download(file).status != 404]


def test_a_file_comes_back_whole_and_lies_encrypted_in_its_store(world, settings):
    file = world.buyer.upload("图纸 A&B.pdf", PDF + b"tolerances")
    stored = StoredFile._base_manager.get(pk=file["id"])
    assert (file["originalName"], stored.store) == ("图纸 A&B.pdf", "local")
    assert b"tolerances" not in (configured.DATA_DIR / "files" / stored.path).read_bytes()

    settings.ACTIVE_STORE = "another"
    assert file["link"] == f"/api/{DOWNLOAD}?id={file['id']}"
    assert world.buyer.download(file).content == PDF + b"tolerances"


@pytest.mark.parametrize(
    ("policy", "name", "head", "most"), [("photo", "a.png", PNG, 500 * K), ("", "a.pdf", PDF, 30 * M)]
)
def test_sizes_are_limited_to_the_byte(world, policy, name, head, most):
    assert world.buyer.try_upload(name, head.ljust(most, b"0"), policy=policy).status == 200
    with nothing_written():
        for excess in (1, M):
            assert "最大不超过" in world.buyer.try_upload(name, head.ljust(most + excess, b"0"), policy=policy).refusal(
                413
            )


@pytest.mark.parametrize(
    ("name", "content", "policy"),
    [
        ("a.jpg", PAGE, ""),
        ("a.PDF", JPEG, ""),
        ("a.png", PDF, "photo"),
        ("a.pdf", PDF, "photo"),
        ("a.png", PNG, "document"),
        ("a.txt", b"", ""),
    ],
)
def test_types_are_judged_by_content(world, name, content, policy):
    with nothing_written():
        assert list(world.buyer.try_upload(name, content, policy=policy).errors) == ["file"]


@pytest.mark.parametrize(("name", "content"), [("a.pdf", PDF), ("big.png", PNG.ljust(500 * K + 1))], ids=["pdf", "big"])
def test_a_field_applies_its_own_limits_whatever_the_upload_said(world, name, content):
    line = {**typed_line("1"), "samplePhoto": [world.buyer.upload(name, content)]}
    refused = world.buyer.try_post("project/submit", draft([world.a], [line]))
    assert PHOTOS_ONLY in refused.errors["productList.0.samplePhoto"]


@pytest.mark.parametrize("name", ["page.html", "image.svg", "noextension"])
def test_what_a_browser_might_run_is_only_a_download(world, name):
    headers = world.buyer.download(world.buyer.upload(name, PAGE)).response.headers
    assert (headers["Content-Type"], headers["X-Content-Type-Options"]) == ("application/octet-stream", "nosniff")
    assert headers["Content-Disposition"].startswith("attachment")


@pytest.mark.parametrize(
    ("sent", "kept"),
    [("..\\..\\a.pdf", "a.pdf"), ("a\u202egpj.pdf", "agpj.pdf"), ("长" * 240 + ".pdf", "长" * 150 + ".pdf")],
    ids=["path", "reversed", "long"],
)
def test_names_are_tamed(world, sent, kept):
    assert world.buyer.upload(sent)["originalName"] == kept


@pytest.mark.parametrize(
    "disposition", ['name="other"; filename="a.pdf"', 'name="file"', "name=\"file\"; filename*=nope''%41"]
)
def test_a_malformed_upload_is_refused(world, disposition):
    body = f"--edge\r\nContent-Disposition: form-data; {disposition}\r\n\r\nx\r\n--edge--\r\n"
    world.buyer.send("POST", UPLOAD, body, "multipart/form-data; boundary=edge").refusal(400)


def test_an_unattached_file_is_its_uploaders_alone(world):
    everyone = [*world.staff, world.a, world.colleague_of_a, world.b, world.foreign_admin, world.foreign_supplier]
    assert readers(world.buyer.upload(), *everyone) == [world.buyer]
    assert readers(world.a.upload(), *everyone) == [world.a]


def test_an_attachment_is_for_whoever_sees_the_field_that_holds_it(world):
    file, photo = world.buyer.upload(), world.buyer.upload("a.png", PNG)
    body = draft([world.a], [{**typed_line("1"), "samplePhoto": [photo]}], enclosure=[file])
    project = world.buyer.post("project/submit", body)
    blinkered = holder_of(role("project_view", scopes=[{"resource": "project", "type": 1, "visible_fields": "name"}]))
    others = [world.manager, world.buyer2, blinkered, holder_of(role("home")), world.a, world.b, world.foreign_admin]
    assert readers(file, *others) == readers(photo, *others) == [world.manager]
    world.buyer.post("project/publish", id=project["id"])
    assert readers(file, *others) == readers(photo, *others) == [world.manager, world.a]


def test_a_detached_file_is_private_again(world):
    file = world.buyer.upload()
    project = world.buyer.post("project/submit", draft([world.a], enclosure=[file]))
    world.manager.post("project/submit", {"id": project["id"], "enclosure": []})
    assert readers(file, world.buyer, world.manager) == [world.buyer]


def test_attaching_is_no_way_to_read_a_strangers_file(world, travel):
    file, inquiry = world.a.upload(), Inquiry(world, travel)
    assert list(world.root.try_post("project/submit", draft([world.a], enclosure=[file])).errors) == ["enclosure"]
    assert list(inquiry.try_quote(world.b, "1", files=[file]).errors) == ["projectSupplier.enclosure"]


def test_a_ticket_opens_one_download_within_a_minute(world, travel):
    file = world.buyer.upload()
    first, second = (world.buyer.post("blade-auth/ticket")["token"] for _ in range(2))
    world.anonymous.try_get("blade-user/info", token=first).refusal(401)
    assert [world.anonymous.try_get(DOWNLOAD, id=file["id"], token=first).status for _ in range(2)] == [200, 401]
    bearer = world.buyer.headers["Blade-Auth"].split()[1]
    world.anonymous.try_get(DOWNLOAD, id=file["id"], token=bearer).refusal(401)
    travel(START + MINUTE)
    world.anonymous.try_get(DOWNLOAD, id=file["id"], token=second).refusal(401)
