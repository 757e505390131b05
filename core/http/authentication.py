"""Finds who is calling: a bearer token, the browser's cookie, or a download ticket."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware, rotate_token

from core.http import envelope
from core.identity import credentials, opening, signin
from core.identity.credentials import Origin, Use
from core.identity.models import Credential, User
from core.kernel.errors import Forbidden, Unauthenticated
from core.kernel.text import tr

COOKIE = "xunbi_session"


def authenticate(request: HttpRequest, *, accepts_ticket: bool) -> Credential:
    header = request.headers.get("Blade-Auth") or request.headers.get("Authorization") or ""
    scheme, _, token = header.partition(" ")
    credential = None
    if scheme.lower() == "bearer":
        credential = credentials.find(token.strip(), Use.ACCESS)
    elif accepts_ticket and "token" in request.GET:
        credential = credentials.spend(request.GET["token"], Use.TICKET)
    elif COOKIE in request.COOKIES and (credential := credentials.find(request.COOKIES[COOKIE], Use.COOKIE)):
        require_csrf(request)
    if credential is None:
        raise Unauthenticated(tr("未登录或登录已过期，请重新登录"))
    request.__dict__["credential"] = credential
    return credential


def credential_of(request: HttpRequest) -> Credential:
    return request.__dict__["credential"]


def confirm_password(request: HttpRequest, digest: str, **wording: str) -> None:
    """Of whoever is signed in. Call outside a transaction: a failure is remembered."""
    user = credential_of(request).user
    signin.confirm(user, signin.Claim(user.tenant_id, user.account, digest, client_address(request)), **wording)


def require_csrf(request: HttpRequest) -> None:
    def view(request: HttpRequest) -> HttpResponse:
        raise NotImplementedError("only its lack of an exemption is read")

    if CsrfViewMiddleware(view).process_view(request, view, (), {}):
        raise Forbidden(tr("页面已过期，请刷新后重试"))


def require_own_page(request: HttpRequest, credential: Credential) -> None:
    """Django checks no GET, and a followed link carries the cookie. Only our own pages can add the header."""
    token = request.headers.get("X-CSRFToken")
    if credential.use == Use.COOKIE and not (token and token == request.COOKIES.get(settings.CSRF_COOKIE_NAME)):
        raise Forbidden(tr("页面已过期，请刷新后重试"))


def start_browser_session(request: HttpRequest, user: User, grant_type: str = "") -> HttpResponse:
    with opening.admitted(request, user):
        if earlier := credentials.find(request.COOKIES.get(COOKIE, ""), Use.COOKIE):
            credentials.end_sign_in(earlier.sign_in)
        token = credentials.issue(user, Use.COOKIE, origin=Origin(grant_type))
    opening.log_success(user, client_address(request), grant_type, tr("浏览器"))
    rotate_token(request)
    response = envelope.success(None)
    response.set_cookie(COOKIE, token, httponly=True, samesite="Lax", secure=request.is_secure())
    return response


def client_address(request: HttpRequest) -> str:
    """Behind a proxy, the address that the proxy itself appended; earlier ones are the caller's own claim."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.BEHIND_PROXY else ""
    return (forwarded.rpartition(",")[2].strip() or request.META.get("REMOTE_ADDR", ""))[:64]
