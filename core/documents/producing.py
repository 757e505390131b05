"""The server's side of making a PDF from a .docx template: a worker for each, within limits, and few at once."""

import json
import logging
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings

from core.documents import fonts, orders
from core.documents.faults import Note
from core.documents.orders import Limits, Order, Outcome, Use
from core.kernel.errors import Conflict, Throttled
from core.kernel.text import tr
from core.site.environment import ROOT

log = logging.getLogger(__name__)
AT_ONCE = 2
# Each holds one of the server's twelve threads, and the other requests need theirs.
MOST_ADMITTED = 6
PATIENCE_SECONDS = 60
LARGEST_PDF_MEGABYTES = 20
_running, _admitted = threading.BoundedSemaphore(AT_ONCE), threading.BoundedSemaphore(MOST_ADMITTED)


def produce(template: bytes, values: Mapping[str, Any], known: Collection[str], limits: Limits) -> Outcome:
    """What is wrong with the template is in the outcome. It raises when the worker gave none."""
    if not fonts.path(fonts.REGULAR).exists():
        raise Conflict(tr("服务器上缺少文档所用的字体，请运维人员运行 npm ci"))
    order = Order(dict(values), sorted(known), limits, settings.LIBREOFFICE)
    with _turn(), tempfile.TemporaryDirectory(prefix="xunbi-document-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / orders.ORDER).write_text(json.dumps(vars(order)))
        (folder / orders.TEMPLATE).write_bytes(template)
        _work_in(folder, limits)
        if (folder / orders.PDF).stat().st_size > LARGEST_PDF_MEGABYTES * 2**20:
            raise Conflict(tr("生成的 PDF 超过 {most}M，请压缩模版中的图片", most=LARGEST_PDF_MEGABYTES))
        told, pdf = json.loads((folder / orders.OUTCOME).read_bytes()), (folder / orders.PDF).read_bytes()
    faults, warnings = ([Note(*note) for note in told[key]] for key in ("faults", "warnings"))
    return Outcome(faults, warnings, [Use(*use) for use in told["uses"]], told["wording"], told["pages"], pdf)


def worded(note: Note) -> str:
    return tr(note.message, **note.values)


@contextmanager
def _turn() -> Iterator[None]:
    with _holding(_admitted, 0), _holding(_running, PATIENCE_SECONDS):
        yield


@contextmanager
def _holding(places: threading.BoundedSemaphore, patience: float) -> Iterator[None]:
    if not places.acquire(timeout=patience):
        raise Throttled(tr("正在生成的文档较多，请稍后重试"))
    try:
        yield
    finally:
        places.release()


def _work_in(folder: Path, limits: Limits) -> None:
    said = folder / "stderr.txt"
    with said.open("wb") as stderr:
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "core.documents.worker"],
            cwd=folder,
            env=_bare_environment(folder),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
            start_new_session=True,
        )
    try:
        status: int | None = worker.wait(limits.seconds)
    except subprocess.TimeoutExpired:
        status = None
    finally:
        _end(worker)
    if status == 0:
        return
    last_words = said.read_bytes()[-2000:].decode(errors="replace")
    log.error("The document worker ended with %s: %s", status, last_words)
    if status is None or -status == getattr(signal, "SIGXCPU", None):
        raise Conflict(tr("转换用时超过限制，请精简模版或减少内容"))
    if "MemoryError" in last_words or "alloc" in last_words:
        raise Conflict(tr("转换所需的内存超过限制，请精简模版或压缩其中的图片"))
    raise Conflict(tr("转换程序意外退出，请用 Word 或 WPS 把模版另存一份再试；详情见服务器日志"))


def _end(worker: subprocess.Popen[bytes]) -> None:
    """With whatever it started."""
    if worker.poll() is None:
        with suppress(ProcessLookupError):
            worker.kill() if sys.platform == "win32" else os.killpg(worker.pid, signal.SIGKILL)
        worker.wait()


def _bare_environment(folder: Path) -> dict[str, str]:
    """No key, password or address of ours is in it."""
    kept = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH") if name in os.environ}
    libraries = os.pathsep.join([str(ROOT), *(path for path in sys.path if os.path.isabs(path))])
    return kept | dict.fromkeys(("HOME", "TMPDIR", "TEMP", "USERPROFILE"), str(folder)) | {"PYTHONPATH": libraries}
