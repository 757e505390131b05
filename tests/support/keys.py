"""Certificates and PKCS#12 files as another authority would hand them out.

`python -m tests.support.keys NAME FILE` writes one for the browser tests.
"""

import sys
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import pkcs12

from core.signatures.facts import Credentials

FILE_PASSWORD = " 口令 1234"
DER, PEM = serialization.Encoding.DER, serialization.Encoding.PEM
USES = "digital_signature content_commitment key_encipherment data_encipherment key_agreement key_cert_sign crl_sign"


def key_usage(*uses):
    return x509.KeyUsage(**{use: use in uses for use in USES.split()}, encipher_only=False, decipher_only=False)


class Key:
    def __init__(self, name, *extensions, key=None, years=(2020, 2040), issuer=None):
        self.key = key or ec.generate_private_key(ec.SECP256R1())
        self.name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
        first, last = (datetime(year, 1, 1, tzinfo=UTC) for year in years)
        issuer = issuer or self
        builder = x509.CertificateBuilder(issuer.name, self.name, self.key.public_key(), 1, first, last)
        for extension in extensions:
            builder = builder.add_extension(extension, critical=False)
        self.certificate = builder.sign(issuer.key, hashes.SHA256())
        self.der, self.pem = map(self.certificate.public_bytes, (DER, PEM))
        self.fingerprint = self.certificate.fingerprint(hashes.SHA256()).hex()
        self.key_der = self.key.private_bytes(DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        self.credentials = Credentials(self.der, self.key_der)

    def p12(self, password=FILE_PASSWORD, *, has_key=True, chain=()):
        lock = serialization.BestAvailableEncryption(password.encode()) if password else serialization.NoEncryption()
        above = [each.certificate for each in chain]
        return pkcs12.serialize_key_and_certificates(None, self.key if has_key else None, self.certificate, above, lock)


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(Key(sys.argv[1]).p12())
