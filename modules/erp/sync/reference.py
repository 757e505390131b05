"""Keeps material categories and ERP people in step. What the ERP no longer lists stays, with its buyers and users."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction

from core.kernel import actor
from core.kernel.errors import Problems
from core.kernel.locks import lock_name
from core.kernel.text import tr
from modules.catalog.models import ErpPerson, MaterialCategory
from modules.catalog.resources import material_categories
from modules.erp.adapters.base import Record
from modules.erp.models import FindingKind
from modules.erp.sync.checking import TWO_VERSIONS, Checker, differences, store, subject_of, text_of
from modules.erp.sync.tally import Tally

# Rows to a transaction, so that other writers get their turn.
BATCH = 100


def sync_categories(listed: Iterable[list[Record]], tally: Tally) -> None:
    checker, wanted, parents = Checker(MaterialCategory), {}, {}
    for record, *others in listed:
        problems = Problems({"code": tr(TWO_VERSIONS)} if others else {})
        values = checker.clean(record, ["code", "name"], problems)
        parent = text_of(record, "parent", "上级分类的编码", problems)
        tally.note(FindingKind.FAULT, subject_of("物料分类", record["code"]), problems.values())
        if not problems:
            wanted[values["code"]] = values
            if "parent" in record:
                parents[values["code"]] = parent
    codes = _parents_first(list(wanted), parents)
    for start in range(0, len(codes), BATCH):
        with transaction.atomic():
            lock_name(f"tree:{material_categories.code}")
            stored = {row.code: row for row in MaterialCategory.objects.all()}
            for code in codes[start : start + BATCH]:
                row = stored.get(code) or MaterialCategory()
                values = wanted[code] | (_placed(row, code, parents[code], stored, tally) if code in parents else {})
                if differences(row, values):
                    store(row, values)
                    stored[code] = row
                    tally.count("categories")


def _parents_first(codes: list[str], parents: dict[str, str]) -> list[str]:
    def depth(code: str) -> int:
        above = {code}
        while (code := parents.get(code, "")) and code not in above:
            above.add(code)
        return len(above)

    return sorted(codes, key=depth)


def _placed(
    row: MaterialCategory, code: str, parent_code: str, stored: dict[str, MaterialCategory], tally: Tally
) -> dict[str, Any]:
    """Nothing, where the ERP's parent is unknown or would close a loop."""
    if not parent_code:
        return {"parent_id": None}
    parents = {each.pk: each.parent_id for each in stored.values()}
    above = parent_id = stored[parent_code].pk if parent_code in stored else None
    while above and above != row.pk:
        above = parents.pop(above, None)
    if parent_id and not above:
        return {"parent_id": parent_id}
    message = tr("上级分类 {code} 不存在或构成循环，未设置上级", code=parent_code)
    tally.note(FindingKind.REMARK, subject_of("物料分类", code), [message])
    return {}


def sync_people(listed: Iterable[list[Record]], tally: Tally) -> None:
    checker, wanted = Checker(ErpPerson), []
    for record, *others in listed:
        problems, doubts = Problems({"code": tr(TWO_VERSIONS)} if others else {}), Problems()
        values = checker.clean(record, ["code", "name"], problems)
        # A mistyped phone number must not cost a buyer their lines.
        details = checker.clean(record, ["department", "phone", "email"], doubts)
        subject = subject_of("ERP 人员", record["code"])
        tally.note(FindingKind.FAULT, subject, problems.values())
        if not problems:
            tally.note(FindingKind.REMARK, subject, (tr("{reason}，这一项未同步", reason=d) for d in doubts.values()))
            wanted.append(values | {name: value for name, value in details.items() if name not in doubts})
    for start in range(0, len(wanted), BATCH):
        batch = wanted[start : start + BATCH]
        with transaction.atomic():
            lock_name(f"erp people of {actor.current().tenant_id}")
            rows = ErpPerson.objects.filter(code__in=[each["code"] for each in batch]).select_for_update(no_key=True)
            stored = {row.code: row for row in rows.order_by("pk")}
            for values in batch:
                if differences(row := stored.get(values["code"]) or ErpPerson(), values):
                    store(row, values)
                    tally.count("people")
