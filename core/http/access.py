"""Who may call a route. Every route names one of these."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Access:
    keys: tuple[str, ...] = ()
    is_public: bool = False
    # Open even with a password that must first be changed, and whatever the api scopes say.
    is_part_of_signing_in: bool = False


def any_of(*keys: str) -> Access:
    if not keys:
        raise ValueError("name a permission key, or say SIGNED_IN or PUBLIC")
    return Access(keys)


PUBLIC = Access(is_public=True)
SIGNED_IN = Access()
SIGNING_IN = Access(is_part_of_signing_in=True)
