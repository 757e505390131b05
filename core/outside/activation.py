"""A tenant uses one account of each sort at a time."""

from typing import Any

from core.kernel import actor
from core.kernel.locks import lock_name, lock_row
from core.kernel.text import in_chinese, tr
from core.logs import events
from core.meta.resource import Action, Bar
from core.outside.accounts import Account, AccountStatus


def actions(
    key: str,
    *,
    enabling_bar: Bar | None = None,
    on_enabling: str = "启用后将改用这条配置发送，是否继续？",
    on_disabling: str = "停用后将无法发送，是否继续？",
) -> list[Action[Any]]:
    """One key opens both, and the menus call it after the last."""
    return [
        Action("disable", "停用", keys=[key], guard=_if_active, run=disable, confirm=on_disabling),
        Action(
            "enable",
            "启用",
            keys=[key],
            guard=_unless_active,
            run=enable,
            bar=enabling_bar,
            confirm=on_enabling,
        ),
    ]


def enable(account: Account) -> None:
    model = type(account)
    lock_name(f"active {model.__name__} of {account.tenant_id}")
    with actor.tenant_wide("the active account gives way, whoever can see it"):
        for other in model.objects.filter(status=AccountStatus.ACTIVE):
            disable(lock_row(other))
    _set_status(account, AccountStatus.ACTIVE)
    with in_chinese():
        events.record(f"{model._meta.model_name}.enabled", tr("启用了{account}", account=account))


def disable(account: Account) -> None:
    _set_status(account, AccountStatus.IDLE)
    with in_chinese():
        events.record(f"{account._meta.model_name}.disabled", tr("停用了{account}", account=account))


def unless_in_use(account: Account) -> str | None:
    return tr("{account}正在使用，请先停用或启用其他配置", account=account) if account.is_active else None


def _unless_active(account: Account) -> str | None:
    return tr("该配置已启用") if account.is_active else None


def _if_active(account: Account) -> str | None:
    return None if account.is_active else tr("该配置未启用")


def _set_status(account: Account, status: AccountStatus) -> None:
    account.status = status
    account.version += 1
    account.save()
