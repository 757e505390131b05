"""The WSGI application."""

import io
import sys
from collections.abc import Callable, Iterable
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application

PIECE = 1024 * 1024
# As much of an oversized body as is read, so that its sender lives to hear the refusal.
MOST_DISCARDED = 128 * PIECE


def create() -> Callable[..., Iterable[bytes]]:
    django = get_wsgi_application()

    def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if "HTTP_TRANSFER_ENCODING" in environ:
            _measure_body(environ)
        return django(environ, start_response)

    return application


def _measure_body(environ: dict[str, Any]) -> None:
    """Django takes a chunked body, which has no Content-Length, for an empty one."""
    body, length = io.BytesIO(), 0
    while length < MOST_DISCARDED and (piece := environ["wsgi.input"].read(PIECE)):
        length += len(piece)
        if length <= settings.FILE_UPLOAD_MAX_MEMORY_SIZE:
            body.write(piece)
    body.seek(0)
    # What was not kept whole is declared endless, for the gateway to refuse whatever the route's limit.
    environ["CONTENT_LENGTH"] = str(length if length <= settings.FILE_UPLOAD_MAX_MEMORY_SIZE else sys.maxsize)
    environ["wsgi.input"] = body
