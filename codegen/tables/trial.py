"""Starts the product on a copy of `modules` that has the new files, so that nothing is written unless all works.

That process also makes what only the loaded models can tell: the migrations, and the browser's generated files.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from codegen.tables.recipe import API_ROOT
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.site.environment import ROOT

LONGEST_SECONDS = 300
RESULT = "result.json"


@dataclass(frozen=True)
class Trial:
    migrations: dict[str, str]
    losses: list[str]
    browser: dict[str, str]


def run(root: Path, files: Mapping[str, str | None], apps: Collection[str]) -> Trial:
    """A file that is None is taken away."""
    with tempfile.TemporaryDirectory(prefix="xunbi-trial-") as name:
        stage = Path(name).resolve()
        shutil.copytree(root / API_ROOT, stage / API_ROOT)
        for path, text in files.items():
            if text is None:
                (stage / path).unlink(missing_ok=True)
            elif path.startswith(f"{API_ROOT}/"):
                (stage / path).parent.mkdir(parents=True, exist_ok=True)
                (stage / path).write_text(text, "utf-8")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("XUNBI_")}
        own = {"XUNBI_DATA": str(stage / "data"), "DATABASE_URL": "", "DJANGO_SETTINGS_MODULE": "core.site.settings"}
        search = {"PYTHONPATH": os.pathsep.join([str(stage), str(ROOT)]), "PYTHONUTF8": "1"}
        command = [sys.executable, "-m", "codegen.tables.tried", *sorted(apps)]
        try:
            ended = subprocess.run(
                command, cwd=stage, env=inherited | own | search, capture_output=True, timeout=LONGEST_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise Invalid(tr("试运行生成的模块超时，没有写入任何文件")) from None
        if ended.returncode:
            cause = ended.stderr.decode(errors="replace").replace(f"{stage}{os.sep}", "").strip()
            raise Invalid(tr("生成后的模块无法启动，没有写入任何文件：\n{cause}", cause=cause))
        return Trial(**json.loads((stage / RESULT).read_bytes()))
