"""The parameters that a log may keep. A value is kept only if both its name and its shape are listed here."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import orjson
from django.http import HttpRequest

IDS = re.compile(r"\d{1,16}(,\d{1,16})*", re.ASCII)
SHAPES = {
    **dict.fromkeys(("id", "ids", "version", "parentId", "projectId", "supplierId", "taskId", "businessId"), IDS),
    **dict.fromkeys(("userId", "userIds", "roleId", "roleIds", "deptId", "menuIds", "topMenuIds"), IDS),
    **dict.fromkeys(("dataScopeIds", "apiScopeIds"), IDS),
    **dict.fromkeys(("modelId", "processId", "deploymentIds", "processInstanceId", "fromUserId", "toUserId"), IDS),
    **dict.fromkeys(("smId", "srpId", "spoId", "orderLineId"), IDS),
    "isCovered": re.compile("[01]|true|false"),
}
# A larger body is rows, and parsing it again would cost more than its few ids are worth.
LARGEST_BODY = 256 * 1024
LONGEST_VALUE = 200


def parameters(request: HttpRequest) -> str:
    found = [*_kept(dict(request.GET.lists())), *_kept(_body_of(request))]
    return "&".join(f"{name}={value}" for name, value in dict(found).items())


def _body_of(request: HttpRequest) -> Mapping[str, Any]:
    """Only one that the gateway has already received. A member object's own members count too; rows do not."""
    body = request.__dict__.get("_body", b"")
    try:
        data = orjson.loads(body) if body.startswith(b"{") and len(body) <= LARGEST_BODY else {}
    except orjson.JSONDecodeError:
        return {}
    inner = {name: value for part in data.values() if isinstance(part, dict) for name, value in part.items()}
    return inner | data


def _kept(sent: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, shape in SHAPES.items():
        parts = sent[name] if isinstance(sent.get(name), list) else [sent.get(name)]
        if all(isinstance(part, str | int) for part in parts) and shape.fullmatch(text := ",".join(map(str, parts))):
            yield name, text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE].rpartition(",")[0] + ",…"
