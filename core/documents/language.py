"""The little of Jinja that a template may use: names, quoted text, conditions, and loops that do not nest."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from lxml import etree

from core.documents import package, typesetting
from core.documents.faults import Note, Unusable
from core.documents.names import Element
from core.documents.orders import Use
from core.documents.tags import MARKER, Tag

LOOP = re.compile(r"(?!loop\b)([A-Za-z]\w*)\s+in\s+(\w+)")
OF_LOOP = ("loop.index", "loop.first", "loop.last", "loop.length")
JOINING = (nodes.And, nodes.Or, nodes.Not, nodes.CondExpr, nodes.Compare)
LONGEST_TAG = 300
MOST_CHARACTERS = 60_000_000
OPENER_OF = {"elif": "if", "else": "if", "endif": "if", "endfor": "for"}


class _Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self) -> None:
        # XML cannot hold these characters, so nothing but a checked tag is ever read as code.
        super().__init__("\1", "\2", "\3", "\4", "\5", "\6", autoescape=True, undefined=StrictUndefined)
        self.globals, self.tests, self.filters = {}, {}, {"printable": typesetting.printable}

    def getattr(self, obj: Any, attribute: str) -> Any:
        return obj[attribute] if isinstance(obj, Mapping) else super().getattr(obj, attribute)


SANDBOX = _Sandbox()


@dataclass
class _Block:
    opener: Tag
    # A loop's name for each item, and its list's.
    item: str = ""
    items: str = ""
    has_else: bool = False


def check(tags: list[Tag], faults: list[Note]) -> list[Use]:
    uses, blocks = [], list[_Block]()
    for tag in tags:
        try:
            _nest(tag, blocks)
            loop = next((block for block in blocks if block.item), None)
            if tag.keyword == "for":
                uses.append(Use(f"{blocks[-1].items}[]", blocks[-1].items, tag.near))
            elif tag.keyword in ("", "if", "elif"):
                for typed in _names(_parse(tag), tag):
                    first, dot, rest = typed.partition(".")
                    if loop and first == loop.item:
                        uses.append(Use(f"{loop.items}[]{dot}{rest}", typed, tag.near))
                    elif not (loop and typed in OF_LOOP):
                        uses.append(Use(typed, typed, tag.near))
        except Unusable as fault:
            faults.append(fault.note._replace(near=tag.near))
    for block in blocks:
        ending = f"{{% end{block.opener.keyword} %}}"
        faults.append(
            Note("{typed} 缺少结束的 {ending}", {"typed": block.opener.typed, "ending": ending}, block.opener.near)
        )
    return uses


def fill(root: Element, tags: list[Tag], values: Mapping[str, Any]) -> Element:
    """For tags that `check` found no fault in."""

    def code(marker: re.Match[str]) -> str:
        tag = tags[int(marker[1])]
        if tag.keyword in ("if", "elif"):
            # In brackets, as a value is: that is how it was checked.
            return f"\1 {tag.keyword} ({tag.rest}) \2"
        return f"\1 {tag.keyword} {tag.rest} \2" if tag.keyword else f"\3 ({tag.rest})|printable \4"

    source = MARKER.sub(code, etree.tostring(root, encoding="unicode"))
    pieces, size = [], 0
    for piece in SANDBOX.from_string(source).generate(values):
        pieces.append(piece)
        if (size := size + len(piece)) > MOST_CHARACTERS:
            raise Unusable("填入数据后的文档过大，请精简循环中的内容")
    return package.parse("".join(pieces).encode())


def _nest(tag: Tag, blocks: list[_Block]) -> None:
    if tag.keyword == "if":
        blocks.append(_Block(tag))
    elif tag.keyword == "for":
        is_nested, loop = any(block.item for block in blocks), LOOP.fullmatch(tag.rest)
        blocks.append(_Block(tag, loop[1], loop[2]) if loop else _Block(tag))
        if is_nested:
            raise Unusable("循环中不能再有循环：{typed}", typed=tag.typed)
        if not loop or loop[1].lower() in ("true", "false", "none", "self"):
            raise _misspelled(tag)
    elif tag.keyword in OPENER_OF:
        is_end = tag.keyword.startswith("end")
        if not blocks or blocks[-1].opener.keyword != OPENER_OF[tag.keyword] or (blocks[-1].has_else and not is_end):
            raise Unusable("{typed} 没有对应的开始标记", typed=tag.typed)
        block = blocks.pop() if is_end else blocks[-1]
        block.has_else = tag.keyword == "else"
        if tag.rest and tag.keyword != "elif":
            raise _misspelled(tag)
        if tag.marker.getparent() is not block.opener.marker.getparent():
            raise Unusable(
                "{opener} 与 {typed} 应在同一段落内，或各自单独占一个段落，或各自单独占同一表格的一行",
                opener=block.opener.typed,
                typed=tag.typed,
            )
    elif tag.keyword:
        raise _unsupported(tag)


def _parse(tag: Tag) -> nodes.Node:
    if len(tag.rest) > LONGEST_TAG:
        raise _unsupported(tag)
    try:
        [output] = SANDBOX.parse(f"\3 {tag.rest} \4").body
    except (TemplateSyntaxError, RecursionError):
        raise _misspelled(tag) from None
    [expression] = output.iter_child_nodes()
    return expression


def _names(node: nodes.Node, tag: Tag) -> Iterator[str]:
    match node:
        case nodes.Name(name=name):
            yield name
        case nodes.Getattr(node=nodes.Name(name=owner), attr=name):
            yield f"{owner}.{name}"
        # Every value is text, so a comparison with a number would never hold, and one by size would go by spelling.
        case nodes.Const(value=str()):
            pass
        case _ if isinstance(node, JOINING) or (isinstance(node, nodes.Operand) and node.op in ("eq", "ne")):
            for child in node.iter_child_nodes():
                yield from _names(child, tag)
        case _:
            raise _unsupported(tag)


def _misspelled(tag: Tag) -> Unusable:
    return Unusable("{typed} 的写法有误", typed=tag.typed)


def _unsupported(tag: Tag) -> Unusable:
    return Unusable(
        "不支持 {typed}：只能使用占位符、带引号的文字、==、!=、and、or、not，以及 if 和 for", typed=tag.typed
    )
