import sqlite3
from contextlib import closing

import pytest

from codegen.sources import visit
from codegen.sources.addresses import parse
from codegen.sources.reading import list_tables, read_tables
from codegen.tables.schema import ForeignKey
from core.kernel.errors import Invalid
from tests.codegen.sources.facts import facts, refusal_of

PARTS = """
    CREATE TABLE Maker (code TEXT PRIMARY KEY, a INT, b INT, UNIQUE (a, b)) WITHOUT ROWID;
    CREATE TABLE part ( -- 零件
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        "订单号" VARCHAR(30) NOT NULL UNIQUE, -- 订单号，"引号" it's {{ x }} (a, b
        [class] NVARCHAR(2) DEFAULT '--' /* 类别 */,
        -- 库存
        `Stock` INT UNSIGNED NOT NULL DEFAULT (-1),
        price DECIMAL(10, 2) DEFAULT 0.5, /* 重量 */ weight REAL,
        is_active BOOLEAN DEFAULT TRUE,
        created DATETIME DEFAULT (datetime('now', 'localtime')),
        made DATE DEFAULT CURRENT_DATE,
        token TEXT DEFAULT (hex(randomblob(4))),
        state TEXT DEFAULT "new" CHECK (state IN ('new', 'it''s done')),
        level INT CHECK (level IN (1, 2)),
        twice BIGINT GENERATED ALWAYS AS (Stock * 2) STORED,
        place POINT, shape GEOMETRY, anything, picture BLOB,
        maker_code TEXT REFERENCES maker, a INT,
        b INT, -- 末列
        -- UNIQUE (price)
        UNIQUE (maker_code, [class]), -- 不是列的注释
        FOREIGN KEY (a, b) REFERENCES maker (a, b)
    );
    CREATE UNIQUE INDEX one_token ON part (token);
    CREATE UNIQUE INDEX some_rows ON part (price) WHERE is_active;
    CREATE UNIQUE INDEX lowered ON part (a, lower(token));
    CREATE VIEW cheap AS SELECT id FROM part;
"""


def source(folder, script):
    with closing(sqlite3.connect(folder / "a #1?.db")) as connection:
        connection.executescript(script)
    return parse(f"sqlite:///{folder}/a #1?.db")


def test_columns(tmp_path):
    [part] = read_tables(source(tmp_path, PARTS), ["part"])

    assert facts(part) == {
        "id": {"type": "integer", "is_nullable": False, "is_filled": True},
        "订单号": {"type": "text", "length": 30, "is_nullable": False, "comment": '订单号，"引号" it\'s {{ x }} (a, b'},
        "class": {"type": "text", "length": 2, "default": "--", "comment": "类别"},
        "Stock": {"type": "bigInteger", "is_unsigned": True, "is_nullable": False, "default": "-1", "comment": "库存"},
        "price": {"type": "decimal", "precision": 10, "scale": 2, "default": "0.5"},
        "weight": {"type": "decimal", "comment": "重量"},
        "is_active": {"type": "boolean", "default": "true"},
        "created": {"type": "datetime", "defaults_to_now": True},
        "made": {"type": "date", "defaults_to_now": True},
        "token": {"type": "longText", "is_filled": True},
        "state": {"type": "enum", "choices": ("new", "it's done"), "default": "new"},
        "level": {"type": "integer"},
        "twice": {"type": "bigInteger", "is_filled": True},
        **{name: {"type": "unknown"} for name in ("place", "shape", "anything", "picture")},
        "maker_code": {"type": "longText"},
        "a": {"type": "integer"},
        "b": {"type": "integer", "comment": "末列"},
    }


def test_tables_and_keys(tmp_path):
    address = source(tmp_path, PARTS)
    part, maker = read_tables(address, ["part", "maker"])

    assert list_tables(address) == [("Maker", ""), ("part", "零件")]
    assert part.uniques == (("maker_code", "class"), ("token",), ("订单号",))
    assert part.foreign_keys == (ForeignKey(column="maker_code", table="Maker"),)
    assert (maker.name, maker.primary_key, maker.uniques) == ("Maker", ("code",), (("a", "b"),))
    assert facts(maker)["code"] == {"type": "longText", "is_nullable": False}


@pytest.mark.parametrize(
    ("script", "comments"),
    [
        ("CREATE TABLE t /* 表 */ (a INT /* 甲 */, b INT /* 乙 */)", ["表", "甲", "乙"]),
        ("CREATE TABLE t (a INT, -- 甲\r\n b INT -- 乙\r\n)", ["", "甲", "乙"]),
        ("CREATE TABLE t (\n /** 甲\n 续 */\n a INT,\n /* 乙 */ b INT)", ["", "甲 续", "乙"]),
        ("CREATE TABLE t (\n a INT /* 甲 */\n , b INT /* 乙 */\n)", ["", "甲", "乙"]),
        ("CREATE TABLE t (a INT /* 甲 */); ALTER TABLE t ADD b INT /* 乙 */ NULL", ["", "甲", "乙"]),
    ],
)
def test_comments_go_to_the_column_that_they_stand_beside(tmp_path, script, comments):
    [table] = read_tables(source(tmp_path, script), ["t"])

    assert [table.comment, *(column.comment for column in table.columns)] == comments


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_reading_leaves_the_folder_as_it_was(tmp_path, journal):
    address = source(tmp_path, f"PRAGMA journal_mode = {journal}; {PARTS}")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}

    read_tables(address, ["part"])
    with pytest.raises(Invalid, match="readonly"):
        visit.visit(address, lambda catalogue: catalogue.query("DROP TABLE part"))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_table_that_is_still_in_the_write_ahead_log_is_seen(tmp_path):
    address = source(tmp_path, "PRAGMA journal_mode = WAL")
    with closing(sqlite3.connect(address.database)) as writer:
        writer.executescript("CREATE TABLE fresh (id INTEGER PRIMARY KEY)")

        assert list_tables(address) == [("fresh", "")]


def test_what_is_no_database_is_named_and_not_created(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database " * 20)

    assert "不是 SQLite 数据库" in refusal_of(parse(f"jdbc:sqlite:{tmp_path}/notes.txt"))
    assert "absent.db 不存在" in refusal_of(parse(f"jdbc:sqlite:{tmp_path}/absent.db"))
    assert "不存在" in refusal_of(parse(f"jdbc:sqlite:{tmp_path}"))
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
