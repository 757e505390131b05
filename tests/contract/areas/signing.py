from tests.contract.roles import MANAGERS, USERS

KEEPERS = MANAGERS | {"supplierAdmin"}
ROUTES = [
    ("GET", "signing", "holders identity", KEEPERS),
    ("GET", "signing", "authority", USERS),
    ("POST", "signing", "upload-seal draw-seal issue upload-key register", KEEPERS),
]
