"""Reviews, as their owners see them: start one, and hear when it has passed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db import models

M = TypeVar("M", bound=models.Model)


class Category(models.TextChoices):
    PRE_PUBLICATION = "flow_4", "项目发布前审核"
    BID_PROCESS = "flow_5", "招标过程审核"


@dataclass(frozen=True)
class Review(Generic[M]):
    category: Category
    # Called with the subject, and what its history should say of the review.
    on_passed: Callable[[M, str], None]

    def start(self, subject: M) -> None:
        """A category with no active definition passes straight through, and none can be defined yet."""
        self.on_passed(subject, "未启用审批流程，自动通过")
