import os
from dataclasses import asdict

import pytest

from codegen.sources import hosts
from codegen.sources.addresses import Address, Tls, Vendor, parse, without_credentials
from core.kernel.errors import Invalid

BLADE_OPTIONS = "useSSL=false&useUnicode=true&characterEncoding=utf-8&serverTimezone=GMT%2B8&allowMultiQueries=true"


def mysql(**given):
    return Address(Vendor.MYSQL, **{"database": "shop", "host": "db", "port": 3306, **given})


def postgresql(**given):
    return Address(Vendor.POSTGRESQL, **{"database": "shop", "host": "db", "port": 5432, **given})


def oracle(**given):
    return Address(Vendor.ORACLE, **{"database": "orcl", "host": "db", "port": 1521, "tls": Tls.DISABLE, **given})


@pytest.mark.parametrize(
    ("url", "address"),
    [
        (f"jdbc:mysql://db:3307/shop?{BLADE_OPTIONS}", mysql(port=3307, tls=Tls.DISABLE)),
        (" JDBC:MariaDB://DB/shop?useUnicode=true&amp;requireSSL=true ", mysql(tls=Tls.REQUIRE)),
        ("jdbc:mysql://db/shop?sslMode=VERIFY_IDENTITY", mysql(tls=Tls.VERIFY_FULL)),
        ("mysql+pymysql://me:p%40ss@db/%E5%BA%93", mysql(database="库", username="me", password="p@ss")),
        ("mysql://me:p@/s#s?@db/shop", mysql(username="me", password="p@/s#s?")),
        ("mysql://db/shop?init_command=DROP&local_infile=1&read_default_file=x&autoDeserialize=true", mysql()),
        ("jdbc:postgresql://db/shop?currentSchema=erp&ssl=true", postgresql(schema="erp", tls=Tls.VERIFY_FULL)),
        ("jdbc:postgresql://db/shop?user=me&password=a@b", postgresql(username="me", password="a@b")),
        ("postgres://[2001:db8::1]:6432/shop?passfile=x&options=-cx", postgresql(host="2001:db8::1", port=6432)),
        ("postgresql+psycopg://db/shop?sslmode=require", postgresql(tls=Tls.REQUIRE)),
        ("jdbc:oracle:thin:@db:1521:orcl", oracle(is_sid=True)),
        ("jdbc:oracle:thin:@//db:1522/pdb.corp", oracle(port=1522, database="pdb.corp")),
        ("jdbc:oracle:thin:scott/ti%40ger@db/orcl", oracle(username="scott", password="ti%40ger")),
        ("jdbc:oracle:thin:@tcps://db:2484/orcl", oracle(port=2484, tls=Tls.VERIFY_FULL)),
        ("oracle+oracledb://db/?service_name=orcl", oracle()),
        ("oracle://db/orcl", oracle(is_sid=True)),
    ],
)
def test_urls_as_people_type_them(url, address):
    assert asdict(parse(url)) == asdict(address)


def test_given_credentials_win_and_the_password_is_not_shown():
    address = parse("mysql://old:stale@db/shop", username="me", password="fresh")

    assert (address.username, address.password) == ("me", "fresh")
    assert "fresh" not in repr(address)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "格式不正确"),
        ("scott:hunter2@db/shop", "只支持"),
        ("jdbc:sqlserver://db;password=hunter2", "只支持"),
        ("mysql://me:hunter2@db", "缺少数据库名"),
        ("mysql://me:hunter2/shop", "格式不正确"),
        ("mysql://db/shop;password=hunter2", "格式不正确"),
        ("mysql://db:99999/shop", "端口"),
        ("mysql://db/sh%00op", "格式不正确"),
        ("mysql://db/shop?unix_socket=elsewhere", "unix_socket"),
        ("jdbc:mysql:loadbalance://a,b/shop", "格式不正确"),
        ("postgresql://a:1,b:2/shop", "一台主机"),
        ("postgresql:///shop", "格式不正确"),
        ("postgresql://%2Fsome%2Ffolder/shop", "格式不正确"),
        ("postgresql://db/shop?hostaddr=192.0.2.1", "hostaddr"),
        ("postgresql://db/shop?sslmode=sometimes", "sslmode"),
        ("jdbc:oracle:thin:@(DESCRIPTION=(ADDRESS=(HOST=db)))", "TNS"),
        ("oracle://db/?service_name=a)(ADDRESS=b", "格式不正确"),
        ("sqlite://", "指向一个文件"),
        ("jdbc:sqlite::memory:", "指向一个文件"),
    ],
)
def test_a_bad_url_is_refused_without_repeating_it(url, cause):
    with pytest.raises(Invalid, match=cause) as refusal:
        parse(url)
    assert "hunter2" not in refusal.value.message


def test_sqlite_paths(tmp_path, monkeypatch):
    file = tmp_path / "我的 库@1.db"
    file.touch()
    monkeypatch.chdir(tmp_path)
    absolute = [f"sqlite:///{file}", f"sqlite://{file}", f"jdbc:sqlite:{file}", f"jdbc:sqlite:{file.as_uri()}?mode=rwc"]
    relative = [f"sqlite:///{file.name}", f"jdbc:sqlite:{file.name}", f"jdbc:sqlite:.{os.sep}{file.name}"]

    assert {parse(url, password="unused") for url in absolute + relative} == {Address(Vendor.SQLITE, str(file))}
    assert parse(f"sqlite://{tmp_path}/absent.db").database == str(tmp_path / "absent.db")


@pytest.mark.parametrize(
    ("url", "kept"),
    [
        (f"jdbc:mysql://db:3306/shop?{BLADE_OPTIONS}", f"jdbc:mysql://db:3306/shop?{BLADE_OPTIONS}"),
        ("postgresql://me:p@ss/w@db/shop?sslpassword=x&sslmode=require", "postgresql://db/shop?sslmode=require"),
        ("jdbc:mysql://db/shop?user=me&PASSWORD=a&b", "jdbc:mysql://db/shop"),
        ("jdbc:mysql://db/shop?useSSL=false;password=x", "jdbc:mysql://db/shop?useSSL=false"),
        ("jdbc:oracle:thin:scott/tiger@//db/orcl", "jdbc:oracle:thin:@//db/orcl"),
        ("sqlite:////srv/a@b.db", "sqlite:////srv/a@b.db"),
    ],
)
def test_credentials_are_taken_out_and_the_rest_is_as_typed(url, kept):
    assert without_credentials(url) == kept


def is_allowed(url):
    try:
        hosts.check(parse(url))
    except Invalid as refusal:
        assert "XUNBI_DATASOURCE_HOSTS" in refusal.message
        return False
    return True


def test_the_operator_names_hosts_ports_domains_and_networks(settings):
    allowed = ["ERP:1", "old:3307", "a.db.example:1", "192.0.2.9", "[2001:db8::1]"]
    refused = ["erp.example", "old", "db.example", "adb.example", "198.51.100.1", "erp@other", "[2001:db8::2]"]
    settings.DATASOURCE_HOSTS = []
    assert all(is_allowed(f"mysql://{server}/shop") for server in refused)

    settings.DATASOURCE_HOSTS = ["Erp", "old:3307", "*.db.example", "192.0.2.0/24", "2001:db8::1"]
    assert [server for server in allowed + refused if is_allowed(f"mysql://{server}/shop")] == allowed


def test_under_a_restriction_a_sqlite_file_must_be_in_a_named_folder(settings, tmp_path):
    shared = tmp_path / "shared"
    shared.mkdir()
    (shared / "link.db").symlink_to(tmp_path / "private.db")
    paths = ["shared/a.db", "shared/below/a.db", "shared/../a.db", "shared-too/a.db", "shared/link.db"]
    settings.DATASOURCE_HOSTS = ["erp"]
    assert not is_allowed(f"jdbc:sqlite:{shared}/a.db")

    settings.DATASOURCE_HOSTS = ["erp", str(shared)]
    assert [path for path in paths if is_allowed(f"jdbc:sqlite:{tmp_path}/{path}")] == paths[:2]
