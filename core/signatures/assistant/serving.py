"""One websocket is one signature. The page sends two URLs, and hears each step until `done` or `refused`."""

import hashlib
import json
import threading
import traceback
from contextlib import suppress
from datetime import datetime
from http import HTTPStatus
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.sync.server import ServerConnection

from core.signatures import certificates, signing
from core.signatures.assistant.site import Site
from core.signatures.assistant.terminal import Keyboard, say
from core.signatures.facts import Credentials, Fault, Task

# The page connects first, and then asks the platform for the URLs.
SECONDS_FOR_URLS = 120
SUMMARY = (
    "",
    "———— 请求签章 ————",
    "合同：{title}（{number}）",
    "双方：{parties}",
    "金额：{amount} 元",
    "签署人：{signer}",
    "SHA-256：{digest}",
    "请打开这份副本核对：{copy}",
)


class Assistant:
    def __init__(self, credentials: Credentials, site: Site, port: int, folder: Path) -> None:
        self.credentials, self.site, self.folder = credentials, site, folder
        self.hosts = [[f"{name}:{port}"] for name in ("127.0.0.1", "localhost")]
        self.keyboard, self.turn = Keyboard(), threading.Lock()

    def admit(self, connection: ServerConnection, request: Request) -> Response | None:
        """Any page may open a websocket to this computer, and any name may be pointed at it."""
        origins = request.headers.get_all("Origin")
        if origins == [self.site.origin] and request.headers.get_all("Host") in self.hosts:
            return None
        say(
            "已拒绝来自“{other}”的连接：本助手只为 {origin} 签章",
            other=" ".join(origins)[:100],
            origin=self.site.origin,
        )
        return connection.respond(HTTPStatus.FORBIDDEN, "")

    def serve(self, page: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            asked = page.recv(SECONDS_FOR_URLS)
            try:
                self._in_turn(page, asked)
            except Fault as fault:
                say("未签章：{reason}", reason=fault)
                _tell(page, "refused", message=str(fault))
            except Exception:
                traceback.print_exc()
                _tell(page, "refused", message="签章助手出错了，详情见它的窗口")
            else:
                say("已签章，平台已收下。")
                _tell(page, "done")

    def _in_turn(self, page: ServerConnection, asked: str | bytes) -> None:
        try:
            urls = json.loads(asked)
            download, upload = (self.site.require_own(urls[name]) for name in ("downloadUrl", "uploadUrl"))
        except (ValueError, KeyError, TypeError, RecursionError):
            raise Fault("页面发来的请求无法识别") from None
        # A page that has just withdrawn its request needs a moment to be noticed.
        if not self.turn.acquire(timeout=0.5):
            raise Fault("签章助手正在处理另一份合同，请先回答它的窗口中的问题")
        try:
            self._sign(page, download, upload)
        finally:
            self.turn.release()

    def _sign(self, page: ServerConnection, download: str, upload: str) -> None:
        _tell(page, "downloading")
        pdf, task = self.site.download(download)
        if task.fingerprint != certificates.summary(self.credentials.certificate).fingerprint:
            raise Fault("签章助手打开的证书不是本方在平台登记的那一张")
        self._ask(page, pdf, task)
        _tell(page, "signing")
        now = datetime.now().astimezone()
        signed = signing.sign(
            pdf, field=task.field, credentials=self.credentials, reason=task.reason, signer=task.signer, time=now
        )
        self.site.upload(upload, signed)

    def _ask(self, page: ServerConnection, pdf: bytes, task: Task) -> None:
        digest = hashlib.sha256(pdf).hexdigest()
        (copy := self.folder / f"{digest[:12]}.pdf").write_bytes(pdf)
        say(*SUMMARY, **vars(task) | {"parties": " / ".join(task.parties), "digest": digest, "copy": copy})
        _tell(page, "asking")
        if not self.keyboard.agrees("签署请输入 y 并回车，直接回车则拒绝：", while_=lambda: page.state is State.OPEN):
            raise Fault("签署人在签章助手中拒绝了签章" if page.state is State.OPEN else "页面已取消这次签章")


def _tell(page: ServerConnection, state: str, **more: str) -> None:
    """Once the signer has agreed, a page that has gone stops nothing."""
    with suppress(ConnectionClosed):
        page.send(json.dumps({"state": state, **more}))
