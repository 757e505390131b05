"""granian: a supervising process, and one serving process that has the request threads and, as a rule, the worker."""

import gc
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.conf import settings
from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from core.site.address import Address, free_address
from core.site.interpreter import collect_less_often

# They only receive and wait (see `lanes`). Enough for a project's every supplier to quote at once, with room to spare.
REQUEST_THREADS = 400
# How long requests in flight get to finish, in seconds.
GRACE = 5


def serve(address: Address, *, notes: list[str], beside: Sequence[Callable[[], None]]) -> None:
    """Returns after Ctrl-C or SIGTERM. `notes` are printed under the URL once it answers.

    Each of `beside` starts something in the serving process, such as the worker.
    """
    from core.lifecycle.tasks import huey

    # Setting up can take a minute, in which someone else may have taken the port.
    free_address(address.ip, address.port)
    # A connection must not cross the fork.
    connections.close_all()
    huey.storage.close()
    # What start-up made lasts until the end, and walking it would add seconds to stopping.
    gc.freeze()
    Granian(
        "xunbi",
        address=address.ip,
        port=address.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        blocking_threads=REQUEST_THREADS,
        workers_kill_timeout=GRACE,
        log_level=LogLevels.error,
    ).serve(target_loader=partial(_load, address, notes, beside), wrap_loader=False)


def _load(address: Address, notes: list[str], beside: Sequence[Callable[[], None]]) -> Callable[..., Any]:
    """Runs in the serving process."""
    from core.logs import journal
    from core.site import wsgi

    application = wsgi.create()
    gc.freeze()
    collect_less_often()
    journal.start_writer()
    for start in beside:
        start()
    threading.Thread(target=_end_with_supervisor, daemon=True).start()
    threading.Thread(target=_announce, args=(address, notes), daemon=True).start()
    return application


def _end_with_supervisor() -> None:
    """A supervisor that was killed outright cannot stop us."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE)
        os._exit(1)


def _announce(address: Address, notes: list[str]) -> None:
    """The port accepts connections before this process serves, and until then a signal to stop would be lost."""
    host = settings.ALLOWED_HOSTS[0].lstrip(".*") or "localhost"
    while True:
        try:
            with socket.create_connection((address.local_ip, address.port), timeout=GRACE) as connection:
                connection.sendall(f"GET /healthz HTTP/1.0\r\nHost: {host}\r\n\r\n".encode())
                connection.recv(1)
        except OSError:
            time.sleep(0.05)
        else:
            print("", f"Xunbi is ready at {address.url}", *notes, sep="\n", flush=True)
            return
