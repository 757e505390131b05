from tests.contract.roles import ADMINS, MANAGERS, READS, USERS, WRITES

REVIEWERS = MANAGERS | {"purchaser"}
UNLISTED = READS.replace("list ", "")

ROUTES = [
    ("GET", "blade-flow/model", f"{READS} history diagram download", ADMINS),
    ("POST", "blade-flow/model", f"{WRITES} save-diagram check deploy", ADMINS),
    ("GET", "blade-flow/manager", f"{READS} categories findReviewer", ADMINS),
    ("POST", "blade-flow/manager", "check-upload deploy-upload change-state delete-deployment setReviewer", ADMINS),
    ("GET", "blade-flow/follow", f"{READS} holders", ADMINS),
    ("POST", "blade-flow/follow", "delete-process-instance assign reassign", ADMINS),
    ("GET", "blade-flow/process", "resource-view", ADMINS),
    ("GET", "blade-flow/process", "detail business-detail history-flow-list diagram-view", USERS),
    ("POST", "blade-flow/process", "withdraw", USERS),
    ("GET", "blade-flow/work", "todo-list done-list colleagues", REVIEWERS),
    ("POST", "blade-flow/work", "complete-task transfer-task", REVIEWERS),
    ("GET", "blade-flow/work/todo", UNLISTED, REVIEWERS),
    ("GET", "blade-flow/work/done", UNLISTED, REVIEWERS),
]
UNSTAMPED = ["flowDefinition", "approvalInstance", "todoTask", "doneTask"]
ALIASES = {"flowModel": {"revision": "version", "lastUpdated": "updateTime"}}
