"""Every answer is `{code, success, data, msg}`, and its HTTP status is `code`."""

from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any

import orjson
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from pydantic import WithJsonSchema

from core.kernel import clock
from core.kernel.errors import Invalid, Refusal
from core.kernel.text import tr

# A time in an answer. A plain `datetime` would be documented as RFC 3339, which ours are not.
Time = Annotated[datetime, WithJsonSchema({"type": "string", "pattern": r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$"})]


def _to_wire(value: Any) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, datetime):
        return clock.show(value)
    if isinstance(value, date):
        return value.isoformat()
    raise TypeError(f"{type(value).__name__} has no wire form")


def bare(content: Any, status: int = 200) -> HttpResponse:
    body = orjson.dumps(content, default=_to_wire, option=orjson.OPT_PASSTHROUGH_DATETIME | orjson.OPT_NON_STR_KEYS)
    return HttpResponse(body, "application/json", status=status, headers={"Cache-Control": "no-store"})


def success(data: Any) -> HttpResponse:
    return bare({"code": 200, "success": True, "data": data, "msg": tr("操作成功")})


def failure(status: int, message: str, data: Any = None) -> HttpResponse:
    return bare({"code": status, "success": False, "data": data, "msg": message}, status)


def data_of(refusal: Refusal) -> Any:
    return {"errors": refusal.errors, **(refusal.data or {})} if isinstance(refusal, Invalid) else refusal.data


def refused(refusal: Refusal) -> HttpResponse:
    return failure(refusal.status, refusal.message, data_of(refusal))


def download(content: bytes, name: str, content_type: str, *, inline: bool = False) -> HttpResponse:
    disposition = content_disposition_header(not inline, name) or "attachment"
    return HttpResponse(
        content, content_type, headers={"Content-Disposition": disposition, "Cache-Control": "no-store"}
    )
