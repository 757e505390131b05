from typing import Any

from pydantic import create_model

from core.crud.lens import Record
from core.crud.schemas import documented_as, form_schema, record_schema
from core.http.access import any_of
from core.http.routes import Routes
from modules.changes import publishing, terms
from modules.changes.resources import changes
from modules.projects import drafting, papers
from modules.projects.api import ProjectDraft
from modules.projects.resources import projects

# Clients that follow a project's own statuses send 3 to publish.
LAST_MODE = 3

routes = Routes("projectChange")

_wires = [drafting.RATES if name == terms.RATES else projects.fields[name].wire for name in terms.ALTERABLE]
_beside_the_form: dict[str, Any] = {
    "status": documented_as({"enum": [papers.SAVE, papers.PUBLISH, LAST_MODE]}),
    **{wire: (ProjectDraft.model_fields[wire].annotation, ProjectDraft.model_fields[wire]) for wire in _wires},
}
ChangeDraft: Any = create_model("ChangeDraft", __base__=form_schema(changes), **_beside_the_form)


@routes.post("submit", any_of(publishing.KEY), gives=record_schema(changes))
def submit(body: ChangeDraft) -> Record:
    """Takes the project's fields as they should become. `status` 1 saves a draft, and 2 or 3 sends it for review."""
    return papers.submit(changes, body.sent(), publishing.PUBLISH, last_mode=LAST_MODE, complete=terms.read)
