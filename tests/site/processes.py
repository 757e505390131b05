"""Runs the real commands as real processes, and calls them over real sockets."""

import hashlib
import http.client
import json
import os
import subprocess
import sys
import time
import uuid
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import psycopg

from core.site.address import LOOPBACK, unused_port
from core.site.environment import ROOT

POSTGRES = os.environ.get("DATABASE_URL")
READY = "Xunbi is ready at"


def digest(password):
    return hashlib.md5(password.encode()).hexdigest()


def wait_until(condition, seconds):
    give_up = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > give_up:
            return False
        time.sleep(0.05)
    return True


@dataclass
class Site:
    """One data folder and one database."""

    data: Path
    database_url: str | None = None
    program: tuple = (sys.executable, ROOT / "manage.py")

    def environment(self, **extra):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("XUNBI_", "DATABASE_URL", "PYTHONPATH"))}
        database = {"DATABASE_URL": self.database_url} if self.database_url else {}
        return {**inherited, "XUNBI_DATA": str(self.data), "XUNBI_SKIP_BUILD": "1", **database, **extra}

    def run(self, *words, **env):
        command, where = [*self.program, *words], self.data.parent
        return subprocess.run(
            command, env=self.environment(**env), cwd=where, capture_output=True, text=True, timeout=300
        )

    def refusal(self, *words, port=None, **env):
        """What a start that must be refused says."""
        ended = self.run(*words, "--port", str(port or unused_port()), **env)
        assert ended.returncode == 1
        assert "Traceback" not in ended.stderr
        return ended.stderr

    @contextmanager
    def serving(self, *words, **env):
        port = unused_port()
        log = self.data.parent / f"{port}.log"
        command = [*self.program, *words, "--port", str(port)]
        with log.open("w") as output:
            process = subprocess.Popen(
                command, env=self.environment(**env), cwd=self.data.parent, stdout=output, stderr=output
            )
        server = Server(process, port, log)
        try:
            wait_until(lambda: "Ctrl-C" in server.output or process.poll() is not None, 180)
            assert READY in server.output, server.output
            yield server
        finally:
            process.terminate()
            process.wait(15)


@contextmanager
def new_site(folder):
    """On the kind of database that this test run uses."""
    if not POSTGRES:
        yield Site(folder / "data")
        return
    name = f"test_site_{uuid.uuid4().hex}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield Site(folder / "data", urlsplit(POSTGRES)._replace(path=f"/{name}").geturl())
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@dataclass
class Client:
    port: int
    headers: dict = field(default_factory=dict)

    def send(self, path, body=None, headers=None):
        """A body makes it a POST, and one that is an iterator is sent in chunks. Returns the status and the bytes."""
        with closing(http.client.HTTPConnection(LOOPBACK, self.port, timeout=60)) as connection:
            connection.request("GET" if body is None else "POST", path, body, {**self.headers, **(headers or {})})
            response = connection.getresponse()
            return response.status, response.read()

    def call(self, path, body=None, **query):
        """Returns the envelope."""
        content = None if body is None else json.dumps(body).encode()
        return json.loads(
            self.send(f"/api/{path}?{urlencode(query)}", content, {"Content-Type": "application/json"})[1]
        )

    def data(self, path, body=None, **query):
        answer = self.call(path, body, **query)
        assert answer["success"], answer
        return answer["data"]


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def output(self):
        return self.log.read_text()

    @property
    def visitor(self):
        return Client(self.port)

    def sign_in(self, account, password="demo1234"):
        """Returns None if refused."""
        form = urlencode({"grant_type": "password", "username": account, "password": digest(password)})
        status, body = self.visitor.send(
            "/api/blade-auth/oauth/token", form, {"Content-Type": "application/x-www-form-urlencoded"}
        )
        assert status < 500
        token = json.loads(body).get("access_token")
        return Client(self.port, {"Authorization": f"Bearer {token}"}) if token else None

    def is_listening(self):
        try:
            self.visitor.send("/healthz")
        except ConnectionRefusedError:
            return False
        except ConnectionError:  # still closing
            pass
        return True
