"""One cell into one value."""

from datetime import date, datetime
from decimal import Decimal

import pytest

from core.kernel.clock import ZONE
from core.kernel.errors import Invalid
from core.meta import kinds
from core.sheets import tidy
from core.sheets.cells import Figure
from core.sheets.formats import NumberFormat

TEXT, MONEY, RATE = kinds.Text("文字"), kinds.Money("金额", minimum=-100), kinds.Rate("税率")
DAY, TIME, WHOLE, SWITCH = kinds.Date("日期"), kinds.DateTime("时间"), kinds.Integer("件数"), kinds.Boolean("启用")
NINTH, AFTERNOON = date(2025, 3, 9), datetime(2025, 3, 9, 14, 30, tzinfo=ZONE)


def shown(value, code="General"):
    return Figure(value, NumberFormat(code))


def each(kind, expected, *cells):
    return [pytest.param(kind, cell, expected, id=f"{kind.widget}-{cell!a}"[:60]) for cell in cells]


@pytest.mark.parametrize(
    ("kind", "cell", "expected"),
    [
        *each(TEXT, "1001", shown(1001.0), shown(1001.0, "#,##0.00"), shown(1001.0, "0_ "), "\ufeff1001\xa0"),
        *each(TEXT, "004", "004", shown(4.0, "000")),
        *each(TEXT, "P-004", shown(4.0, '"P-"000')),
        *each(TEXT, "138-0013-8000", shown(13800138000.0, "000\\-0000\\-0000")),
        *each(TEXT, "12345", shown(12345.0, "000")),
        *each(TEXT, "123456789012345", shown(123456789012345.0)),
        *each(TEXT, "0.3", shown(0.1 + 0.2)),
        *each(TEXT, "Φ57", shown(57.0, '"Φ"General'), shown(57.0, '"Φ"@'), shown(57.0, "\\Φ#"), shown(57.0, "Φ0.##")),
        *each(TEXT, "Φ57.5", shown(57.5, '"Φ"0.0'), shown(57.5, '"Φ"G/通用格式')),
        *each(TEXT, "10.0mm", shown(10.0, '0.0"mm"')),
        *each(TEXT, "10mm", shown(10.0, 'General"mm"')),
        *each(TEXT, "¥1,001.00", shown(1001.0, "[$¥-804]#,##0.00;[Red]0")),
        *each(TEXT, "1.50", shown(1.5, "0.00")),
        *each(TEXT, "1.234", shown(1.234, "0.00"), shown(1.234, "0")),
        *each(TEXT, "-5", shown(-5.0), shown(-5.0, "0_);(0)")),
        *each(TEXT, "13%", shown(0.13, "0%")),
        *each(TEXT, "ＤＮ５０　10² ①", "ＤＮ５０　10² ①"),
        *each(MONEY, Decimal("1803.60"), shown(1803.6000000000001), "1803.6000000000001", "1,803.6", "1 803.60"),
        *each(MONEY, Decimal("1803.60"), "￥1,803.60", "1803.6元", "1.8036E+03", shown(1803.6, '"¥"#,##0.00;[Red]0')),
        *each(MONEY, Decimal("0.10"), shown(1000.1 - 1000), ".1"),
        *each(MONEY, Decimal("-12.50"), "(12.50)", "−12.5", "-¥12.5", "¥-12.5"),
        *each(MONEY, Decimal("999999998.99"), shown(999999998.99)),
        *each(RATE, Decimal("0.13"), "13%", "１３％", "0.13", shown(0.13), shown(0.13, "0%")),
        *each(RATE, Decimal(1), "100%", shown(1.0, "0%")),
        *each(WHOLE, 3, shown(3.0), "3.00", shown(3.0, '0"days"'), shown(3.0, "G/通用格式")),
        *each(
            DAY, NINTH, "2025-03-09", "2025/3/9", "2025.3.9", "2025年3月9日", "２０２５－３－９", "20250309", "45725"
        ),
        *each(DAY, NINTH, shown(45725.0), shown(45725.0, 'yyyy"年"m"月"d"日"'), shown(20250309.0)),
        *each(DAY, NINTH, shown(20250309.0, "yyyy-mm-dd")),
        *each(DAY, date(1941, 1, 24), shown(15000.0, "yyyy-mm-dd")),
        *each(WHOLE, 3, shown(3.0, '0"千克"')),
        *each(TIME, AFTERNOON, "2025/3/9 14:30", "2025-03-09T06:30:00Z", "2025/3/9 下午2:30", "2025-3-9 2:30:00 PM"),
        *each(TIME, AFTERNOON, "2025年3月9日14时30分", shown(45725.604166666, "yyyy/m/d h:mm")),
        *each(SWITCH, True, "是", True, "TRUE", shown(1.0)),
        *each(SWITCH, False, "否", False, "n", shown(0.0)),
    ],
)
def test_a_cell_is_tidied(kind, cell, expected):
    assert tidy.value(kind, cell) == expected


@pytest.mark.parametrize(
    ("kind", "cell", "cause"),
    [
        *each(TEXT, "超过 15 位", shown(1.10101199003071e17)),
        *each(TEXT, "科学计数法", "6.90123E+12", "1.38E+10"),
        *each(TEXT, "存成了日期或分数", shown(45659.0, "m-d"), shown(0.5, "# ?/?")),
        *each(TEXT, "显示成别的内容", shown(57.5, '"Φ"0'), shown(-5.0, '"Φ"0'), shown(1.0, '[=1]"男";"女"')),
        *each(MONEY, "单元格格式带有“万”", shown(3.5, '0.00"万元"'), shown(35000.0, "0!.0,万")),
        *each(RATE, "单元格格式带有“%”", shown(0.5, '0.0"%"')),
        *each(DAY, "不合常理", *(shown(typed, "yyyy-mm-dd") for typed in (2025.0, 2025.3, 202503.0, 3.9))),
        *each(DAY, "不是有效的日期", shown(20251309.0, "yyyy-mm-dd")),
        *each(TEXT, "乱码", "螺\ufffd"),
        *each(MONEY, "最多保留2位小数（填写的是 10.125）", shown(10.125, "0.00"), "10.125"),
        *each(MONEY, "最多保留2位小数", "0.000001", shown(1803.6001)),
        *each(MONEY, "必须是数字", "1,5", "1.234,56", "1 2", "10²", "3万", "$5", "5kg", "-", "NaN", "(-5)", True),
        *each(MONEY, "不能是日期", shown(45659.0, "m-d")),
        *each(MONEY, "不是百分比", "13%", shown(0.13, "0%")),
        *each(MONEY, "不能大于", "9" * 30),
        *each(RATE, "没有百分号", "13", shown(1.0)),
        *each(DAY, "分不清年、月、日", "01/02/2025", "25-3-9"),
        *each(DAY, "不是有效的日期", "2025-02-30", "2025-3", "3月9日", shown(2025.0), "2025-03-091", True),
        *each(TIME, "没有日期", shown(0.5, "h:mm"), shown(1e300, "yyyy")),
        *each(SWITCH, "只能为是或否", "也许"),
    ],
)
def test_what_is_ambiguous_or_damaged_is_refused(kind, cell, cause):
    with pytest.raises(Invalid) as raised:
        tidy.value(kind, cell)
    assert cause in raised.value.message
