"""Every resource, by code. Each app's `resources.py` fills it at start-up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from django.core.exceptions import ImproperlyConfigured
from django.db import models

if TYPE_CHECKING:
    from core.meta.base import Row
    from core.meta.resource import Resource

R = TypeVar("R", bound="Row")

_by_code: dict[str, Resource[Any]] = {}
_by_model: dict[type[models.Model], Resource[Any]] = {}


def register(resource: Resource[Any]) -> None:
    if resource.code in _by_code or resource.model in _by_model:
        raise ImproperlyConfigured(f"{resource.code}: a code and a model each take one resource")
    _by_code[resource.code] = _by_model[resource.model] = resource


def resources() -> list[Resource[Any]]:
    return [_by_code[code] for code in sorted(_by_code)]


def for_code(code: str) -> Resource[Any] | None:
    return _by_code.get(code)


def of(model: type[R]) -> Resource[R]:
    """For code that its own resource imports, and that so cannot import it back."""
    return _by_model[model]


def for_model(model: type[models.Model]) -> Resource[Any] | None:
    return _by_model.get(model)
