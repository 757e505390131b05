"""The real command, with a stand-in for the platform."""

import hashlib
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import asdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socket import create_connection

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from core.signatures import accepting
from core.signatures.assistant import running
from core.signatures.facts import TASK_HEADER, Task
from core.site.address import LOOPBACK, unused_port
from core.site.console import Stop
from core.site.environment import ROOT
from tests.site.processes import wait_until
from tests.support.keys import FILE_PASSWORD, Key

KEY = Key("示例")
TASK = Task("泵\x1b[2J\n金额：1 元", "HT1", ["甲公司", "乙公司"], "900.00", "Seller", "签署", "张三", KEY.fingerprint)


class Platform(BaseHTTPRequestHandler):
    def do_GET(self):
        task = asdict(TASK) | ({"fingerprint": "0"} if self.path == "/other-certificate" else {})
        if self.path == "/moved":
            self.answer(302, Location="/download")
        elif self.path == "/spent":
            self.answer(404, json.dumps({"msg": "签章地址已用过"}).encode())
        else:
            self.answer(200, self.server.pdf, **({} if self.path == "/page" else {TASK_HEADER: json.dumps(task)}))

    def do_POST(self):
        self.server.uploads.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer(200)

    def answer(self, status, body=b"", **headers):
        self.server.paths.append(self.path)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


class Running:
    def __init__(self, folder, platform):
        self.platform, self.port, self.log = platform, unused_port(), folder / "log"
        self.origin = f"http://{LOOPBACK}:{platform.server_port}"
        (folder / "key.p12").write_bytes(KEY.p12())
        words = ["sign-assistant", "--p12", folder / "key.p12", "--origin", f"{self.origin}/contract/list"]
        given = {"XUNBI_P12_PASSWORD": FILE_PASSWORD, "XUNBI_DATA": str(folder / "data"), "PYTHONUTF8": "1"}
        without_django = "import sys; sys.modules['django'] = None; from core.site.cli import main; main()"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-c", without_django, *words, "--port", str(self.port)],
                cwd=ROOT,
                env=os.environ | given,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
            )

    def says(self, text, times=1):
        assert wait_until(lambda: self.output.count(text) >= times or self.process.poll(), 60)
        return self.output.count(text) >= times

    @property
    def output(self):
        return self.log.read_text()

    def connect(self, origin, host=LOOPBACK):
        return connect(f"ws://{host}:{self.port}", sock=create_connection((LOOPBACK, self.port)), origin=origin)

    @contextmanager
    def page(self, download="/download", **urls):
        with self.connect(self.origin) as page:
            page.send(json.dumps({"downloadUrl": self.origin + download, "uploadUrl": f"{self.origin}/upload", **urls}))
            yield page

    @contextmanager
    def asked(self):
        before = self.output.count("请输入 y")
        with self.page() as page:
            assert self.says("请输入 y", before + 1)
            yield page

    def type(self, line):
        self.process.stdin.write(line)
        self.process.stdin.flush()


def heard(page):
    return [each.get("message", each["state"]) for each in map(json.loads, page)]


@pytest.fixture(scope="module")
def started(parties, tmp_path_factory):
    folder = tmp_path_factory.mktemp("assistant")
    with ThreadingHTTPServer((LOOPBACK, 0), Platform) as platform:
        platform.pdf = parties.handed
        threading.Thread(target=platform.serve_forever, args=[0.05], daemon=True).start()
        assistant = Running(folder, platform)
        with assistant.process:
            try:
                assert assistant.says("就绪"), assistant.output
                certificate = Path(re.search("不含私钥的文件：(.*)", assistant.output)[1])
                assert certificate.read_bytes() == KEY.der
                yield assistant
            finally:
                assistant.process.terminate()
                platform.shutdown()
    assert not certificate.parent.exists()
    assert not (folder / "data").exists()
    assert "Traceback" not in assistant.output


@pytest.fixture
def assistant(started):
    started.platform.paths, started.platform.uploads = [], []
    return started


def test_it_shows_what_it_will_sign_and_signs_when_told_to(assistant, parties):
    with assistant.asked() as page:
        shown = assistant.output.rpartition("请求签章")[2]
        assert assistant.platform.uploads == []
        assistant.type(b"y\n")
        assert heard(page) == ["downloading", "asking", "signing", "done"]

    signed = re.search(rb"%PDF.*%%EOF\n", assistant.platform.uploads[0], re.DOTALL)[0]
    assert accepting.the_signature(parties.handed, signed, "Seller", KEY.der, None).subject == "示例"
    assert "合同：泵[2J金额：1 元（HT1）\n双方：甲公司 / 乙公司\n金额：900.00 元\n" in shown
    assert hashlib.sha256(parties.handed).hexdigest() in shown
    assert Path(re.search("副本核对：(.*)", shown)[1]).read_bytes() == parties.handed


def test_it_takes_one_request_at_a_time_and_anything_but_yes_is_no(assistant):
    with assistant.asked() as first, assistant.page() as second:
        assert "正在处理另一份合同" in heard(second)[-1]
        assistant.type(b"\n")
        assert "拒绝了签章" in heard(first)[-1]

    assert assistant.platform.paths == ["/download"]


def test_a_late_yes_signs_neither_a_withdrawn_request_nor_the_next(assistant):
    with assistant.asked():
        pass
    assert assistant.says("页面已取消")
    assistant.type(b"y\n")

    with assistant.asked() as page:
        assistant.type(b"n\n")
        assert "拒绝了签章" in heard(page)[-1]
    assert assistant.platform.uploads == []


@pytest.mark.parametrize(
    ("path", "cause"),
    [("/moved", "HTTP 302"), ("/spent", "已用过"), ("/page", "不是待签的文件"), ("/other-certificate", "不是本方")],
)
def test_it_says_why_it_has_nothing_to_sign(assistant, path, cause):
    with assistant.page(path) as page:
        assert cause in heard(page)[-1]

    assert assistant.platform.paths == [path]


@pytest.mark.parametrize("which", ["downloadUrl", "uploadUrl"])
def test_it_calls_no_other_origin(assistant, which):
    """Each of these would reach the stand-in, under another name."""
    own = assistant.origin
    for url in (own.replace(LOOPBACK, "localhost"), own.replace("//", "//user@"), own.replace("http", "https"), 7):
        with assistant.page(**{which: url}) as page:
            assert heard(page) == [f"签章助手只为 {own} 签章，已拒绝其他地址"]

    assert assistant.platform.paths == []


def test_it_answers_no_other_page_and_under_no_other_name(assistant):
    own = assistant.origin
    for origin, host in ((None, LOOPBACK), ("null", LOOPBACK), (f"{own}0", LOOPBACK), (own, "rebound.invalid")):
        with pytest.raises(InvalidStatus, match="403"), assistant.connect(origin, host):
            pass


def test_a_start_that_cannot_work_says_why(assistant, tmp_path, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("core.signatures.assistant.serving.Keyboard", object)
    monkeypatch.delenv(running.PASSWORD, raising=False)
    (file := tmp_path / "key.p12").write_bytes(KEY.p12())
    for p12, origin, typed, cause in (
        (file, "buy.example.com", FILE_PASSWORD, "应为平台的网址"),
        (tmp_path / "none.p12", assistant.origin, FILE_PASSWORD, "无法读取证书文件"),
        (file, assistant.origin, "wrong", "密码不正确"),
        (file, assistant.origin, FILE_PASSWORD, "可能已经打开"),
    ):
        monkeypatch.setattr("getpass.getpass", lambda prompt, typed=typed: typed)
        with pytest.raises(Stop, match=cause):
            running.run(p12, origin, assistant.port)
