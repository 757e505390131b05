"""What a sync has done so far. It is stored as it goes, so that one which stops halfway still tells."""

from collections.abc import Iterable
from typing import Literal

from core.kernel.text import tr
from core.meta.fields import TEXT_COLUMN
from core.meta.kinds import UNSTORABLE
from modules.erp.models import ErpFinding, ErpSync, FindingKind

Outcome = Literal["added", "changed", "unchanged", "conflicts", "faults", "categories", "people"]
MOST_FINDINGS = 1000
LONGEST_MESSAGE = 2000


class Tally:
    def __init__(self, sync: ErpSync) -> None:
        self.sync = sync
        self._noted: set[tuple[str, str]] = set()

    def count(self, outcome: Outcome) -> None:
        """Call it last in the transaction that did the work."""
        setattr(self.sync, outcome, getattr(self.sync, outcome) + 1)
        self.sync.save(update_fields=[outcome])

    def note(self, kind: FindingKind, subject: str, messages: Iterable[str]) -> None:
        for message in messages:
            if (subject, message) in self._noted or len(self._noted) > MOST_FINDINGS:
                continue
            self._noted.add((subject, message))
            if len(self._noted) > MOST_FINDINGS:
                self._store(FindingKind.REMARK, tr("同步"), tr("只列出前 {most} 个问题", most=MOST_FINDINGS))
            else:
                self._store(kind, subject, message)

    def summary(self) -> str:
        counts = {name: getattr(self.sync, name) for name in ("added", "changed", "unchanged", "conflicts", "faults")}
        return tr("请购单新增 {added}，更新 {changed}，无变化 {unchanged}，冲突 {conflicts}，出错 {faults}", **counts)

    def _store(self, kind: FindingKind, subject: str, message: str) -> None:
        subject, message = UNSTORABLE.sub("", subject)[:TEXT_COLUMN], UNSTORABLE.sub("", message)[:LONGEST_MESSAGE]
        ErpFinding.objects.create(sync=self.sync, kind=kind, subject=subject, message=message)
