from tests.contract.roles import BUYERS, READS, STAFF, USERS, WRITES

ROUTES = [
    *(("GET", path, READS, USERS) for path in ("projectChange", "projectClarify", "bidWinnerNotice")),
    *(("GET", path, "history", STAFF) for path in ("projectChange", "projectClarify", "bidWinnerNotice")),
    ("POST", "projectChange", f"{WRITES} publish", BUYERS),
    ("POST", "projectClarify", f"{WRITES} publish", BUYERS),
    ("GET", "bidWinnerNotice", "getCanBidWinnerNoticePage getNoticeInfoByProjectId", BUYERS),
    ("POST", "bidWinnerNotice", f"{WRITES} published recall", BUYERS),
]
HINTS = {"Clarification": {"publish_time": None}}
REFERRED = {
    "ProjectChange": {"project": {"state_id": "quoting"}},
    "Clarification": {"project": {"state_id": "quoting"}},
    "WinnerNotice": {"project": {"state_id": "ended"}},
}
