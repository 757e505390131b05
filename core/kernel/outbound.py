"""Which servers a tenant's own settings may make us call."""

import ipaddress
import socket
import ssl
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache

import httpx
from django.conf import settings

from core.kernel.errors import Invalid
from core.kernel.text import tr

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


def require_allowed(host: str, *, is_operators: bool, field: str | None = None) -> None:
    """Call before each connection. The operator's own tenant may name the private network; others need leave to."""
    if any(fnmatchcase(host.lower(), entry.lower()) for entry in settings.OUTBOUND_HOSTS):
        return
    for address in _addresses_of(host, field):
        # Cloud machines hand out their own credentials on link-local addresses.
        if not (_is_listed(address) or address.is_global or (is_operators and not address.is_link_local)):
            raise Invalid(
                tr("不允许连接内网地址 {host}，请联系运维人员设置 XUNBI_OUTBOUND_HOSTS", host=host), field=field
            )


@cache
def certificates(*, trust_env: bool = True) -> ssl.SSLContext:
    """For httpx's `verify`. Left to itself, it reads every trusted certificate again for each call."""
    return httpx.create_ssl_context(trust_env=trust_env)


def _addresses_of(host: str, field: str | None) -> list[Address]:
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise Invalid(tr("找不到主机 {host}，请检查地址", host=host), field=field) from None
    addresses = (ipaddress.ip_address(str(each[4][0])) for each in found)
    return [getattr(address, "ipv4_mapped", None) or address for address in addresses]


def _is_listed(address: Address) -> bool:
    for entry in settings.OUTBOUND_HOSTS:
        with suppress(ValueError):
            if address in ipaddress.ip_network(entry, strict=False):
                return True
    return False
