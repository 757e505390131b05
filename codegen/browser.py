"""The browser's generated files, for the modules that this process has loaded."""


def browser_files() -> dict[str, str]:
    # Importing `introspect` mounts the API, which must wait for the last resource.
    from codegen.introspect import introspect
    from codegen.plan import plan
    from codegen.render import render

    return render(plan(introspect()))
