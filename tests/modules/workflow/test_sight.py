"""A reviewer sees the subject of their task, even outside their data scope, and nothing more."""

import pytest

from tests.support.caller import JPEG
from tests.support.inquiry import Inquiry, typed_line
from tests.support.reviews import AWARD, PUBLICATION, agree, only_task, progress, reject, staff, try_hand_over
from tests.support.world import holder_of, role

OWN_PROJECTS = {"resource": "project", "type": 2, "column": "createUser"}
BUYERS_KEYS = ("project_view", "project_edit", "project_publish", "final_view", "final_edit", "purchaseorder_view")


@pytest.fixture(params=["no keys", "own rows only"])
def reviewer(request, world, panel):
    if request.param == "no keys":
        return panel.first
    reviewer = holder_of(role("work_todo_handle", "work_done_detail", *BUYERS_KEYS, scopes=[OWN_PROJECTS]))
    staff(world.admin, PUBLICATION, [reviewer, panel.twin])
    staff(world.admin, AWARD, [reviewer, panel.twin], [panel.second], [panel.third])
    return reviewer


def readable(who, project_id):
    reads = {
        "project": ("project/detail", {"id": project_id}),
        "comparison": ("productSupplierQuoted/comparison", {"projectId": project_id}),
        "awards": ("determineSupplier/detail", {"projectId": project_id}),
        "events": ("project/events", {"id": project_id}),
        "history": ("project/history", {"id": project_id}),
        "orderable": ("purchaseOrder/orderable", {"projectId": project_id}),
    }
    statuses = {name: who.try_get(path, **query).status for name, (path, query) in reads.items()}
    assert set(statuses.values()) <= {200, 403, 404}
    return {name for name, status in statuses.items() if status == 200}


def lists_nothing(who):
    answer = who.try_get("project/page")
    return answer.status == 403 or answer.data["records"] == []


def test_before_publication_the_project_and_never_its_bids(world, publication_flow, reviewer, submit):
    drawing, photo = world.buyer.upload(), world.buyer.upload("样品.jpg", JPEG)
    inquiry = submit(lines=[{**typed_line("10"), "samplePhoto": [photo]}], enclosure=[drawing])
    seen = inquiry.detail(reviewer)
    assert readable(reviewer, inquiry.id) == {"project"}
    assert (len(seen["productList"]), len(seen["projectSupplierList"]), seen["actions"]) == (1, 3, [])
    assert [reviewer.download(file).status for file in (drawing, photo)] == [200, 200]
    assert reviewer.get("project/meta")["code"] == "project"
    assert lists_nothing(reviewer)

    agree(reviewer)
    world.a.post("projectSupplier/accept", projectId=inquiry.id)
    bid_file = world.a.upload()
    inquiry.quote(world.a, "4321.87", files=[bid_file])
    inquiry.close().award((0, world.a, "10"))
    assert readable(reviewer, inquiry.id) == {"project"}
    assert not inquiry.detail(reviewer).keys() & {"projectSupplierList", "quotedCount", "pendingCount", "unPushCount"}
    assert (reviewer.download(bid_file).status, world.buyer.download(bid_file).status) == (404, 200)


def test_an_award_with_its_bids_and_no_other_project(world, travel, award_flow, reviewer):
    other, inquiry = Inquiry(world, travel), Inquiry(world, travel)
    files = {each: world.a.upload() for each in (other, inquiry)}
    for each, file in files.items():
        each.quote(world.a, "1", files=[file])
    assert readable(reviewer, inquiry.id) == set()
    reasons = world.buyer.upload()
    inquiry.close().award((0, world.a, "10"), determineEnclosure=[reasons])

    assert (readable(reviewer, inquiry.id), readable(reviewer, other.id)) == (
        {"project", "comparison", "awards"},
        set(),
    )
    for path in ("productSupplierQuoted/comparison", "determineSupplier/detail"):
        assert reviewer.get(path, projectId=inquiry.id) == world.buyer.get(path, projectId=inquiry.id)
    assert [reviewer.download(file).status for file in (reasons, files[inquiry], files[other])] == [200, 200, 404]
    for ids in ([inquiry.id, other.id], [other.id, inquiry.id]):
        assert other.detail()["name"].encode() not in reviewer.try_get("project/detail", id=ids).content
    assert lists_nothing(reviewer)

    writes = [
        ("determineSupplier/save", inquiry.determination()),
        ("project/fail", {"id": inquiry.id, "endReason": "否"}),
    ]
    assert {reviewer.try_post(*write).status for write in writes} <= {403, 404}


def test_it_begins_with_the_task_and_ends_unless_one_decided_it(world, panel, award_flow, awarded):
    inquiry = awarded()
    task = only_task(panel.first)

    def seeing():
        return {name for name, who in vars(panel).items() if readable(who, inquiry.id)}

    assert seeing() == {"first", "twin"}
    assert try_hand_over(panel.first, task, panel.spare).status == 200
    assert seeing() == {"spare", "twin"}
    agree(panel.spare)
    assert seeing() == {"spare", "second"}
    assert not progress(panel.twin, task)["isSubjectLent"]


def test_it_ends_when_the_subject_is_no_longer_what_was_reviewed(world, panel, award_flow, awarded):
    inquiry = awarded("1")
    reject(panel.first)
    assert readable(panel.first, inquiry.id) == set()
    inquiry.award((0, world.a, "1"))
    agree(panel.twin)
    assert (readable(panel.first, inquiry.id), len(readable(panel.twin, inquiry.id))) == (set(), 3)
    inquiry.reject(world.a)
    assert readable(panel.twin, inquiry.id) == set()
    inquiry.award((0, world.a, "1"))
    agree(panel.first)
    assert (len(readable(panel.first, inquiry.id)), readable(panel.twin, inquiry.id)) == (3, set())
    inquiry.reject(world.a)
    assert inquiry.try_fail().status == 200
    assert readable(panel.first, inquiry.id) == set()


def test_a_hidden_column_stays_hidden(world, panel, publication_flow, submit):
    limited = {**OWN_PROJECTS, "visible_fields": "name,productList"}
    reviewer = holder_of(role("work_todo_handle", "project_view", scopes=[limited]))
    staff(world.admin, PUBLICATION, [reviewer])
    assert set(submit().detail(reviewer)) == {"id", "version", "actions", "name", "productList"}


def test_progress_is_for_those_with_a_part_in_it_or_sight_of_its_subject(world, panel, publication_flow, submit):
    inquiry, task = submit(), only_task(panel.first)
    reads = {
        f"blade-flow/process/{name}": {"processInstanceId": task["processInstanceId"]}
        for name in ("detail", "history-flow-list", "diagram-view")
    }
    reads["blade-flow/process/business-detail"] = {"category": PUBLICATION, "businessId": inquiry.id}
    for status, viewers in {
        200: [world.buyer, panel.first, world.manager, world.admin, holder_of(role("flow_follow_view"))],
        404: [world.buyer2, panel.second, world.a, world.foreign_admin],
    }.items():
        assert {who.try_get(path, **query).status for who in viewers for path, query in reads.items()} == {status}
