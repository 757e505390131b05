"""django-mptt's numbering for rows that were written in bulk. Its own `rebuild` would redo every tenant's trees."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.db import connection
from django.db.models import Max

from core.sheets.batches import batches
from core.sheets.importing.statements import quoted

UNNUMBERED = 0


def columns_of(model: Any) -> list[str]:
    """Empty for a model that mptt does not number."""
    options = getattr(model, "_mptt_meta", None)
    return [options.tree_id_attr, options.left_attr, options.right_attr, options.level_attr] if options else []


def renumber(model: Any, touched: Collection[int]) -> None:
    """Renumbers the trees that these rows are in, and places the rows that are UNNUMBERED. Hold the tree's lock."""
    names, rows = columns_of(model), model._base_manager.order_by()
    trees = {tree for ids in batches(touched) for tree in rows.filter(pk__in=ids).values_list(names[0], flat=True)}
    stored, children = {}, defaultdict(list)
    for batch in batches({UNNUMBERED, *trees}):
        nodes = rows.filter(**{f"{names[0]}__in": batch}).values_list("pk", model._mptt_meta.parent_attr, *names)
        for pk, parent, *numbers in nodes:
            stored[pk] = numbers
            children[parent].append(pk)
    last_tree = rows.aggregate(last=Max(names[0]))["last"]
    changed = []
    for root in sorted(children[None]):
        tree, _, _, level = stored[root]
        if tree == UNNUMBERED or level > 0:
            tree = last_tree = last_tree + 1
        counter, lefts, waiting = 0, {}, [(root, 0)]
        while waiting:
            pk, level = waiting[-1]
            counter += 1
            if pk not in lefts:
                lefts[pk] = counter
                in_order = sorted(children[pk], key=lambda each: (stored[each][0] == UNNUMBERED, stored[each], each))
                waiting += [(child, level + 1) for child in reversed(in_order)]
            else:
                waiting.pop()
                if (numbers := [tree, lefts[pk], counter, level]) != stored[pk]:
                    changed.append([*numbers, pk])
    settings = ", ".join(f"{quoted(model._meta.get_field(name).column)} = %s" for name in names)
    with connection.cursor() as cursor:
        where = quoted(model._meta.pk.column)
        cursor.executemany(f"UPDATE {quoted(model._meta.db_table)} SET {settings} WHERE {where} = %s", changed)
