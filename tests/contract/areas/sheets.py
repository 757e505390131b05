from tests.contract.roles import BUYERS, STAFF, SUPPLIERS, USERS

ROUTES = [
    ("GET", "job", "recent detail file", USERS),
    ("GET", "project/productList", "export-template", BUYERS),
    ("POST", "project/productList", "read", BUYERS),
    ("GET", "product", "exportWinSupplier", STAFF),
    ("GET", "determineSupplier", "exportWinBidResult", STAFF | SUPPLIERS),
    ("GET", "productSupplierQuoted", "exportQuotedPriceComparison exportQuotedPriceDetail", STAFF),
    ("GET", "productSupplierQuoted", "exportQuotePrice", SUPPLIERS),
    ("POST", "productSupplierQuoted", "readQuotePrice uploadQuotePrice", SUPPLIERS),
]
