"""The dispatches table is the queue, and huey only wakes the courier. So a lost task loses no order."""

from django.db import close_old_connections
from huey import crontab

from core.lifecycle.tasks import huey
from core.outside.couriers import Rounds
from modules.erp import courier
from modules.erp.sync import job

_rounds = Rounds(courier.send_due)


@huey.task()
def send_dispatches() -> None:
    _rounds.make()


@huey.periodic_task(crontab())
def look_after_erp() -> None:
    close_old_connections()
    job.close_interrupted()
    courier.recover_silent()
    _rounds.make()


@huey.periodic_task(crontab(minute="41", hour="3"))
def forget_old_syncs() -> None:
    close_old_connections()
    job.forget_old()
