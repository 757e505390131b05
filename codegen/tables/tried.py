"""The process that `trial` starts, in the folder that holds the copy."""

import gc
import json
import sys
import traceback
from functools import partial
from pathlib import Path

import django

from core.site.interpreter import with_stack_room


def main(labels: list[str]) -> None:
    # It builds every model and schema and then exits, so collecting would only slow it.
    gc.disable()
    django.setup()
    from django.apps import apps
    from django.core import checks
    from django.db.migrations.state import ProjectState

    from codegen.browser import browser_files
    from codegen.tables import migration
    from codegen.tables.trial import RESULT

    if faults := [str(each) for each in checks.run_checks() if each.is_serious() and not each.is_silenced()]:
        sys.exit("\n".join(faults))
    draft = migration.draft(labels, ProjectState.from_apps(apps)) if labels else migration.Draft({}, [])
    here = Path.cwd()
    result = {
        "migrations": {Path(path).relative_to(here).as_posix(): text for path, text in draft.files.items()},
        "losses": draft.losses,
        "browser": browser_files(),
    }
    Path(RESULT).write_text(json.dumps(result))


if __name__ == "__main__":
    try:
        with_stack_room(partial(main, sys.argv[1:]))
        # Or Python would collect once after all, on its way out.
        gc.freeze()
    except Exception as fault:
        # The developer needs their own line, not Django's.
        own = [
            frame for frame in traceback.extract_tb(fault.__traceback__) if Path.cwd() in Path(frame.filename).parents
        ]
        sys.exit("".join([*traceback.format_list(own[-1:]), *traceback.format_exception_only(fault)]))
