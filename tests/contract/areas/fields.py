from tests.contract.roles import ADMINS, READS

ROUTES = [
    ("GET", "field-setting", f"{READS} history entities dictionaries built-in", ADMINS),
    ("POST", "field-setting", "submit retire restore override", ADMINS),
]
HINTS = {"AddedField": {"resource": "product"}}
