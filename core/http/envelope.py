"""Every answer is `{code, success, data, msg}`, and its HTTP status is `code`."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Annotated, Any, TypeVar, cast

import orjson
from django.http import FileResponse, HttpResponse
from django.utils.http import content_disposition_header
from pydantic import WithJsonSchema

from core.kernel import clock
from core.kernel.errors import Invalid, Refusal
from core.kernel.text import tr

# A time in an answer. A plain `datetime` would be documented as RFC 3339, which ours are not.
Time = Annotated[datetime, WithJsonSchema({"type": "string", "pattern": r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$"})]
T = TypeVar("T")
_dumps = partial(orjson.dumps, option=orjson.OPT_PASSTHROUGH_DATETIME | orjson.OPT_NON_STR_KEYS)


def _to_wire(value: Any) -> str:
    if isinstance(value, Decimal):
        # `str` is the quicker by half, but may use an exponent.
        return f"{value:f}" if "E" in (text := str(value)) else text
    if isinstance(value, datetime):
        return clock.show(value)
    if isinstance(value, date):
        return value.isoformat()
    raise TypeError(f"{type(value).__name__} has no wire form")


def encoded(part: T) -> T:
    """Stands for `part` in an answer, in a quarter of the memory. For one with thousands of figures."""
    # Without a call of Python for each figure, unless there is a time among them or an exponent.
    with suppress(TypeError):
        text = _dumps(part, default=Decimal.__str__)
        if b"E" not in text or not (b"E+" in text or b"E-" in text):
            return cast(T, orjson.Fragment(text))
    return cast(T, orjson.Fragment(_dumps(part, default=_to_wire)))


def bare(content: Any, status: int = 200) -> HttpResponse:
    body = _dumps(content, default=_to_wire)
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


class LargeDownload(FileResponse):
    """The server sends it piece by piece, and every other answer whole."""


def streamed(write: Callable[[IO[bytes]], None], name: str, content_type: str) -> FileResponse:
    """A download that may not fit in memory. It is written whole first, so that a failure is still an error."""
    with ExitStack() as until_written:
        target = until_written.enter_context(TemporaryFile())
        write(target)
        target.flush()
        target.seek(0)
        # The response closes it, which deletes it.
        until_written.pop_all()
    response = LargeDownload(target, as_attachment=True, filename=name, content_type=content_type)
    response["Cache-Control"] = "no-store"
    return response
