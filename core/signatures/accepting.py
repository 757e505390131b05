"""Whether a file is the one handed out, plus one signature, and nothing more.

pyHanko's comparison lets a signer redraw the field, edit the document's properties and leave stray objects. Here the
new revision may hold the field with its value added, that value, and the cross-reference.
"""

import io
import re
from typing import Any

from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.validation import EmbeddedPdfSignature

from core.signatures import reading
from core.signatures.facts import Fault, Signature

LARGEST_ADDITION = 256 * 1024
# Not /Reference, with which one signer could forbid the next.
SIGNATURE_KEYS = {"/Type", "/Filter", "/SubFilter", "/ByteRange", "/Contents", "/M", "/Name", "/Reason", "/Location"}
CROSS_REFERENCE_KEYS = {"/Size", "/Prev", "/ID"}
# A writer may skip a few object numbers.
SPARE_NUMBERS = 8
ALTERED = "除签名外，文件还有其他改动"


def refuse_other_file(prepared: bytes, signed: bytes) -> None:
    """What can be told without parsing."""
    if not signed.startswith(prepared):
        raise Fault("这不是平台交付签署的那份文件，或其内容已被改动")
    if signed == prepared:
        raise Fault("文件还没有签名")
    if len(signed) - len(prepared) > LARGEST_ADDITION:
        raise Fault(ALTERED)


def the_signature(prepared: bytes, signed: bytes, field: str, certificate: bytes, authority: bytes | None) -> Signature:
    refuse_other_file(prepared, signed)
    try:
        before, after = reading.open_pdf(prepared), reading.open_pdf(signed)
        found = _the_new_one(before, after, field)
        if found.signer_cert.dump() != certificate:
            raise Fault("签名所用的证书不是本方登记的证书")
        if not reading.covers(found, signed):
            raise Fault("签名之后文件又被追加了内容")
        signature = reading.describe(found, signed, authority, has_additions=False)
        if not signature.is_intact:
            raise Fault("签名无效：它与文件内容不符，或使用了不安全的算法")
        if found.sig_object["/SubFilter"] != "/ETSI.CAdES.detached" or signature.time is None:
            raise Fault("签名须为带有签署时间的 PAdES 格式")
        if not _is_all_that_changed(found, before, after, signed[len(prepared) :]):
            raise Fault(ALTERED)
    except (Fault, MemoryError):
        raise
    except Exception as error:  # A damaged file can raise anything.
        raise Fault("PDF 文件已损坏或被改动，无法读取签名") from error
    return signature


def _the_new_one(before: PdfFileReader, after: PdfFileReader, field: str) -> EmbeddedPdfSignature:
    new = [each for each in reading.embedded_in(after) if each.signed_revision >= before.xrefs.total_revisions]
    if not new:
        raise Fault("文件还没有签名")
    if len(new) > 1:
        raise Fault("文件多了 {count} 个签名，只能添加一个", count=len(new))
    if new[0].field_name != field:
        raise Fault("签名不在指定的签章位置")
    return new[0]


def _is_all_that_changed(found: Any, before: PdfFileReader, after: PdfFileReader, added: bytes) -> bool:
    revision = before.xrefs.total_revisions
    if after.xrefs.total_revisions != revision + 1 or after.xrefs.refs_freed_in_revision(revision):
        return False
    field_ref, first_free = found.sig_field.container_ref, before.trailer["/Size"]
    table = after.xrefs.get_xref_container_info(revision).stream_ref
    fresh = {found.sig_field.raw_get("/V").idnum, *([table.idnum] if table else [])}
    written = {ref.idnum for ref in after.xrefs.explicit_refs_in_revision(revision)}
    return (
        written | fresh == {field_ref.idnum, *fresh}
        and all(first_free <= number < after.trailer["/Size"] <= first_free + SPARE_NUMBERS for number in fresh)
        and _entries(found.sig_field, but={"/V"}) == _entries(before.get_object(field_ref), but=set())
        and set(found.sig_object) <= SIGNATURE_KEYS
        and _entries(after.trailer.flatten(), but=CROSS_REFERENCE_KEYS)
        == _entries(before.trailer.flatten(), but=CROSS_REFERENCE_KEYS)
        and after.trailer["/Prev"] == before.last_startxref
        and "/XRefStm" not in after.trailer
        # A reader that repairs a file finds objects by scanning, whether or not the cross-reference lists them.
        and _count(b"obj", added) == len(fresh) + 1
        and _count(b"startxref", added) == 1
        and _count(b"trailer", added) == (0 if table else 1)
        and added.rstrip(b"\r\n").endswith(b"%%EOF")
    )


def _entries(dictionary: Any, *, but: set[str]) -> dict[str, bytes]:
    """As written, so that references are compared and not followed."""
    entries = {}
    for key in set(dictionary) - but:
        dictionary.raw_get(key).write_to_stream(written := io.BytesIO())
        entries[key] = written.getvalue()
    return entries


def _count(keyword: bytes, content: bytes) -> int:
    return len(re.findall(rb"(?<![A-Za-z])%s(?![A-Za-z])" % keyword, content))
