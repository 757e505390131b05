from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from core.http import envelope
from core.kernel.text import tr
from core.site.api import api, declared
from core.site.dispatch import ByExactPath


def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return envelope.failure(503, tr("数据库不可用"))
    return envelope.success(None)


@csrf_exempt
def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return envelope.failure(404, tr("抱歉，你访问的页面不存在"))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return envelope.failure(400, tr("请求格式不正确"))


def server_error(request: HttpRequest) -> HttpResponse:
    return envelope.failure(500, tr("抱歉，服务器出错了"))


@csrf_exempt
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """Every other address is the browser application's, which has its own 404."""
    return HttpResponse((settings.WEB_ROOT / "index.html").read_bytes(), headers={"Cache-Control": "no-cache"})


handler400, handler404, handler500 = bad_request, not_found, server_error

urlpatterns = [
    path("healthz", health),
    re_path(r"^api/?$", not_found),
    ByExactPath("api/", api, declared),
    re_path(r"^(?:api|assets)/", not_found),
    re_path("", page),
]
