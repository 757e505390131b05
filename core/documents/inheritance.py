"""A document's styles, and what each is based on."""

from collections.abc import Iterator, Mapping

from core.documents.names import Element, W, each, value


def styles_by_name(styles: Element) -> dict[str, Element]:
    return {} if styles is None else {style.get(W + "styleId"): style for style in each(styles, "style")}


def lineage(styles: Mapping[str, Element], name: str) -> Iterator[Element]:
    """That style, then its bases, nearest first. A file may base styles on each other in a ring."""
    seen = set()
    while name in styles and name not in seen:
        seen.add(name)
        yield styles[name]
        name = value(styles[name], "basedOn")
