"""Reading real PostgreSQL and MariaDB servers. Every test that needs one is here, so that each starts once."""

from dataclasses import replace

import psycopg
import pymysql
import pytest
from pymysql.constants import CLIENT

from codegen.sources import drivers, visit
from codegen.sources.addresses import Tls, parse
from codegen.sources.reading import list_tables, read_tables, survey
from codegen.tables.schema import ForeignKey
from core.kernel.errors import Invalid
from tests.codegen import servers
from tests.codegen.sources.facts import facts, refusal_of

POSTGRESQL_TABLES = """
    CREATE TYPE mood AS ENUM ('新建', 'it''s done');
    CREATE DOMAIN code AS varchar(12) NOT NULL DEFAULT 'X';
    CREATE DOMAIN short_code AS code;
    CREATE DOMAIN price AS numeric(12, 4);
    CREATE TABLE maker (id serial PRIMARY KEY, a int, b int, UNIQUE (a, b));
    COMMENT ON TABLE maker IS '厂商';
    CREATE SCHEMA archive;
    CREATE TABLE archive."Old Part" (id int PRIMARY KEY);
    CREATE TABLE part (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        "订单号" varchar(30) NOT NULL UNIQUE,
        class char(2) DEFAULT 'a''',
        note text DEFAULT 'a::b',
        stock smallint NOT NULL DEFAULT -1,
        price numeric(10, 2) DEFAULT 0.50,
        weight double precision,
        is_active boolean NOT NULL DEFAULT true,
        made date DEFAULT '2024-01-31',
        created timestamptz(3) DEFAULT now(),
        opens time,
        token uuid DEFAULT gen_random_uuid(),
        mood mood DEFAULT '新建',
        extra jsonb,
        code code,
        short short_code,
        cost price,
        twice int GENERATED ALWAYS AS (stock * 2) STORED,
        tags text[],
        moods mood[],
        picture bytea,
        place point,
        maker_id int REFERENCES maker,
        old_id int REFERENCES archive."Old Part",
        a int,
        b int,
        FOREIGN KEY (a, b) REFERENCES maker (a, b)
    );
    CREATE UNIQUE INDEX ON part (maker_id, class);
    CREATE UNIQUE INDEX ON part (stock) WHERE is_active;
    CREATE UNIQUE INDEX ON part (a, lower(note));
    CREATE INDEX ON part (made);
    COMMENT ON TABLE part IS '零件';
    COMMENT ON COLUMN part.class IS '类别 "甲" it''s {{ x }}';
    CREATE VIEW cheap AS SELECT id FROM part;
"""
MARIADB_TABLES = r"""
    CREATE TABLE maker (id int PRIMARY KEY AUTO_INCREMENT, a int, b int, UNIQUE (a, b)) COMMENT '厂商';
    CREATE TABLE part (
        id bigint(20) unsigned PRIMARY KEY AUTO_INCREMENT,
        `订单号` varchar(30) NOT NULL UNIQUE,
        class char(2) DEFAULT 'a''' COMMENT '类别 "甲" it''s {{ x }}',
        folder varchar(20) DEFAULT 'C:\\new',
        word varchar(20) DEFAULT 'NULL',
        note mediumtext,
        stock smallint NOT NULL DEFAULT -1,
        hits int unsigned,
        level tinyint(4) unsigned,
        price decimal(10, 2) unsigned DEFAULT 0.5,
        weight double,
        is_active tinyint(1) NOT NULL DEFAULT 1,
        is_sold bit(1) DEFAULT b'0' COMMENT '已售',
        made date DEFAULT '0000-00-00',
        created datetime(3) DEFAULT CURRENT_TIMESTAMP(3) ON UPDATE CURRENT_TIMESTAMP(3) COMMENT '创建时间',
        opens time,
        token uuid DEFAULT uuid(),
        mood enum('新建', 'it''s, done') DEFAULT '新建',
        extra json COMMENT '扩展',
        twice int AS (stock * 2) STORED,
        flags bit(8),
        tags set('a', 'b'),
        picture blob,
        place point,
        maker_id int,
        a int,
        b int,
        UNIQUE KEY (maker_id, class),
        KEY (made),
        FOREIGN KEY (maker_id) REFERENCES maker (id),
        FOREIGN KEY (a, b) REFERENCES maker (a, b)
    ) COMMENT '零件';
    CREATE VIEW cheap AS SELECT id FROM part;
    CREATE USER reader@'127.0.0.1' IDENTIFIED BY '密码@1/#';
    GRANT SELECT ON shop.* TO reader@'127.0.0.1';
"""
IN_BOTH = {
    "订单号": {"type": "text", "length": 30, "is_nullable": False},
    "class": {"type": "text", "length": 2, "default": "a'", "comment": '类别 "甲" it\'s {{ x }}'},
    "stock": {"type": "integer", "is_nullable": False, "default": "-1"},
    "weight": {"type": "decimal"},
    "is_active": {"type": "boolean", "is_nullable": False, "default": "true"},
    "opens": {"type": "time"},
    "token": {"type": "uuid", "is_filled": True},
    "twice": {"type": "integer", "is_filled": True},
    **{name: {"type": "unknown"} for name in ("tags", "picture", "place")},
    **{name: {"type": "integer"} for name in ("maker_id", "a", "b")},
}


@pytest.fixture(scope="module")
def postgresql():
    with servers.postgresql() as url:
        with psycopg.connect(url, client_encoding="utf8") as connection:
            connection.execute(POSTGRESQL_TABLES)
        yield parse(url)


@pytest.fixture(scope="module")
def mariadb():
    with servers.mariadb() as url:
        at = parse(url + "?useSSL=false")
        login = {"host": at.host, "port": at.port, "user": at.username, "password": at.password, "database": "shop"}
        with pymysql.connect(**login, ssl_disabled=True, client_flag=CLIENT.MULTI_STATEMENTS) as connection:
            cursor = connection.cursor()
            cursor.execute(MARIADB_TABLES.strip())
            while cursor.nextset():
                pass
        yield at


@pytest.fixture(params=["postgresql", "mariadb"])
def server(request):
    return request.getfixturevalue(request.param)


def test_postgresql_columns(postgresql):
    [part] = read_tables(postgresql, ["part"])

    assert facts(part) == IN_BOTH | {
        "id": {"type": "bigInteger", "is_nullable": False, "is_filled": True},
        "note": {"type": "longText", "default": "a::b"},
        "price": {"type": "decimal", "precision": 10, "scale": 2, "default": "0.50"},
        "made": {"type": "date", "default": "2024-01-31"},
        "created": {"type": "datetime", "defaults_to_now": True},
        "mood": {"type": "enum", "choices": ("新建", "it's done"), "default": "新建"},
        "extra": {"type": "json"},
        "code": {"type": "text", "length": 12, "is_nullable": False, "default": "X"},
        "short": {"type": "text", "length": 12, "is_nullable": False, "default": "X"},
        "cost": {"type": "decimal", "precision": 12, "scale": 4},
        "moods": {"type": "unknown"},
        "old_id": {"type": "integer"},
    }
    assert {"point", "text[]", "short_code"} <= {column.declared for column in part.columns}


def test_mariadb_columns(mariadb):
    [part] = read_tables(mariadb, ["part"])

    assert facts(part) == IN_BOTH | {
        "id": {"type": "bigInteger", "is_unsigned": True, "is_nullable": False, "is_filled": True},
        "folder": {"type": "text", "length": 20, "default": "C:\\new"},
        "word": {"type": "text", "length": 20, "default": "NULL"},
        "note": {"type": "longText"},
        "hits": {"type": "bigInteger", "is_unsigned": True},
        "level": {"type": "integer", "is_unsigned": True},
        "price": {"type": "decimal", "precision": 10, "scale": 2, "is_unsigned": True, "default": "0.50"},
        "is_sold": {"type": "boolean", "default": "false", "comment": "已售"},
        "made": {"type": "date"},
        "created": {"type": "datetime", "defaults_to_now": True, "comment": "创建时间"},
        "mood": {"type": "enum", "choices": ("新建", "it's, done"), "default": "新建"},
        "extra": {"type": "json", "comment": "扩展"},
        "flags": {"type": "unknown"},
    }


def test_keys_are_those_that_hold_for_every_row_of_this_schema(server):
    part, maker = read_tables(server, ["PART", "maker"])

    assert (part.name, part.comment, part.primary_key) == ("part", "零件", ("id",))
    assert part.uniques == (("maker_id", "class"), ("订单号",))
    assert part.foreign_keys == (ForeignKey(column="maker_id", table="maker"),)
    assert maker.uniques == (("a", "b"),)
    assert facts(maker)["id"] == {"type": "integer", "is_nullable": False, "is_filled": True}


def test_tables_are_listed_with_comments_and_without_views(server):
    product, count = survey(server)

    assert list_tables(server) == [("maker", "厂商"), ("part", "零件")]
    assert count == 2
    assert product.startswith(("PostgreSQL 1", "MariaDB 1"))


def test_jdbc_url_chooses_a_postgresql_schema(postgresql):
    def in_schema(schema):
        url = f"jdbc:postgresql://{postgresql.server}/postgres?currentSchema={schema}&stringtype=unspecified"
        return parse(url, username=postgresql.username, password=postgresql.password)

    assert list_tables(in_schema("archive")) == [("Old Part", "")]
    assert read_tables(in_schema("archive"), ["Old Part"])[0].primary_key == ("id",)
    assert "模式 absent 不存在" in refusal_of(in_schema("absent"))


def test_jdbc_url_reads_mariadb_as_a_user_who_may_only_select(mariadb):
    options = "useUnicode=true&serverTimezone=GMT%2B8&init_command=DROP TABLE part&read_default_file=absent.cnf"
    reader = parse(f"jdbc:mysql://{mariadb.server}/shop?{options}", username="reader", password="密码@1/#")

    assert read_tables(reader, ["part"]) == read_tables(mariadb, ["part"])
    assert "无权访问" in refusal_of(replace(reader, database="mysql"))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"password": "not-the-password"}, "用户名或密码错误"),
        ({"username": "nobody"}, "用户名或密码错误"),
        ({"database": "absent"}, "数据库 absent 不存在"),
        ({"tls": Tls.REQUIRE}, "加密连接"),
    ],
)
def test_a_failure_names_its_cause(server, fault, cause):
    address = replace(server, **fault)
    message = refusal_of(address)

    assert cause in message
    assert address.password not in message


@pytest.mark.parametrize(("table", "message"), [("cheap", "没有表 cheap$"), ("parts", "是否想填 part")])
def test_a_missing_table_is_named(server, table, message):
    with pytest.raises(Invalid, match=message):
        read_tables(server, ["maker", table])


def test_the_connection_cannot_write(server):
    with pytest.raises(Invalid, match=r"(?i)read.only"):
        visit.visit(server, lambda catalogue: catalogue.query("DELETE FROM maker"))


def test_a_slow_statement_is_given_up(server, monkeypatch):
    monkeypatch.setattr(drivers, "STATEMENT_SECONDS", 0.3)
    sleep = "SELECT sleep(20)" if server.vendor == "MySQL" else "SELECT pg_sleep(20)"

    with pytest.raises(Invalid, match="超时"):
        visit.visit(server, lambda catalogue: catalogue.query(sleep))
