"""The operator's limit on what a stored data source may point to."""

import ipaddress
from fnmatch import fnmatchcase
from pathlib import Path

from django.conf import settings

from codegen.sources.addresses import Address, Vendor
from core.kernel.errors import Invalid
from core.kernel.text import tr


def check(address: Address) -> None:
    """Names are compared as typed and never looked up, so a refused host hears nothing."""
    allowed = settings.DATASOURCE_HOSTS
    if not allowed:
        return
    if address.vendor is Vendor.SQLITE:
        if not any(_holds_file(entry, Path(address.database)) for entry in allowed):
            raise Invalid(tr("该文件不在允许的目录内，请联系运维人员设置 XUNBI_DATASOURCE_HOSTS"))
    elif not any(_names_server(entry.lower(), address) for entry in allowed):
        raise Invalid(tr("不允许连接 {server}，请联系运维人员设置 XUNBI_DATASOURCE_HOSTS", server=address.server))


def _holds_file(entry: str, file: Path) -> bool:
    return Path(entry).is_absolute() and file.is_relative_to(Path(entry).resolve())


def _names_server(entry: str, address: Address) -> bool:
    if entry.startswith("*."):
        return fnmatchcase(address.host, entry) or fnmatchcase(address.server, entry)
    try:
        return ipaddress.ip_address(address.host) in ipaddress.ip_network(entry.strip("[]"), strict=False)
    except ValueError:
        return entry in (address.host, address.server)
