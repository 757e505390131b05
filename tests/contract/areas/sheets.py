from tests.contract.roles import USERS

ROUTES = [("GET", "job", "recent detail file", USERS)]
