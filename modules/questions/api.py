from typing import Any

from ninja import Query

from core.crud.lens import Lens, Record
from core.crud.schemas import record_schema
from core.http.access import any_of
from core.http.payload import ByIds
from core.http.routes import Routes
from core.kernel.errors import Forbidden
from core.kernel.text import tr
from core.meta import scoping
from modules.projects.resources import projects
from modules.projects.schemas import ByProject
from modules.questions import schemas, selectors, services
from modules.questions.models import Direction, Reading
from modules.questions.resources import questions

routes = Routes("questionAndAnswer")
Answered: Any = record_schema(questions)


@routes.post("save", any_of("question_add"), gives=Answered)
def save(body: schemas.NewQuestion) -> Record:
    """A supplier asks the buyer. The buyer names the supplier to ask by `supplierId`, or by `answerId`."""
    return Lens(questions).detail(services.ask(sent=body.sent(), supplier_id=body.supplier_id or body.answer_id).pk)


@routes.post("update", any_of(*questions.view_keys), gives=Answered)
def update(body: schemas.QuestionUpdate) -> Record:
    """`answerContent` answers, and `status` 2 marks the other side's words read. The asker may reword its question.

    `version` is the record's `revision`.
    """
    sent, is_own = body.sent(), questions.get(body.id).direction == Direction.ASKED
    rewords = any(questions.fields[name].wire in sent for name in schemas.WORDING)
    if sent.get("answerContent"):
        services.answer(pk=body.id, version=body.version, sent=sent)
    elif body.status == Reading.READ and not (is_own and rewords):
        services.mark_read(pk=body.id, version=body.version)
    else:
        (services.edit if is_own else services.answer)(pk=body.id, version=body.version, sent=sent)
    return Lens(questions).detail(body.id)


@routes.post("remove", any_of("question_delete", "answer_delete"))
def remove(query: Query[ByIds]) -> None:
    """Withdraws one's own unanswered questions, and takes settled ones of the other side's off the answer list."""
    services.remove(query.ids)


@routes.get("findProjectOrgInfolist", any_of("question_add"))
def addressees(query: Query[ByProject]) -> list[schemas.Addressee]:
    """The suppliers that the buyer can ask about this project."""
    if "participations" not in scoping.visible_names(projects):
        raise Forbidden(tr("抱歉，你无权查看项目的参与供应商"))
    parts = selectors.participants(projects.get(query.project_id)).filter(supplier__is_blacklisted=False)
    return [{"id": part.supplier_id, "name": part.supplier.name, "hasQuoted": bool(part.quote_time)} for part in parts]
