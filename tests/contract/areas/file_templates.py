from tests.contract.roles import ADMINS, READS, WRITES

ROUTES = [
    ("GET", "system/filetpl", f"{READS} history tplList", ADMINS),
    ("POST", "system/filetpl", WRITES, ADMINS),
]
HINTS = {"FileTemplate": {"sample": "technical_services"}}
