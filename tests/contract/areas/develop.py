from tests.contract.roles import PLATFORM, READS, WRITES

ROUTES = [
    ("GET", "blade-develop/datasource", f"{READS} history select tables", PLATFORM),
    ("POST", "blade-develop/datasource", f"{WRITES} test-connection", PLATFORM),
    ("GET", "blade-develop/code", f"{READS} history suggest", PLATFORM),
    ("POST", "blade-develop/code", f"{WRITES} copy columns preview gen-code", PLATFORM),
]
HINTS = {
    "DataSource": {"driver": "org.sqlite.JDBC", "url": "jdbc:sqlite:absent.sqlite3"},
    "CodeModule": {
        "service": "samples",
        "module": "samples",
        "api_path": "modules",
        "web_path": "refine-app/src/features",
        "details": [],
        "columns": [],
    },
}
