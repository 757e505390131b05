"""Opening: at the deadline, the live revisions are decrypted into price rows."""

import logging
from contextlib import suppress
from datetime import datetime

from django.db import models, transaction
from django.db.models import Q

from core.files import services as files
from core.kernel import arrivals, clock
from core.kernel.locks import lock_row
from core.kernel.prepared import prepared
from core.kernel.sealing import BrokenSeal
from core.kernel.slots import Slot
from core.kernel.text import tr
from core.lifecycle.timers import timer_if
from modules.projects.models import ENOUGH_BIDDERS, SEALED, Project, Stage
from modules.projects.states import lifecycle
from modules.quoting import envelopes, records, selectors
from modules.quoting.models import TRACED, Bid, BidPrice, QuoteRevision

log = logging.getLogger(__name__)

NOBODY_QUOTED = "该项目在报价截止时间之前没有供应商进行报价，已流标！"
TOO_FEW_BIDDERS = "依法招标的项目投标人少于三家，不得开标，已流标"


def _due_at(now: datetime | Slot) -> Q:
    return Q(state__in=SEALED, deadline__lte=now) & (Q(second_end=None) | Q(second_end__lte=now))


@prepared
def _any_due() -> models.QuerySet[Project, int]:
    ours = Project._base_manager.filter(tenant=Slot("tenant", models.CharField))
    # No limit: PostgreSQL would scan the table in the hope of an early hit.
    return ours.filter(_due_at(Slot("now", models.DateTimeField))).values_list("pk", flat=True)


@timer_if(lambda tenant_id: _any_due.given(tenant=tenant_id, now=clock.now()))
def open_due_projects() -> None:
    for project in Project.objects.filter(_due_at(clock.now())).order_by("deadline"):
        arrivals.wait_for_earlier_than(project.round_deadline)
        try:
            open_project(project)
        except Exception:
            # It stays sealed, and the other projects must not wait for it.
            log.exception("project %s could not be opened", project.pk)


@transaction.atomic
def open_project(project: Project) -> None:
    action = "open_second" if lock_row(project).stage == Stage.REQUOTING else "open"
    if lifecycle.refusal(project, action):
        return  # Another request or worker got here first.
    if action == "open_second":
        lifecycle.transition(project, action, bidders=project.tally.requoters)
    elif reason := _why_it_lapses(project):
        lifecycle.transition(project, "lapse", note=reason)
        project.end_reason = tr(reason)
        project.save(update_fields=["end_reason"])
    else:
        lifecycle.transition(project, action, bidders=project.tally.bidders)


def _why_it_lapses(project: Project) -> str | None:
    if not project.tally.bidders:
        return NOBODY_QUOTED
    return TOO_FEW_BIDDERS if project.is_statutory and project.tally.contenders < ENOUGH_BIDDERS else None


def _unseal_bids(project: Project) -> None:
    recorder = records.Recorder(project)
    for revision in selectors.live_revisions(project):
        quote = envelopes.unseal(revision)
        recorder.note(revision, quote)
        if not quote.offers:
            continue
        bid = Bid.objects.create(
            project=project,
            supplier_id=revision.supplier_id,
            round=revision.round,
            revision=revision,
            arrival_time=revision.arrival_time,
            attachments=quote.attachments,
            traces=_traces(revision, quote),
        )
        if quote.attachments:
            files.attach([bid], "attachments")
        prices = [
            BidPrice(
                bid=bid, line_id=line, note=offer.note, sample_photo=[*offer.photos], **BidPrice.columns_of(offer.price)
            )
            for line, offer in quote.offers.items()
        ]
        BidPrice.objects.bulk_create(prices, batch_size=1000)
        files.attach([price for price in prices if price.sample_photo], "sample_photo")
    recorder.write()
    column = "open_time" if project.round == 1 else "second_open_time"
    setattr(project, column, clock.now())
    project.save(update_fields=[column])


def _traces(last: QuoteRevision, quote: envelopes.Quote) -> dict[str, object]:
    theirs = QuoteRevision.objects.filter(project=last.project_id, supplier=last.supplier_id, round=last.round)
    origins = {quote.origin}
    for earlier in theirs.exclude(pk=last.pk).iterator(chunk_size=10):
        # A superseded revision must not keep the project sealed. The integrity check reports it.
        with suppress(BrokenSeal):
            origins.add(envelopes.unseal(earlier).origin)
    return {**{name: getattr(last.supplier, name) for name in TRACED}, "origins": sorted(origins - {""})}


lifecycle.on("open", _unseal_bids)
lifecycle.on("open_second", _unseal_bids)
