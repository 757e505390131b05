from typing import Any

from core.dictionaries import services
from core.dictionaries.models import BusinessEntry, SystemEntry
from core.meta.resource import Resource

_ALIKE: dict[str, Any] = {
    "parent": "parent",
    "columns": ["label", "code", "key", "sort", "is_sealed"],
    "search": ["label", "code"],
    "form": ["parent", "code", "label", "key", "sort", "is_sealed", "remark"],
    "inherited": ["code"],
    "ordering": ["sort", "id"],
    "removable": services.is_fixed,
    "before_save": [services.check_entry],
    "before_remove": [services.refuse_if_used],
}

system_entries = Resource(
    SystemEntry, title="系统字典", path="blade-system/dict", keys="dict", page="/system/dict", **_ALIKE
)
business_entries = Resource(
    BusinessEntry, title="业务字典", path="blade-system/dict-biz", keys="dictbiz", page="/system/dictbiz", **_ALIKE
)
