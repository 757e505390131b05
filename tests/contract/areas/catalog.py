from tests.contract.roles import ADMINS, BUYERS, MANAGERS, READS, USERS, WRITES

ROUTES = [
    ("GET", "productLibrary", f"{READS} history export-template", BUYERS),
    ("POST", "productLibrary", f"{WRITES} import-product", BUYERS),
    ("GET", "productType", f"{READS} history", BUYERS),
    ("POST", "productType", f"{WRITES} save", MANAGERS),
    ("GET", "materialType/materialtype", f"{READS} history tree export-template", MANAGERS),
    ("GET", "materialType/materialtype", "getMaterialType", USERS),
    ("POST", "materialType/materialtype", f"{WRITES} import", MANAGERS),
    ("GET", "bladeNccUser/nccuser", f"{READS} history export-template", MANAGERS),
    ("POST", "bladeNccUser/nccuser", f"{WRITES} import", MANAGERS),
    ("POST", "blade-user", "submitMaterial updateMaterial", ADMINS),
]
HINTS = {"ErpPerson": {"user": None}, "MaterialCategory": {"buyers": list}}
