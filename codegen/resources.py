from codegen import credentials, services
from codegen.models import CodeModule, DataSource
from core.meta.resource import Resource

data_sources = Resource(
    DataSource,
    title="数据源",
    path="blade-develop/datasource",
    keys="datasource",
    page="/tool/datasource",
    columns=["name", "driver", "url", "username", "remark"],
    search=["name", "driver"],
    form=["name", "driver", "url", "username", "sealed_password", "remark"],
    before_save=[credentials.settle],
)

code_modules = Resource(
    CodeModule,
    title="代码模块",
    path="blade-develop/code",
    keys="code",
    page="/tool/code",
    columns=["title", "source", "table", "shape", "module", "service", "update_time"],
    search=["title", "source", "table"],
    form=[
        "source",
        "title",
        "table",
        "prefix",
        "primary_key",
        "module",
        "service",
        "base_mode",
        "wrap_mode",
        "api_path",
        "web_path",
        "shape",
        "parent",
        "details",
        "columns",
    ],
    before_save=[services.check_code],
)
