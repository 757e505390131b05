from tests.contract.roles import BUYERS, MANAGERS, READS, WRITES

ROUTES = [
    ("GET", "productLibrary", f"{READS} history", BUYERS),
    ("POST", "productLibrary", WRITES, BUYERS),
    ("GET", "productType", f"{READS} history", BUYERS),
    ("POST", "productType", WRITES, MANAGERS),
]
