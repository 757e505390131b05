from core.kernel.text import tr
from core.meta.resource import Action, Resource
from modules.projects.resources import projects
from modules.quoting import opening, services  # noqa: F401 (opening registers its timer)
from modules.quoting.models import Bid, BidPrice

COMPARERS = ("underwayP_offerComparison", "underwayP_quotedPriceDetail", "final_view")
QUOTE_READERS = (*services.QUOTERS, "endS_offerView")

bids = Resource(Bid, title="报价", also_viewed_with=(*COMPARERS, *QUOTE_READERS), supplier_sees=["attachments"])
bid_prices = Resource(
    BidPrice, title="报价明细", also_viewed_with=bids.also_viewed_with, supplier_sees=["sample_photo"]
)

projects.extend(
    actions=[
        services.QUOTE,
        services.REQUOTE,
        services.WITHDRAW,
        Action("compare", "报价对比", keys=COMPARERS, guard=lambda row: None if row.open_time else tr("尚未开标")),
    ]
)
