"""The kind for attached files, and the limits that each sort of upload has."""

import json
import re
from dataclasses import dataclass
from typing import Any

from core.kernel.errors import Invalid, TooLarge
from core.kernel.text import tr
from core.meta.kinds import Id, Kind

KILOBYTE = 1024
MEGABYTE = 1024 * KILOBYTE
JPEG, PNG, PDF = "image/jpeg", "image/png", "application/pdf"
DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
LINK = "/api/blade-resource/oss/endpoint/file?id={id}"


@dataclass(frozen=True)
class UploadPolicy:
    name: str
    max_bytes: int
    content_types: tuple[str, ...] | None
    message: str
    # Where `message` does not tell the size.
    too_large: str = ""

    def check(self, *, size: int, content_type: str) -> None:
        if size > self.max_bytes:
            raise TooLarge(tr(self.too_large or self.message))
        if self.content_types is not None and content_type not in self.content_types:
            raise Invalid(tr(self.message), field="file")


ANY_FILE = UploadPolicy("any", 30 * MEGABYTE, None, "单个文件最大不超过30M")
DOCUMENT = UploadPolicy("document", 30 * MEGABYTE, (JPEG, PDF), "只能上传jpg或者pdf文件且单个文件最大不超过30M")
PHOTO = UploadPolicy("photo", 500 * KILOBYTE, (JPEG, PNG), "只能上传jpg或者png文件且单个文件最大不超过500K")
PICTURE = UploadPolicy("picture", 5 * MEGABYTE, (JPEG, PNG), "只能上传jpg或者png文件且单个文件最大不超过5M")
# A .docx is recognised only by the order of its entries, which editors do not agree on.
WORD = UploadPolicy("word", 10 * MEGABYTE, (DOCX, "application/zip"), "只能上传docx文件", "单个文件最大不超过10M")
POLICIES = {policy.name: policy for policy in (ANY_FILE, DOCUMENT, PHOTO, PICTURE, WORD)}


@dataclass(frozen=True, kw_only=True)
class Files(Kind):
    """Uploads, sent as the objects that `put-file` returned (a list, or its JSON text). Parses to their ids."""

    policy: UploadPolicy = ANY_FILE
    most: int = 20
    required: bool = False

    widget = "files"
    is_picked = True
    json_schema = {
        "type": "array",
        "items": {
            "type": "object",
            "properties": {"id": {"type": "integer"}, "link": {"type": "string"}, "originalName": {"type": "string"}},
            "required": ["id", "link", "originalName"],
        },
    }

    def parse(self, raw: Any) -> list[int]:
        try:
            items = json.loads(raw) if isinstance(raw, str) else raw
        except (ValueError, RecursionError):
            items = None
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise Invalid(self.say())
        if len(items) > self.most:
            raise Invalid(self.say("{label}最多上传 {most} 个文件", most=self.most))
        return list(dict.fromkeys(self._id_of(item) for item in items))

    def empty(self) -> list[int]:
        return []

    def dump(self, value: list[dict[str, Any]]) -> list[Any]:
        return [{"id": item["id"], "originalName": item["name"], "link": LINK.format(**item)} for item in value]

    def _id_of(self, item: dict[str, Any]) -> int:
        in_link = re.search(r"/endpoint/file\?id=(\d+)$", str(item.get("link", "")))
        return Id(self.label).parse(in_link[1] if in_link else item.get("id"))
