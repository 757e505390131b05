"""The one site that the assistant talks to."""

import json
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx

from core.signatures.facts import TASK_HEADER, Fault, Task

LARGEST = 32 * 1024 * 1024
SECONDS = 120
LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")


def origin_of(address: object) -> str | None:
    """As a browser writes it in the Origin header."""
    try:
        url = httpx.URL(address) if isinstance(address, str) else None
    except (httpx.InvalidURL, UnicodeError):
        return None
    if url is None or url.scheme not in ("http", "https") or not url.raw_host or url.userinfo:
        return None
    return f"{url.scheme}://{url.netloc.decode()}"


class Site:
    def __init__(self, origin: str) -> None:
        self.origin = origin

    def require_own(self, address: object) -> str:
        if origin_of(address) != self.origin:
            raise Fault("签章助手只为 {origin} 签章，已拒绝其他地址", origin=self.origin)
        return str(address)

    def download(self, address: str) -> tuple[bytes, Task]:
        response, pdf = self._call("GET", address)
        try:
            told = json.loads(response.headers[TASK_HEADER])
            return pdf, Task(**{name: told[name] for name in Task.__annotations__})
        except (KeyError, ValueError, TypeError):
            raise Fault("平台返回的不是待签的文件") from None

    def upload(self, address: str, signed: bytes) -> None:
        self._call("POST", address, files={"file": ("signed.pdf", signed, "application/pdf")})

    def _call(self, method: str, address: str, **options: Any) -> tuple[httpx.Response, bytes]:
        content = bytearray()
        with self._client() as client, client.stream(method, self.require_own(address), **options) as response:
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > LARGEST:
                    raise Fault("平台返回的不是待签的文件")
        if response.status_code != 200:
            raise Fault("平台拒绝了：{reason}", reason=_reason(content) or f"HTTP {response.status_code}")
        return response, bytes(content)

    @contextmanager
    def _client(self) -> Iterator[httpx.Client]:
        """It follows no redirect. It trusts the computer's own authorities, as the browser does."""
        url = httpx.URL(self.origin)
        trust = ssl.create_default_context() if url.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        try:
            with httpx.Client(verify=trust, timeout=SECONDS, trust_env=url.host not in LOOPBACK_NAMES) as client:
                yield client
        except httpx.HTTPError as error:
            raise Fault("签章助手连接不上 {origin}（{error}）", origin=self.origin, error=error) from error


def _reason(content: bytearray) -> str | None:
    try:
        return str(json.loads(content)["msg"])[:300]
    except (ValueError, KeyError, TypeError):
        return None
