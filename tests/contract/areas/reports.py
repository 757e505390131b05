from tests.contract.roles import BUYERS, USERS

ROUTES = [
    ("GET", "dashboard", "home", USERS),
    ("GET", "dataReport", "getDataReportList exportDataReport choices spend", BUYERS),
]
