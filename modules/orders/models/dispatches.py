"""The outbox: what the ERP is still to be told, and what it has been."""

import uuid

from django.db import models
from django.db.models import Q

from core.kernel import clock
from core.meta.base import TenantRow
from modules.orders.models.orders import PurchaseOrder
from modules.orders.models.returns import Return


class DispatchStatus(models.TextChoices):
    WAITING = "waiting"
    SENDING = "sending"
    SENT = "sent"
    FAILED = "failed"


class Dispatch(TenantRow):
    """One document for the ERP: an order, or one of its returns."""

    order = models.ForeignKey(PurchaseOrder, models.CASCADE, related_name="+")
    agreed_return = models.OneToOneField(Return, models.CASCADE, null=True, related_name="+")
    # The idempotency key. It never changes, so not even a re-push can make a second document.
    key = models.UUIDField(default=uuid.uuid4)
    status = models.CharField(max_length=10, default=DispatchStatus.WAITING.value)
    # Since it was queued or re-pushed.
    tries = models.PositiveIntegerField(default=0)
    # Only ever grows, so a courier can tell whether another has had it since.
    claims = models.PositiveIntegerField(default=0)
    next_try = models.DateTimeField(default=clock.now)
    last_try = models.DateTimeField(null=True)
    # The last try that reached the ERP, or may have.
    arrival = models.DateTimeField(null=True)
    reason = models.TextField(default="")
    erp_number = models.CharField(max_length=255, default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["order"], condition=Q(agreed_return=None), name="one_dispatch_an_order")
        ]
        indexes = [models.Index(fields=["status", "next_try"])]
