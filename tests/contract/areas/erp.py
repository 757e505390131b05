from tests.contract.roles import ADMINS, MANAGERS, READS, WRITES

ROUTES = [
    ("GET", "erp/connection", f"{READS} history mapping", ADMINS),
    ("POST", "erp/connection", f"{WRITES} enable disable test saveMapping", ADMINS),
    ("GET", "erp/organisation", f"{READS} history", MANAGERS),
    ("POST", "erp/organisation", WRITES, MANAGERS),
    ("GET", "erp/supplier", f"{READS} history export-template", MANAGERS),
    ("POST", "erp/supplier", f"{WRITES} import", MANAGERS),
    ("GET", "erp/sync", f"{READS} readiness", MANAGERS),
    ("GET", "requisitionPurchase", "nccSyncRequisitionPurchaseByPkOrg", MANAGERS),
]
HINTS = {"ErpConnection": {"protocol": "json", "address": "https://erp.example.com"}}
UNSTAMPED = {"erpSync"}
