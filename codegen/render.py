"""Step 3: the text of every file, by its path in the generated folder."""

from codegen.plan import PAGE, Call, Enum, Page, Plan
from codegen.seal import sealed
from codegen.typescript import Types, key, literal

HEADER = "// Written by `manage.py codegen` from the server's metadata. Edits here are overwritten.\n"
GENERICS = """\
export type Paged<T> = { records: T[]; total: number; current: number; size: number; pages: number };

/** `current`, `size`, `ascs`, `descs`, and a filter on any field. */
export type ListQuery = { [name: string]: string | number | boolean | null | undefined };
"""


def render(plan: Plan) -> dict[str, str]:
    files = {"types.ts": _types(plan), "calls.ts": _calls(plan), "routes.ts": _routes(plan)}
    pages = {f"pages/{page.record}Page.tsx": _page(page) for page in plan.pages}
    return {path: f"{HEADER}\n{text}" for path, text in files.items()} | pages


def _types(plan: Plan) -> str:
    types, enums = Types(plan.schemas), {enum.name for enum in plan.enums}
    declared = [types.declare(name) for name in plan.schemas if name not in enums and not name.startswith(PAGE)]
    return "\n".join([GENERICS, *map(_enum, plan.enums), *declared])


def _enum(enum: Enum) -> str:
    members = "".join(f"  {key(name)}: {literal(value)},\n" for name, value in enum.members.items())
    return (
        f"export const {enum.name} = {{\n{members}}} as const;\n"
        f"export type {enum.name} = (typeof {enum.name})[keyof typeof {enum.name}];\n"
    )


def _calls(plan: Plan) -> str:
    types = Types(plan.schemas, prefix="T.")

    def entry(call: Call) -> str:
        parts = {"query": call.query, "body": call.body, "data": call.data}
        members = "; ".join(f"{name}: {types.of(schema)}" for name, schema in parts.items() if schema is not None)
        return f"  {literal(call.path)}: {{ {members} }};\n"

    def table(name: str, method: str) -> str:
        return f"export interface {name} {{\n{''.join(entry(c) for c in plan.calls if c.method == method)}}}\n"

    return "\n".join(['import type * as T from "./types";\n', table("Gets", "get"), table("Posts", "post")])


def _routes(plan: Plan) -> str:
    entries = "".join(
        "  {\n"
        f"    path: {literal(page.route)},\n"
        f"    resource: {literal(page.path)},\n"
        f"    title: t({literal(page.title)}),\n"
        f"    keys: [{literal(page.key)}],\n"
        f'    component: () => import("./pages/{page.record}Page"),\n'
        "  },\n"
        for page in plan.pages
    )
    return (
        'import type { ResourceRoute } from "@/app/routing";\n'
        'import { t } from "@/locales";\n\n'
        f"export const routes: ResourceRoute[] = [\n{entries}];\n"
    )


def _page(page: Page) -> str:
    imports = 'import { ResourcePages } from "@/crud/pages/ResourcePages";\n'
    props = f"path={{{literal(page.path)}}} route={{{literal(page.route)}}}"
    if page.overrides:
        imports += f"import {{ overrides }} from {literal(f'@/{page.overrides}')};\n"
        props += " overrides={overrides}"
    text = f"\n{imports}\nexport default function {page.record}Page() {{\n  return <ResourcePages {props} />;\n}}\n"
    return sealed(text, instead=f"{page.overrides}.tsx", comment="//") if page.overrides else HEADER + text
