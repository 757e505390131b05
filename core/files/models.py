from django.db import models

from core.kernel import clock
from core.meta.base import TenantRow


class StoredFile(TenantRow):
    # An alias in settings.STORAGES. A file stays readable after another store becomes the active one.
    store = models.CharField(max_length=50)
    path = models.CharField(max_length=255)
    name = models.CharField(max_length=255)
    size = models.BigIntegerField()
    content_type = models.CharField(max_length=255)
    uploader = models.ForeignKey("identity.User", models.SET_NULL, null=True, related_name="+")
    custody = models.CharField(max_length=50)
    upload_time = models.DateTimeField(default=clock.now)


class Attachment(models.Model):
    """Whoever can see this field of this row can download the file."""

    file = models.ForeignKey(StoredFile, models.CASCADE, related_name="attachments")
    subject_type = models.CharField(max_length=100)
    subject_id = models.BigIntegerField()
    field = models.CharField(max_length=100)

    class Meta:
        indexes = [models.Index(fields=["subject_type", "subject_id"])]
