"""Builds a .docx from a text outline, so that a shipped document can be reviewed as text. A line is a paragraph:

# title      ## article, numbered 第一条      - clause, numbered 1.1      plain text, with **bold** or @BREAK
@centre text      @note text      @header text      @footer text, with @PAGE and @NUMPAGES in it
@table 20< 30^ 40>      each column's millimetres and alignment; `| a | b |` rows follow, the heading first
@seals label | name | label | name      two parties side by side, with room for their seals, on one page
"""

import re
import zipfile
from collections.abc import Iterator, Sequence
from html import escape

from core.documents import container
from core.documents.names import PACKAGE_URI, R_URI, W_URI

ALIGNMENTS = {"<": "left", "^": "center", ">": "right"}
TEXT_WIDTH_MM = 170
# A seal of 42 mm fits whether it is centred on its label or set below it.
ABOVE_SEALS_MM, SEALS_MM = 20, 76
NAMESPACES = f'xmlns:w="{W_URI}" xmlns:r="{R_URI}"'
WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
SIDE_PARTS = ("styles", "numbering", "header", "footer")
PREFIXES = {"#": "Title", "##": "Heading1", "-": "Clause", "@centre": "Subtitle", "@note": "Note"}
CENTRED, INDENTED = '<w:jc w:val="center"/>', '<w:ind w:firstLine="420"/>'
SPACED = '<w:spacing w:before="{}" w:after="{}" w:line="{}" w:lineRule="exact"/>'
NUMBERED = '<w:numPr><w:ilvl w:val="{}"/><w:numId w:val="1"/></w:numPr>'
# Paragraph properties, run properties and half-points.
STYLES = {
    "Title": (SPACED.format(0, 160, 520) + CENTRED, "<w:b/>", 36),
    "Subtitle": (SPACED.format(0, 40, 340) + CENTRED, "", 21),
    "Note": (SPACED.format(0, 160, 340) + CENTRED, '<w:color w:val="B42318"/>', 18),
    "Heading1": ("<w:keepNext/>" + NUMBERED.format(0) + SPACED.format(160, 40, 380), "<w:b/>", 24),
    "Clause": (NUMBERED.format(1) + SPACED.format(80, 40, 360), "", 21),
    "BodyText": (SPACED.format(120, 40, 360) + INDENTED, "", 21),
    "Cell": (SPACED.format(30, 30, 260), "", 18),
    "Seal": (SPACED.format(40, 40, 360), "", 21),
    "Margin": (SPACED.format(0, 0, 260) + CENTRED, '<w:color w:val="666666"/>', 18),
}
LEVELS = (("chineseCounting", "第%1条", ""), ("decimal", "%1.%2", "<w:isLgl/>"))


def to_docx(outline: str) -> bytes:
    """The same outline always gives the same bytes."""
    body, margins = [], {"@header": "", "@footer": ""}
    for block in re.split(r"\n(?!\|)", outline.strip()):
        mark, _, rest = block.partition(" ")
        if mark in margins:
            margins[mark] = rest
        elif mark == "@table":
            body.append(_grid(*rest.split("\n")))
        elif mark == "@seals":
            # Seals alone on a page would be under no wording.
            body[-1] = body[-1].replace("</w:pPr>", "<w:keepNext/></w:pPr>")
            body.append(_seals(_cells(rest)))
        else:
            body.append(_paragraph(rest, PREFIXES[mark]) if mark in PREFIXES else _paragraph(block, "BodyText"))
    return _package(
        document=f"<w:document {NAMESPACES}><w:body>{''.join(body)}{_page()}</w:body></w:document>",
        styles=f"<w:styles {NAMESPACES}>{''.join(_styles())}</w:styles>",
        numbering=f"<w:numbering {NAMESPACES}>{_numbering()}</w:numbering>",
        header=f"<w:hdr {NAMESPACES}>{_paragraph(margins['@header'], 'Margin')}</w:hdr>",
        footer=f"<w:ftr {NAMESPACES}>{_paragraph(margins['@footer'], 'Margin')}</w:ftr>",
    )


def _twips(millimetres: float) -> int:
    return round(millimetres * 1440 / 25.4)


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip("|").split("|")]


def _paragraph(text: str, style: str, properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{"".join(_runs(text))}</w:p>'


def _runs(text: str) -> Iterator[str]:
    for piece in filter(None, re.split(r"(\*\*.+?\*\*|@PAGE|@NUMPAGES|@BREAK)", text)):
        if piece in ("@PAGE", "@NUMPAGES"):
            yield f'<w:fldSimple w:instr=" {piece[1:]} "><w:r><w:t>1</w:t></w:r></w:fldSimple>'
        elif piece == "@BREAK":
            yield "<w:r><w:br/></w:r>"
        else:
            look, words = ("<w:rPr><w:b/></w:rPr>", piece[2:-2]) if piece.startswith("**") else ("", piece)
            yield f'<w:r>{look}<w:t xml:space="preserve">{escape(words, quote=False)}</w:t></w:r>'


def _cell(content: str, millimetres: int, properties: str = "") -> str:
    return f'<w:tc><w:tcPr><w:tcW w:w="{_twips(millimetres)}" w:type="dxa"/>{properties}</w:tcPr>{content}</w:tc>'


def _row(cells: Sequence[str], properties: str = "") -> str:
    return f"<w:tr><w:trPr><w:cantSplit/>{properties}</w:trPr>{''.join(cells)}</w:tr>"


def _table(widths: Sequence[int], rows: Sequence[str], line: str) -> str:
    sides = ("top", "left", "bottom", "right", "insideH", "insideV")
    borders = "".join(f'<w:{side} w:val="{line}" w:sz="4" w:space="0" w:color="808080"/>' for side in sides)
    padding = "".join(f'<w:{side} w:w="60" w:type="dxa"/>' for side in ("left", "right"))
    grid = "".join(f'<w:gridCol w:w="{_twips(width)}"/>' for width in widths)
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{_twips(sum(widths))}" w:type="dxa"/><w:tblBorders>{borders}</w:tblBorders>'
        f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{padding}</w:tblCellMar></w:tblPr>'
        f"<w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"
    )


def _grid(columns: str, heading: str, *rows: str) -> str:
    widths = [int(column[:-1]) for column in columns.split()]
    alignments = [f'<w:jc w:val="{ALIGNMENTS[column[-1]]}"/>' for column in columns.split()]
    middle, shaded = '<w:vAlign w:val="center"/>', '<w:shd w:val="clear" w:color="auto" w:fill="F2F2F2"/>'
    titles = zip(_cells(heading), widths, strict=True)
    built = [
        _row([_cell(_paragraph(f"**{t}**", "Cell", CENTRED), w, shaded + middle) for t, w in titles], "<w:tblHeader/>")
    ]
    for row in rows:
        texts = _cells(row)
        cells = zip(texts + [""] * (len(widths) - len(texts)), widths, alignments, strict=True)
        built.append(_row([_cell(_paragraph(text, "Cell", jc), width, middle) for text, width, jc in cells]))
    return _table(widths, built, "single")


def _seals(texts: Sequence[str]) -> str:
    """One row that may not split. Word needs a paragraph after a table."""
    half, above = TEXT_WIDTH_MM // 2, SPACED.format(_twips(ABOVE_SEALS_MM), 40, 360)
    cells = [
        _cell(_paragraph(f"**{label}**", "Seal", above) + _paragraph(name, "Seal"), half)
        for label, name in zip(texts[::2], texts[1::2], strict=True)
    ]
    height = f'<w:trHeight w:val="{_twips(SEALS_MM)}" w:hRule="atLeast"/>'
    return _table([half, half], [_row(cells, height)], "nil") + _paragraph("", "Seal", SPACED.format(0, 0, 20))


def _page() -> str:
    side, end, margin = _twips((210 - TEXT_WIDTH_MM) / 2), _twips(24), _twips(12)
    return (
        '<w:sectPr><w:headerReference w:type="default" r:id="header"/>'
        '<w:footerReference w:type="default" r:id="footer"/>'
        f'<w:pgSz w:w="{_twips(210)}" w:h="{_twips(297)}"/><w:pgMar w:top="{end}" w:right="{side}" w:bottom="{end}" '
        f'w:left="{side}" w:header="{margin}" w:footer="{margin}" w:gutter="0"/></w:sectPr>'
    )


def _styles() -> Iterator[str]:
    fonts = '<w:rFonts w:ascii="SimSun" w:eastAsia="SimSun" w:hAnsi="SimSun"/><w:sz w:val="21"/>'
    language = '<w:lang w:val="en-US" w:eastAsia="zh-CN"/>'
    yield f"<w:docDefaults><w:rPrDefault><w:rPr>{fonts}{language}</w:rPr></w:rPrDefault></w:docDefaults>"
    yield '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>'
    for name, (paragraph, run, size) in STYLES.items():
        yield (
            f'<w:style w:type="paragraph" w:styleId="{name}"><w:name w:val="{name}"/><w:basedOn w:val="Normal"/>'
            f'<w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{run}<w:sz w:val="{size}"/></w:rPr></w:style>'
        )


def _numbering() -> str:
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>{legal}<w:suff w:val="space"/>'
        f'<w:lvlText w:val="{text}"/><w:lvlJc w:val="left"/></w:lvl>'
        for depth, (form, text, legal) in enumerate(LEVELS)
    )
    return (
        f'<w:abstractNum w:abstractNumId="0"><w:multiLevelType w:val="multilevel"/>{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )


def _package(**parts: str) -> bytes:
    kinds = {"document": "document.main"} | {name: name for name in SIDE_PARTS}
    types = "".join(f'<Override PartName="/word/{n}.xml" ContentType="{WORD_TYPE}.{k}+xml"/>' for n, k in kinds.items())
    files = {
        "[Content_Types].xml": (
            f'<Types xmlns="{PACKAGE_URI}/content-types"><Default Extension="xml" ContentType="application/xml"/>'
            '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f"{types}</Types>"
        ),
        "_rels/.rels": _relationships(officeDocument="word/document.xml"),
        **{f"word/{name}.xml": xml for name, xml in parts.items()},
        "word/_rels/document.xml.rels": _relationships(**{name: f"{name}.xml" for name in SIDE_PARTS}),
    }
    declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
    return container.pack({name: (declaration + xml).encode() for name, xml in files.items()}, zipfile.ZIP_DEFLATED)


def _relationships(**targets: str) -> str:
    each = (f'<Relationship Id="{kind}" Type="{R_URI}/{kind}" Target="{target}"/>' for kind, target in targets.items())
    return f'<Relationships xmlns="{PACKAGE_URI}/relationships">{"".join(each)}</Relationships>'
