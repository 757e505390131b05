"""Signing in and out. Programs get bearer tokens; the browser gets an HttpOnly cookie."""

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from ninja import Form

from core.clients import tokens
from core.http import envelope
from core.http.access import PUBLIC, SIGNED_IN, SIGNING_IN, SIGNING_IN_PERSON, SIGNING_OUT, UNLOCKING
from core.http.authentication import (
    COOKIE,
    client_address,
    confirm_password,
    credential_of,
    require_csrf,
    start_browser_session,
)
from core.http.routes import Routes
from core.identity import credentials, grants, opening, passwords, schemas, screen_lock, selectors, signin
from core.identity.credentials import Origin, Use
from core.identity.models import User
from core.kernel.errors import Invalid
from core.kernel.locks import lock_row
from core.kernel.text import tr
from core.logs.events import record

routes = Routes("", tag="sign-in")


@routes.post("blade-auth/oauth/token", PUBLIC, atomic=False, bare=schemas.Tokens)
def token(request: HttpRequest, form: Form[schemas.TokenRequest]) -> HttpResponse:
    """OAuth 2's token endpoint. Headers: Tenant-Id, and Captcha-Key with Captcha-Code when asked for.

    A client names itself by HTTP Basic, or by `client_id` and `client_secret`. Any other gets the built-in one.
    """
    return envelope.bare(tokens.exchange(request, form))


@routes.get("blade-auth/oauth/captcha", PUBLIC)
def captcha() -> schemas.CaptchaImage:
    key, image = signin.new_captcha()
    return {"key": key, "image": image}


@routes.get("blade-auth/options", PUBLIC)
def options(request: HttpRequest) -> schemas.SignInOptions:
    """What the sign-in page needs. Also sets the CSRF cookie."""
    get_token(request)
    credential = credentials.find(request.COOKIES.get(COOKIE, ""), Use.COOKIE)
    return {
        "captchaRequired": signin.always_asks_captcha(),
        "isDemo": settings.DEMO,
        "isSignedIn": credential is not None,
        "lockedFor": credential.user.real_name if credential and credential.is_locked else None,
    }


@routes.post("blade-auth/session", PUBLIC, atomic=False)
def session(request: HttpRequest, body: schemas.SessionRequest) -> HttpResponse:
    """Signs the browser in."""
    require_csrf(request)
    tenant_id = opening.tenant_for(request, body.tenant_id)
    claim = signin.Claim(tenant_id, body.username, body.password, client_address(request), body.key, body.code)
    return start_browser_session(request, opening.by_password(claim), "password")


@routes.post("blade-auth/session/grant", PUBLIC, atomic=False)
def session_by_grant(request: HttpRequest, body: schemas.GrantSessionRequest) -> HttpResponse:
    """Signs the browser in by a grant that a module added, such as `phone`."""
    require_csrf(request)
    attempt = grants.Attempt(request, opening.tenant_for(request, body.tenant_id), client_address(request), body.values)
    return start_browser_session(request, opening.by_added_grant(body.grant_type, attempt), body.grant_type)


@routes.post("blade-auth/oauth/logout", SIGNING_OUT)
def logout(request: HttpRequest) -> HttpResponse:
    credential = credential_of(request)
    lock_row(credential.user)  # Or a refresh under way would outlive it.
    credentials.end_sign_in(credential.sign_in)
    response = envelope.success(None)
    response.delete_cookie(COOKIE)
    return response


@routes.post("blade-auth/lock", SIGNING_IN_PERSON)
def lock(request: HttpRequest) -> None:
    """Until `unlock`, this sign-in's calls get 403 with `screenLocked`."""
    screen_lock.lock(credential_of(request))


@routes.post("blade-auth/unlock", UNLOCKING, atomic=False)
def unlock(request: HttpRequest, body: schemas.UnlockRequest) -> schemas.Unlocked:
    """The fifth wrong password in a row ends the sign-in."""
    credential = credential_of(request)
    screen_lock.unlock(credential, body.password, client_address(request))
    return {"userId": credential.user_id}


@routes.post("blade-auth/ticket", SIGNED_IN)
def ticket(request: HttpRequest) -> schemas.Ticket:
    """A `token` for one download URL, good once and for a minute."""
    credential = credential_of(request)
    return {"token": credentials.issue(credential.user, Use.TICKET, credential.sign_in, Origin.of(credential))}


@routes.get("blade-user/info", SIGNING_IN)
def info(request: HttpRequest) -> schemas.UserInfo:
    return selectors.info_of(credential_of(request).user)


@routes.post("blade-user/update-password", SIGNING_IN_PERSON, atomic=False)
def update_password(request: HttpRequest, body: schemas.PasswordChange) -> None:
    """Also ends the user's other sign-ins."""
    credential = credential_of(request)
    user: User = credential.user
    confirm_password(request, body.old_password, field="oldPassword", wrong="原密码不正确")
    if body.new_password != body.new_password1:
        raise Invalid(tr("两次输入密码不一致"), field="newPassword1")
    if body.new_password == body.old_password:
        raise Invalid(tr("新密码不能与原密码相同"), field="newPassword")
    with transaction.atomic():
        checked_against = user.password
        if lock_row(user).password != checked_against:
            raise Invalid(tr("原密码不正确"), field="oldPassword")
        passwords.choose(user, body.new_password, field="newPassword")
        user.save(update_fields=["password", "password_expires", "is_phone_confirmed"])
        credentials.end_all(user, keep=credential.sign_in)
        record("password.changed", tr("{account} 修改了自己的密码，其他登录已全部退出", account=user.account))
