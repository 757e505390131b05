"""What each side may do to a question, and when."""

from core.kernel import clock
from core.kernel.text import tr
from core.meta.resource import Action
from modules.questions.models import Direction, Question, QuestionStanding


def _unless_awaited(question: Question, doing: str) -> str | None:
    if question.standing == QuestionStanding.ANSWERED:
        return tr("该质疑已答疑，不能{doing}", doing=tr(doing))
    if question.standing == QuestionStanding.EXPIRED:
        return tr("该质疑已于 {time} 超时失效，不能{doing}", time=clock.show(question.valid_until), doing=tr(doing))
    return None


def _can_edit(question: Question) -> str | None:
    return _unless_awaited(question, "修改") if question.direction == Direction.ASKED else tr("不能修改对方提出的质疑")


def can_withdraw(question: Question) -> str | None:
    if question.direction == Direction.RECEIVED:
        return tr("不能撤回对方提出的质疑")
    return _unless_awaited(question, "撤回") if question.answer_time else None


def _can_answer(question: Question) -> str | None:
    return (
        tr("我方提出的质疑应由对方答疑")
        if question.direction == Direction.ASKED
        else _unless_awaited(question, "再答复")
    )


def _can_clear(question: Question) -> str | None:
    if question.direction == Direction.ASKED or question.is_cleared:
        return tr("该质疑不在答疑列表中")
    return tr("该质疑还在等待答疑，不能删除") if question.standing == QuestionStanding.AWAITED else None


EDIT = Action("edit", "编辑", keys=["question_edit"], guard=_can_edit)
ANSWER = Action("answer", "答疑", keys=["answer_edit"], guard=_can_answer)
CLEAR = Action("clear", "删除", keys=["answer_delete"], guard=_can_clear)
