from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from codegen.introspect import introspect
from codegen.plan import Unplannable, plan
from codegen.render import render
from codegen.write import drift, write
from core.site.environment import ROOT

FOLDER = ROOT / "refine-app" / "src" / "generated"


class Command(BaseCommand):
    help = "Regenerates the front end's types, pages and routes from the server's metadata."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if anything would change")

    def handle(self, *args: Any, check: bool, **options: Any) -> None:
        if not FOLDER.parent.is_dir():
            raise CommandError("codegen writes front-end source, so it runs in a checkout only.")
        try:
            files = render(plan(introspect()))
        except Unplannable as reason:
            raise CommandError(reason) from None
        changes = drift(FOLDER, files) if check else write(FOLDER, files)
        for name, change in changes.items():
            self.stdout.write(f"{change:8}{name}")
        if check and changes:
            raise CommandError("The generated files are out of date: run `python3 manage.py codegen`.")
        self.stdout.write(f"{len(files)} files, {len(changes)} changed.")
