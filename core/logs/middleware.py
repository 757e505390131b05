"""The api log: every write, download and refusal. It stands outside the gateway, and so outside the transaction."""

import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from core.http.authentication import client_address
from core.logs import journal, titles, visit
from core.logs.models import ApiLog, CallOutcome

OUTCOMES = {
    401: CallOutcome.UNAUTHENTICATED,
    403: CallOutcome.FORBIDDEN,
    404: CallOutcome.MISSING,
    409: CallOutcome.CONFLICT,
    429: CallOutcome.THROTTLED,
}


def logged(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        if journal.writer and request.path.startswith("/api/blade-log/"):
            journal.writer.catch_up()
        started = time.monotonic()
        with visit.of(request, client_address(request)) as current:
            response = respond(request)
            with journal.never_failing():
                if _is_logged(current, response):
                    current.entries.append(_entry(current, response.status_code, time.monotonic() - started))
        with journal.never_failing():
            journal.send(current.entries)
        return response

    return middleware


def _is_logged(current: visit.Visit, response: HttpResponse) -> bool:
    if not current.request.path.startswith("/api/"):
        return False
    if response.status_code >= 400:
        return True
    if current.request.method == "GET" and not vars(current.request).get("changes_by_get"):
        # A public picture, such as the sign-in page's background, is nobody's download.
        return "Content-Disposition" in response and current.user is not None
    return not titles.is_routine(current.route)


def _entry(current: visit.Visit, status: int, seconds: float) -> ApiLog:
    """Never the refusal's message, which may quote what was typed."""
    broadly = CallOutcome.DONE if status < 400 else CallOutcome.INVALID if status < 500 else CallOutcome.FAILED
    return ApiLog(
        tenant_id=visit.tenant_id(),
        title=titles.title_of(current.route),
        outcome=OUTCOMES.get(status, broadly),
        status=status,
        milliseconds=round(seconds * 1000),
        **visit.facts(),
    )
