"""Declares django-ninja operations that all pass the gateway and all answer in the envelope."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.http import HttpRequest, HttpResponse
from ninja import Router
from ninja.decorators import decorate_view
from typing_extensions import TypedDict

from core.http import envelope
from core.http.access import Access
from core.http.gateway import Gateway

T = TypeVar("T")
View = TypeVar("View", bound=Callable[..., Any])


class Envelope(TypedDict, Generic[T]):
    code: int
    success: bool
    data: T
    msg: str


@dataclass(frozen=True)
class Declared:
    method: str
    path: str
    gateway: Gateway


class Routes:
    """A view takes ninja's parameters, and `request` only if it needs it. It returns the envelope's `data`."""

    def __init__(self, prefix: str, *, tag: str | None = None) -> None:
        self.prefix = prefix
        self.router = Router(tags=[tag or prefix])
        self.declared: list[Declared] = []

    def get(self, path: str, access: Access, **options: Any) -> Callable[[View], View]:
        return self._route("GET", path, access, **{"atomic": False, **options})

    def post(self, path: str, access: Access, **options: Any) -> Callable[[View], View]:
        return self._route("POST", path, access, **{"atomic": True, **options})

    def _route(
        self, method: str, path: str, access: Access, *, gives: Any = None, bare: Any = None, **options: Any
    ) -> Callable[[View], View]:
        """`gives` types `data` where the return annotation cannot; `bare` types an answer without the envelope."""
        declared = Declared(method, f"{self.prefix}/{path}".strip("/"), Gateway(access, **options))

        def register(view: View) -> View:
            returns = inspect.signature(view).return_annotation
            data = gives or (None if returns is HttpResponse else returns)
            self.router.add_api_operation(
                declared.path,
                [method],
                decorate_view(declared.gateway)(_enveloped(view)),
                response=bare or (str if declared.gateway.download else Envelope[data]),  # type: ignore[valid-type]
                operation_id=re.sub(r"\W", "_", declared.path),
                url_name=declared.path,
                summary=declared.path,
                by_alias=True,
                openapi_extra={
                    "x-permission-keys": list(access.keys),
                    **({"security": []} if access.is_public else {}),
                },
            )
            self.declared.append(declared)
            return view

        return register


def _enveloped(view: Callable[..., Any]) -> Callable[..., HttpResponse]:
    signature = inspect.signature(view)
    wants_request = "request" in signature.parameters

    def operation(request: HttpRequest, **values: Any) -> HttpResponse:
        result = view(request, **values) if wants_request else view(**values)
        return result if isinstance(result, HttpResponse) else envelope.success(result)

    parameters = list(signature.parameters.values())
    if not wants_request:
        parameters.insert(0, inspect.Parameter("request", inspect.Parameter.POSITIONAL_OR_KEYWORD))
    operation.__dict__["__signature__"] = signature.replace(parameters=parameters)
    operation.__doc__ = view.__doc__
    return operation
