"""What saving a line does, for all the lines that a sheet adds at once."""

from collections import defaultdict
from collections.abc import Sequence

from core.identity.models import User
from core.identity.services import is_plain_buyer
from core.kernel import actor
from core.meta.importing import Import, bulk_safe
from modules.catalog.headings import HEADINGS
from modules.messaging.notices import News, notify
from modules.requisitions import assigning, editing
from modules.requisitions.models import Receipt, RequisitionLine

IMPORT = Import(matched_by=["number"], overwrites=False, needs_lines=True, headings=HEADINGS)
# A buyer who gets more requisitions than this from one sheet hears of them in one notice.
MOST_NOTICES = 5


def _give(lines: Sequence[RequisitionLine]) -> None:
    assigner, own = assigning.Assigner(), actor.current().user_id
    usual = own if is_plain_buyer() else None
    for line in lines:
        line.buyer_id = line.buyer_id or usual
        if line.buyer_id == own:
            line.receipt = Receipt.ACCEPTED
        else:
            assigner.place(line)


def _tell_buyers(lines: Sequence[RequisitionLine]) -> None:
    awaited: dict[int, dict[int, RequisitionLine]] = defaultdict(dict)
    for line in lines:
        if line.buyer_id and line.receipt == Receipt.AWAITED and line.requisition.is_approved:
            awaited[line.buyer_id].setdefault(line.requisition_id, line)
    awaited.pop(actor.current().user_id or 0, None)
    for pk, buyer in User._base_manager.in_bulk(list(awaited)).items():
        theirs = list(awaited[pk].values())
        if len(theirs) <= MOST_NOTICES:
            assigning.tell_buyers(theirs)
            continue
        news = News(
            key=f"requisition.{theirs[0].requisition_id}",
            title="{count} 张请购单的物料待接收",
            text="{number} 等 {count} 张请购单有物料分配给你，请接收或拒收。",
            values={"number": theirs[0].requisition.number, "count": str(len(theirs))},
            link=assigning.AWAITED_LINES,
        )
        notify([buyer], news)


bulk_safe(editing.check_head)
bulk_safe(editing.tell_once_approved)
bulk_safe(editing.check_line, at_once=_give)
bulk_safe(editing.tell_new_buyer, at_once=_tell_buyers)
