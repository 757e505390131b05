from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from core.http import envelope
from core.kernel.text import tr

Handler = Callable[[HttpRequest], HttpResponse]


def enveloped_errors(get_response: Handler) -> Handler:
    """ninja answers a wrong method by itself, in English and before any gateway."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code != 405:
            return response
        refusal = envelope.failure(405, tr("该地址不支持此请求方式"))
        refusal["Allow"] = response.get("Allow", "")
        return refusal

    return middleware
