from tests.contract.roles import ADMINS, BUYERS, READS, WRITES

ROUTES = [
    ("GET", "system/filetpl", f"{READS} history check preview download placeholders", ADMINS),
    ("GET", "system/filetpl", "tplList", BUYERS),
    ("POST", "system/filetpl", f"{WRITES} upload", ADMINS),
]
HINTS = {"FileTemplate": {"sample": "technical_services"}}
