"""A call that reaches a data source opens no transaction, so a slow source holds up no writer.

The generator is imported where it is used, so that a server which never generates never loads it.
"""

from typing import Annotated, Any

from django.http import HttpResponse
from ninja import Query

from codegen import services
from codegen.credentials import address_of
from codegen.models import TABLE, CodeModule
from codegen.resources import code_modules, data_sources
from codegen.schemas import CodePreview, CodeSuggestion, ConnectionReport, SourceOption, SourceTable, TableColumns
from codegen.sources import reading
from core.crud.lens import Lens, Record
from core.crud.schemas import form_schema, record_schema
from core.http import envelope
from core.http.access import any_of
from core.http.payload import ById, ByIds, Payload
from core.http.routes import Routes
from core.kernel import clock
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds

routes = Routes("blade-develop")

MOST_AT_ONCE = 20
VIEWERS, EDITORS = any_of("code_view"), any_of("code_add", "code_edit")
SourceForm: Any = form_schema(data_sources)
CodeForm: Any = form_schema(code_modules)


class OfTable(Payload):
    datasource_id: Annotated[int, kinds.Id("数据源")]
    table_name: Annotated[str, TABLE]


class ToGenerate(ByIds):
    # SpringBlade names one of its front ends here. We have only one.
    system: Annotated[str, kinds.Text("前端类型", required=False)] = ""
    allow_data_loss: Annotated[bool | None, kinds.Boolean("允许丢失数据")] = None


@routes.get("datasource/select", any_of("datasource_view", *VIEWERS.keys, *EDITORS.keys))
def select_source() -> list[SourceOption]:
    sources = data_sources.model.objects.order_by("pk")
    return [{"id": source.pk, "name": source.name, "driverClass": source.driver} for source in sources]


@routes.post("datasource/test-connection", any_of("datasource_add", "datasource_edit"), atomic=False)
def test_connection(body: SourceForm) -> ConnectionReport:
    """Tries a form's values, a stored source by `id`, or the one laid over the other. It saves nothing."""
    product, tables = services.try_connection(Lens(data_sources), body.sent())
    return {"product": product, "tableCount": tables}


@routes.get("datasource/tables", any_of("datasource_view", *EDITORS.keys))
def tables(query: Query[ById]) -> list[SourceTable]:
    found = reading.list_tables(address_of(data_sources.get(query.id)))
    return [{"name": name, "comment": comment} for name, comment in found]


@routes.get("code/suggest", EDITORS)
def suggest(query: Query[OfTable]) -> CodeSuggestion:
    from codegen import suggestions

    return suggestions.suggest(data_sources.get(query.datasource_id), query.table_name)


@routes.post("code/columns", EDITORS, atomic=False)
def columns(body: CodeForm) -> list[TableColumns]:
    """The columns of the form's tables, each with what the generator takes unless `columnList` says otherwise."""
    from codegen import editor

    return editor.columns_of(Lens(code_modules), body.sent())


@routes.post("code/copy", any_of("code_edit"), gives=record_schema(code_modules))
def copy(query: Query[ById]) -> Record:
    """Answers with the copy."""
    lens = Lens(code_modules)
    return lens.detail(services.copy_code(lens, code_modules.get(query.id)).pk)


@routes.post("code/preview", VIEWERS, atomic=False)
def preview(query: Query[ByIds]) -> CodePreview:
    """Each file as it is and as it would be. It writes nothing."""
    from codegen import previews

    return previews.preview(_codes(query.ids))


@routes.post("code/gen-code", VIEWERS, atomic=False, download=True)
def generate(query: Query[ToGenerate]) -> HttpResponse:
    """A zip, laid out from the project's root. It writes nothing."""
    from codegen import previews

    codes = _codes(query.ids)
    name = f"{codes[0].module if len(codes) == 1 else 'modules'}-{clock.local(clock.now()):%Y%m%d%H%M%S}.zip"
    return envelope.download(
        previews.archive(codes, allow_data_loss=bool(query.allow_data_loss)), name, "application/zip"
    )


def _codes(ids: list[int]) -> list[CodeModule]:
    if len(ids) > MOST_AT_ONCE:
        raise Invalid(tr("一次最多生成 {most} 个模块", most=MOST_AT_ONCE), field="ids")
    return [code_modules.get(pk) for pk in ids]
