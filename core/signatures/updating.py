"""Appends a revision to a PDF, and leaves every earlier byte as it is."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.pdf_utils.misc import PdfError

from core.signatures.facts import Fault


class Update(IncrementalPdfFileWriter):
    def _update_meta(self) -> None:
        """pyHanko would rewrite the document's properties. A signature must be all that its revision adds."""


@contextmanager
def update_of(pdf: bytes) -> Iterator[Update]:
    try:
        update = Update(io.BytesIO(pdf))
        if update.prev.encrypted:
            raise Fault("PDF 文件已加密，不能签章")
        yield update
    except PdfError as error:
        raise Fault("PDF 文件已损坏，不能签章") from error
