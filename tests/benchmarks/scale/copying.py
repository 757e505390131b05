"""Runs in a shell on the benchmark's installation. Multiplies the rows that were made since `mark`, in SQL."""

import json

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, models, transaction

# More than any table's ids before the copying.
SPAN = 100_000
# What lists, searches and the home page read. Quotes, events and histories are read by project alone.
COPIED = (
    "requisitions.Requisition",
    "requisitions.RequisitionLine",
    "requisitions.LedgerEntry",
    "projects.Project",
    "projects.ProjectLine",
    "projects.Participation",
    "awards.Award",
    "orders.PurchaseOrder",
    "orders.OrderLine",
    "evaluation.Evaluation",
    "messaging.Notice",
)
NUMBERED = ("number", "requisition_number", "key", "code", "name")
# A batch is a day's work.
DATED = ("date", "order_time")


def mark():
    last = {label: apps.get_model(label)._base_manager.aggregate(id=models.Max("pk"))["id"] or 0 for label in COPIED}
    print(json.dumps(last))


def multiply(marks, times):
    copied = [apps.get_model(label) for label in COPIED]
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # Checking the references of millions of copies would take most of the run.
            cursor.execute("SET LOCAL session_replication_role = replica")
        for model in copied:
            columns = [each for each in model._meta.concrete_fields if not each.generated]
            cursor.execute(
                f"INSERT INTO {_quote(model._meta.db_table)} ({', '.join(_quote(each.column) for each in columns)})"
                f" WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times - 1})"
                f" SELECT {', '.join(_copy_of(each, marks, times) for each in columns)}"
                f" FROM copies, {_quote(model._meta.db_table)} WHERE id > {marks[model._meta.label]} ORDER BY n, id"
            )
        for statement in connection.ops.sequence_reset_sql(no_style(), copied):
            cursor.execute(statement)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "ANALYZE")


def _copy_of(column, marks, times):
    name = _quote(column.column)
    if column.name in DATED and connection.vendor == "postgresql":
        return f"{name} - ({times} - n) * interval '1 day'"
    if column.primary_key or column.name in ("source_id", "holder_id"):
        return f"{name} + n * {SPAN}"
    if column.is_relation and (last := marks.get(column.related_model._meta.label)) is not None:
        return f"CASE WHEN {name} > {last} THEN {name} + n * {SPAN} ELSE {name} END"
    return f"{name} || '-' || n" if column.name in NUMBERED else name


def _quote(name):
    return connection.ops.quote_name(name)
