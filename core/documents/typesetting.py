"""Sets a document in the bundled font, so that it looks the same on every server and loses no character."""

import re
import unicodedata
from functools import cache

from lxml import etree
from PIL import ImageFont

from core.documents import fonts
from core.documents.names import R_URI, W_URI, Element, R, W, drop, each, find, make, make_text, replace
from core.documents.package import Part

# Signs that the font lacks, and has the like of.
STAND_INS = {"☐": "□", "☑": "[✓]", "☒": "[×]", "✔": "✓", "✗": "×", "✘": "×", "⌀": "Ø", "\t": " "}
LINE_ENDS = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
NO_CHARACTER = "\U0010ffff"
# Embedded fonts are XORed with their key, and this one leaves them as they are.
NO_KEY = "{00000000-0000-0000-0000-000000000000}"


def printable(given: object) -> str:
    """A converter leaves a blank for a character that the font lacks, so such a one is written as its code."""
    text = str(given)
    return text if text.isascii() and text.isprintable() else "".join(map(_printed, LINE_ENDS.sub("\n", text)))


def lacking(text: str) -> list[str]:
    return [character for character in dict.fromkeys(text) if _printed(character).startswith("[U+")]


def twins(text: str) -> dict[int, str]:
    """For `str.translate`: of its characters that look the same, such as 长 and the radical ⻓, each to the first."""
    firsts: dict[object, str] = {}
    return {ord(one): firsts.setdefault((_shape(one), _font(1000).getbbox(one)), one) for one in sorted(set(text))}


@cache
def _printed(character: str) -> str:
    category = unicodedata.category(character)
    if character in STAND_INS or character == "\n":
        return STAND_INS.get(character, character)
    # They have no shape, and some would reverse the text that follows.
    if category == "Cf" or VARIATION_SELECTOR.match(character):
        return ""
    if category == "Zs":
        return character if character in "\u3000\xa0" else " "
    is_drawn = category not in ("Cc", "Cs", "Cn") and _shape(character) != _shape(NO_CHARACTER)
    return character if is_drawn else f"[U+{ord(character):04X}]"


@cache
def width(character: str) -> float:
    """As a share of the font's size."""
    return _font(1000).getlength(character) / 1000


@cache
def _shape(character: str) -> bytes:
    return bytes(_font(16).getmask(character))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fonts.path(fonts.REGULAR), size, layout_engine=ImageFont.Layout.BASIC)


def make_printable(root: Element) -> None:
    for text in each(root, "t"):
        text.text = printable(text.text or "")


def settle(root: Element) -> None:
    """Mends what filling in leaves: values of several lines, fixed heights, and emptied cells and tables."""
    for text in each(root, "t"):
        if "\n" in (text.text or ""):
            pieces = [piece for line in text.text.split("\n") for piece in (make(text, "br"), make_text(text, line))]
            replace(text, pieces[1:])
    for height in each(root, "trHeight"):
        height.set(W + "hRule", "atLeast")
    for table in each(root, "tbl"):
        if find(table, "tr") is None:
            drop(table)
    for holder in each(root, "tc hdr ftr txbxContent"):
        if len(holder) == 0 or holder[-1].tag != W + "p":
            holder.append(make(holder, "p"))


def use_font(document: Part) -> None:
    """Tidying has removed every other choice of font."""
    if document.root_of("styles") is None:
        document.links["styles"] = Part("styles", _root("styles"))
    holder = document.root_of("styles")
    for name in ("docDefaults", "rPrDefault", "rPr"):
        if find(holder, name) is None:
            holder.insert(0, make(holder, name))
        holder = find(holder, name)
    holder.insert(0, make(holder, "rFonts", **dict.fromkeys(("ascii", "hAnsi", "eastAsia", "cs"), fonts.FAMILY)))


def embed_font(document: Part) -> None:
    """For a system whose converters cannot be told where to find fonts."""
    table = document.links["fontTable"] = Part("fontTable", _root("fonts"))
    table.root.append(font := make(table.root, "font", name=fonts.FAMILY))
    for name, weight in (("embedRegular", fonts.REGULAR), ("embedBold", fonts.BOLD)):
        table.links[name] = Part("font", content=fonts.path(weight).read_bytes())
        font.append(make(font, name, fontKey=NO_KEY))
        font[-1].set(R + "id", name)


def _root(name: str) -> Element:
    return etree.Element(W + name, nsmap={"w": W_URI, "r": R_URI})
