"""Each of the module's writes refuses junk in Chinese, and each answer is as the OpenAPI document says."""

from core.site.api import declared
from tests.contract.json_schema import mismatches
from tests.contract.test_junk import VALUES, spoil_each_member, with_junk
from tests.support.reviews import AWARD, BY_AMOUNT, decision, only_task


def writes(world, panel, awarded):
    """Yields (caller, path, body). The consumer makes the call, so that the next one is valid in its turn."""
    admin, first, second, spare = world.admin, panel.first, panel.second, panel.spare
    model = admin.post("blade-flow/model/submit", {"name": "定标", "modelKey": "award", "category": AWARD})["id"]
    yield admin, "model/save-diagram", {"id": model, "version": 1, "xml": BY_AMOUNT}
    yield admin, "model/check", {"category": AWARD, "xml": BY_AMOUNT}
    yield admin, "model/deploy", {"modelId": model, "category": AWARD, "flowMode": 2, "tenantIds": ["000000"]}
    yield admin, "manager/change-state", {"processId": admin.ids("blade-flow/manager")[0], "state": "active"}
    slots = [{"slot": n, "userIds": [each.user.pk]} for n, each in enumerate((first, second, panel.third), 1)]
    yield admin, "manager/setReviewer", {"flowCategory": AWARD, "reviewers": slots}
    awarded()
    yield first, "work/complete-task", decision(only_task(first), flag="ok", comment="可以")
    task = only_task(second)
    yield second, "work/transfer-task", {"taskId": task["taskId"], "userId": spare.user.pk, "comment": "出差"}
    yield admin, "follow/assign", {"taskId": task["taskId"], "userIds": [second.user.pk], "comment": "改派"}
    yield admin, "follow/reassign", {"fromUserId": second.user.pk, "toUserId": first.user.pk, "withSlots": True}
    yield world.buyer, "process/withdraw", {"processInstanceId": task["processInstanceId"], "deleteReason": "再改"}
    awarded()


def test_junk_in_each_member(world, panel, awarded):
    for caller, path, body in writes(world, panel, awarded):
        if "xml" in body:
            # Its refusals name the file format, which would be taken for a wire name.
            for junk in VALUES:
                assert list(caller.send("POST", f"blade-flow/{path}", with_junk(body, ("xml",), junk)).errors) == [
                    "xml"
                ]
        else:
            spoil_each_member(caller, f"blade-flow/{path}", body)
        caller.post(f"blade-flow/{path}", body)


def test_every_answer_is_as_described(world, panel, awarded):
    document, faults, answered = world.root.try_get("openapi.json").body, [], set()

    def check(method, path, answer):
        described = document["paths"][f"/api/{path}"][method]["responses"]["200"]["content"]["application/json"]
        faults.extend((path, *fault) for fault in mismatches(answer.body, described["schema"], document))
        answered.add(path)

    for caller, path, body in writes(world, panel, awarded):
        check("post", f"blade-flow/{path}", caller.try_post(f"blade-flow/{path}", body))
    reads = [route.path for route in declared if route.method == "GET" and route.path.startswith("blade-flow/")]
    for row in world.admin.records("blade-flow/follow"):
        query = {name: row[name] for name in ("processInstanceId", "processDefinitionId", "businessId", "category")}
        for caller in (world.admin, panel.first):
            for path in reads:
                answer = caller.try_get(path, flowCategory=AWARD, **(query if "/process/" in path else {}))
                if answer.status == 200 and answer.body:
                    check("get", path, answer)
    assert faults == []
    assert {path for path in reads if "/process/" in path or path.endswith("-list")} <= answered
