from collections import defaultdict

from core.identity.models import Menu, MenuCategory, User
from core.identity.schemas import MenuNode, UserInfo
from core.kernel import actor, clock
from core.kernel.text import tr


def info_of(user: User) -> UserInfo:
    who = actor.current()
    with actor.tenant_wide("everyone may know their own roles"):
        roles = list(user.roles.order_by("sort").values_list("name", flat=True))
    return {
        "id": user.pk,
        "account": user.account,
        "realName": user.real_name,
        "tenantId": user.tenant_id,
        "tenantName": user.tenant.name,
        "roleName": ",".join(roles),
        "roleKinds": sorted(who.kinds),
        "supplierId": user.party_id,
        "supplierName": user.party.name if user.party else None,
        "permissions": sorted(who.keys),
        "mustChangePassword": user.password_expires is not None,
        "serverTime": clock.show(clock.now()),
    }


def menu_tree() -> list[MenuNode]:
    """The pages that the actor holds, under whichever groups contain one."""
    keys, children = actor.current().keys, defaultdict(list)
    with actor.tenant_wide("menus are filtered by key, below"):
        for menu in Menu.objects.filter(category=MenuCategory.MENU).order_by("sort", "pk"):
            children[menu.parent_id].append(menu)

    def below(parent: int | None) -> list[MenuNode]:
        return [
            {
                "id": menu.pk,
                "code": menu.code,
                "name": tr(menu.name),
                "path": menu.path or None,
                "source": menu.icon or None,
                "children": nodes,
            }
            for menu in children[parent]
            if (nodes := below(menu.pk)) or (menu.path and menu.code in keys)
        ]

    return below(None)
