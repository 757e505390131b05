"""From an upload to XML text and a tree, refusing what is too large, unsafe or not BPMN."""

import codecs
import re
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from core.kernel.errors import Invalid, TooLarge
from core.kernel.text import tr

MOST_BYTES = 1024 * 1024
MOST_DEPTH = 50
MOST_ELEMENTS = 20_000
BPMN = "http://www.omg.org/spec/BPMN/20100524/MODEL"
XUNBI = "urn:xunbi:approvals"
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'

_DECLARED = re.compile(r"<\?xml\s[^<>]{0,200}\?>")
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml\s[^<>]{0,200}?encoding\s*=\s*["']([\w-]{1,30})["']""")
# The parser copies a namespace into every name that uses it, so a long one would cost gigabytes.
_LONG_NAMESPACE = re.compile(r"""\sxmlns[^\s=]*+\s*+=\s*+(?:"[^"]{300}|'[^']{300})""")
_FIRST_BYTES = {
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    b"<\0": "utf-16-le",
    b"\0<": "utf-16-be",
}
# A closed list, since Python's codecs include some that are no character set.
_LEGACY_ENCODINGS = {
    "gbk": "gb18030",
    "gb2312": "gb18030",
    "gb18030": "gb18030",
    "big5": "big5",
    "iso-8859-1": "latin-1",
    "windows-1252": "cp1252",
}


def decode(content: bytes | str) -> str:
    """The file as text that declares UTF-8. The diagram in it may be unfinished."""
    return load(content)[0]


def load(content: bytes | str) -> tuple[str, Element]:
    _limit_size(len(content))
    text = _as_text(content).lstrip("\ufeff \t\r\n")
    if not text:
        raise Invalid(tr("流程文件是空的"))
    declared = _DECLARED.match(text)
    text = DECLARATION + text[declared.end() if declared else 0 :]
    _limit_size(len(text.encode(errors="replace")))
    root = _parse(text)
    if root.tag != bpmn("definitions"):
        raise Invalid(
            tr(
                "请上传 bpmn20.xml 标准格式文件：根元素应是命名空间 {namespace} 中的 definitions，而不是 {tag}",
                namespace=BPMN,
                tag=shorten(root.tag),
            )
        )
    return text, root


def bpmn(tag: str) -> str:
    return f"{{{BPMN}}}{tag}"


def local(name: str) -> str:
    """A tag or attribute without its namespace."""
    return name.rpartition("}")[2]


def shorten(text: str, most: int = 100) -> str:
    """One line of at most `most` characters."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def mention(element: Element) -> str:
    """How a message names an element: its tag, then its name or id."""
    tag = shorten(local(element.tag))
    name = shorten(element.get("name", "")) or shorten(element.get("id", ""))
    return tr("{tag}「{name}」", tag=tag, name=name) if name else tag


def _limit_size(size: int) -> None:
    if size > MOST_BYTES:
        raise TooLarge(tr("流程文件不能超过 {size} MB", size=MOST_BYTES // 2**20))


def _as_text(content: bytes | str) -> str:
    if isinstance(content, str):
        return content
    # UTF-8 comes before the declaration, which an editor leaves as it was when it saves in UTF-8.
    encodings = [_FIRST_BYTES.get(content[:2], "utf-8")]
    declared = _DECLARED_ENCODING.match(content)
    if declared and (legacy := _LEGACY_ENCODINGS.get(declared[1].decode().lower())):
        encodings.append(legacy)
    for encoding in encodings:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise _not_text()


def _not_text() -> Invalid:
    return Invalid(tr("无法读出文件中的文字。请上传 bpmn20.xml 标准格式文件，并以 UTF-8 编码保存"))


def _parse(text: str) -> Element:
    if re.search(r"[\x00\ud800-\udfff]", text):
        raise _not_text()
    if _LONG_NAMESPACE.search(text):
        raise Invalid(tr("流程文件中的命名空间（xmlns）过长"))
    parser = DefusedXMLParser(target=_BoundedTree(), forbid_dtd=True)
    try:
        parser.feed(text)
        return parser.close()
    except DefusedXmlException:
        raise Invalid(tr("流程文件不能含有 DOCTYPE 或实体声明")) from None
    except ParseError as error:
        raise _malformed(text, error) from None


def _malformed(text: str, error: ParseError) -> Invalid:
    line, column = error.position
    written = re.split(r"\r\n?|\n", text)[line - 1]
    near = written[max(column - 20, len(DECLARATION) if line == 1 else 0) : column + 20]
    return Invalid(
        tr(
            "请上传 bpmn20.xml 标准格式文件：第 {line} 行不是有效的 XML（{reason}），在「{near}」附近",
            line=line,
            reason=str(error).partition(":")[0],
            near=shorten(near),
        )
    )


class _BoundedTree(TreeBuilder):
    depth = 0
    elements = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        self.elements += 1
        if self.depth > MOST_DEPTH:
            raise Invalid(tr("流程文件的元素嵌套不能超过 {most} 层", most=MOST_DEPTH))
        if self.elements > MOST_ELEMENTS:
            raise TooLarge(tr("流程文件的元素不能超过 {most} 个", most=MOST_ELEMENTS))
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)
