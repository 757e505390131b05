"""A tenant's account with another system. One of each sort is in use at a time."""

from typing import Self

from django.db import models
from django.db.models import Q

from core.kernel import actor
from core.meta import fields as f
from core.meta.base import TenantModel


class AccountStatus(models.IntegerChoices):
    IDLE = 1, "未启用"
    ACTIVE = 2, "已启用"


class Account(TenantModel):
    status = f.Choice("状态", AccountStatus, default=AccountStatus.IDLE)
    remark = f.Text("备注", required=False)

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(
                fields=["tenant", "status"], condition=Q(status=AccountStatus.ACTIVE.value), name="one_active_%(class)s"
            )
        ]

    @property
    def is_active(self) -> bool:
        return bool(self.status == AccountStatus.ACTIVE)

    @classmethod
    def active(cls, tenant_id: str) -> Self | None:
        with actor.as_system(tenant_id):
            return next(iter(cls.objects.selection(Q(status=AccountStatus.ACTIVE)).instances()), None)
