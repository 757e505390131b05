"""The variables and values by which files made elsewhere speak of verdicts, requesters and reviewers."""

import re

from modules.workflow.bpmn.fields import Value

# Variables are matched in snake case, so `deptLeaderPass` ends in `_pass`.
_TRUE_IF_AGREED = re.compile(
    r"(\w+_)?(pass|passed|approved?|agreed?|accept|accepted)|(is_?)?(ok|approval|pass|approved?|agree|confirmed)"
    r"|(是否|审批|审核)?(通过|同意|批准)"
)
# The requester's own answer, read as a verdict because submitting is their way of agreeing.
_RESUBMITTING = re.compile(r"re_?(apply|submit|send)(_request)?")
_TRUE_IF_REJECTED = re.compile(r"(\w+_)?(reject|rejected|refused?|denied|declined|disagreed?)|(是否)?(驳回|拒绝)")
_NEGATED = re.compile(r"(^|_)(not?|un|non)_")
_HOLDS_VERDICT = re.compile(
    r"((audit|approve|approval|review|check|verify|pass)_?)?(outcome|result|flag|decision|verdict)"
    r"|(audit|approve|approval|review|check)(_?(status|state))?|(审批|审核)(结果|意见)"
    r"|(?!\w*(need|requir|skip))\w+_(outcome|result|decision|verdict|approval)"
)
# These could as well be a subject's fields, so they count only beside a word such as 'rejected'.
_MAY_HOLD_VERDICT = re.compile(
    r"(\w+_)?(outcome|result|flag|decision|verdict|opinion|action|approval|audit|review)"
    r"|status|state|msg|message|command|结果|意见"
)
_AGREEMENT = re.compile(
    r"ok|pass(ed)?|approved?|agreed?|accept(ed)?|(审批|审核)?已?(同意|通过|批准)|重新(申请|提交)", re.IGNORECASE
)
_REJECTION = re.compile(
    r"ng|reject(ed)?|refused?|deny|denied|declined?|disagreed?|fail(ed)?|(send|roll)?[ _]?back|return(ed)?|rework"
    r"|(not?|un|dis)[ _]?(ok|pass(ed)?|approved?|agreed?)"
    r"|(审批|审核)?[已被]?(驳回|拒绝|退回|打回|回退|否决|[不未](同意|通过|批准))",
    re.IGNORECASE,
)
_YES = re.compile(r"true|yes|y|1|是", re.IGNORECASE)
_NO = re.compile(r"false|no|n|0|否", re.IGNORECASE)

_REQUESTER = re.compile(r"(initiator|starter|applicant|requester|submitter|applyer|(apply|start)_?user)_?(id|name)?")
# What Flowable's modeler gives a task until someone is chosen.
UNCHOSEN = "$INITIATOR"
_NUMBERED_REVIEWER = re.compile(r"(?:reviewer|approver|auditor|level|slot)s?_?([1-9][0-9]?)")
_VARIABLE = re.compile(r"[$#]\{ ?(\w+) ?\}|= ?(\w+)|\$(INITIATOR)")


def names_verdict(variable: str) -> bool:
    """Whether the name alone says that this is a verdict."""
    patterns = (_TRUE_IF_AGREED, _TRUE_IF_REJECTED, _HOLDS_VERDICT, _RESUBMITTING)
    return any(pattern.fullmatch(_stem(variable)) for pattern in patterns)


def names_resubmission(variable: str) -> bool:
    return bool(_RESUBMITTING.fullmatch(snake(variable)))


def means_agreement(variable: str, value: Value) -> bool | None:
    """Whether `variable == value` says that the reviewer agreed or that they rejected. None if it says neither."""
    name, word = _stem(variable), str(value).strip()
    is_verdict = names_verdict(variable)
    if is_verdict or _MAY_HOLD_VERDICT.fullmatch(name):
        if _AGREEMENT.fullmatch(word):
            return True
        if _REJECTION.fullmatch(word):
            return False
    if is_verdict and (_YES.fullmatch(word) or _NO.fullmatch(word)):
        is_inverted = bool(_TRUE_IF_REJECTED.fullmatch(name)) != bool(_NEGATED.search(name))
        return bool(_YES.fullmatch(word)) != is_inverted
    return None


def is_requester(assignee: str, initiator: str) -> bool:
    """`initiator` is the variable in which the start event keeps the requester, if it names one."""
    variable = _variable(assignee)
    return bool(variable) and (variable == initiator or bool(_REQUESTER.fullmatch(snake(variable))))


def numbered_slot(assignee: str) -> int | None:
    """2 for `${reviewer2}`."""
    numbered = _NUMBERED_REVIEWER.fullmatch(snake(_variable(assignee) or assignee))
    return int(numbered[1]) if numbered else None


def _variable(expression: str) -> str:
    found = _VARIABLE.fullmatch(expression)
    return (found[1] or found[2] or found[3]) if found else ""


def _stem(name: str) -> str:
    """Without the level that `approved2` ends in."""
    return snake(name).rstrip("0123456789_")


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()
