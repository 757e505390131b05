from typing import Any

from ninja import Query
from pydantic import create_model
from typing_extensions import TypedDict

from core.crud import cleaning, writes
from core.crud.lens import Lens, Record
from core.crud.schemas import SubmittedFor, members_for, record_schema
from core.http.access import SIGNED_IN, any_of
from core.http.payload import ById
from core.http.routes import Routes
from core.kernel import actor
from core.kernel.errors import Problems
from core.kernel.locks import lock_row
from modules.suppliers import blacklist
from modules.suppliers.models import Supplier
from modules.suppliers.resources import suppliers

routes = Routes("supplier")

Blacklisting: Any = create_model("Blacklisting", __base__=SubmittedFor, **members_for(suppliers, ["black_reason"]))


class OwnBlacklisting(TypedDict):
    isBlack: bool


@routes.post("black", any_of(blacklist.KEY), gives=record_schema(suppliers))
def add_to_blacklist(body: Blacklisting) -> Record:
    lens, problems = Lens(suppliers), Problems()
    supplier = lock_row(suppliers.get(body.id))
    blacklist.ADD.check(supplier)
    writes.refuse_if_stale(suppliers, supplier, body.version)
    values = cleaning.clean(lens, body.sent(), supplier, problems, only=["black_reason"])
    problems.refuse()
    blacklist.add(supplier=supplier, reason=values.get("black_reason", ""))
    return lens.detail(supplier.pk)


@routes.get("blackEffects", any_of(blacklist.KEY))
def blacklist_effects(query: Query[ById]) -> list[blacklist.BlacklistEffect]:
    """The invitations, quotes, awards and contracts that blacklisting this supplier would stop. Never a price."""
    return blacklist.effects_on(suppliers.get(query.id))


@routes.get("checkBlack", SIGNED_IN)
def check_blacklist() -> OwnBlacklisting:
    """Of the caller's own company. The reason is the buyer's own note, and is not given."""
    return {"isBlack": Supplier.objects.filter(pk=actor.current().party_id or 0, is_blacklisted=True).exists()}
