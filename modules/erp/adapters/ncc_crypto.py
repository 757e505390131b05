"""NC Cloud's signatures, and the ways it wraps a secret and a body."""

import base64
import gzip
import hashlib
import io
import re
import zlib

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.ciphers import Cipher, CipherContext, algorithms, modes
from cryptography.hazmat.primitives.padding import PKCS7, PaddingContext

from modules.erp.adapters.calling import LARGEST_ANSWER
from modules.erp.models import NccSecurity

SMALLEST_KEY_BITS = 1024
BLOCK_BITS = 128
# In the order of sending. Each step turns text into Base64.
STEPS: dict[str, list[str]] = {
    NccSecurity.L0: [],
    NccSecurity.L1: ["aes"],
    NccSecurity.L2: ["gzip"],
    NccSecurity.L3: ["gzip", "aes"],
    NccSecurity.L4: ["aes", "gzip"],
}


def bare_key(pasted: str) -> str:
    """The key's text is part of every signature, so it loses a PEM frame and line breaks, escaped ones too."""
    return re.sub(r"-----[A-Z ]+-----|\\[rn]|\s", "", pasted)


def load_key(text: str) -> rsa.RSAPublicKey:
    """Raises ValueError."""
    try:
        key = serialization.load_der_public_key(base64.b64decode(text, validate=True))
    except UnsupportedAlgorithm:
        raise ValueError("an unknown kind of key") from None
    if not isinstance(key, rsa.RSAPublicKey) or key.key_size < SMALLEST_KEY_BITS:
        raise ValueError("not an RSA key of a usable size")
    return key


def sign(text: str, public_key: str, *, is_salted: bool) -> str:
    return hashlib.sha256((text + public_key + (_salt(public_key) if is_salted else "")).encode()).hexdigest()


def _salt(public_key: str) -> str:
    """The first 16 bytes of Java's SHA1PRNG when the key is its only seed."""
    state = hashlib.sha1(public_key.encode(), usedforsecurity=False).digest()
    return base64.b64encode(hashlib.sha1(state, usedforsecurity=False).digest()[:16]).decode()


def encrypt_secret(secret: str, public_key: str, *, is_oaep: bool) -> str:
    key, plain = load_key(public_key), secret.encode()
    scheme = padding.OAEP(padding.MGF1(hashes.SHA256()), hashes.SHA256(), None) if is_oaep else padding.PKCS1v15()
    room = key.key_size // 8 - (66 if is_oaep else 11)
    blocks = (key.encrypt(plain[start : start + room], scheme) for start in range(0, len(plain), room))
    return base64.b64encode(b"".join(blocks)).decode()


def wrap(text: str, level: str, security_key: str, *, is_old: bool) -> str:
    """Raises ValueError for a key that AES cannot use."""
    for step in STEPS[level]:
        content = _encrypt(text.encode(), security_key, is_old) if step == "aes" else gzip.compress(text.encode())
        text = base64.b64encode(content).decode()
    return text


def unwrap(text: str, level: str, security_key: str, *, is_old: bool) -> str:
    """Raises ValueError."""
    for step in reversed(STEPS[level]):
        content = base64.b64decode(text)
        text = (_decrypt(content, security_key, is_old) if step == "aes" else _inflate(content)).decode()
    return text


def _encrypt(content: bytes, security_key: str, is_old: bool) -> bytes:
    if is_old:
        content = _through(PKCS7(BLOCK_BITS).padder(), content)
    return _through(_aes(security_key, is_old).encryptor(), content)


def _decrypt(content: bytes, security_key: str, is_old: bool) -> bytes:
    content = _through(_aes(security_key, is_old).decryptor(), content)
    return _through(PKCS7(BLOCK_BITS).unpadder(), content) if is_old else content


def _aes(security_key: str, is_old: bool) -> Cipher[modes.ECB | modes.CTR]:
    """Old versions use Java's default mode. The newer counter starts from the key's characters, not its bytes."""
    mode = modes.ECB() if is_old else modes.CTR(security_key[:16].encode())
    return Cipher(algorithms.AES(base64.b64decode(security_key)), mode)


def _through(step: CipherContext | PaddingContext, content: bytes) -> bytes:
    return step.update(content) + step.finalize()


def _inflate(content: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as stream:
            return stream.read(LARGEST_ANSWER)
    except (OSError, EOFError, zlib.error):
        raise ValueError("not gzip") from None
