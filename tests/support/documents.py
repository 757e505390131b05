"""Builds .docx files as editors write them, and reads a PDF's text."""

import zipfile
from html import escape

import pypdfium2

from core.documents import container
from core.documents.names import PACKAGE_URI, R_URI, W_URI

NAMESPACES = (
    f'xmlns:w="{W_URI}" xmlns:r="{R_URI}" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
ROOTS = {"header": "hdr", "footer": "ftr"}


def run(text, look=""):
    return f'<w:r w:rsidR="00A1"><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def p(*pieces, properties=""):
    """A piece is XML, or else the text of a run."""
    content = "".join(piece if piece.startswith(("<w:", "<m:")) else run(piece) for piece in pieces)
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def table(*rows, width=2000, of_row=""):
    grid = f'<w:gridCol w:w="{width}"/>' * len(rows[0])
    cells = ("".join(f"<w:tc>{p(text)}</w:tc>" for text in row) for row in rows)
    body = "".join(f"<w:tr><w:trPr>{of_row}</w:trPr>{each}</w:tr>" for each in cells)
    return f'<w:tbl><w:tblPr><w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>{body}</w:tbl>'


def field(*instruction, shown="旧"):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{each}"/></w:r>' for each in ("begin", "separate", "end"))
    code = "".join(f"<w:r><w:instrText>{piece}</w:instrText></w:r>" for piece in instruction)
    return begin + code + separate + run(shown) + end


def link(kind, target, *, external=False):
    mode = ' TargetMode="External"' if external else ""
    return f'<Relationship Id="{kind}" Type="{R_URI}/{kind}" Target="{target}"{mode}/>'


def docx(*body, links=(), files=None, **parts):
    """`parts` are the contents of the header, the footer, the styles and so on."""
    margins = "".join(f'<w:{kind}Reference w:type="default" r:id="{kind}"/>' for kind in ROOTS if kind in parts)
    page = '<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1440" w:right="1440" w:bottom="1440" w:left="1440"/>'
    listed = [*links, *(link(kind, f"{kind}.xml") for kind in parts)]
    parts["document"] = f"<w:body>{''.join(body)}<w:sectPr>{margins}{page}</w:sectPr></w:body>"
    xml = {
        f"word/{kind}.xml": f"<w:{ROOTS.get(kind, kind)} {NAMESPACES}>{content}</w:{ROOTS.get(kind, kind)}>"
        for kind, content in parts.items()
    }
    for name, each in (("", [link("officeDocument", "word/document.xml")]), ("document.xml", listed)):
        path = f"{'word/' if name else ''}_rels/{name}.rels"
        xml[path] = f'<Relationships xmlns="{PACKAGE_URI}/relationships">{"".join(each)}</Relationships>'
    return container.pack({name: text.encode() for name, text in xml.items()} | (files or {}), zipfile.ZIP_DEFLATED)


def pages_of(pdf):
    """The lines of each page."""
    with pypdfium2.PdfDocument(pdf) as opened:
        return [[line.strip() for line in page.get_textpage().get_text_bounded().splitlines()] for page in opened]


def text_of(pdf):
    """With no spaces, since lines break anywhere."""
    return "".join(line for page in pages_of(pdf) for line in page).replace(" ", "")
