"""Opens the key, and listens on this computer alone until it is stopped."""

import getpass
import logging
import os
import signal
import tempfile
import threading
import time
from datetime import datetime
from pathlib import Path

from websockets.sync.server import serve

from core.signatures import certificates, importing
from core.signatures.assistant.serving import Assistant
from core.signatures.assistant.site import Site, origin_of
from core.signatures.assistant.terminal import say
from core.signatures.facts import Credentials, Fault
from core.site.address import LOOPBACK
from core.site.console import Stop

PASSWORD = "XUNBI_P12_PASSWORD"
LONGEST_MESSAGE = 8192
READY = (
    "证书：{subject}（有效期至 {until}）",
    "指纹：{fingerprint}",
    "若尚未登记，请在平台的“印章与证书”中上传这个不含私钥的文件：{file}",
    "签章助手已在端口 {port} 就绪，只为 {origin} 签章。按 Ctrl+C 退出。",
)


def run(p12: Path, address: str, port: int) -> None:
    try:
        if (origin := origin_of(address)) is None:
            raise Fault("--origin 应为平台的网址，如 https://buy.example.com")
        _listen(_open(p12), Site(origin), port)
    except Fault as fault:
        raise Stop(str(fault)) from None


def _open(p12: Path) -> Credentials:
    try:
        content = p12.read_bytes()
        password = os.environ[PASSWORD] if PASSWORD in os.environ else getpass.getpass("证书密码：")
    except OSError:
        raise Fault("无法读取证书文件 {file}", file=p12) from None
    except EOFError:
        raise Fault("请输入证书密码，或把它放在环境变量 {name} 中", name=PASSWORD) from None
    return importing.from_pkcs12(content, password, datetime.now().astimezone())


def _listen(credentials: Credentials, site: Site, port: int) -> None:
    # It would print a traceback for whatever knocks and is no websocket.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    # So that the copies are removed however it is stopped: closing its window sends the second.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="xunbi-", ignore_cleanup_errors=True) as folder:
        assistant = Assistant(credentials, site, port, Path(folder))
        try:
            server = serve(assistant.serve, LOOPBACK, port, process_request=assistant.admit, max_size=LONGEST_MESSAGE)
        except OSError:
            raise Fault("端口 {port} 无法使用：签章助手可能已经打开，也可以用 --port 换一个", port=port) from None
        (file := Path(folder, "certificate.cer")).write_bytes(credentials.certificate)
        facts = certificates.summary(credentials.certificate)
        # In a thread, since on Windows Ctrl+C interrupts a sleep but not a wait for a socket.
        threading.Thread(target=server.serve_forever, daemon=True).start()
        say(*READY, **vars(facts), until=facts.valid_until.date(), file=file, port=port, origin=site.origin)
        while True:
            time.sleep(60)
