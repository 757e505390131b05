"""A driver's failure as a cause that a person can act on."""

import re

from codegen.sources.addresses import Address, Vendor
from core.kernel.errors import Invalid
from core.kernel.text import tr

LONGEST_DETAIL = 200


def explain(fault: Exception, address: Address) -> Invalid:
    if isinstance(fault, ImportError):
        if address.vendor is Vendor.ORACLE:
            return Invalid(tr("未安装 Oracle 驱动，请在服务器上执行 pip install oracledb"))
        return Invalid(tr("未安装 {vendor} 驱动", vendor=address.vendor))
    original = getattr(fault, "orig", None) or fault
    said = str(original).strip() or type(original).__name__
    causes = _of_file(address) if address.vendor is Vendor.SQLITE else _of_server(address)
    for signs, message in causes:
        if re.search(signs, said, re.I):
            return Invalid(message)
    detail = said.replace(address.password, "***") if address.password else said
    return Invalid(tr("读取数据源失败：{detail}", detail=detail.splitlines()[0][:LONGEST_DETAIL]))


def _of_server(address: Address) -> list[tuple[str, str]]:
    """MySQL and Oracle number their errors. libpq gives only words, which are passed on if they are not English."""
    server, database = address.server, address.database
    return [
        (
            r"^\((1045|1698),|password authentication failed|no password supplied|role .* does not exist"
            r"|ORA-01017",
            tr("用户名或密码错误"),
        ),
        (r"ORA-2800[01]|^\((1862|3118|4151),|not permitted to log in", tr("该数据库账号已锁定或密码已过期")),
        (
            r"^\(1049,|database .* does not exist|DPY-600[13]|ORA-125(05|14)",
            tr("数据库 {database} 不存在", database=database),
        ),
        (r"^\(1044,", tr("数据库 {database} 不存在，或该用户无权访问", database=database)),
        (r"^\(114[23],|permission denied for|ORA-01031", tr("该用户无权读取数据库 {database}", database=database)),
        (r"^\(1130,|pg_hba\.conf", tr("{server} 不允许该用户从本机连接", server=server)),
        (r"^\(1040,|too many (clients|connections)", tr("{server} 的连接数已满，请稍后再试", server=server)),
        (
            r"timed out|timeout expired|statement timeout|^TimeoutError$|DPY-4024",
            tr("连接 {server} 超时，请检查主机、端口和防火墙", server=server),
        ),
        (
            r"resolve host|translate host name|Name or service not known|name resolution|nodename nor|getaddrinfo",
            tr("找不到主机 {host}", host=address.host),
        ),
        (
            r"refused|unreachable|No route to host|DPY-6005",
            tr("无法连接 {server}，请确认数据库已启动，且主机和端口正确", server=server),
        ),
        (
            r"^\(2026,|does not support SSL|certificate",
            tr("无法与 {server} 建立加密连接，请检查 SSL 参数和证书", server=server),
        ),
        (
            r"^\(20(06|13),|Packet sequence|invalid response|expected authentication|closed the connection|DPY-4011",
            tr("{server} 中断了连接，请确认该端口上是 {vendor} 服务", server=server, vendor=address.vendor),
        ),
    ]


def _of_file(address: Address) -> list[tuple[str, str]]:
    path = address.database
    return [
        ("not a database|malformed", tr("{path} 不是 SQLite 数据库，或已损坏", path=path)),
        ("unable to open|Permission denied", tr("无权读取 SQLite 文件 {path}", path=path)),
        ("is locked|^TimeoutError$", tr("读取 {path} 超时，文件正被其他程序占用", path=path)),
    ]
