"""The zip around a .docx: telling it from what is often mistaken for one, and unpacking it within bounds."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Mapping

from core.documents.faults import Unusable

MOST_ENTRIES = 1000
MOST_MEGABYTES = 50
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
DAMAGED = "文件已损坏或不完整，请用 Word 或 WPS 打开后另存为 docx"
FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, RuntimeError)


def opened(content: bytes) -> zipfile.ZipFile:
    """Reads the directory alone, so it is safe outside the worker."""
    if content.startswith(COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise Unusable("文件设有打开密码，请取消密码后重新上传")
        raise Unusable("只能上传docx文件：这是改了扩展名的旧版 doc 或 wps 文件，请另存为 docx，并且不要设密码")
    if not content.startswith(b"PK"):
        raise Unusable("只能上传docx文件：文件内容不是 Word 文档。如果文件经加密软件处理过，请先解密")
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except FAULTS:
        raise Unusable(DAMAGED) from None
    entries = archive.infolist()
    # Stored and deflated are all that the format allows, and all that zipfile reads within a declared size.
    if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
        raise Unusable(DAMAGED)
    if len(entries) > MOST_ENTRIES or sum(entry.file_size for entry in entries) > MOST_MEGABYTES * 2**20:
        raise Unusable("文件解压后超过 {most}M 或内含的部件过多，请精简后重新上传", most=MOST_MEGABYTES)
    if not any(entry.filename.lower().startswith("word") for entry in entries):
        raise Unusable("只能上传docx文件：文件内容不是 Word 文档。如果文件经加密软件处理过，请先解密")
    return archive


def unpack(content: bytes) -> dict[str, bytes]:
    """By lower-case name, since a package's names ignore case."""
    archive, files = opened(content), {}
    try:
        for entry in archive.infolist():
            with archive.open(entry) as file:
                files[entry.filename.replace("\\", "/").lower()] = file.read(entry.file_size)
    except FAULTS:
        raise Unusable(DAMAGED) from None
    return files


def pack(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """Undated, so the same files give the same bytes."""
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return written.getvalue()
