"""The deliveries table is the queue, and huey only wakes the courier. So a lost task loses no message."""

from django.db import close_old_connections
from huey import crontab

from core.lifecycle.tasks import huey
from core.outside.couriers import Rounds
from modules.messaging import courier

_rounds = Rounds(lambda: courier.send_due())


@huey.task()
def send_deliveries() -> None:
    _rounds.make()


@huey.periodic_task(crontab())
def look_after_deliveries() -> None:
    close_old_connections()
    courier.fail_silent()
    send_deliveries.call_local()


@huey.periodic_task(crontab(minute="23"))
def forget_old_deliveries() -> None:
    close_old_connections()
    courier.forget_old()
