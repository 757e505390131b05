from dataclasses import dataclass
from typing import Any

from django.db import models

from core.dictionaries.selectors import values_of
from core.kernel.text import tr
from core.meta import kinds

PREFIX = "flow_"


class Category(models.TextChoices):
    PROJECT_CHANGE = "flow_2", "项目变更审核"
    SUPPLIER_WAREHOUSING = "flow_3", "供应商入库审核"
    PRE_PUBLICATION = "flow_4", "项目发布前审核"
    BID_PROCESS = "flow_5", "定标审核"
    CONTRACT_AWARD = "flow_6", "合同授予审核"

    @property
    def slots(self) -> range:
        return range(1, SLOTS[self] + 1)

    @property
    def shown(self) -> str:
        return CATEGORY.labels()[self.value]


SLOTS = {
    Category.PROJECT_CHANGE: 1,
    Category.SUPPLIER_WAREHOUSING: 5,
    Category.PRE_PUBLICATION: 1,
    Category.BID_PROCESS: 3,
    Category.CONTRACT_AWARD: 3,
}
OTHER_NAMES = {
    **{each.removeprefix(PREFIX): each for each in Category},
    "bid-process-verify": Category.BID_PROCESS,
    "contract-awarded-verify": Category.CONTRACT_AWARD,
}


@dataclass(frozen=True, kw_only=True)
class CategoryKind(kinds.Choice):
    """Labelled by the `flow` dictionary, whose keys it takes too."""

    choices: type[models.Choices] = Category

    def parse(self, raw: Any) -> Category:
        return Category(super().parse(OTHER_NAMES.get(str(raw), raw)))

    def labels(self) -> dict[Any, str]:
        entries = values_of({"flow"}, system=True)["flow"]
        return super().labels() | {PREFIX + key: each.label for key, each in entries.items() if key in OTHER_NAMES}


CATEGORY = CategoryKind("流程类型")


def slot_name(slot: int) -> str:
    return tr("第 {slot} 级审核人", slot=slot)
