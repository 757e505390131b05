from django.db import close_old_connections
from django.utils import timezone
from huey import crontab

from core.identity import signin
from core.identity.models import Captcha, Credential, SignInAttempt
from core.lifecycle.tasks import huey


@huey.periodic_task(crontab(minute="7"))
def forget_expired() -> None:
    close_old_connections()
    now = timezone.now()
    Credential.objects.filter(expires__lt=now).delete()
    Captcha.objects.filter(expires__lt=now).delete()
    SignInAttempt.objects.filter(time__lt=now - signin.WINDOW).delete()
