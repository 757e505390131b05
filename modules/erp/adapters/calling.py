"""One HTTP call to an ERP. Its address and headers hold secrets, so no error repeats them."""

import json
import logging
import re
import time
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, NamedTuple

import httpx

from core.identity.models import PLATFORM_TENANT
from core.kernel import outbound
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.outside.failures import Rejected, Unconfirmed, Unreachable
from modules.erp.models import ErpConnection

# httpx notes each address that it calls.
logging.getLogger("httpx").setLevel(logging.WARNING)

TIMEOUT_SECONDS: float = 30
LARGEST_ANSWER = 16 * 1024 * 1024


class Unanswered(Unconfirmed):
    """The wait ran out, as it would for the next call. An error that the ERP answers may be one document's alone."""


class Answer(NamedTuple):
    status: int
    text: str


def call(
    connection: ErpConnection,
    method: str,
    path: str,
    *,
    headers: Mapping[str, str],
    query: Mapping[str, Any] | None = None,
    body: str | None = None,
) -> Answer:
    """Follows no redirect, which would take the credentials to a host that nobody checked."""
    try:
        outbound.require_allowed(connection.host, is_operators=connection.tenant_id == PLATFORM_TENANT)
    except Invalid as refusal:
        raise Unreachable(refusal.message) from None
    url, content = connection.address.rstrip("/") + path, None if body is None else body.encode()
    deadline = time.monotonic() + TIMEOUT_SECONDS
    try:
        with (
            httpx.Client(timeout=TIMEOUT_SECONDS, verify=outbound.certificates(), trust_env=False) as client,
            client.stream(method, url, params=query, headers=headers, content=content) as response,
        ):
            return Answer(response.status_code, _read(response, deadline))
    except (httpx.ConnectError, httpx.ConnectTimeout) as fault:
        if "CERTIFICATE_VERIFY_FAILED" in str(fault):
            raise Unreachable(tr("ERP 的 HTTPS 证书不受信任，或与地址不符")) from None
        raise Unreachable(tr("连接不上 ERP，请检查地址和网络")) from None
    except (httpx.InvalidURL, httpx.LocalProtocolError, UnicodeError):
        raise Rejected(tr("ERP 地址或密钥含有无法发送的字符")) from None
    except httpx.TimeoutException:
        raise Unanswered(tr("ERP 没有在规定时间内应答")) from None
    except httpx.HTTPError:
        raise Unconfirmed(tr("与 ERP 的连接中途断开")) from None


def _read(response: httpx.Response, deadline: float) -> str:
    content = bytearray()
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > LARGEST_ANSWER:
            raise Unconfirmed(tr("ERP 的应答过大，请调小每页读取条数"))
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("the answer trickles")
    for encoding in ("utf-8-sig", "gb18030"):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    return ""


def parse(text: str) -> dict[str, Any] | None:
    """Numbers become decimals, never floats, and a text may hold a bare line break. None unless it is an object."""
    try:
        document = json.loads(text, parse_float=Decimal, parse_constant=str, strict=False)
    except (ValueError, ArithmeticError, RecursionError):
        return None
    return document if isinstance(document, dict) else None


def reason_in(document: Mapping[str, Any] | None) -> str:
    said = (document or {}).get("message") or (document or {}).get("msg")
    return re.sub(r"\s+", " ", said).strip() if isinstance(said, str) else ""


def require_success(status: int, document: dict[str, Any] | None) -> dict[str, Any]:
    """Sorts a failure by what it says of the request: refused, not taken in, or perhaps carried out."""
    facts = {"status": status, "reason": reason_in(document) or tr("未说明原因")}
    if status in (408, 429, 503):
        raise Unreachable(tr("ERP 暂时不能处理（HTTP {status}）：{reason}", **facts))
    if status >= 500 or status == 409:
        raise Unconfirmed(tr("ERP 处理时出错（HTTP {status}）：{reason}", **facts))
    if status in (401, 403):
        raise Rejected(tr("ERP 不接受密钥，或没有授权这个接口（HTTP {status}）：{reason}", **facts))
    if status in (404, 405) or 300 <= status < 400:
        raise Rejected(tr("ERP 没有这个接口（HTTP {status}），请检查地址和接口路径：{reason}", **facts))
    if status >= 400 or (document and str(document.get("success")).lower() == "false"):
        raise Rejected(tr("ERP 拒绝了请求：{reason}", **facts))
    if document is None:
        raise Unconfirmed(tr("ERP 的应答不是 JSON 对象，请检查地址、接口路径和安全级别"))
    return document
