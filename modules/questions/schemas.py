from typing import Annotated, Any

from pydantic import Field, create_model
from typing_extensions import TypedDict

from core.crud.schemas import Submitted, SubmittedFor, members_for
from core.meta import kinds
from modules.questions.models import Reading
from modules.questions.resources import questions

WORDING = ["title", "valid_until", "content"]
ASKING = ["topic", "project", *WORDING]


class _Addressed(Submitted):
    supplier_id: Annotated[int | None, kinds.Id("供应商", required=False)] = Field(None, alias="supplierId")
    answer_id: Annotated[int | None, kinds.Id("供应商", required=False)] = Field(None, alias="answerId")


class _Marked(SubmittedFor):
    status: Annotated[int | None, kinds.Choice("质疑查阅", choices=Reading, required=False)] = None


NewQuestion: Any = create_model("NewQuestion", __base__=_Addressed, **members_for(questions, ASKING))
QuestionUpdate: Any = create_model("QuestionUpdate", __base__=_Marked, **members_for(questions, [*WORDING, "answer"]))


class Addressee(TypedDict):
    id: int
    name: str
    hasQuoted: bool
