"""Reads a user's roles into an Actor. It runs for each request, so a change applies on the next one."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import Any

from django.db import models

from core.identity.models import ApiScope, Audience, DataScope, Menu, Role, User
from core.kernel.actor import ADMIN_KINDS, OUTSIDE_KINDS, Actor, RoleGrant, RoleKind, ScopeRule
from core.kernel.prepared import prepared
from core.kernel.slots import Slot
from core.kernel.statements import Read, joined

Rows = list[Any]
USER = Slot("user", models.BigIntegerField)
ROLE_KEY = ("role_id", "menu__code", "menu__audience")
# Of a DataScope, in ScopeRule's order.
RULE = ("type", "column", "visible_fields", "condition")
ROLE_SCOPE = ("role_id", *(f"datascope__{column}" for column in ("resource", *RULE)))
RoleMenus, RoleScopes = Role.menus.through._base_manager, Role.data_scopes.through._base_manager

_roles_of = prepared(lambda: User.roles.through._base_manager.filter(user=USER).values_list("role_id", "role__kind"))
# An admin's role holds every key, whatever it was granted.
_keys_of = prepared(
    lambda: RoleMenus.filter(role__users=USER).exclude(role__kind__in=ADMIN_KINDS).values_list(*ROLE_KEY)
)
_scopes_of = prepared(lambda: RoleScopes.filter(role__users=USER).values_list(*ROLE_SCOPE))
_depts_of = prepared(
    lambda: User.depts.through._base_manager.filter(user=USER).order_by("pk").values_list("organisation_id", flat=True)
)
_every_key = prepared(lambda: Menu._base_manager.values_list("code", "audience"))
_api_scopes_in = prepared(
    lambda: ApiScope._base_manager.filter(tenant=Slot("tenant", models.CharField)).values_list("pk", "path", "roles")
)


def actor_for(user: User) -> Actor:
    return reading(user).run()


def reading(user: User) -> Read[Actor]:
    own = (query.given(user=user.pk) for query in (_roles_of, _keys_of, _scopes_of, _depts_of))
    return joined(*own, _api_scopes_in.given(tenant=user.tenant_id)).then(lambda found: _actor(user, *found))


def _actor(user: User, roles: Rows, granted: Rows, scopes: Rows, depts: Rows, api_scopes: Rows) -> Actor:
    kinds = {role: kind for role, kind in roles if counts_for(user, kind)}
    grants = _grants(kinds, granted, scopes)
    is_admin = not ADMIN_KINDS.isdisjoint(kinds.values())
    return Actor(
        tenant_id=user.tenant_id,
        user_id=user.pk,
        name=user.real_name,
        party_id=user.party_id,
        custody=f"{user.pk}.{user.handovers}",
        dept_ids=tuple(depts),
        kinds=frozenset(kinds.values()),
        keys=frozenset().union(*(grant.keys for grant in grants)),
        roles=grants,
        closed_paths=() if is_admin else _closed_paths(api_scopes, kinds),
    )


def grants_of(kinds: dict[int, str]) -> tuple[RoleGrant, ...]:
    """`kinds` is each role's kind, by its id."""
    keys = RoleMenus.filter(role__in=list(kinds)).values_list(*ROLE_KEY)
    return _grants(kinds, keys, RoleScopes.filter(role__in=list(kinds)).values_list(*ROLE_SCOPE))


def counts_for(user: User, kind: str) -> bool:
    """A staff role on a supplier's account, or the reverse, gives nothing."""
    return (kind in OUTSIDE_KINDS) == (user.party_id is not None)


def rule_of(scope: DataScope) -> ScopeRule:
    return ScopeRule(*(getattr(scope, column) for column in RULE))


def audiences_of(kind: str) -> set[str]:
    if kind in OUTSIDE_KINDS:
        return {Audience.EVERYONE, Audience.OUTSIDE}
    return {Audience.EVERYONE, Audience.STAFF, *([Audience.PLATFORM] if kind == RoleKind.ADMINISTRATOR else [])}


def _grants(kinds: dict[int, str], granted: Iterable[Any], links: Iterable[Any]) -> tuple[RoleGrant, ...]:
    keys, scopes = _keys_by_role(kinds, granted), _scopes_by_role(links)
    return tuple(RoleGrant(frozenset(keys[role]), dict(scopes[role])) for role in kinds)


def _closed_paths(scopes: list[Any], roles: Container[int]) -> tuple[str, ...]:
    held = {pk for pk, _, role in scopes if role in roles}
    return tuple({pk: path for pk, path, _ in scopes if pk not in held}.values())


def _keys_by_role(kinds: dict[int, str], granted: Iterable[Any]) -> dict[int, set[str]]:
    """Admins hold every key of their audience, so a new module is open to them at once."""
    keys: dict[int, set[str]] = {role: set() for role in kinds}
    audiences = {role: audiences_of(kind) for role, kind in kinds.items()}
    for role, code, audience in granted:
        if audience in audiences.get(role, ()):
            keys[role].add(code)
    if admins := [role for role, kind in kinds.items() if kind in ADMIN_KINDS]:
        every = _every_key()
        for role in admins:
            keys[role].update(code for code, audience in every if audience in audiences[role])
    return keys


def _scopes_by_role(links: Iterable[Any]) -> dict[int, dict[str, list[ScopeRule]]]:
    scopes: dict[int, dict[str, list[ScopeRule]]] = defaultdict(lambda: defaultdict(list))
    for role, resource, *rule in links:
        scopes[role][resource].append(ScopeRule(*rule))
    return scopes
