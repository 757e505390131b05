"""Who may call a route. Every route names one of these."""

from dataclasses import dataclass, replace

from core.meta.base import Row


@dataclass(frozen=True)
class Access:
    keys: tuple[str, ...] = ()
    is_public: bool = False
    # Open even with a password that must first be changed, and whatever the api scopes say.
    is_part_of_signing_in: bool = False
    # Closed to a client that acts on a user's consent: for whatever adds or changes a way of signing in.
    is_in_person: bool = False
    is_open_while_locked: bool = False
    # Open even to a user whom `signin.admit` now refuses.
    is_way_out: bool = False
    lent: tuple[type[Row], str | None] | None = None

    def or_lent(self, model: type[Row], named_by: str | None = None) -> "Access":
        """A read that is also open to whoever has on loan the row that the query parameter `named_by` names."""
        return replace(self, lent=(model, named_by))


def any_of(*keys: str) -> Access:
    if not keys:
        raise ValueError("name a permission key, or say SIGNED_IN or PUBLIC")
    return Access(keys)


PUBLIC = Access(is_public=True)
SIGNED_IN = Access()
IN_PERSON = Access(is_in_person=True)
SIGNING_IN = Access(is_part_of_signing_in=True)
SIGNING_IN_PERSON = replace(SIGNING_IN, is_in_person=True)
UNLOCKING = replace(SIGNING_IN_PERSON, is_open_while_locked=True)
SIGNING_OUT = replace(SIGNING_IN, is_open_while_locked=True, is_way_out=True)
