"""PDFs to sign, ways to tamper with them, and poppler as a second opinion."""

import io
import re
import shutil
import subprocess

from pyhanko.pdf_utils import generic, writer
from pyhanko.pdf_utils.generic import pdf_name

from core.signatures.updating import Update
from tests.codegen.servers import missing

A4 = (0, 0, 595, 842)
# A black bar across the page, 400 to 420 points up.
CONTENT = b"0 400 595 20 re f % price 100"


def plain_pdf(pages=2, *, stream_xrefs=False, **of_page):
    made = writer.PdfFileWriter(stream_xrefs=stream_xrefs)
    for _ in range(pages):
        page = writer.PageObject(made.add_object(generic.StreamObject(stream_data=CONTENT)), A4)
        page.update({pdf_name(f"/{key}"): value for key, value in of_page.items()})
        made.insert_page(page)
    made.write(out := io.BytesIO())
    return out.getvalue()


def updated(pdf, change):
    """With one more revision, in which `change(update)` was done."""
    change(update := Update(io.BytesIO(pdf)))
    update.write(out := io.BytesIO())
    return out.getvalue()


def rewrite_page(update):
    page = update.find_page_for_modification(0)[0]
    page.get_object()["/Contents"] = update.add_object(generic.StreamObject(stream_data=b"0 0 99 99 re f"))
    update.mark_update(page)


def annotate(update):
    note = {
        "/Subtype": pdf_name("/FreeText"),
        "/Contents": generic.pdf_string("price 900"),
        "/Rect": generic.ArrayObject(map(generic.NumberObject, (0, 0, 200, 50))),
    }
    annotation = generic.DictionaryObject({pdf_name(key): value for key, value in note.items()})
    update.register_annotation(update.find_page_for_modification(0)[0], update.add_object(annotation))


def poppler(program, *arguments):
    command = [shutil.which(program) or missing(f"poppler's {program}"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, timeout=60).stdout


def pdfsig(pdf, folder):
    """(signer, whether it is valid, whether it covers the whole file) for each signature."""
    (file := folder / "checked.pdf").write_bytes(pdf)
    return [
        (re.search("Common Name: (.*)", each)[1], "Signature is Valid." in each, "- Total document signed" in each)
        for each in poppler("pdfsig", "-nocert", file).decode().split("Signature #")[1:]
    ]
