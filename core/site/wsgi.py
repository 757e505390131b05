"""The WSGI application, with the handling of request bodies that Django leaves to its server."""

import io
import sys
from collections.abc import Callable, Iterable
from typing import Any, BinaryIO

from django.conf import settings
from django.core.wsgi import get_wsgi_application

PIECE = 1024 * 1024
MOST_DISCARDED = 128 * PIECE


def create() -> Callable[..., Iterable[bytes]]:
    served = get_wsgi_application()
    from core.site.api import declared
    from core.site.lanes import in_lanes

    django = in_lanes(served, {f"/api/{route.path}" for route in declared if route.gateway.punctual})

    def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        incoming = environ["wsgi.input"]
        if "HTTP_TRANSFER_ENCODING" in environ:
            environ["wsgi.input"], environ["CONTENT_LENGTH"] = _measured(incoming)
        response = django(environ, start_response)
        if environ.get("CONTENT_LENGTH"):
            _discard(incoming)
        return response

    return application


def _measured(incoming: BinaryIO) -> tuple[BinaryIO, str]:
    """Django takes a chunked body, which has no Content-Length, for an empty one."""
    body = bytearray()
    while piece := incoming.read(PIECE):
        body += piece
        if len(body) > settings.FILE_UPLOAD_MAX_MEMORY_SIZE:
            # Declared endless, for the gateway to refuse whatever the route's limit.
            return io.BytesIO(), str(sys.maxsize)
    return io.BytesIO(body), str(len(body))


def _discard(incoming: BinaryIO) -> None:
    """A client that is still sending would see a broken connection instead of our refusal."""
    for _ in range(MOST_DISCARDED // PIECE):
        if not incoming.read(PIECE):
            return
