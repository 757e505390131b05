from tests.contract.roles import BUYERS, MANAGERS, READS, WRITES

ROUTES = [
    ("GET", "productLibrary", f"{READS} history export-template", BUYERS),
    ("POST", "productLibrary", f"{WRITES} import-product", BUYERS),
    ("GET", "productType", f"{READS} history", BUYERS),
    ("POST", "productType", WRITES, MANAGERS),
]
