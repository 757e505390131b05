from typing import Annotated, Any

from pydantic import create_model
from typing_extensions import TypedDict

from core.crud.schemas import Submitted, members_for
from core.meta import kinds
from modules.questions.models import Reading
from modules.questions.resources import questions

WORDING = ["title", "valid_until", "content"]
ASKING = ["topic", "project", *WORDING]
_SUPPLIER = (Annotated[int | None, kinds.Id("供应商", required=False)], None)

NewQuestion: Any = create_model(
    "NewQuestion", __base__=Submitted, supplierId=_SUPPLIER, answerId=_SUPPLIER, **members_for(questions, ASKING)
)
QuestionUpdate: Any = create_model(
    "QuestionUpdate",
    __base__=Submitted,
    id=(Annotated[int, kinds.Id("数据")], ...),
    version=(Annotated[int | None, kinds.Id("版本", required=False)], None),
    status=(Annotated[int | None, kinds.Choice("质疑查阅", choices=Reading, required=False)], None),
    **members_for(questions, [*WORDING, "answer"]),
)


class Addressee(TypedDict):
    id: int
    name: str
    hasQuoted: bool
