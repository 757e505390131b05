"""A data source's address, and its password, which is sealed to the one server that it was typed for."""

import base64
from dataclasses import replace

from codegen.kinds import DRIVERS
from codegen.models import LONGEST_NAME, DataSource
from codegen.sources import addresses, hosts
from codegen.sources.addresses import Address, Vendor
from core.kernel import sealing
from core.kernel.errors import Invalid, Problems
from core.kernel.text import tr
from core.meta import kinds
from core.meta.resource import Change

USERNAME = kinds.Text("用户名", max_length=LONGEST_NAME)


def address_of(source: DataSource) -> Address:
    """The way to every connection, so a host that the operator has since struck off is refused here."""
    address = addresses.parse(source.url, username=source.username)
    hosts.check(address)
    if address.vendor is Vendor.SQLITE:
        return address
    try:
        password = sealing.unseal(base64.b64decode(source.sealed_password), belongs_to=_owner(address))
    except sealing.BrokenSeal:
        raise Invalid(tr("数据源 {name} 的密码已无法解密，请重新输入并保存", name=source.name)) from None
    return replace(address, password=password.decode())


def settle(change: Change[DataSource]) -> None:
    """Checks the address, moves any credentials out of the URL, and seals the password."""
    source, typed = change.row, change.values
    try:
        address = addresses.parse(
            source.url, username=typed.get("username", ""), password=typed.get("sealed_password", "")
        )
        hosts.check(address)
    except Invalid as refusal:
        raise Invalid(refusal.message, field="url") from None
    if DRIVERS[address.vendor] != source.driver:
        raise Invalid(tr("这是 {vendor} 的连接地址，与所选的驱动类不符", vendor=address.vendor), field="url")
    source.url = addresses.without_credentials(source.url)
    if address.vendor is Vendor.SQLITE:
        source.sealed_password = ""
        return
    problems = Problems()
    source.username = problems.clean("username", USERNAME, {"username": address.username or source.username})
    if address.password:
        sealed = sealing.seal(address.password.encode(), belongs_to=_owner(address))
        source.sealed_password = base64.b64encode(sealed).decode()
    elif change.before is None or not source.sealed_password:
        problems.add("password", tr("请输入密码"))
    elif _owner(addresses.parse(change.before.url)) != _owner(address):
        problems.add("password", tr("主机或端口已改变，请重新输入密码"))
    problems.refuse()


def _owner(address: Address) -> str:
    return f"data source {address.vendor} {address.server}"
