"""What a run would write, for the page and as a zip. Only the command line writes to the tree."""

import io
import zipfile
from collections.abc import Sequence

from django.conf import settings

from codegen.models import CodeModule
from codegen.schemas import CodePreview
from codegen.selectors import job_of
from codegen.tables import run
from core.kernel import clock
from core.kernel.errors import Conflict, Invalid
from core.kernel.text import listed, tr

# A developer's own file stays out, so that unpacking the zip over the tree cannot overwrite it.
ZIPPED = ("added", "changed", "unchanged")


def preview(codes: Sequence[CodeModule]) -> CodePreview:
    outcome = _outcome(codes)
    demo = " --demo" if settings.DEMO else ""
    return {
        "titles": [code.title for code in codes],
        "files": [
            {"path": f.path, "status": f.status.value, "isYours": f.is_yours, "before": f.before, "after": f.after}
            for f in outcome.files
        ],
        "columns": [
            {"table": each.table, "column": each.column, "change": each.change.value, "detail": each.detail}
            for each in outcome.columns
        ],
        "notes": list(outcome.notes),
        "losses": list(outcome.losses),
        "commands": [f"python3 manage.py codegen --code {code.pk}{demo}" for code in codes],
    }


def archive(codes: Sequence[CodeModule], *, allow_data_loss: bool) -> bytes:
    """Laid out from the project's root. It holds the migration, so it needs the same consent as the command does."""
    outcome = _outcome(codes)
    if edited := [file.path for file in outcome.files if file.status == "edited"]:
        # The zip could neither overwrite them nor work without them.
        raise Conflict(tr("以下生成的文件被手工修改过，请先把修改移到你自己的文件：{paths}", paths=listed(edited)))
    if outcome.losses and not allow_data_loss:
        message = tr("迁移会丢失数据，确认后请带上 allowDataLoss=true：{losses}", losses="；".join(outcome.losses))
        raise Conflict(message, data={"losses": outcome.losses})
    content, made = io.BytesIO(), clock.local(clock.now()).timetuple()[:6]
    with zipfile.ZipFile(content, "w") as target:
        for file in outcome.files:
            if file.status in ZIPPED and file.after is not None:
                entry = zipfile.ZipInfo(file.path, made)
                entry.external_attr = 0o100644 << 16
                target.writestr(entry, file.after, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _outcome(codes: Sequence[CodeModule]) -> run.Outcome:
    jobs = []
    titles: dict[tuple[str, str], str] = {}
    for code in codes:
        if (code.module, code.table) in titles:
            other = titles[code.module, code.table]
            raise Invalid(tr("{one} 和 {other} 的包名和表名相同，不能一起生成", one=other, other=code.title))
        titles[code.module, code.table] = code.title
        try:
            jobs.append(job_of(code))
        except Invalid as refusal:
            raise Invalid(tr("{title}：{reason}", title=code.title, reason=refusal.message)) from None
    return run.preview(jobs)
