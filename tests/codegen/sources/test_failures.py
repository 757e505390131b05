"""Sources that do not answer as a database should."""

import socket
import struct
import sys
import threading

import pytest

from codegen.sources import failures, visit
from codegen.sources.addresses import parse
from core.site.address import LOOPBACK
from tests.codegen.sources.facts import refusal_of

both = pytest.mark.parametrize("scheme", ["mysql", "postgresql"])


@pytest.fixture
def port():
    """Bound, and not yet listening."""
    with socket.socket() as bound:
        bound.bind((LOOPBACK, 0))
        bound.settimeout(20)
        yield bound


def at(port, scheme):
    return parse(f"{scheme}://me:hunter2@{LOOPBACK}:{port.getsockname()[1]}/shop?sslmode=disable")


def serve_once(port, converse):
    def serve():
        with port.accept()[0] as line:
            line.settimeout(20)
            converse(line)

    port.listen()
    thread = threading.Thread(target=serve)
    thread.start()
    return thread


@both
def test_a_closed_port(port, scheme):
    assert "无法连接" in refusal_of(at(port, scheme))


@both
def test_a_server_that_accepts_and_stays_silent(port, scheme, monkeypatch):
    monkeypatch.setattr(visit, "VISIT_SECONDS", 0.3)
    port.listen()

    assert "超时" in refusal_of(at(port, scheme))


@both
def test_a_port_that_belongs_to_another_kind_of_server(port, scheme):
    def greet(line):
        line.sendall(b"220 mail server ready\r\n")
        line.recv(1000)

    server = serve_once(port, greet)

    assert "请确认该端口上是" in refusal_of(at(port, scheme))
    server.join()


def test_a_postgresql_server_that_goes_silent_is_hung_up_on(port, monkeypatch):
    monkeypatch.setattr(visit, "VISIT_SECONDS", 1)
    hung_up = threading.Event()

    def admit_and_go_silent(line):
        line.recv(1000)
        # AuthenticationOk, the encoding, and ReadyForQuery.
        for kind, body in ((b"R", bytes(4)), (b"S", b"client_encoding\0UTF8\0"), (b"Z", b"I")):
            line.sendall(kind + struct.pack("!I", len(body) + 4) + body)
        while line.recv(1000):
            pass
        hung_up.set()

    server = serve_once(port, admit_and_go_silent)

    assert "超时" in refusal_of(at(port, "postgresql"))
    server.join()
    assert hung_up.is_set()


def test_oracle_without_its_driver(port, monkeypatch):
    monkeypatch.setitem(sys.modules, "oracledb", None)

    assert "未安装 Oracle 驱动" in refusal_of(at(port, "oracle"))


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ("ORA-01017: invalid username/password; logon denied", "用户名或密码错误"),
        ("failed to resolve host 'db': [Errno -2] Name or service not known", "找不到主机 db"),
        ("nobody knows hunter2\nor this line", "读取数据源失败：nobody knows ***"),
    ],
)
def test_a_drivers_words_are_explained_and_never_hold_the_password(said, message):
    assert failures.explain(RuntimeError(said), parse("postgresql://me:hunter2@db/shop")).message == message
