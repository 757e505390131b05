"""Lists a PDF's signatures. It fetches nothing, and trusts no authority but the one that it is given."""

import io
import logging

from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign import diff_analysis as diff
from pyhanko.sign import fields
from pyhanko.sign.diff_analysis.rules import file_structure_rules, form_field_rules, metadata_rules
from pyhanko.sign.validation import EmbeddedPdfSignature, generic_cms

from core.signatures import certificates
from core.signatures.facts import Fault, Signature

MOST_SIGNATURES = 20
STRONG_DIGESTS = {"sha256", "sha384", "sha512"}
HARMLESS = diff.ModificationLevel.LTA_UPDATES
# pyHanko's own policy also lets forms be filled in.
ONLY_SIGNATURES = diff.StandardDiffPolicy(
    global_rules=[
        file_structure_rules.CatalogModificationRule(),
        file_structure_rules.XrefStreamRule().as_qualified(HARMLESS),
        file_structure_rules.ObjectStreamRule().as_qualified(HARMLESS),
        metadata_rules.DocInfoRule().as_qualified(HARMLESS),
        metadata_rules.MetadataUpdateRule().as_qualified(HARMLESS),
    ],
    form_rule=diff.FormUpdatingRule(
        field_rules=[form_field_rules.SigFieldCreationRule(), form_field_rules.SigFieldModificationRule()]
    ),
)

# It logs a traceback for each alteration that it finds.
logging.getLogger("pyhanko").setLevel(logging.CRITICAL)


def signatures_in(pdf: bytes, authority: bytes | None) -> list[Signature]:
    try:
        reader = open_pdf(pdf)
        if reader.encrypted:
            raise Fault("PDF 文件已加密，无法读取签名")
        found = embedded_in(reader)
        # Bytes after the last revision belong to none, so comparing revisions would miss them.
        has_tail = bool(found) and not covers(found[-1], pdf)
        return [describe(each, pdf, authority, has_additions=has_tail or _is_altered(each)) for each in found]
    except (Fault, MemoryError):
        raise
    except Exception as error:  # A damaged file can raise anything.
        raise Fault("PDF 文件已损坏或被改动，无法读取签名") from error


def open_pdf(pdf: bytes) -> PdfFileReader:
    """A file with bytes after its end is still read, up to that end."""
    body, marker, rest = pdf.rpartition(b"%%EOF")
    return PdfFileReader(io.BytesIO(body + marker + rest.removesuffix(rest.lstrip(b"\r\n"))))


def embedded_in(reader: PdfFileReader) -> list[EmbeddedPdfSignature]:
    """Those of unknown formats too, which pyHanko's own list leaves out."""
    filled = list(fields.enumerate_sig_fields(reader, filled_status=True))
    if len(filled) > MOST_SIGNATURES:
        raise Fault("文件中的签名超过 {most} 个，无法读取", most=MOST_SIGNATURES)
    found = [EmbeddedPdfSignature(reader, field, name) for name, _, field in filled]
    return sorted(found, key=lambda each: each.signed_revision)


def covers(signature: EmbeddedPdfSignature, pdf: bytes) -> bool:
    return sum(list(signature.byte_range)[-2:]) == len(pdf)


def describe(found: EmbeddedPdfSignature, pdf: bytes, authority: bytes | None, *, has_additions: bool) -> Signature:
    certificate = found.signer_cert.dump()
    summary = certificates.summary(certificate)
    time = found.self_reported_timestamp
    return Signature(
        field=str(found.field_name),
        subject=summary.subject,
        issuer=summary.issuer,
        fingerprint=summary.fingerprint,
        time=time if time and time.tzinfo and 1970 < time.year < 9999 else None,
        is_intact=_leaves_out_only_itself(found, pdf) and _verifies(found),
        is_from_platform=authority is not None and certificates.is_issued_by(certificate, authority),
        has_additions=has_additions,
    )


def _leaves_out_only_itself(found: EmbeddedPdfSignature, pdf: bytes) -> bool:
    if len(found.byte_range) != 4:
        return False
    start, gap, rest, length = found.byte_range
    is_own_gap = pdf[gap:rest].lower() == b"<%s>" % found.pkcs7_content.hex().encode()
    return bool(start == 0 and is_own_gap and rest + length <= len(pdf))


def _verifies(found: EmbeddedPdfSignature) -> bool:
    try:
        checks = generic_cms.validate_sig_integrity(
            found.signer_info, found.signer_cert, "data", found.compute_digest()
        )
    except Exception:  # An unknown algorithm, or a damaged structure.
        return False
    return all(checks) and found.md_algorithm in STRONG_DIGESTS


def _is_altered(found: EmbeddedPdfSignature) -> bool:
    found.compute_integrity_info(ONLY_SIGNATURES)
    return not found.summarise_integrity_info()["docmdp_ok"]
