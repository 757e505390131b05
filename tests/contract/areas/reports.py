from tests.contract.roles import BUYERS, USERS

ROUTES = [
    ("GET", "dashboard", "home", USERS),
    ("GET", "dataReport", "getDataReportList total exportDataReport choices spend", BUYERS),
]
