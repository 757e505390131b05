"""Who is acting, and how far their queries reach."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from django.db import models

from core.kernel.errors import Forbidden
from core.kernel.text import tr

T = TypeVar("T")


class RoleKind(models.TextChoices):
    ADMINISTRATOR = "administrator", "平台管理员"
    ADMIN = "admin", "租户管理员"
    PURCHASER_ADMIN = "purchaserAdmin", "采购主管"
    PURCHASER_USER = "purchaserUser", "采购员"
    PURCHASER = "purchaser", "采购方人员"
    SUPPLIER_ADMIN = "supplierAdmin", "供应商管理员"
    SUPPLIER = "supplier", "供应商人员"


ADMIN_KINDS = frozenset({RoleKind.ADMINISTRATOR, RoleKind.ADMIN})
OUTSIDE_KINDS = frozenset({RoleKind.SUPPLIER_ADMIN, RoleKind.SUPPLIER})


@dataclass(frozen=True)
class ScopeRule:
    """One data scope, as stored."""

    type: int
    column: str = ""
    fields: str = "*"
    condition: str = ""


@dataclass(frozen=True)
class RoleGrant:
    """What one role gives: permission keys, and data scopes by resource code."""

    keys: frozenset[str]
    scopes: Mapping[str, list[ScopeRule]] = field(default_factory=dict)


@dataclass(frozen=True)
class Loan:
    """One row that may be read beyond one's own keys and data scopes, with the rows that follow it."""

    model: type[models.Model]
    # None: no row, but what describes them all.
    pk: int | None
    keys: frozenset[str]
    # The row's own fields and lines that it covers. None: all of them.
    names: frozenset[str] | None = None


@dataclass(frozen=True)
class Actor:
    tenant_id: str
    user_id: int | None = None
    name: str = ""
    party_id: int | None = None
    dept_ids: tuple[int, ...] = ()
    kinds: frozenset[str] = frozenset()
    keys: frozenset[str] = frozenset()
    roles: tuple[RoleGrant, ...] = ()
    closed_paths: tuple[str, ...] = ()
    # The account, and how often others have set its password. What it alone may read is lost to whoever takes it over.
    custody: str = ""
    loan: Loan | None = None

    @property
    def is_system(self) -> bool:
        return self.user_id is None

    @property
    def is_outside(self) -> bool:
        return self.party_id is not None

    @property
    def is_admin(self) -> bool:
        return not self.kinds.isdisjoint(ADMIN_KINDS)

    def holds(self, *keys: str) -> bool:
        """True with any one of `keys`."""
        return self.is_system or not self.keys.isdisjoint(keys)

    def require(self, *keys: str) -> None:
        if not self.holds(*keys):
            raise Forbidden(tr("抱歉，你无权执行此操作"))

    def scopes_on(self, resource: str, view_keys: Iterable[str]) -> list[ScopeRule] | None:
        """The rules whose union this actor sees, or None for no limit.

        A role with no rule lifts the limit only if that role can itself view the resource.
        """
        rules = []
        for role in self.roles:
            if resource in role.scopes:
                rules += role.scopes[resource]
            elif not role.keys.isdisjoint(view_keys):
                return None
        return rules or None


class Reach(Enum):
    SCOPED = auto()
    TENANT = auto()
    PLATFORM = auto()


class NoActor(RuntimeError):
    """A query ran with nobody acting: a fault in the code, never in the request."""


_actor: ContextVar[Actor | None] = ContextVar("actor", default=None)
_reach: ContextVar[Reach] = ContextVar("reach", default=Reach.SCOPED)


def current() -> Actor:
    if (actor := _actor.get()) is None:
        raise NoActor("wrap this in acting_as(), as_system() or platform_wide()")
    return actor


def current_or_none() -> Actor | None:
    return _actor.get()


def reach() -> Reach:
    return _reach.get()


@contextmanager
def _setting(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


@contextmanager
def acting_as(actor: Actor | None) -> Iterator[None]:
    with _setting(_actor, actor), _setting(_reach, Reach.SCOPED):
        yield


def as_system(tenant_id: str) -> AbstractContextManager[None]:
    """Timers and loaders: all of one tenant, with no user."""
    return acting_as(Actor(tenant_id))


def tenant_wide(reason: str) -> AbstractContextManager[None]:
    """Lifts the supplier rule and data scopes, for an invariant. `reason` is for whoever reads the call."""
    return _setting(_reach, Reach.TENANT)


def platform_wide(reason: str) -> AbstractContextManager[None]:
    """Lifts the tenant too. For signing in, before there is an actor."""
    return _setting(_reach, Reach.PLATFORM)
