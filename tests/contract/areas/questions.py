from tests.contract.roles import BUYERS, READS, STAFF, SUPPLIERS, USERS

ROUTES = [
    ("GET", "questionAndAnswer", READS, USERS),
    ("GET", "questionAndAnswer", "history", STAFF),
    ("GET", "questionAndAnswer", "findProjectOrgInfolist", BUYERS),
    ("POST", "questionAndAnswer", "save remove", BUYERS | SUPPLIERS),
    ("POST", "questionAndAnswer", "update", USERS),
]
HINTS = {"Question": {"answer_time": None}}
