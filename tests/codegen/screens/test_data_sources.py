import pytest
from django.db import connection

from codegen.models import DataSource
from codegen.sources import reading
from core.site.api import declared
from tests.support.database import nothing_written
from tests.support.sweep import places

PATH = "blade-develop/datasource"
SUBMIT, TEST = f"{PATH}/submit", f"{PATH}/test-connection"
SECRET = " 密码 hunter2@/ "
ERP = {
    "name": "ERP",
    "driverClass": "com.mysql.cj.jdbc.Driver",
    "url": "jdbc:mysql://erp.invalid/shop?useSSL=false",
    "username": "reader",
    "password": SECRET,
}


@pytest.fixture(autouse=True)
def tried(monkeypatch):
    """The addresses that would have been connected to."""
    addresses = []

    def visit(address, read):
        addresses.append(address)
        return read(type("Catalogue", (), {"product": "MySQL 8", "comments": {"part": "零件"}}))

    monkeypatch.setattr(reading, "_visit", visit)
    return addresses


def credentials_of(world, source, tried):
    world.root.post(TEST, {"id": source["id"]})
    return tried[-1].username, tried[-1].password


def test_the_password_reaches_the_source_as_typed(world, tried):
    source = world.root.post(SUBMIT, ERP)

    assert world.root.post(TEST, {"id": source["id"]}) == {"product": "MySQL 8", "tableCount": 1}
    assert (tried[0].server, tried[0].username, tried[0].password) == ("erp.invalid:3306", "reader", SECRET)
    assert world.root.get(f"{PATH}/tables", id=source["id"]) == [{"name": "part", "comment": "零件"}]
    assert world.root.get(f"{PATH}/select") == [{"id": source["id"], "name": "ERP", "driverClass": ERP["driverClass"]}]


@pytest.mark.parametrize("url", ["mysql://me:hunter2@erp.invalid/a", "mysql://erp.invalid/a?user=me&password=hunter2"])
def test_credentials_are_moved_out_of_the_url(world, tried, url):
    source = world.root.post(SUBMIT, {"name": "ERP", "driverClass": "mysql", "url": url})

    assert (source["url"], source["driverClass"]) == ("mysql://erp.invalid/a", ERP["driverClass"])
    assert credentials_of(world, source, tried) == ("me", "hunter2")


def test_no_answer_and_no_table_holds_the_password(world):
    source = world.root.post(SUBMIT, ERP)
    edited = world.root.post(SUBMIT, {"id": source["id"], "url": "mysql://reader:hunter2b@erp.invalid/shop"})
    answers = {verb: str(world.root.get(f"{PATH}/{verb}", id=source["id"])) for verb in ("list", "detail", "history")}
    answers |= {"submit": str([source, edited]), "export": str(list(world.root.try_get(f"{PATH}/export").sheet.values))}
    sealed = DataSource._base_manager.get().sealed_password
    with connection.cursor() as cursor:
        for model in (DataSource, DataSource.history.model):
            cursor.execute(f"SELECT * FROM {model._meta.db_table}")
            answers[model.__name__] = str(cursor.fetchall())

    assert places(answers, "erp.invalid") == list(answers)
    assert places(answers, "hunter2") == []
    assert places(answers, sealed) == ["DataSource"]


def test_a_blank_password_keeps_the_stored_one(world, tried):
    source = world.root.post(SUBMIT, ERP)
    world.root.post(SUBMIT, {**source, "password": "", "url": "mysql://ERP.invalid:3306/other"})
    assert credentials_of(world, source, tried) == ("reader", SECRET)

    world.root.post(SUBMIT, {"id": source["id"], "password": "changed"})
    assert credentials_of(world, source, tried) == ("reader", "changed")


@pytest.mark.parametrize("call", [SUBMIT, TEST])
@pytest.mark.parametrize(
    "moved",
    [
        {"url": "mysql://other.invalid/shop"},
        {"url": "mysql://erp.invalid:3307/shop"},
        {"url": "postgresql://erp.invalid:3306/shop", "driverClass": "org.postgresql.Driver"},
    ],
)
def test_a_stored_password_never_goes_to_another_server(world, tried, call, moved):
    source = world.root.post(SUBMIT, ERP)
    with nothing_written():
        assert "重新输入密码" in world.root.try_post(call, {"id": source["id"], **moved}).errors["password"]
    assert tried == []
    assert world.root.try_post(call, {"id": source["id"], **moved, "password": "its own"}).status == 200


def test_nor_by_way_of_sqlite_or_of_our_own_database(world, tried):
    source = world.root.post(SUBMIT, ERP)
    DataSource._base_manager.update(url="mysql://other.invalid/shop")
    assert "请重新输入" in world.root.try_post(TEST, {"id": source["id"]}).refusal(400)

    world.root.post(SUBMIT, {"id": source["id"], "driverClass": "sqlite", "url": "jdbc:sqlite:shop.db"})
    assert list(world.root.try_post(SUBMIT, {**source, "version": None}).errors) == ["password"]
    assert tried == []


def test_a_server_needs_a_user_a_password_and_the_right_driver(world):
    bare = {**ERP, "username": None, "password": None}

    assert world.root.try_post(SUBMIT, bare).errors == {"username": "请输入用户名", "password": "请输入密码"}
    assert "与所选的驱动类不符" in world.root.try_post(SUBMIT, {**ERP, "driverClass": "oracle"}).errors["url"]
    assert "缺少数据库名" in world.root.try_post(SUBMIT, {**ERP, "url": "mysql://erp.invalid"}).errors["url"]


def test_unsaved_values_are_tried_and_not_saved(world, tried):
    source = world.root.post(SUBMIT, ERP)
    with nothing_written():
        world.root.post(TEST, {**ERP, "name": None, "url": "mysql://new.invalid/shop", "password": "typed"})
        world.root.post(TEST, {**source, "url": "mysql://erp.invalid/archive"})

    assert [(each.host, each.database, each.password) for each in tried] == [
        ("new.invalid", "shop", "typed"),
        ("erp.invalid", "archive", SECRET),
    ]


def test_the_operators_hosts_hold_at_saving_and_at_every_connection(world, tried, settings):
    source = world.root.post(SUBMIT, ERP)
    settings.DATASOURCE_HOSTS = ["other.invalid"]
    table = {"datasourceId": source["id"], "tableName": "part"}
    answers = [
        world.root.try_post(SUBMIT, {**ERP, "name": "又一个"}),
        world.root.try_post(TEST, ERP),
        world.root.try_post(TEST, {"id": source["id"]}),
        world.root.try_get(f"{PATH}/tables", id=source["id"]),
        world.root.try_get("blade-develop/code/suggest", **table),
        world.root.try_post("blade-develop/code/columns", table),
    ]

    assert all("不允许连接 erp.invalid:3306" in answer.refusal(400) for answer in answers)
    assert tried == []


def test_the_calls_that_hold_a_transaction_never_connect(world, tried):
    atomic = {route.path for route in declared if route.path.startswith("blade-develop") and route.gateway.atomic}
    source = world.root.post(SUBMIT, ERP)
    names = dict.fromkeys(("codeName", "serviceName", "tableName", "pkName", "packageName"), "part")
    paths = {"apiPath": "modules", "webPath": "refine-app/src"}
    code = world.root.post("blade-develop/code/submit", {"datasourceId": source["id"], **names, **paths})
    world.root.post("blade-develop/code/copy", id=code["id"])

    assert "已被代码模块使用" in world.root.try_post(f"{PATH}/remove", ids=source["id"]).refusal(409)
    assert {path.rpartition("/")[2] for path in atomic} == {"submit", "remove", "copy"}
    assert tried == []
