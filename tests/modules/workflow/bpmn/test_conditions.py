import operator
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.kernel.errors import Conflict, Invalid
from modules.workflow.bpmn import read
from tests.modules.workflow.bpmn.drawing import deploy, draw, guarded, refusal, reviewers, seeded

VALUES = {"amount": Decimal("50000.10"), "lineCount": 3, "isUrgent": True, "region": "华东"}


def holds(condition, **values):
    return reviewers(deploy(guarded(condition)), **VALUES | values) == "A B"


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("${amount > 50000}", "${amount>50000.1}"),
        ("#{amount == 50000.1}", "#{amount == 50000.100000000000000000000000000001}"),
        ("${ amount ge 5e4\n\tand lineCount lt 4 }", "${amount le 5e4 or lineCount ne 3}"),
        ("${50000 < amount}", "${-1 >= amount}"),
        ("${amount gt '9'}", '${lineCount eq "30"}'),
        ("${lineCount < amount}", "${(amount) <= lineCount}"),
        ("${isUrgent}", "${!isUrgent}"),
        ("${isUrgent == 'true'}", "${not (isUrgent != false)}"),
        ("${isUrgent || lineCount > 5 && amount < 0}", "${(isUrgent || lineCount > 5) && amount < 0}"),
        ("${region == '华东'}", "${region == '华东 '}"),
        (r"${region != 'a\'}&&b'}", "${region == ''}"),
        ("${region != null}", "${amount == null}"),
        ("${true}", "${false}"),
        ("=amount > 50000", "= lineCount = 4"),
        ('= region = "华东" and not(amount < 1)', "=not(isUrgent) or lineCount != 3"),
        ("amount > 50000", "amount < 50000"),
    ],
)
def test_conditions_as_people_write_them(true, false):
    assert holds(true)
    assert not holds(false)


def test_text_that_spells_a_number_is_compared_as_text():
    assert holds("${region == '01'}", region="01")
    assert not holds("${region == '01'}", region="1")


def test_an_empty_field_equals_only_null():
    conditions = ["amount == null", "amount != 1", "amount == 1", "amount < 1", "amount >= 1"]
    assert [holds(each, amount=None) for each in conditions] == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("condition", "reason"),
    [
        ("${rules.isLarge(amount)}", "方法或函数 rules.isLarge()"),
        ("${variables:get(amount) > 1}", "方法或函数 variables:get()"),
        ("=count(lines) > 1", "方法或函数 count()"),
        ("${''.getClass()}", "「.getClass」"),
        ("${order.amount > 1}", "属性 order.amount"),
        ("${amount * 2 > 1}", "「*」"),
        ("${amount > 1 ? true : false}", "「?」"),
        ("${empty region}", "「empty」"),
        ("=amount in [1..5]", "「in」"),
        ("${amount ＞ 1}", "「＞」"),
        ("${amount > 50,000}", "「,」"),
        ("${amount > 5万}", "「5万」"),
        ("${amount > 1e999999999}", "「1e999999999」"),
        ("${1 < amount < 5}", "「<」"),
        ("${isUrgent} && ${amount > 1}", "「}」"),
        ("${region == '华东}", "「'」"),
        (r"${region == 'a\n'}", r"「'a\n'」"),
        ("${amount = 1}", "请写 =="),
        ("${amount >= }", "不完整"),
        ("${(isUrgent}", "不完整"),
        ("${}", "不完整"),
        ("${amount > 1", "应以 } 结尾"),
        ("${1}", "不是条件"),
        ("${1 == 1}", "应是字段"),
        ("${!amount > 1}", "应是字段"),
        ("${region > 'a'}", "> 只能用来比较数字"),
        pytest.param("(" * 400 + "isUrgent" + ")" * 400, "嵌套不能超过 20 层", id="brackets"),
        pytest.param("!" * 900 + "isUrgent", "嵌套不能超过 20 层", id="negations"),
        pytest.param("isUrgent || " * 100 + "true", "不能超过 1000 个字符", id="length"),
        ("${amout > 1}", "没有字段 amout。可用的字段有：amount（金额）、lineCount（行数）"),
        ("${region == 华东}", "没有字段 华东"),
        ("${amount}", "amount（金额）是数字"),
        ("${amount == '很多'}", "amount（金额）是数字"),
        ("${isUrgent == 1}", "isUrgent（加急）只能判断是否等于 true 或 false"),
        ("${region == 1}", "region（地区）是文本"),
        ("${region > '1'}", "region（地区）是文本"),
        ("${amount == region}", "不能这样比较"),
        ("${isUrgent < isUrgent}", "不能这样比较"),
    ],
)
def test_a_bad_condition_is_refused_with_its_place_and_cause(condition, reason):
    message = refusal(guarded(condition))
    assert "sequenceFlow「g-B」（g → B）" in message
    assert reason in message


@pytest.mark.parametrize(
    ("expression", "reason"),
    [
        ('<conditionExpression language="groovy">amount > 1</conditionExpression>', "脚本（groovy）"),
        ('<conditionExpression v:resource="rule.js"/>', "脚本（rule.js）"),
        ("<conditionExpression>true<b/> and false</conditionExpression>", "只能有文字"),
        ("<conditionExpression>true</conditionExpression>" * 2, "只能有一个"),
    ],
)
def test_a_condition_is_one_plain_expression(expression, reason):
    assert reason in refusal(draw("start A end", inside={"A-end": expression}))


def test_a_category_without_fields_says_so():
    with pytest.raises(Invalid, match="没有可用于条件的字段"):
        read(guarded("${amount > 1}")).check([], 2)


def test_one_field_cannot_be_two_types():
    assert "字段 amount 与类型不符" in refusal(guarded("${amount > 1 || amount == 'x'}"))


@pytest.mark.parametrize("values", [{"isUrgent": True}, {"isUrgent": True, "amount": "60000"}])
def test_a_missing_or_mistyped_value_stops_the_route_rather_than_skip_a_reviewer(values):
    with pytest.raises(Conflict, match=r"exclusiveGateway「g」.*字段 amount"):
        deploy(guarded("${isUrgent && amount > 50000}")).route(values)


SPELLINGS = {
    operator.eq: ["==", "eq"],
    operator.ne: ["!=", "ne"],
    operator.lt: ["<", "lt"],
    operator.le: ["<=", "le"],
    operator.gt: [">", "gt"],
    operator.ge: [">=", "ge"],
}
NUMBERS = st.sampled_from(["-1", "0", "0.1", "0.10", "0.3", "2", "50000"])
OR, AND, ATOM = range(3)


@st.composite
def expressions(draw, depth=3):
    """Its text with no more brackets than it needs, how tightly it binds, and what it means."""

    def part(binding):
        text, binds, meaning = draw(expressions(depth - 1))
        return (text if binds >= binding else f"({text})"), meaning

    kind = draw(st.sampled_from(["compare", "urgent", *(["and", "or", "not"] * 2 if depth else [])]))
    if kind == "urgent":
        return "isUrgent", ATOM, lambda values: values["isUrgent"]
    if kind == "compare":
        name, number = draw(st.sampled_from(["amount", "lineCount"])), draw(NUMBERS)
        test = draw(st.sampled_from(list(SPELLINGS)))
        sign, literal = draw(st.sampled_from(SPELLINGS[test])), draw(st.sampled_from([number, f"'{number}'"]))
        if draw(st.booleans()):
            return f"{literal} {sign} {name}", AND, lambda values: test(Fraction(number), Fraction(values[name]))
        return f"{name} {sign} {literal}", AND, lambda values: test(Fraction(values[name]), Fraction(number))
    if kind == "not":
        text, meaning = part(ATOM)
        return draw(st.sampled_from(["!", "not "])) + text, ATOM, lambda values: not meaning(values)
    binding, signs, join = (AND, ["&&", "and"], all) if kind == "and" else (OR, ["||", "or"], any)
    (left, first), (right, second) = part(binding), part(binding)
    return (
        f"{left} {draw(st.sampled_from(signs))} {right}",
        binding,
        lambda values: join([first(values), second(values)]),
    )


SUBJECTS = st.fixed_dictionaries(
    {"amount": NUMBERS.map(Decimal), "lineCount": st.integers(-2, 3), "isUrgent": st.booleans()}
)


@seeded
@given(expressions(), SUBJECTS)
def test_any_condition_routes_as_a_reference_evaluates_it(expression, values):
    text, _, meaning = expression
    assert holds(f"${{{text}}}", **values) == meaning(values)
    # With the rejection as the default, the reader must see that these two leave no agreed subject out.
    split = draw("start A g", f"g B end: pass && ({text})", f"g C end: pass && !({text})", "g A: default")
    try:
        diagram = deploy(split)
    except Invalid as refused:
        assert f"userTask「{'C' if meaning(values) else 'B'}」" in refused.message
    else:
        assert reviewers(diagram, **values) == ("A B" if meaning(values) else "A C")
