"""Signs a prepared field: PAdES, with SHA-256 and no timestamp authority."""

import asyncio
import io
from datetime import datetime

from asn1crypto import keys, x509
from pyhanko.sign import fields, signers
from pyhanko.sign.general import SigningError
from pyhanko.sign.signers.pdf_byterange import SignatureObject
from pyhanko.sign.signers.pdf_cms import PdfCMSSignedAttributes
from pyhanko_certvalidator.registry import SimpleCertificateStore

from core.signatures.facts import Credentials, Fault
from core.signatures.updating import update_of

DIGEST = "sha256"
# For the signature and its attributes, beside the certificates.
ROOM = 4096


def sign(prepared: bytes, *, field: str, credentials: Credentials, reason: str, signer: str, time: datetime) -> bytes:
    certificates = [credentials.certificate, *credentials.chain]
    key = signers.SimpleSigner(
        x509.Certificate.load(credentials.certificate),
        keys.PrivateKeyInfo.load(credentials.key),
        SimpleCertificateStore.from_certs(map(x509.Certificate.load, certificates)),
    )
    placeholder = SignatureObject(
        timestamp=time,
        subfilter=fields.SigSeedSubFilter.PADES,
        name=signer,
        reason=reason,
        bytes_reserved=2 * (ROOM + sum(map(len, certificates))),
    )
    with update_of(prepared) as update:
        steps = signers.cms_embedder.PdfCMSEmbedder().write_cms(field, update, existing_fields_only=True)
        try:
            next(steps)
        except SigningError as error:
            raise Fault("文件中没有待签的签章位置") from error
        steps.send(signers.cms_embedder.SigObjSetup(sig_placeholder=placeholder))
        digest, _ = steps.send(signers.cms_embedder.SigIOSetup(DIGEST, output=(signed := io.BytesIO())))
        attributes = PdfCMSSignedAttributes()
        steps.send(
            asyncio.run(key.async_sign(digest.document_digest, DIGEST, use_pades=True, signed_attr_settings=attributes))
        )
    return signed.getvalue()
