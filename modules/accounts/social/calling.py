"""One call to a provider. Its address may hold the application's secret, so no error repeats it."""

import json
import logging
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

import httpx

from core.kernel import outbound

log = logging.getLogger(__name__)
# httpx notes each address that it calls.
logging.getLogger("httpx").setLevel(logging.WARNING)

# Tests put their stand-in's address here.
PREFIX = "https://"
TIMEOUT_SECONDS = 10
# GitHub and Gitee refuse a caller that does not name itself.
HEADERS = {"Accept": "application/json", "User-Agent": "Xunbi"}
JSONP = re.compile(r"callback\((.*)\);?", re.DOTALL)
ERROR_CODE = re.compile(r"[\w.-]{1,40}", re.ASCII)


class Unreachable(Exception):
    """No answer came, or none that the protocol knows."""


class Refused(Exception):
    def __init__(self, code: object) -> None:
        self.code = str(code) if ERROR_CODE.fullmatch(str(code)) else "?"
        super().__init__(self.code)


def address(place: str) -> str:
    """`place` is a provider's host and path."""
    return PREFIX + place


def call(
    place: str,
    *,
    query: Mapping[str, str] | None = None,
    form: Mapping[str, str] | None = None,
    bearer: str | None = None,
) -> dict[str, Any]:
    """A GET, or with `form` a POST. Most refusals come with HTTP 200, so the body is what decides."""
    headers = {**HEADERS, **({"Authorization": f"Bearer {bearer}"} if bearer else {})}
    try:
        response = httpx.request(
            "POST" if form else "GET",
            address(place),
            params=query,
            data=form,
            headers=headers,
            timeout=TIMEOUT_SECONDS,
            verify=outbound.certificates(),
        )
    except (httpx.HTTPError, UnicodeError) as fault:
        log.warning("%s could not be reached: %s", place, type(fault).__name__)
        raise Unreachable from None
    if response.is_server_error:
        log.warning("%s answered %s", place, response.status_code)
        raise Unreachable
    # WeChat sends UTF-8 as text/plain, with no charset.
    answer = _parse(response.content.decode(errors="replace").strip())
    # OAuth's own word, then WeChat's, then QQ's two. Zero is success.
    for name in ("error", "errcode", "ret", "code"):
        if answer.get(name) not in (None, 0, "0"):
            raise Refused(answer[name])
    if not response.is_success:
        raise Refused(response.status_code)
    return answer


def _parse(body: str) -> dict[str, Any]:
    """JSON; or, from QQ, JSON inside `callback( … );` or a query string."""
    wrapped = JSONP.fullmatch(body)
    try:
        answer = json.loads(wrapped[1] if wrapped else body)
    except ValueError:
        return dict(parse_qsl(body))
    return answer if isinstance(answer, dict) else {}
