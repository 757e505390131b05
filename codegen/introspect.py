"""Step 1: what the server offers, read from the registry and the OpenAPI document. It needs no database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import models

from core.meta import kinds, registry
from core.meta.resource import Resource


@dataclass(frozen=True)
class Offer:
    document: Mapping[str, Any]
    resources: Sequence[Resource[Any]]
    choices: Sequence[type[models.Choices]]


def introspect() -> Offer:
    # Importing it mounts the API, which must wait for the last resource.
    from core.site.api import openapi_document

    resources = registry.resources()
    used = (field.kind for resource in resources for field in resource.fields.values())
    choices = dict.fromkeys(kind.choices for kind in used if isinstance(kind, kinds.Choice))
    return Offer(openapi_document(), resources, list(choices))
