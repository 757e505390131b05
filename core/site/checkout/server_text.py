"""Finds the server's messages. Labels are translated where they are shown, so every Chinese literal is one."""

import ast
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

CHINESE = re.compile(r"[\u3400-\u9fff]")
# The rest of fixtures/demo is data.
SOURCES = ("core/**/*.py", "modules/**/*.py", "codegen/**/*.py", "fixtures/*.py", "fixtures/demo/api.py")


class Text(NamedTuple):
    messages: set[str]
    # Chinese that no catalogue could hold, as "file:line: what to do".
    faults: list[str]


def find(root: Path) -> Text:
    text = Text({*_menu_names(root), *_dictionary_labels(root)}, [])
    for file in sorted(file for pattern in SOURCES for file in root.glob(pattern)):
        source = file.read_bytes()
        could_be_chinese = not source.isascii() or re.search(rb"\\[uUN]", source)
        if could_be_chinese and not file.parent.name.endswith("migrations"):
            _visit(ast.parse(source, file), file.relative_to(root).as_posix(), text)
    return text


def of_generated_modules(root: Path) -> set[str]:
    """Their labels come from a table's comments, and the generator knows no English."""
    text = Text(set(), [])
    for model in root.glob("modules/**/generated_model.py"):
        for file in model.parent.glob("*.py"):
            _visit(ast.parse(file.read_bytes(), file), file.name, text)
    return text.messages


def _visit(node: ast.AST, file: str, text: Text) -> None:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(value=ast.Constant()):  # a docstring
            return
        case ast.Call(func=ast.Attribute(value=ast.Name(id="re")), args=arguments):  # a pattern is never shown
            children = [*arguments[1:]]
        case ast.Call(func=ast.Name(id="tr"), args=[ast.Constant(value=str(message)), *_]) if not message.isascii():
            # It may be punctuation alone, such as a list's separator.
            text.messages.add(message)
        case ast.JoinedStr():
            if any(_chinese(child) for child in children):
                text.faults.append(f"{file}:{node.lineno}: Chinese in an f-string: use tr() with placeholders")
            children = [child for child in children if not isinstance(child, ast.Constant)]
        case _ if literal := _chinese(node):
            text.messages.add(literal)
    for child in children:
        _visit(child, file, text)


def _chinese(node: ast.AST) -> str | None:
    value = node.value if isinstance(node, ast.Constant) else None
    return value if isinstance(value, str) and CHINESE.search(value) else None


def _menu_names(root: Path) -> Iterator[str]:
    for menu in tomllib.loads((root / "fixtures" / "menus.toml").read_text("utf-8"))["menu"]:
        yield menu["name"]
        yield from (each["name"] if isinstance(each, dict) else each for each in menu.get("buttons", {}).values())


def _dictionary_labels(root: Path) -> Iterator[str]:
    for dictionaries in tomllib.loads((root / "fixtures" / "dictionaries.toml").read_text("utf-8")).values():
        for dictionary in dictionaries.values():
            yield from filter(CHINESE.search, (dictionary["name"], *dictionary["values"].values()))
