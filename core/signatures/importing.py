"""Reads the certificates and keys that other authorities hand out, and refuses those unfit for signing."""

import base64
import re
import warnings
from contextlib import suppress
from datetime import datetime

from asn1crypto import pkcs12 as pfx
from asn1crypto import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.serialization import pkcs12

from core.signatures import certificates
from core.signatures.facts import Credentials, Fault

LARGEST_KB = 64
FEWEST_RSA_BITS = 2048
CURVES = {"secp256r1", "secp384r1", "secp521r1"}
# 1.2.156.10197, under which SM2, SM3 and SM4 are numbered.
SM_ARC, SM_ARC_IN_DER = "1.2.156.10197.", bytes.fromhex("2a811ccf55")
SM2 = "暂不支持国密（SM2）证书，请向证书机构申请 RSA 证书"
OTHER_ALGORITHM = "只支持 RSA 证书，以及 P-256、P-384、P-521 曲线的 ECDSA 证书"
WRONG_PASSWORD = "证书密码不正确，或文件已损坏"
SIGNING_PURPOSES = {
    "any_extended_key_usage",
    "email_protection",
    "microsoft_document_signing",
    "adobe_authentic_documents_trust",
    "1.3.6.1.5.5.7.3.36",  # documentSigning
}
OTHER_PURPOSES = {"server_auth", "code_signing", "time_stamping", "ocsp_signing"}


def from_pkcs12(content: bytes, password: str, now: datetime) -> Credentials:
    der = _unwrapped(content)[0]
    if not _is_pkcs12(der):
        raise Fault(SM2 if _is_sm(der) and not _certificate(der) else "这不是 PKCS#12（.p12 或 .pfx）文件")
    if "\0" in password:  # which makes the library panic
        raise Fault(WRONG_PASSWORD)
    try:
        # Files from Windows and Java are often BER, which is read with a warning.
        with warnings.catch_warnings(action="ignore"):
            key, own, others = pkcs12.load_key_and_certificates(der, password.encode() or None)
    except UnsupportedAlgorithm as error:
        is_sm = _is_sm(der) or SM_ARC in str(error)
        raise Fault(SM2 if is_sm else OTHER_ALGORITHM) from None
    except ValueError:
        raise Fault(SM2 if _is_sm(der) else WRONG_PASSWORD) from None
    if key is None:
        raise Fault("文件中没有私钥，请在导出时选择“导出私钥”")
    if own is None:
        raise Fault("文件中没有与私钥配对的证书")
    encoding = serialization.Encoding.DER
    _require_fit(certificate := own.public_bytes(encoding), now)
    return Credentials(
        certificate,
        key.private_bytes(encoding, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
        tuple(each.public_bytes(encoding) for each in others),
    )


def from_certificate(content: bytes, now: datetime) -> Credentials:
    """Of a file that holds a whole chain, the certificate at its end."""
    parts = _unwrapped(content)
    if b"PRIVATE KEY-----" in content or _is_pkcs12(parts[0]):
        raise Fault("这个文件含有私钥，平台没有保存它。请只上传证书（.cer、.crt 或 .pem）")
    if not (found := list(filter(None, map(_certificate, parts)))):
        raise Fault("这不是证书（.cer、.crt 或 .pem）文件")
    issuers = {each.issuer.dump() for each in found}
    own = next((each for each in found if each.subject.dump() not in issuers), found[0])
    _require_fit(own.dump(), now)
    return Credentials(own.dump())


def _unwrapped(content: bytes) -> list[bytes]:
    """The DER of each PEM block, or of bare base 64, or else the content itself."""
    if len(content) > LARGEST_KB * 1024:
        raise Fault("证书文件不能超过 {size}K", size=LARGEST_KB)
    # Notepad adds a byte order mark, and may save as UTF-16.
    encoding = "utf-16" if content.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    text = content.decode(encoding, errors="replace")
    blocks = re.findall(r"-----BEGIN [A-Z0-9 ]{1,30}-----([^-]*)", text) or [text]
    with suppress(ValueError):
        return [base64.b64decode("".join(block.split()), validate=True) for block in blocks]
    return [content]


def _is_pkcs12(der: bytes) -> bool:
    try:
        return bool(pfx.Pfx.load(der)["auth_safe"]["content_type"].native == "data")
    except (ValueError, TypeError, KeyError, RecursionError):
        return False


def _is_sm(der: bytes) -> bool:
    return SM_ARC_IN_DER in der


def _certificate(der: bytes) -> x509.Certificate | None:
    try:
        certificate = x509.Certificate.load(der)
        certificates.summary(certificate.dump())
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    return certificate


def _require_fit(der: bytes, now: datetime) -> None:
    try:
        certificate, summary = x509.Certificate.load(der), certificates.summary(der)
        _require_strong(certificate)
        uses = certificate.key_usage_value
        purposes = set(certificate.extended_key_usage_value.native if certificate.extended_key_usage_value else ())
        can_sign = uses is None or uses.native & {"digital_signature", "non_repudiation"}
        is_early, is_late = now < summary.valid_from, now > summary.valid_until
    except (ValueError, TypeError, KeyError):
        raise Fault("证书的内容无法读取") from None
    if not can_sign or (purposes & OTHER_PURPOSES and not purposes & SIGNING_PURPOSES):
        raise Fault("这张证书的用途不含文件签名，请使用签名证书，而不是加密证书或网站证书")
    if is_late:
        raise Fault("证书已于 {day} 过期", day=summary.valid_until.astimezone(now.tzinfo).date().isoformat())
    if is_early:
        raise Fault("证书到 {day} 才生效", day=summary.valid_from.astimezone(now.tzinfo).date().isoformat())


def _require_strong(certificate: x509.Certificate) -> None:
    key = certificate.public_key
    if _is_sm(key["algorithm"].dump()):
        raise Fault(SM2)
    algorithm = key["algorithm"]["algorithm"].native
    if algorithm == "rsa":
        if key.bit_size < FEWEST_RSA_BITS:
            raise Fault(
                "证书的密钥只有 {bits} 位，强度不足，至少需要 {least} 位", bits=key.bit_size, least=FEWEST_RSA_BITS
            )
    elif algorithm != "ec" or key.curve[0] != "named" or key.curve[1] not in CURVES:
        raise Fault(OTHER_ALGORITHM)
