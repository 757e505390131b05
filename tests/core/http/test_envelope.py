from datetime import date
from decimal import Decimal

import pytest

from core.http import envelope
from tests.support.calendar import START


@pytest.mark.parametrize(
    ("part", "text"),
    [
        ({"price": Decimal("12.30"), 7: [Decimal("0.0001"), None]}, '{"price":"12.30","7":["0.0001",null]}'),
        ([Decimal("1E+2")], '["100"]'),
        ([Decimal("0E-8")], '["0.00000000"]'),
        (["PE-100 管", Decimal("1.50")], '["PE-100 管","1.50"]'),
        ([Decimal(1), date(2025, 3, 9)], '["1","2025-03-09"]'),
        ([START], '["2030-03-04 09:00:00"]'),
    ],
)
def test_a_part_that_is_encoded_early_reads_the_same(part, text):
    assert envelope.bare(envelope.encoded(part)).content == envelope.bare(part).content == text.encode()
