"""Giving lines to buyers."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from core.identity.models import User
from core.kernel import actor
from modules.catalog.models import MaterialCategory, is_buyer
from modules.messaging.notices import News, notify
from modules.requisitions.models import Receipt, Requisition, RequisitionLine

AWAITED_LINES = "/purchaseMaterial/main?tab=awaited"


class Assigner:
    """Reads who buys what once, so it lasts for one transaction."""

    def place(self, line: RequisitionLine) -> None:
        """The unsaved line keeps a buyer that it has, and otherwise gets its category's, if there is one."""
        if line.buyer_id is None and (buyers := self._buyers_of(line.category_id)):
            # Colleagues take requisitions in turn, so that one requisition's lines stay together.
            line.buyer_id = buyers[line.requisition_id % len(buyers)]
        line.receipt, line.reason = Receipt.AWAITED, ""

    def _buyers_of(self, category_id: int | None) -> list[int]:
        """Those of the nearest category upwards that has any."""
        seen = set()
        while category_id and category_id not in seen:
            if buyers := self._buyers.get(category_id):
                return buyers
            seen.add(category_id)
            category_id = self._parents.get(category_id)
        return []

    @cached_property
    def _parents(self) -> dict[int, int | None]:
        with actor.tenant_wide("a line goes to its category's buyer whoever enters it"):
            return dict(MaterialCategory.objects.values_list("pk", "parent"))

    @cached_property
    def _buyers(self) -> dict[int, list[int]]:
        able = User._base_manager.filter(is_buyer(), tenant_id=actor.current().tenant_id)
        links = MaterialCategory.buyers.through.objects.filter(user__in=able).order_by("user_id")
        found = defaultdict(list)
        for category, user in links.values_list("materialcategory", "user"):
            found[category].append(user)
        return found


def tell_buyers(lines: Iterable[RequisitionLine], *, occasion: str = "") -> None:
    """Each hears once of a requisition that awaits them, and once more for each `occasion`."""
    own = actor.current().user_id
    awaited = (line for line in lines if line.receipt == Receipt.AWAITED and line.buyer_id not in (None, own))
    pairs = dict.fromkeys((line.requisition_id, line.buyer_id) for line in awaited)
    if not pairs:
        return
    requisitions = Requisition._base_manager.in_bulk({requisition for requisition, _ in pairs})
    users = User._base_manager.in_bulk({buyer for _, buyer in pairs})
    for requisition, buyer in pairs:
        if buyer and requisitions[requisition].is_approved:
            news = News(
                key=f"requisition.{requisition}{occasion}",
                title="请购物料待接收：{number}",
                text="请购单 {number} 有物料分配给你，请接收或拒收。",
                values={"number": requisitions[requisition].number},
                link=AWAITED_LINES,
            )
            notify([users[buyer]], news)


def occasion_of(line: RequisitionLine) -> str:
    """Names this version of the line, so that a buyer who is given it again hears again."""
    return f".{line.pk}.{line.version}"
