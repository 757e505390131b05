"""The samples hold throwaway keys, made with `openssl pkcs12 -export` in forms that cryptography cannot write."""

import base64
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from core.signatures import accepting, importing
from core.signatures.facts import Fault
from tests.core.signatures.parties import sign
from tests.support.calendar import START
from tests.support.keys import FILE_PASSWORD, Key, key_usage
from tests.support.signatures import pdfsig

SAMPLES, SAMPLE_PASSWORD = Path(__file__).with_name("samples"), "密码1"
Purpose = x509.ExtendedKeyUsageOID
ROOT = Key("根")
KEY = Key("示例", key_usage("content_commitment"), x509.ExtendedKeyUsage([Purpose.CLIENT_AUTH]), issuer=ROOT)


def test_a_legacy_rsa_file_signs(parties, tmp_path):
    key = importing.from_pkcs12((SAMPLES / "rc2-3des.p12").read_bytes(), SAMPLE_PASSWORD, START)
    signed = sign(parties.handed, "Seller", key)

    assert accepting.the_signature(parties.handed, signed, "Seller", key.certificate, None).subject == "示例"
    assert pdfsig(signed, tmp_path)[1] == ("示例", True, True)


@pytest.mark.parametrize("password", [FILE_PASSWORD, ""])
@pytest.mark.parametrize("saved", [bytes, base64.encodebytes])
def test_a_key_comes_with_its_chain(password, saved):
    found = importing.from_pkcs12(saved(KEY.p12(password, chain=[ROOT])), password, START)

    assert (found.certificate, found.key, found.chain) == (KEY.der, KEY.key_der, (ROOT.der,))


FORMS = {
    "DER": KEY.der,
    "PEM": KEY.pem,
    "bare base 64": base64.b64encode(KEY.der),
    "Notepad": b"\xef\xbb\xbf" + KEY.pem.replace(b"\n", b"\r\n"),
    "UTF-16": KEY.pem.decode().encode("utf-16"),
    "a chain, root first": b"subject=CN\n" + ROOT.pem + KEY.pem,
}


@pytest.mark.parametrize("form", FORMS)
def test_a_certificate_is_read_however_it_was_saved(form):
    assert importing.from_certificate(FORMS[form], START).certificate == KEY.der


UNFIT = {
    "已于 2029-01-01 过期": lambda: Key("示例", years=(2020, 2029)),
    "到 2031-01-01 才生效": lambda: Key("示例", years=(2031, 2040)),
    "不是加密证书": lambda: Key("示例", key_usage("key_agreement")),
    "或网站证书": lambda: Key("示例", x509.ExtendedKeyUsage([Purpose.SERVER_AUTH, Purpose.CLIENT_AUTH])),
    "只有 1024 位": lambda: Key("示例", key=rsa.generate_private_key(65537, 1024)),
    "只支持 RSA": lambda: Key("示例", key=ec.generate_private_key(ec.SECP224R1())),
}


@pytest.mark.parametrize("cause", UNFIT)
def test_an_unfit_certificate_is_refused_with_or_without_its_key(cause):
    key = UNFIT[cause]()

    with pytest.raises(Fault, match=cause):
        importing.from_pkcs12(key.p12(), FILE_PASSWORD, START)
    with pytest.raises(Fault, match=cause):
        importing.from_certificate(key.der, START)


BAD_KEYS = {
    "密码不正确": (KEY.p12(), FILE_PASSWORD.strip()),
    "或文件已损坏": (KEY.p12(), "a\0b"),
    "没有私钥": (KEY.p12(has_key=False), FILE_PASSWORD),
    "SM2": ((SAMPLES / "sm2.p12").read_bytes(), SAMPLE_PASSWORD),
    "不是 PKCS#12": (KEY.der, ""),
    "pfx": (b"", ""),
    "不能超过 64K": (bytes(70_000), ""),
}


@pytest.mark.parametrize("cause", BAD_KEYS)
def test_a_bad_key_file_is_refused(cause):
    with pytest.raises(Fault, match=cause):
        importing.from_pkcs12(*BAD_KEYS[cause], START)


BAD_CERTIFICATES = {
    "含有私钥": KEY.p12(),
    "请只上传证书": KEY.pem + b"-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n",
    "SM2": (SAMPLES / "sm2.crt").read_bytes(),
    "不是证书": KEY.der[:-30],
}


@pytest.mark.parametrize("cause", BAD_CERTIFICATES)
def test_a_bad_certificate_file_is_refused(cause):
    with pytest.raises(Fault, match=cause):
        importing.from_certificate(BAD_CERTIFICATES[cause], START)


def test_damage_anywhere_in_a_certificate_raises_nothing_but_a_refusal():
    outcomes = set()
    for at in range(len(KEY.der)):
        try:
            outcomes.add(type(importing.from_certificate(KEY.der[:at] + b"\xff" + KEY.der[at + 1 :], START)).__name__)
        except Fault:
            outcomes.add("refused")

    assert outcomes == {"Credentials", "refused"}
