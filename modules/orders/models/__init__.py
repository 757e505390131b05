from modules.orders.models import dispatches
from modules.orders.models.negotiations import Negotiation
from modules.orders.models.orders import OrderLine, OrderType, PurchaseOrder, PushStatus
from modules.orders.models.returns import Return, ReturnState

__all__ = [
    "Negotiation",
    "OrderLine",
    "OrderType",
    "PurchaseOrder",
    "PushStatus",
    "Return",
    "ReturnState",
    "dispatches",
]
