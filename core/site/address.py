"""Where the server listens."""

import errno
import os
import socket
from dataclasses import dataclass

from core.site.console import Stop

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Address:
    ip: str
    port: int

    @property
    def local_ip(self) -> str:
        """How this machine reaches a server that listens on every interface."""
        return {"0.0.0.0": LOOPBACK, "::": "::1"}.get(self.ip, self.ip)

    @property
    def url(self) -> str:
        return f"http://[{self.local_ip}]:{self.port}" if ":" in self.ip else f"http://{self.local_ip}:{self.port}"


def free_address(host: str, port: int) -> Address:
    """granian binds with SO_REUSEPORT, so by itself it would silently share a port with another server."""
    try:
        family, *_, where = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        with socket.socket(family) as probe:
            if os.name == "posix":  # Connections that linger after a restart do not count.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(where)
    except (OSError, UnicodeError) as fault:
        if getattr(fault, "errno", None) == errno.EADDRINUSE:
            raise Stop(f"Port {port} is in use. Stop what is using it, or choose another with --port.") from None
        raise Stop(f"Cannot listen on {host} port {port}: {fault}") from None
    return Address(str(where[0]), port)


def unused_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]
