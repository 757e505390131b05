"""`serve`, on one installation that the tests take turns to start."""

import re
import shutil
import signal
import stat
from dataclasses import replace

import pytest

from tests.site.processes import POSTGRES, digest, new_site, wait_until

pytestmark = pytest.mark.both_databases


def password_in(output):
    found = re.search(r"account admin, password: (\w+)", output)
    return found and found[1]


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    with new_site(tmp_path_factory.mktemp("serve")) as site:
        with site.serving("serve") as server:
            output = server.output
        yield site, output


@pytest.fixture
def site(first_start):
    return first_start[0]


def test_the_password_is_shown_once_must_be_changed_and_can_be_reset(first_start):
    site, first_output = first_start
    issued, chosen = password_in(first_output), "a long choice of my own"
    with site.serving("serve") as server:
        assert password_in(server.output) is None
        admin = server.sign_in("admin", issued)
        refused = admin.call("blade-system/menu/routes")
        assert (refused["code"], refused["data"]) == (403, {"mustChangePassword": True})

        change = {"oldPassword": digest(issued), "newPassword": digest(chosen), "newPassword1": digest(chosen)}
        admin.data("blade-user/update-password", change)
        assert admin.data("blade-system/menu/routes")

        reissued = password_in(site.run("reset-admin-password").stdout)
        assert server.sign_in("admin", chosen) is None
        assert server.sign_in("admin", reissued).data("blade-user/info")["mustChangePassword"]


def test_nothing_of_the_demo_exists_even_when_its_flag_is_inherited(site):
    listing = "from core.site.api import declared; print(*(route.path for route in declared))"
    under_demo = replace(site, data=site.data.with_name("listing"), database_url=None)
    paths = under_demo.run("shell", "-v0", "-c", listing, XUNBI_DEMO="1").stdout.split()
    demo_paths = [path for path in paths if path.startswith("demo/")]
    assert "demo/switch" in demo_paths

    with site.serving("serve", XUNBI_DEMO="1") as server:
        for path in demo_paths:
            assert server.visitor.call(path)["code"] == server.visitor.call(path, {})["code"] == 404
        assert server.visitor.data("blade-auth/options")["isDemo"] is False
        assert server.sign_in("buyer") is None
        assert server.sign_in("admin") is None
        assert "demo1234" not in server.output


def test_debug_is_off_and_passwords_are_under_argon2(site):
    script = "from django.conf import settings; print(settings.DEBUG, User._base_manager.get().password[:6])"
    shown = site.run("shell", "-v0", "-c", f"from core.identity.models import User; {script}")
    assert shown.stdout.split() == ["False", "argon2"]


def test_keys_and_data_are_for_the_owner_alone(site):
    keys = [site.data / "secret.key", site.data / "seal.key"]
    assert [stat.S_IMODE(path.stat().st_mode) for path in (site.data, *keys)] == [0o700, 0o600, 0o600]
    assert len({key.read_text() for key in keys}) == 2
    assert [path.name for path in site.data.glob("*.sqlite3") if path.stat().st_mode & 0o077] == []


@pytest.mark.parametrize(("content", "complaint"), [("ab" * 32, "is not the key"), ("not hex", "is damaged")])
def test_another_seal_key_is_refused_with_the_remedy(site, tmp_path, content, complaint):
    moved = replace(site, data=shutil.copytree(site.data, tmp_path / "data"))
    (moved.data / "seal.key").write_text(content)
    said = moved.refusal("serve")
    assert complaint in said
    assert "Restore seal.key" in said


def test_a_demo_reset_spares_real_data_in_a_folder_called_demo(site, tmp_path):
    real = shutil.copytree(site.data, tmp_path / "data" / "demo")
    assert "holds real data" in replace(site, data=real.parent).refusal("demo", "--reset")
    assert (real / "seal.key").read_text() == (site.data / "seal.key").read_text()


@pytest.mark.skipif(not POSTGRES, reason="the demo has an SQLite file of its own")
@pytest.mark.parametrize("words", [["demo"], ["demo", "--reset"]])
def test_the_demo_refuses_a_real_database(site, words):
    assert "holds real data" in site.refusal(*words)
    assert password_in(site.run("reset-admin-password").stdout)


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGKILL, -9)])
def test_a_signal_leaves_nothing_running(site, sent, status):
    with site.serving("serve") as server:
        assert server.is_listening()
        server.process.send_signal(sent)
        assert server.process.wait(4) == status
        assert wait_until(lambda: not server.is_listening(), 4)
        assert "Traceback" not in server.output
