from tests.contract.roles import BUYERS, MANAGERS, READS, SUPPLIERS, WRITES

ORDERING = "saveReqPurchaseOrder saveReqPurchaseOrderUnPush autoSaveReqPurchaseOrder autoOffSaveReqPurchaseOrder"
NAMED_READS = "getReqOrderList getReqOrderListAndContract getReqOrderDetail getActOrderDetail"
ROUTES = [
    ("GET", "requisitionPurchase", f"{READS} history export-template listHaveMaterial getBySrpId", BUYERS),
    ("GET", "requisitionPurchase", "purchaseMaterialVOList/options", BUYERS),
    ("POST", "requisitionPurchase", f"{WRITES} import", BUYERS),
    ("GET", "purchaseMaterial", f"{READS} history trace backMaterial", BUYERS),
    ("GET", "purchaseMaterial", "getOrderMaterial getAnnualMaterial getOfflineMaterial", BUYERS | SUPPLIERS),
    ("GET", "purchaseMaterial", "buyers", MANAGERS),
    ("POST", "purchaseMaterial", f"{WRITES} accept reject negotiate terminate restore saveTerms", BUYERS),
    ("POST", "purchaseMaterial", "assign", MANAGERS),
    ("GET", "purchaseOrder", f"{READS} {NAMED_READS}", BUYERS | SUPPLIERS),
    ("GET", "purchaseOrder", "history orderable erpInUse", BUYERS),
    ("POST", "purchaseOrder", f"{ORDERING} submit againPush", BUYERS),
    ("POST", "purchaseOrder", "remove orderBack orderBackDown", MANAGERS),
    ("GET", "accept", f"{READS} history", BUYERS),
    ("POST", "accept", WRITES, BUYERS),
]
HINTS = {"RequisitionLine": {"buyer": None}}
