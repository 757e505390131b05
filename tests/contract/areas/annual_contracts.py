from tests.contract.roles import BUYERS, MANAGERS, READS, WRITES

ROUTES = [
    ("GET", "annualContract", f"{READS} history listByCodeContract materialList/options", BUYERS),
    ("GET", "annualContract", "export-template", MANAGERS),
    ("POST", "annualContract", f"{WRITES} import", MANAGERS),
]
HINTS = {"ContractLine": {"rate": "0.13"}}
