import pytest

from core.documents import worker
from core.documents.faults import Unusable
from core.documents.orders import Limits, Order, Outcome

VALUES = {"name": "示例", "blank": "", "party": {"name": "甲公司"}, "rows": [{"no": "1"}, {"no": "2"}]}
KNOWN = ["name", "blank", "party.name", "rows[]", "rows[].no"]


@pytest.fixture
def fill(tmp_path, monkeypatch):
    """The worker's work, without the cost of a process."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FONTCONFIG_FILE", "")

    def carry_out(template, libreoffice="", **values):
        outcome = Outcome()
        try:
            worker.carry_out(template, Order(VALUES | values, KNOWN, Limits(), libreoffice), outcome)
        except Unusable as fault:
            outcome.faults.append(fault.note)
        return outcome

    return carry_out
