"""Deploying flows and working their tasks, through the API."""

from django.core.files.uploadedfile import SimpleUploadedFile

from fixtures.demo.flows import FOLDER
from modules.workflow import bpmn
from tests.support.caller import Answer

CHANGE, PUBLICATION, AWARD = "flow_2", "flow_4", "flow_5"
# One level below 50,000 yuan with tax, and three from there.
BY_AMOUNT = (FOLDER / "bid-process.bpmn20.xml").read_text("utf-8")


def levels(count, name="示例流程"):
    return bpmn.starter("example", name, count)


def try_upload(admin, xml, call="deploy-upload", name="flow.bpmn20.xml", **fields):
    form = {"files": SimpleUploadedFile(name, xml.encode() if isinstance(xml, str) else xml), **fields}
    return Answer(admin.client.post(f"/api/blade-flow/manager/{call}", form, headers=admin.headers))


def deploy(admin, category, xml, **fields):
    """Gives the first new definition's id."""
    return try_upload(admin, xml, category=category, **fields).data["definitionIds"][0]


def try_staff(admin, category, *slots):
    """Each slot is a list of callers."""
    reviewers = [{"slot": n, "userIds": [each.user.pk for each in slot]} for n, slot in enumerate(slots, 1)]
    return admin.try_post("blade-flow/manager/setReviewer", {"flowCategory": category, "reviewers": reviewers})


def staff(admin, category, *slots):
    return try_staff(admin, category, *slots).data


def review_by(world, reviewer, category):
    """One level. The award's category has three slots to fill, whatever its flow uses."""
    deploy(world.admin, category, levels(1))
    staff(world.admin, category, *[[reviewer]] * (3 if category == AWARD else 1))


def change_state(admin, definition, state):
    return admin.try_post("blade-flow/manager/change-state", processId=definition, state=state)


def tasks_of(reviewer):
    return reviewer.get("blade-flow/work/todo-list", size=100)["records"]


def only_task(reviewer):
    [task] = tasks_of(reviewer)
    return task


def decision(task, **verdict):
    return {**{key: task[key] for key in ("taskId", "processInstanceId", "businessId", "category")}, **verdict}


def try_agree(reviewer, task=None, **more):
    return reviewer.try_post("blade-flow/work/complete-task", decision(task or only_task(reviewer), flag="ok", **more))


def try_reject(reviewer, task=None, comment="请补充说明"):
    return reviewer.try_post("blade-flow/work/complete-task", decision(task or only_task(reviewer), comment=comment))


def agree(*reviewers, **more):
    for reviewer in reviewers:
        assert try_agree(reviewer, **more).status == 200


def reject(reviewer, **more):
    assert try_reject(reviewer, **more).status == 200


def try_cancel(admin, task, reason="提交有误"):
    body = {"processInstanceId": task["processInstanceId"], "deleteReason": reason}
    return admin.try_post("blade-flow/follow/delete-process-instance", body)


def try_withdraw(requester, task):
    body = {"processInstanceId": task["processInstanceId"], "deleteReason": "还要再改"}
    return requester.try_post("blade-flow/process/withdraw", body)


def try_hand_over(reviewer, task, colleague, comment=""):
    body = {"taskId": task["taskId"], "userId": colleague.user.pk, "comment": comment}
    return reviewer.try_post("blade-flow/work/transfer-task", body)


def try_assign(admin, task, *people):
    body = {"taskId": task["taskId"], "userIds": [each.user.pk for each in people]}
    return admin.try_post("blade-flow/follow/assign", body)


def submissions(viewer, category, subject_id):
    return viewer.get("blade-flow/process/business-detail", category=category, businessId=subject_id)


def progress(viewer, task):
    return viewer.get("blade-flow/process/detail", processInstanceId=task["processInstanceId"])
