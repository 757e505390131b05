"""A JDBC or plain database URL, taken apart. A driver is given these parts, and never the URL."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from urllib.parse import unquote

from core.kernel.errors import Invalid
from core.kernel.text import tr


class Vendor(StrEnum):
    MYSQL = "MySQL"
    POSTGRESQL = "PostgreSQL"
    ORACLE = "Oracle"
    SQLITE = "SQLite"


class Tls(StrEnum):
    """In libpq's words."""

    DISABLE = "disable"
    PREFER = "prefer"
    REQUIRE = "require"
    VERIFY_CA = "verify-ca"
    VERIFY_FULL = "verify-full"


@dataclass(frozen=True)
class Address:
    vendor: Vendor
    # For SQLite the file's absolute path, and for Oracle a service name or SID.
    database: str
    host: str = ""
    port: int = 0
    username: str = ""
    password: str = field(default="", repr=False)
    schema: str = ""
    tls: Tls = Tls.PREFER
    is_sid: bool = False

    @property
    def server(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


VENDORS = {
    "mysql": Vendor.MYSQL,
    "mariadb": Vendor.MYSQL,
    "postgres": Vendor.POSTGRESQL,
    "postgresql": Vendor.POSTGRESQL,
    "oracle": Vendor.ORACLE,
    "sqlite": Vendor.SQLITE,
    "sqlite3": Vendor.SQLITE,
}
PORTS = {Vendor.MYSQL: 3306, Vendor.POSTGRESQL: 5432, Vendor.ORACLE: 1521}
TLS_MODES = {
    **{mode.value: mode for mode in Tls},
    "allow": Tls.PREFER,
    "disabled": Tls.DISABLE,
    "preferred": Tls.PREFER,
    "required": Tls.REQUIRE,
    "trust": Tls.REQUIRE,
    "verify-identity": Tls.VERIFY_FULL,
}
# Most options tune a Java driver and are ignored. To ignore one of these would read another server than was meant.
REDIRECTING = ("host", "hostaddr", "port", "service", "dsn", "socket", "unix_socket", "localsocket", "pipe")

SCHEME = re.compile(r"(?:jdbc:)?(?P<vendor>[a-z0-9]+)(?:\+\w+)?:(?:(?P<thin>thin:|oci8?:)|//)?", re.I)
SERVER = r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<host>[a-z0-9_][a-z0-9_.-]*))(?::(?P<port>\d{1,5}))?"
LOCATION = re.compile(SERVER + r"(?:/(?P<database>[^/;=]*))?", re.I | re.A)
ORACLE_LOCATION = re.compile(
    r"(?:(?P<protocol>tcps?):)?(?://)?" + SERVER + r"(?:(?P<mark>[:/])(?P<database>[\w.$#-]*))?", re.I | re.A
)
QUERY = re.compile(r"\?(?=[\w.-]+=|$)")
BETWEEN_OPTIONS = re.compile(r"&(?:amp;)?|[;?](?=\w+=)")
SECRET_OPTION = re.compile("password|passwd|pwd|secret|token", re.I)
CONTROL = re.compile("[\x00-\x1f\x7f]")


@dataclass(frozen=True)
class _Parts:
    """Still as typed, but for the user's name and password."""

    scheme: str
    vendor: Vendor
    is_thin: bool
    username: str
    password: str
    location: str
    options: list[tuple[str, str]]


def parse(url: str, *, username: str = "", password: str = "") -> Address:
    """`username` and `password`, when given, win over those inside the URL."""
    parts = _split(url)
    if parts.vendor is Vendor.SQLITE:
        return Address(Vendor.SQLITE, str(_sqlite_file(parts)))
    options = {name.lower(): _decoded(value) for name, value in parts.options}
    if redirecting := [name for name in REDIRECTING if name in options]:
        raise Invalid(tr("连接地址不支持参数 {name}，请直接写明主机和端口", name=redirecting[0]))
    return replace(
        _located(parts, options),
        username=username or parts.username or options.get("user") or options.get("username", ""),
        password=password or parts.password or options.get("password") or options.get("pwd", ""),
        schema=options.get("currentschema") or options.get("schema", ""),
    )


def without_credentials(url: str) -> str:
    """The URL as typed, less whatever could be a secret."""
    parts = _split(url)
    kept = [
        f"{name}={value}"
        for name, value in parts.options
        if not SECRET_OPTION.search(name) and name.lower() not in ("user", "username")
    ]
    return parts.scheme + ("@" if parts.is_thin else "") + parts.location + ("?" + "&".join(kept) if kept else "")


def _split(url: str) -> _Parts:
    url = url.strip()
    scheme = SCHEME.match(url)
    if scheme is None or CONTROL.search(url):
        raise _malformed()
    # Not repeated in the message: in `scott:tiger@host` it is a user's name.
    if (vendor := VENDORS.get(scheme["vendor"].lower())) is None:
        raise Invalid(tr("只支持 MySQL、MariaDB、PostgreSQL、Oracle 和 SQLite 的连接地址"))
    is_thin = vendor is Vendor.ORACLE and bool(scheme["thin"])
    location, *query = QUERY.split(url[scheme.end() :], maxsplit=1)
    pairs = [option.partition("=") for text in query for option in BETWEEN_OPTIONS.split(text)]
    username = password = ""
    if vendor is not Vendor.SQLITE:
        # From the right, since people do not escape the @ in a password.
        credentials, _, location = location.rpartition("@")
        username, _, password = credentials.partition("/" if is_thin else ":")
        username, password = (username, password.strip('"')) if is_thin else (_decoded(username), _decoded(password))
    options = [(name, value) for name, equals, value in pairs if equals]
    return _Parts(scheme[0], vendor, is_thin, username, password, location, options)


def _located(parts: _Parts, options: Mapping[str, str]) -> Address:
    is_oracle = parts.vendor is Vendor.ORACLE
    if is_oracle and parts.location.startswith("("):
        raise Invalid(tr("不支持 TNS 描述符，请写成 jdbc:oracle:thin:@//主机:端口/服务名"))
    if "," in parts.location.partition("/")[0]:
        raise Invalid(tr("连接地址只能写一台主机"))
    found = (ORACLE_LOCATION if is_oracle else LOCATION).fullmatch(parts.location)
    if found is None:
        raise _malformed()
    port = int(found["port"] or PORTS[parts.vendor])
    if not 0 < port < 2**16:
        raise Invalid(tr("端口应在 1 到 65535 之间"))
    service = options.get("service_name", "") if is_oracle else ""
    database = service or _decoded(found["database"] or "")
    if not database:
        raise Invalid(tr("连接地址中缺少数据库名"))
    address = Address(parts.vendor, database, (found["ipv6"] or found["host"]).lower(), port)
    if not is_oracle:
        return replace(address, tls=_tls(options))
    # The driver writes it into a connect descriptor, where a bracket could open another address.
    if not re.fullmatch(r"[\w.$#-]+", database, re.A):
        raise _malformed()
    # As SQLAlchemy reads them: in a plain URL the path is a SID, and a service is an option.
    is_sid = not service and (found["mark"] == ":" or not parts.is_thin)
    is_encrypted = (found["protocol"] or "").lower() == "tcps"
    return replace(address, is_sid=is_sid, tls=Tls.VERIFY_FULL if is_encrypted else Tls.DISABLE)


def _tls(options: Mapping[str, str]) -> Tls:
    def is_on(name: str) -> bool:
        return options.get(name, "").lower() in ("true", "1")

    if mode := options.get("sslmode") or options.get("ssl-mode"):
        if (tls := TLS_MODES.get(mode.lower().replace("_", "-"))) is None:
            raise Invalid(tr("连接地址中的 sslmode 不正确"))
        return tls
    if "usessl" in options and not is_on("usessl"):
        return Tls.DISABLE
    if is_on("ssl"):
        return Tls.VERIFY_FULL
    if is_on("verifyservercertificate"):
        return Tls.VERIFY_CA
    return Tls.REQUIRE if is_on("requiressl") else Tls.PREFER


def _sqlite_file(parts: _Parts) -> Path:
    """A relative path is from the working folder."""
    path = parts.location.removeprefix("file:")
    if not path.strip("/") or path.lstrip("/").startswith(":"):
        raise Invalid(tr("SQLite 的连接地址须指向一个文件"))
    typed = [path, _decoded(path)]
    if parts.scheme.endswith("//") and not parts.scheme.lower().startswith("jdbc:"):
        # Three slashes start a relative path, but are often typed before an absolute one.
        typed = [each.removeprefix("/") for each in typed] + typed
    try:
        files = [Path(each).expanduser().resolve() for each in typed]
        return next((file for file in files if file.is_file()), None) or next(
            (file for file in files if file.parent.is_dir()), files[0]
        )
    except (OSError, RuntimeError):
        raise Invalid(tr("SQLite 文件的路径不正确，或无权访问")) from None


def _decoded(text: str) -> str:
    if CONTROL.search(decoded := unquote(text)):
        raise _malformed()
    return decoded


def _malformed() -> Invalid:
    return Invalid(tr("连接地址格式不正确，应形如 jdbc:mysql://主机:3306/数据库名"))
