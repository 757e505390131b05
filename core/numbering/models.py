from django.db import models

from core.meta.base import TenantRow


class Sequence(TenantRow):
    stem = models.CharField(max_length=32)
    last = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "stem"], name="one_sequence_a_stem")]
