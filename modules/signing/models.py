from django.db import models
from django.db.models import Q

from core.identity.models import Organisation, Party
from core.kernel.actor import Actor
from core.meta.base import TenantRow


class Authority(models.Model):
    """One row: the platform's certificate authority."""

    certificate = models.BinaryField()
    sealed_key = models.BinaryField()


class Source(models.TextChoices):
    PLATFORM = "platform", "平台签发"
    UPLOADED = "uploaded", "上传的证书"
    LOCAL = "local", "私钥在本机"


class SigningIdentity(TenantRow):
    """What one company signs with. It has no history, which would keep old keys."""

    organisation = models.OneToOneField(Organisation, models.CASCADE, null=True, related_name="+")
    party = models.OneToOneField(Party, models.CASCADE, null=True, related_name="+")
    source = models.CharField(max_length=16, choices=Source)
    certificate = models.BinaryField()
    # The certificates above it, in base 64.
    chain = models.JSONField(default=list)
    # Empty when the key stays with the signer.
    sealed_key = models.BinaryField()
    sealed_seal = models.BinaryField()
    # The name that the platform drew on the seal. Empty for an uploaded one.
    drawn_name = models.CharField(max_length=255)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(organisation__isnull=True) ^ Q(party__isnull=True), name="one_holder_an_identity"
            )
        ]

    @property
    def is_local(self) -> bool:
        return self.source == Source.LOCAL

    @classmethod
    def staff_rule(cls, who: Actor) -> Q:
        return Q() if who.is_outside else Q(party=None)

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(party=party_id)


class Handover(models.Model):
    """A prepared PDF that waits for a signing assistant. Each token is stored as its SHA-256, until it is used."""

    sign_in = models.UUIDField(db_index=True)
    download = models.CharField(max_length=64, unique=True, null=True)
    upload = models.CharField(max_length=64, unique=True)
    # What the caller needs in order to carry on.
    about = models.JSONField()
    sealed_pdf = models.BinaryField()
    expires = models.DateTimeField()
