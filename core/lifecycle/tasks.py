"""The huey queue, and the tasks that run timers on it."""

from datetime import datetime

from django.apps import apps
from django.conf import settings
from django.db import close_old_connections, transaction
from django.utils.module_loading import import_string
from huey import crontab

from core.kernel import actor, clock
from core.lifecycle import timers

huey = import_string(settings.QUEUE["class"])("xunbi", results=False, **settings.QUEUE["options"])


@huey.task()
def run_timers(tenant_id: str) -> None:
    close_old_connections()
    with clock.fixed():
        timers.catch_up(tenant_id, as_worker=True)


@huey.periodic_task(crontab())
def run_all_timers() -> None:
    """Catches whatever fell due while the server was down."""
    close_old_connections()
    for tenant_id in apps.get_model("identity", "Tenant").objects.values_list("code", flat=True):
        run_timers.call_local(tenant_id)


def run_timers_at(instant: datetime) -> None:
    """After the commit, since huey would keep a task from a transaction that rolled back."""
    tenant_id = actor.current().tenant_id
    transaction.on_commit(lambda: run_timers.schedule((tenant_id,), eta=instant), robust=True)
