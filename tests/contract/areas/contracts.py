from tests.contract.roles import ANYONE, BUYERS, READS, SUPPLIERS

PARTIES = BUYERS | SUPPLIERS
SIGNERS = BUYERS | {"supplierAdmin"}

# One that the supplier has had cannot be deleted.
HINTS = {"Contract": {"offer_time": None}}

ROUTES = [
    ("GET", "contract", f"{READS} pdf", PARTIES),
    ("GET", "contract", "history events getCanContractSupplerList kinds payments", BUYERS),
    ("GET", "contract", "signer", SIGNERS),
    ("POST", "contract", "submit remove submitReview recall archive", BUYERS),
    ("POST", "contract", "sign assistant/begin", SIGNERS),
    ("GET", "contract", "assistant/download", ANYONE),
    ("POST", "contract", "assistant/upload", ANYONE),
    ("POST", "contract", "decline", {"supplierAdmin"}),
    ("POST", "contract", "verify", PARTIES),
]
