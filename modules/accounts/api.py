"""What comes before the `phone` and `social` grants, and a user's own links."""

from django.http import HttpRequest, HttpResponse
from ninja import Query

from core.http.access import IN_PERSON, PUBLIC, SIGNED_IN
from core.http.authentication import client_address, confirm_password, credential_of
from core.http.payload import ById
from core.http.routes import Routes
from core.identity import opening
from core.kernel import clock
from modules.accounts import phone, schemas, tasks
from modules.accounts.social import configuring, links, trips
from modules.messaging import sms

routes = Routes("", tag="sign-in")


@routes.get("blade-auth/ways", PUBLIC)
def ways(request: HttpRequest, query: Query[schemas.InTenant]) -> schemas.SignInWays:
    """What this tenant can sign in with on this domain, besides a password."""
    return {
        "phone": sms.is_available(opening.tenant_for(request, query.tenant_id)),
        "social": [provider.source for provider in configuring.offered(request)],
        "serverTime": clock.now(),
    }


@routes.post("blade-auth/phone/send-code", PUBLIC, atomic=False)
def send_code(request: HttpRequest, body: schemas.PhoneCodeRequest) -> schemas.PhoneCodeAsked:
    """Answers alike whether or not the number has an account. The grant `phone` takes `phone` and `code`."""
    tenant_id = opening.tenant_for(request, body.tenant_id)
    asked = phone.ask(tenant_id, body.phone, client_address(request))
    tasks.send_phone_code(asked.pk, tenant_id, body.phone)
    return {"resendSeconds": phone.RESEND_SECONDS}


@routes.post("blade-auth/social/authorize", PUBLIC, gives=schemas.SocialConsentPage)
def authorize(request: HttpRequest, body: schemas.SocialSignInRequest) -> HttpResponse:
    """Sets a cookie, which the grant `social` needs along with `source`, `code` and `state`."""
    return trips.start(request, body.source, opening.tenant_for(request, body.tenant_id))


@routes.get("blade-user/social/list", SIGNED_IN)
def own_links(request: HttpRequest) -> schemas.OwnSocialLinks:
    offered = configuring.offered(request)
    return {
        "offered": [provider.source for provider in offered],
        "links": [
            {
                "id": link.pk,
                "source": link.provider.source,
                "nickname": link.nickname or None,
                "createTime": link.time,
                "isLive": links.is_live(link),
                "isOffered": link.provider in offered,
            }
            for link in links.of(credential_of(request).user)
        ],
    }


@routes.post("blade-user/social/authorize", IN_PERSON, atomic=False, gives=schemas.SocialConsentPage)
def authorize_link(request: HttpRequest, body: schemas.SocialLinkRequest) -> HttpResponse:
    """Asks for the password, or an unattended screen could be given a lasting way in."""
    user = credential_of(request).user
    confirm_password(request, body.password)
    return trips.start(request, body.source, user.tenant_id, linking=user)


@routes.post("blade-user/social/link", IN_PERSON, atomic=False)
def link(request: HttpRequest, body: schemas.SocialCallback) -> None:
    trips.link(request, body.source, body.code, body.state, credential_of(request).user)


@routes.post("blade-user/social/unlink", IN_PERSON)
def unlink(request: HttpRequest, query: Query[ById]) -> None:
    links.remove(credential_of(request), query.id)
