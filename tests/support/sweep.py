"""Everything that one user can read: every GET route, asked about every row that it could answer for."""

import io
import zipfile

from core.files.models import StoredFile
from core.http.gateway import is_open
from core.identity.actors import actor_for
from core.identity.models import Menu
from core.meta import kinds, registry
from core.site.api import declared
from modules.projects.models import Project
from modules.quoting.models import QuoteRevision
from tests.support.caller import DOWNLOAD


def sweep(caller, *, but_for=()):
    """{call: the text of its answer}, refusals included. `but_for` are the beginnings of paths to leave out."""
    answers, shut = {}, set()
    for path, query in calls():
        if path not in shut and not path.startswith(but_for):
            answer = caller.try_get(path, **query)
            answers[f"{path} {query}"] = text_of(answer)
            if _is_shut_whatever_is_asked(path, answer):
                shut.add(path)
    return answers


def _is_shut_whatever_is_asked(path, answer):
    """The gateway refuses these before the view runs, and reads the query only for a loan or a ticket."""
    if answer.status not in (401, 403):
        return False
    gateway = next(route.gateway for route in declared if route.path == path)
    if gateway.access.is_public or gateway.access.is_part_of_signing_in or gateway.access.lent:
        return False
    credential = vars(answer.response.wsgi_request).get("credential")
    return not credential or not is_open(actor_for(credential.user), gateway.access.keys, f"/api/{path}")


def places(answers, *secrets):
    return [call for call, text in answers.items() if any(secret in text for secret in secrets)]


def calls():
    by_path = {resource.path: resource for resource in registry.resources()}
    projects = _ids(Project)
    for route in declared:
        # The first is an image of random letters, and the second is the same for everyone.
        if route.method != "GET" or route.path in ("blade-auth/oauth/captcha", "openapi.json"):
            continue
        stem, _, verb = route.path.rpartition("/")
        resource = by_path.get(stem)
        if route.path == DOWNLOAD:
            queries = [{"id": pk} for pk in _ids(StoredFile)]
        elif resource and verb in ("detail", "history"):
            # Dictionaries and menus have many rows, which their lists give whole, and no project writes to them.
            queries = [
                {"id": pk} for pk in _ids(resource.model)[: 1 if "dict" in stem or resource.model is Menu else None]
            ]
        elif resource and verb == "options":
            queries = [{"field": f.wire} for f in resource.fields.values() if isinstance(f.kind, kinds.Ref)]
        elif resource and verb in ("list", "page", "export", "tree", "meta"):
            queries = [{"size": 500}]
        elif route.path == "productSupplierQuoted/receipt":
            revisions = QuoteRevision._base_manager.values_list("pk", "project")
            queries = [{"id": pk, "projectId": project} for pk, project in revisions]
        else:
            queries = [{"id": pk, "projectId": pk, "code": "invoice_rate"} for pk in projects]
        yield from ((route.path, query) for query in queries)


def _ids(model):
    return list(model._base_manager.order_by("pk").values_list("pk", flat=True))


def text_of(answer):
    content = answer.content
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as workbook:
            content = b"".join(map(workbook.read, workbook.namelist()))
    return f"{answer.response.headers} {content.decode(errors='replace')}"
