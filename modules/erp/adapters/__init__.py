from modules.erp.adapters.base import Adapter, Page, Span
from modules.erp.adapters.ncc import NcCloud
from modules.erp.adapters.plain import PlainJson
from modules.erp.models import ErpConnection, ErpProtocol

__all__ = ["Adapter", "Page", "Span", "adapter_for"]


def adapter_for(connection: ErpConnection) -> Adapter:
    return (NcCloud if connection.protocol == ErpProtocol.NCC else PlainJson)(connection)
