from tests.support.erp import erp, protocol, stand_in  # noqa: F401
