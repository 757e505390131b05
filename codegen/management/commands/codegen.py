from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from codegen import selectors
from codegen.browser import browser_files
from codegen.plan import Unplannable
from codegen.tables import changes, options, run
from codegen.tables.changes import Status
from codegen.tables.places import BROWSER_OUTPUT
from core.identity.models import PLATFORM_TENANT
from core.kernel.actor import as_system
from core.kernel.errors import Conflict, Refusal
from core.kernel.text import tr
from core.meta import entity_packages
from core.site.console import Stop
from core.site.environment import ROOT

# What `--check` calls a file that a run would write.
DRIFT = {Status.ADDED: "missing", Status.CHANGED: "stale", Status.REMOVED: "orphan"}


class Command(BaseCommand):
    help = "Writes a module from a table, and regenerates every module and the front end's types, pages and routes."
    # They would mount the API before the generated entities are loaded.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if anything would change")
        parser.add_argument("--allow-data-loss", action="store_true", help="write a migration that loses data")
        parser.add_argument("--force", action="store_true", help="discard edits to generated files")
        parser.add_argument("--code", type=int, action="append", metavar="ID", help="a code module from the screen")
        parser.add_argument("--demo", action="store_true", help="look for that code module in the demo's data")
        options.add_to(parser)

    def handle(self, *args: Any, check: bool, **given: Any) -> None:
        if not (ROOT / BROWSER_OUTPUT).parent.is_dir():
            raise CommandError("codegen writes source, so it runs in a checkout only.")
        try:
            outcome = self._worked_out(self._jobs(given))
            self._report(outcome)
            if not check:
                _refuse_harm(outcome, given)
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        except Unplannable as reason:
            raise CommandError(reason) from None
        for change in outcome.changes:
            word = DRIFT.get(change.status, change.status) if check else change.status
            self.stdout.write(f"{word:8}{change.path}{' (yours)' * (change.is_yours and bool(change.after))}")
        if check and outcome.changes:
            raise CommandError("The generated files are out of date: run `python3 manage.py codegen`.")
        self._write(outcome)

    def _jobs(self, given: dict[str, Any]) -> list[run.Job]:
        is_for_a_table = any(given[name] is not None for name in options.ALL)
        if is_for_a_table and (given["code"] or not (given["table"] and given["module"])):
            raise CommandError("Give both --table and --module, or --code alone.")
        if is_for_a_table:
            return [options.job_from(ROOT, given)]
        try:
            with as_system(PLATFORM_TENANT):
                return [selectors.recipe_and_tables(pk) for pk in given["code"] or ()]
        except DatabaseError:
            raise CommandError("No code modules here: set XUNBI_DATA as the server has it, or add --demo.") from None

    def _worked_out(self, jobs: list[run.Job]) -> run.Outcome:
        outcome = run.rendered(ROOT, jobs)
        if jobs or outcome.changes:
            return run.tried(ROOT, outcome, also={recipe.module for recipe, _ in jobs})
        entity_packages.load()
        self.check()
        outcome.files += run.browser_changes(ROOT, browser_files())
        return outcome

    def _report(self, outcome: run.Outcome) -> None:
        for each in outcome.columns:
            self.stdout.write(f"column {each.change:8}{each.table}.{each.column}  {each.detail}")
        for word, lines in (("note", outcome.notes), ("loses", outcome.losses)):
            for line in lines:
                self.stdout.write(f"{word:7}{line}")

    def _write(self, outcome: run.Outcome) -> None:
        try:
            changes.apply(ROOT, outcome.changes)
        except OSError as fault:
            raise CommandError(f"Cannot write: {fault}") from None
        if any(not change.path.startswith(BROWSER_OUTPUT) for change in outcome.changes):
            self._update_catalogues()
        self.stdout.write(f"{len(outcome.changes)} files changed.")

    def _update_catalogues(self) -> None:
        """The new labels are messages, and `manage.py test` wants every message in the catalogues."""
        from core.site.checkout import catalogues

        try:
            catalogues.update(check=False, root=ROOT)
        except Stop as stop:
            self.stderr.write(f"{stop}\nThe module is written. Run `python3 manage.py catalogues` once that is mended.")


def _refuse_harm(outcome: run.Outcome, given: dict[str, Any]) -> None:
    edited, harms = [change.path for change in outcome.changes if change.status is Status.EDITED], []
    if edited and not given["force"]:
        harms += [tr("以下生成的文件被手工修改过。请把修改移到其首行所指的文件，再加 --force 运行："), *edited]
    if outcome.losses and not given["allow_data_loss"]:
        harms += [
            tr("迁移会丢失数据。列只是改了名，请加 --rename；确要丢弃，请加 --allow-data-loss："),
            *outcome.losses,
        ]
    if harms:
        raise Conflict("\n".join([tr("没有写入任何文件。"), *harms]))
