"""The browser's generated files, for the modules that this process has loaded."""

from codegen.introspect import introspect
from codegen.plan import plan
from codegen.render import render


def browser_files() -> dict[str, str]:
    return render(plan(introspect()))
