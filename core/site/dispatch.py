"""Takes a request under /api/ to its ninja operation, which is built when it is first called.

Building them all would double the time that a process takes to start.
"""

from collections.abc import Callable, Iterable
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch, URLResolver, path
from django.urls.resolvers import RoutePattern
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI, Router
from ninja.utils import replace_path_param_notation

from core.http.routes import Declared


class ByExactPath(URLResolver):
    """Django would try the hundreds of patterns in turn."""

    def __init__(self, prefix: str, api: NinjaAPI, routes: Iterable[Declared]) -> None:
        patterns = [
            path(replace_path_param_notation(route.path), _view(api, route), name=route.path) for route in routes
        ]
        super().__init__(RoutePattern(prefix), patterns)
        self._alone = {f"{prefix}{each.pattern}": URLResolver(self.pattern, [each]) for each in patterns}

    def resolve(self, path: str) -> ResolverMatch:
        return self._alone[path].resolve(path) if path in self._alone else super().resolve(path)


def _view(api: NinjaAPI, route: Declared) -> Callable[..., HttpResponse]:
    @cache
    def built() -> Callable[..., HttpResponse]:
        router = Router()
        route.add_to(router, is_described=False)
        (view,) = router.path_operations.values()
        for operation in view.operations:
            operation.api = api
        return view.get_view()

    # As ninja's own views are: authentication checks the token when the credential is a cookie.
    @csrf_exempt
    def serve(request: HttpRequest, **parameters: str) -> HttpResponse:
        return built()(request, **parameters)

    return serve
