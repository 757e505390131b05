"""What the names on a diagram say: of a verdict, of who does a task, and of its level."""

import re

_REJECTED = re.compile(
    r"(?i)驳回|拒绝|退回|打回|回退|否决|[不未]予?(同意|通过|批准)|审[批核]失败|作废|取消|撤销|放弃|流标"
    r"|\b(reject|declin|deny|denied|refus|disapprov|disagree|cancel|withdraw|abandon|give up|sen[dt] back|rework)\w*"
    r"|\bnot (approved?|accepted|passed|ok)\b"
)
_NOT_REJECTED = re.compile(r"(?i)(未|没有?|不|无)被?(驳回|拒绝|退回)|\bnot (rejected|declined|denied|refused)")
_APPROVED = re.compile(r"(?i)通过|同意|批准|\b(approved?|accept(ed)?|agreed?|pass(ed)?)\b")
_SAID_OF_A_REQUEST = re.compile(r"(?i)审批|审核|申请|流程|[已被]|结束|\b(request|application|approval)\b|\W")
# "Approval required?" asks about the subject, and not about a verdict.
_ASKS_IF_NEEDED = re.compile(r"(?i)[需须要]|自动|\b(need|requir|must|should|auto)")
_YES, _NO = re.compile(r"(?i)是|yes|y|true"), re.compile(r"(?i)否|no|n|false")

_REVIEWING = re.compile(r"(?i)审批|审核|复核|审查|审定|复审|终审|初审|批准|核准|review|approv")
# Weaker signs: any act of judging, and any post that judges.
_JUDGING = re.compile(
    r"(?i)[审批签核评决]|确认|[处受]理|意见|经理|主管|总监|领导|负责人|总裁|董事|主任|老板|财务|法务|委员|[部科处局组]长"
    r"|\b(review|approv|check|verif|confirm|sign|authori|validat|assess|evaluat|deci[ds]|audit|accept|process|handl"
    r"|opinion|comment|manager|director|head|lead|boss|c[efo]o\b|financ|legal|supervisor|committee)"
)
# A review that is only mentioned, as in "submit for approval".
_MENTIONED_REVIEW = re.compile(
    r"(?i)((提交|发起)(?!人)|通知|查看|\b(submit|resubmit|revise|rework|notify)\b).*|审[批核](意见|结果|单|表|[不未]通过|驳回)"
)
_SENDING_FOR_REVIEW = re.compile(r"(?i)(?<=提交|发起)审[批核]|审[批核][单表]|for (approval|review)")
_OPENING = re.compile(
    r"(?i)填[写报单]|录入|起草|编制|创建|新建|提交|发起|申请"
    r"|^(submit|fill|enter|create|prepare|draft|raise|request|apply)\b|^(initiator|applicant|requester)$"
)
_REWORKING = re.compile(
    r"(?i)调整|修改|重新|填写|补充|提交|发起|申请人|通知|告知|查看|知悉|驳回|退回"
    r"|acknowledge|revis|rework|adjust|amend|correct|submit|fill|notif|\b(inform|edit|update|modify|rejection)\b"
)
_REQUESTER = re.compile(
    r"(?i)(申请|发起|提交|经办)人(?!的?(上级|领导|主管|经理|部门))|^(initiator|applicant|requester) (?!manager)"
)
_BEING_TOLD = re.compile(r"(?i)通知|告知|查看|知悉|结果|\b(notif|inform|acknowledg|result|outcome)")

# The number of the group that matches is the level.
_LEVEL = re.compile(
    r"(?i)([一1] ?级|level ?1|first[ -]level)|([二2] ?级|level ?2|second[ -]level)|([三3] ?级|level ?3|third[ -]level)"
    r"|([四4] ?级|level ?4|fourth[ -]level)|([五5] ?级|level ?5|fifth[ -]level)"
)


def says_rejected(label: str) -> bool:
    return _verdicts_in(label) == {False}


def says_approved(label: str) -> bool:
    return _verdicts_in(label) == {True}


def says_only_rejected(label: str) -> bool:
    """驳回, but not 供应商拒绝后重选."""
    return says_rejected(label) and not _SAID_OF_A_REQUEST.sub("", _REJECTED.sub("", label))


def answers_with_rejection(question: str, answer: str) -> bool:
    """No, to "Approved?"."""
    if _ASKS_IF_NEEDED.search(question):
        return False
    question = question.replace("是否", "")
    return bool(
        (says_approved(question) and _NO.fullmatch(answer)) or (says_rejected(question) and _YES.fullmatch(answer))
    )


def sounds_like_reviewing(task_name: str) -> bool:
    return bool(_REVIEWING.search(_MENTIONED_REVIEW.sub("", task_name)))


def may_be_reviewing(task_name: str) -> bool:
    if _REQUESTER.search(task_name):
        return sounds_like_reviewing(task_name)
    return sounds_like_reviewing(task_name) or bool(_JUDGING.search(_MENTIONED_REVIEW.sub("", task_name)))


def sounds_like_requesting(task_name: str) -> bool:
    return bool(_REWORKING.search(task_name) or _OPENING.search(task_name)) and not sounds_like_reviewing(task_name)


def may_be_an_appeal(task_name: str) -> bool:
    """Of a task that follows a rejection: 总经理, but not 驳回处理."""
    return sounds_like_reviewing(task_name) or (may_be_reviewing(task_name) and not _REWORKING.search(task_name))


def is_only_requesting(task_name: str) -> bool:
    """With no sign of judging at all, so that 提交总经理审批 is left in doubt."""
    return bool(_OPENING.search(task_name)) and not _JUDGING.search(_SENDING_FOR_REVIEW.sub("", task_name))


def sounds_like_being_told(task_name: str) -> bool:
    return bool(_BEING_TOLD.search(task_name))


def level(task_name: str) -> int | None:
    """2 for 二级审批."""
    found = _LEVEL.search(task_name)
    return found.lastindex if found else None


def _verdicts_in(label: str) -> set[bool]:
    rest, rejections = _REJECTED.subn(" ", _NOT_REJECTED.sub(" ", label))
    return ({False} if rejections else set()) | ({True} if _APPROVED.search(rest) else set())
