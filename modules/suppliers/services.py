from core.kernel import actor
from core.kernel.errors import Forbidden
from core.kernel.text import tr
from core.meta.resource import Change
from core.numbering.services import next_number
from modules.suppliers import blacklist
from modules.suppliers.models import Supplier


def complete(change: Change[Supplier]) -> None:
    supplier = change.row
    supplier.credit_code = supplier.credit_code.upper()
    blacklist.keep_identity(change)
    supplier.number = supplier.number or next_number("GYS")


def acting_supplier(*, may_be_blacklisted: bool = False) -> Supplier:
    """The company of the signed-in supplier. A blacklisted one may still back out, but not go on."""
    supplier = Supplier.objects.get(pk=actor.current().party_id or 0)
    if supplier.is_blacklisted and not may_be_blacklisted:
        raise Forbidden(tr("您所在企业已被平台列为黑名单，请联系平台管理方！"))
    return supplier
