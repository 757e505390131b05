from datetime import timedelta, timezone

import pytest

from tests.support.calendar import START
from tests.support.world import requisition_line


@pytest.mark.parametrize("hours", [-23.5, -16, 0, 16, 23.5])
def test_a_time_is_the_same_instant_under_any_offset(world, hours):
    line = requisition_line(world.buyer, 1)
    written = START.astimezone(timezone(timedelta(hours=hours))).isoformat(" ")
    assert [row["id"] for row in world.buyer.records("purchaseMaterial", createTime_equal=written)] == [line.pk]


@pytest.mark.parametrize(
    "written", ["2999-12-31 23:59:59-23:59", "9999-12-31 23:59:59-23:59", "0001-01-01 00:00+23:00"]
)
def test_an_offset_cannot_carry_a_time_out_of_range(world, written):
    assert "年份超出范围" in world.buyer.try_get("purchaseMaterial/page", createTime_equal=written).refusal(400)
