"""The plain JSON protocol of docs/erp.md."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from modules.erp.adapters import calling
from modules.erp.adapters.base import Adapter


class PlainJson(Adapter):
    def ask(self, path: str, question: Mapping[str, Any]) -> dict[str, Any]:
        return self._call("GET", path, {}, query=dict(_flattened(question)))

    def submit(self, path: str, document: Mapping[str, Any], key: str) -> dict[str, Any]:
        headers = {"Content-Type": "application/json", "Idempotency-Key": key}
        return self._call("POST", path, headers, body=json.dumps(document, ensure_ascii=False))

    def _call(self, method: str, path: str, headers: Mapping[str, str], **content: Any) -> dict[str, Any]:
        headers = {"Authorization": f"Bearer {self.secret}", "Accept": "application/json", **headers}
        answer = calling.call(self.connection, method, path, headers=headers, **content)
        return calling.require_success(answer.status, calling.parse(answer.text))


def _flattened(members: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in members.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
