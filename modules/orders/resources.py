from core.meta import kinds
from core.meta.resource import Field, Filter, Lines, Resource, Verb, derived
from modules.orders import selectors
from modules.orders.models import OrderLine, PurchaseOrder
from modules.projects.resources import MATERIAL, projects

PRICES = ["quantity", "net_price", "rate", "gross_price", "net_total", "tax", "gross_total"]
TOTALS = ["net_total", "tax_total", "gross_total"]

order_lines = Resource(
    OrderLine,
    title="订单明细",
    also_viewed_with=["purchaseorder_view"],
    columns=[*MATERIAL, *PRICES, "requisition_number"],
    supplier_sees=[*MATERIAL, *PRICES],
    computed=[
        derived("net_price", kinds.Money("不含税单价", wire="noTaxUnitPrice"), lambda line: line.price.net),
        derived("gross_price", kinds.Money("含税单价", wire="taxUnitPrice"), lambda line: line.price.gross),
    ],
    ordering=["id"],
)

orders = Resource(
    PurchaseOrder,
    title="采购订单",
    path="purchaseOrder",
    keys="purchaseorder",
    verbs=[Verb.READ],
    columns=["number", "project", "supplier", "order_time", *TOTALS, "buyer"],
    search=["number", "supplier", "order_time"],
    page_size=100,
    supplier_sees=[
        "number",
        "project",
        "supplier",
        "buyer",
        "order_time",
        "delivery_time",
        "address",
        *TOTALS,
        "lines",
    ],
    lines=[Lines("lines", order_lines, link="order", wire="purchaseMaterialVOList")],
)

projects.extend(
    computed=[Field("unordered_count", kinds.Integer("待下单明细", wire="unPushCount"), selectors.unordered_counts)],
    filters={"hasUnordered": Filter(kinds.Boolean("待下单"), selectors.has_unordered, reveals="unordered_count")},
)
