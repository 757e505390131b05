"""The XML names of a .docx, and small moves on its trees."""

from collections.abc import Iterator
from typing import Any, TypeAlias

W_URI = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
R_URI = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE_URI = "http://schemas.openxmlformats.org/package/2006"
W, R = f"{{{W_URI}}}", f"{{{R_URI}}}"
SPACE = "{http://www.w3.org/XML/1998/namespace}space"
NEARBY = 40

# lxml's, which has no types of its own.
Element: TypeAlias = Any


def each(root: Element, names: str) -> list[Element]:
    """A list, so that the tree may change while it is walked."""
    return list(root.iter(*(W + name for name in names.split())))


def find(element: Element, path: str) -> Element:
    return None if element is None else element.find("/".join(W + step for step in path.split("/")))


def value(element: Element, path: str, default: str = "") -> str:
    found = find(element, path)
    return default if found is None else found.get(W + "val", default)


def is_on(element: Element, path: str) -> bool:
    return find(element, path) is not None and value(element, path) not in ("0", "false", "off")


def above(element: Element, name: str) -> Element:
    return next(element.iterancestors(W + name), None)


def make(beside: Element, name: str, /, **attributes: str) -> Element:
    return beside.makeelement(W + name, {W + key: text for key, text in attributes.items()})


def make_text(beside: Element, words: str) -> Element:
    text = beside.makeelement(W + "t", {SPACE: "preserve"})
    text.text = words
    return text


def drop(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def replace(element: Element, by: list[Element]) -> None:
    for new in by:
        element.addprevious(new)
    drop(element)


def own_texts(paragraph: Element) -> Iterator[Element]:
    """Not those of a text box that is anchored in it."""
    return paragraph.iterfind(f"{W}r/{W}t")


def words_in(element: Element) -> str:
    return "".join(text.text or "" for text in element.iter(W + "t"))


def near(element: Element) -> str:
    """The start of its paragraph, for a person to find it by."""
    paragraph = above(element, "p")
    return words_in(element if paragraph is None else paragraph).strip()[:NEARBY]
