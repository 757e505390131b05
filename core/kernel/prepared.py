"""Queries that most requests make. Django takes longer to compile one than the database takes to run it,
and PostgreSQL longer to plan it.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.db import models

from core.kernel.statements import Read, Statement


class prepared:
    """Compiles the query once and runs it afresh at each call. It must use `_base_manager`, which knows no actor."""

    def __init__(self, build: Callable[[], models.QuerySet[Any, Any]]) -> None:
        self._build = build

    def __call__(self, **values: Any) -> list[Any]:
        return self.given(**values).run()

    def given(self, **values: Any) -> Read[list[Any]]:
        """For `together`."""
        return self._statement.given(values)

    @cached_property
    def _statement(self) -> Statement:
        return Statement.of(self._build().all())
