"""A finished document into a PDF, which is then read back: a converter's silence does not mean that all is there."""

import os
import subprocess
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from html import escape
from pathlib import Path

import pypdfium2

from core.documents import fonts, package, typesetting
from core.documents.faults import Unusable
from core.documents.names import NEARBY, Element, R, W, drop, each, find, is_on, own_texts, words_in
from core.documents.package import Part

MOST_PAGES = 1000
# A row with fewer characters than this fits a page, however narrow its cells.
LONG_ROW = 100
USES_FONTCONFIG = sys.platform not in ("darwin", "win32")


def to_pdf(document: Part, libreoffice: str) -> tuple[bytes, int]:
    """The PDF and its number of pages. It writes into the working folder."""
    typesetting.use_font(document)
    _offer_font(document)
    while True:
        docx = package.write(document)
        pdf = _by_libreoffice(docx, libreoffice) if libreoffice else _by_dxpdf(docx)
        pages = _read(pdf)
        if not (lost := _lost(document, "".join(pages))):
            return pdf, len(pages)
        if not _let_long_rows_split(document):
            raise Unusable("有文字未能印入 PDF，可能是超出了页面，或所在的文本框、图形、脚注不受支持", near=lost)


def _offer_font(document: Part) -> None:
    if not USES_FONTCONFIG:
        return typesetting.embed_font(document)
    folders = "".join(f"<dir>{escape(str(fonts.path(each).parent))}</dir>" for each in (fonts.REGULAR, fonts.BOLD))
    default = f'<match><edit name="family" mode="append_last"><string>{fonts.FAMILY}</string></edit></match>'
    settings = Path("fonts.conf").resolve()
    cache = f"<cachedir>{escape(str(settings.parent))}</cachedir>"
    settings.write_text(f"<fontconfig>{folders}{cache}{default}</fontconfig>", "utf-8")
    os.environ["FONTCONFIG_FILE"] = str(settings)
    return None


def _by_dxpdf(docx: bytes) -> bytes:
    try:
        import dxpdf
    except ImportError as fault:
        raise Unusable("服务器上的 PDF 转换组件无法加载（{cause}），请联系运维人员", cause=fault) from None
    try:
        return dxpdf.convert(docx)
    except RuntimeError as fault:
        raise Unusable("文档中有无法转换的内容（{cause}）", cause=str(fault)[:200]) from None


def _by_libreoffice(docx: bytes, program: str) -> bytes:
    source, made = Path("document.docx"), Path("document.pdf")
    source.write_bytes(docx)
    made.unlink(missing_ok=True)
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    try:
        subprocess.run([program, profile, "--headless", "--norestore", "--convert-to", "pdf", source], check=True)
        return made.read_bytes()
    except (OSError, subprocess.CalledProcessError) as fault:
        cause = fault.strerror if isinstance(fault, OSError) else f"exit {fault.returncode}"
        raise Unusable(
            "LibreOffice 未能完成转换（{cause}）：可能是内容过多，或 XUNBI_LIBREOFFICE 设置有误", cause=cause
        ) from None


def _read(pdf: bytes) -> list[str]:
    """Only what lies on the paper."""
    pages = []
    with pypdfium2.PdfDocument(pdf) as opened:
        if len(opened) > MOST_PAGES:
            raise Unusable("生成的文档超过 {most} 页", most=MOST_PAGES)
        for page in opened:
            pages.append(page.get_textpage().get_text_bounded())
            page.close()
    return pages


def _letters(text: str) -> str:
    """Hyphens come and go with line breaks, and a ligature or a capital is the same letter."""
    folded = unicodedata.normalize("NFKD", text).casefold()
    return "".join(folded.split()).replace("-", "")


def _lost(document: Part, printed: str) -> str:
    """The start of a paragraph that has a character which the PDF has too few of."""
    paragraphs = [
        "".join(text.text or "" for text in own_texts(paragraph))
        for story in [*(part.root for part in _always_printed(document)), *_notes(document)]
        for paragraph in each(story, "p")
        if find(paragraph, "r/instrText") is None
    ]
    written = "".join(paragraphs)
    if Counter(_letters(written)) <= Counter(_letters(printed)):
        return ""
    # A glyph that serves two characters reads back as one of them.
    twins = typesetting.twins(written + printed)

    def letters(words: str) -> str:
        return _letters(words.translate(twins))

    printed = letters(printed)
    if not (missing := Counter(letters(written)) - Counter(printed)):
        return ""
    suspects = [words for words in paragraphs if missing.keys() & set(letters(words))]
    absent = (words for words in suspects if letters(words) not in printed)
    likeliest = max(absent, key=lambda words: (Counter(letters(words)) & missing).total(), default=suspects[0])
    return likeliest.strip()[:NEARBY]


def _always_printed(document: Part) -> list[Part]:
    """A header for first or even pages may have no page, and may leave none for the usual one."""
    sections = each(document.root, "sectPr")
    if len(sections) != 1 or is_on(sections[0], "titlePg"):
        return [document]
    usual = (one for one in each(sections[0], "headerReference footerReference") if one.get(W + "type") == "default")
    return [document, *(document.links[key] for one in usual if (key := one.get(R + "id")))]


def _notes(document: Part) -> Iterator[Element]:
    """Those that the body still refers to."""
    for kind in ("footnote", "endnote"):
        wanted = {reference.get(W + "id") for reference in each(document.root, f"{kind}Reference")}
        for part in document.linked(f"{kind}s"):
            yield from (note for note in each(part.root, kind) if note.get(W + "id") in wanted)


def _let_long_rows_split(document: Part) -> bool:
    """A row that may not split, and is taller than a page, runs off its foot. False if there is no such row."""
    rows = [(row, find(row, "trPr/cantSplit")) for row in each(document.root, "tr")]
    rules = [rule for row, rule in rows if rule is not None and (len(words_in(row)) > LONG_ROW or each(row, "br"))]
    for rule in rules:
        drop(rule)
    return bool(rules)
