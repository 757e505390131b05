"""The rules for saving a client, and what a change does to the tokens that it already has."""

from datetime import timedelta
from urllib.parse import urlsplit

from django.db.models import F

from core.clients import scopes
from core.clients.models import Client, items_of
from core.identity import grants
from core.identity.credentials import Use
from core.identity.models import Credential
from core.kernel.errors import Problems
from core.kernel.text import listed, tr
from core.meta.resource import Change


def check_client(change: Change[Client]) -> None:
    client, problems = change.row, Problems()
    for wire, text, known in (
        ("authorizedGrantTypes", client.grant_types, (*grants.names(), *grants.ALIASES)),
        ("scope", client.scope, scopes.NAMES),
    ):
        if unknown := next((name for name in items_of(text) or [text] if name not in known), None):
            problems.add(wire, tr("不支持“{name}”，可用的有：{known}", name=unknown, known=listed(known)))
    if set(items_of(client.grant_types)) == {"refresh_token"}:
        problems.add("authorizedGrantTypes", tr("只有刷新令牌无法登录，请再选一种授权类型"))
    if not all(map(_is_web_address, items_of(client.redirect_uris) or [""])):
        problems.add("webServerRedirectUri", tr("回调地址须是完整的 http 或 https 网址，不含账号、通配符和 #"))
    problems.refuse()


def narrow_tokens(change: Change[Client]) -> None:
    """For good: widening the client again gives an old token nothing back."""
    client = change.row
    if change.before is None:
        return
    issued = Credential.objects.filter(client=client)
    if change.alters("secret") or change.alters("code"):
        issued.delete()
        return
    for grant, scope in set(issued.values_list("grant", "scope")):
        alike = issued.filter(grant=grant, scope=scope)
        if client.allows(grant):
            alike.update(scope=scopes.common(scope, client.scope))
        else:
            alike.delete()
    if not client.allows("refresh_token"):
        issued.filter(use=Use.REFRESH).delete()
    if change.alters("redirect_uris"):
        issued.filter(use=Use.CODE).delete()
    for use, seconds in ((Use.ACCESS, client.access_seconds), (Use.REFRESH, client.refresh_seconds)):
        latest = F("issued") + timedelta(seconds=seconds)
        issued.filter(use=use, expires__gt=latest).update(expires=latest)


def _is_web_address(text: str) -> bool:
    try:
        address = urlsplit(text)
        has_host = bool(address.hostname) and address.port != 0
    except ValueError:
        return False
    # A browser reads a backslash as a slash, and so would find another host than the one that we show.
    return (
        address.scheme in ("http", "https") and has_host and "@" not in address.netloc and not set(text) & set("#*\\")
    )
