"""Files as other tools save them, and files that are damaged, unsafe or beyond what runs here."""

import re
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.kernel.errors import Conflict, Invalid, Refusal, TooLarge
from modules.workflow.bpmn import MOST_BYTES, decode, read
from tests.modules.workflow.bpmn.drawing import deploy, draw, refusal, reviewers, seeded, slots

SAMPLES = {path.name: path.read_text("utf-8") for path in sorted((Path(__file__).parent / "samples").iterdir())}
SAMPLE = SAMPLES["flowable-modeler.bpmn20.xml"]
PLAIN = draw("start A end")


def declaring(encoding):
    return SAMPLE.replace("UTF-8", encoding)


@pytest.mark.parametrize("name", SAMPLES)
def test_each_modelers_file_runs_the_same_flow(name):
    diagram = deploy(SAMPLES[name].encode(), slots=2)
    assert (diagram.key, diagram.name, slots(diagram)) == ("purchase", "采购审批", {"first": 1, "second": 2})
    assert [reviewers(diagram, amount=amount) for amount in (50000, 50001)] == ["first", "first second"]
    assert all(f'id="{id_}"' in diagram.xml for id_ in diagram.route({"amount": 1}).trail)
    assert any(re.match("userTask「处长审批」由第 2 级审核人办理.*directors", note) for note in diagram.notes)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(SAMPLE.encode("utf-8-sig"), id="UTF-8 with a mark"),
        pytest.param(declaring("UTF-16").encode("utf-16"), id="UTF-16"),
        pytest.param(("\ufeff" + SAMPLE).encode("utf-16-be"), id="UTF-16 that declares UTF-8"),
        pytest.param(declaring("UTF-16").encode("utf-16-le"), id="UTF-16 without a mark"),
        pytest.param(declaring("GBK").encode("gbk"), id="GBK"),
        pytest.param(declaring("gb2312").encode("gbk"), id="GB2312"),
        pytest.param(declaring("GBK").encode(), id="UTF-8 that declares GBK"),
        pytest.param(declaring("utf-16").encode(), id="UTF-8 that declares UTF-16"),
        pytest.param("\ufeff\n  " + declaring("GBK"), id="pasted text"),
    ],
)
def test_every_encoding_gives_the_same_text(content):
    assert decode(content) == read(content).xml == SAMPLE


@pytest.mark.parametrize(("encoding", "name"), [("Big5", "審批"), ("ISO-8859-1", "Prüfung"), ("windows-1252", "5 €")])
def test_other_declared_encodings(encoding, name):
    xml = f'<?xml version="1.0" encoding="{encoding}"?>' + draw("start A end", A=f'name="{name}"')
    assert read(xml.encode(encoding)).steps[0].name == name


def test_a_draft_need_only_be_bpmn():
    draft = draw("start", extra='<serviceTask id="later"/>')
    assert decode(draft) == '<?xml version="1.0" encoding="UTF-8"?>' + draft


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b" \n", "是空的"),
        (SAMPLE.encode("gbk"), "以 UTF-8 编码保存"),
        (declaring("punycode").encode("gbk"), "以 UTF-8 编码保存"),
        (SAMPLE.encode("utf-32"), "以 UTF-8 编码保存"),
        (b"PK\3\4\0\0", "bpmn20.xml"),
        (PLAIN.replace('"p"', '"\ud800"'), "以 UTF-8 编码保存"),
        (PLAIN.replace('"p"', '"&#0;"'), "不是有效的 XML"),
        ('{"childShapes": []}', "第 1 行不是有效的 XML"),
        (SAMPLE.replace("条件直接写在", "a && b "), "第 4 行不是有效的 XML.*a && b"),
        (SAMPLE[:-20], "不是有效的 XML"),
        ("<html/>", "而不是 html"),
        ("<definitions/>", "根元素应是命名空间"),
        ("<!DOCTYPE definitions>" + PLAIN, "DOCTYPE"),
        ('<!DOCTYPE d [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + PLAIN.replace('"p"', '"&b;"'), "DOCTYPE"),
        (('<!DOCTYPE d [<!ENTITY a SYSTEM "absent.txt">]>' + PLAIN).encode("utf-16"), "DOCTYPE"),
        (PLAIN.replace('"p"', '"&a;"'), "不是有效的 XML"),
        (draw(extra="<a>" * 10_000 + "</a>" * 10_000), "嵌套不能超过 50 层"),
        (PLAIN.replace("urn:vendor", "u" * 1000), "命名空间（xmlns）过长"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_is_not_safe_bpmn_is_refused_even_as_a_draft(content, reason):
    with pytest.raises(Invalid, match=reason):
        decode(content)


def test_the_size_limit_is_on_the_text_as_it_is_stored():
    largest = decode(PLAIN).ljust(MOST_BYTES)
    assert read(largest).xml == largest
    swelling = declaring("GBK").replace("条件直接写在", "长" * (MOST_BYTES // 3)).encode("gbk")
    for content in (largest + " ", swelling, draw(extra="<a/>" * 20_000)):
        with pytest.raises(TooLarge):
            decode(content)


def test_everything_unsupported_is_named_in_one_message():
    tags = ["serviceTask", "scriptTask", "task", "manualTask", "callActivity", "subProcess", "parallelGateway"]
    tags += ["inclusiveGateway", "eventBasedGateway", "boundaryEvent", "intermediateCatchEvent", "v:robotTask"]
    inside = {
        "start": "<timerEventDefinition/>",
        "A": "<extensionElements><v:taskListener/></extensionElements><multiInstanceLoopCharacteristics/>",
        "A-end": "<extensionElements><v:listeners><v:executionListener/></v:listeners></extensionElements>",
        "end": "<extensionElements><v:ioMapping><v:output/></v:ioMapping></extensionElements><errorEventDefinition/>",
    }
    extra = "".join(f'<{tag} id="x{number}"/>' for number, tag in enumerate(tags))
    message = refusal(draw("start A end", extra=extra, inside=inside, A='name="会签" v:skipExpression="${small}"'))
    named = [f"{tag.removeprefix('v:')}「x{number}」" for number, tag in enumerate(tags)]
    named += [f"userTask「会签」中的 {part}" for part in ("taskListener", "multiInstance", "skipExpression")]
    named += ["startEvent「start」中的 timerEventDefinition", "sequenceFlow「A-end」中的 executionListener"]
    named += ["endEvent「end」中的 output", "endEvent「end」中的 errorEventDefinition"]
    assert [each for each in named if each not in message] == []


def test_many_of_one_kind_do_not_crowd_out_another():
    extra = "".join(f'<serviceTask id="x{number}"/>' for number in range(500)) + '<sendTask name="通知"/>'
    assert "serviceTask「x2」、sendTask「通知」等 501 处" in refusal(draw("start A end", extra=extra))


def runs_or_is_refused(content):
    try:
        diagram = deploy(content)
    except Refusal:
        return
    assert read(diagram.xml.encode()) == diagram
    assert all(0 < len(step.name) <= 100 and 1 <= step.slot <= 5 for step in diagram.steps)
    with suppress(Conflict):
        route = diagram.route({"amount": 60000})
        assert len(route.trail) == len(set(route.trail))
        assert route.steps == [step for step in diagram.steps if step.id in route.trail]


@seeded
@given(st.sampled_from(list(SAMPLES.values())), st.integers(0, 3000), st.integers(0, 9), st.binary(max_size=4))
def test_damaged_bytes_run_or_are_refused(sample, place, length, patch):
    content = sample.encode()
    runs_or_is_refused(content[:place] + patch + content[place + length :])


@seeded
@given(st.sampled_from(list(SAMPLES.values())), st.randoms(use_true_random=False))
def test_a_rearranged_diagram_runs_or_is_refused(sample, random):
    root = ElementTree.fromstring(sample)
    process = root.find("{*}process[@id='purchase']")
    for _ in range(random.randint(1, 3)):
        element, other = random.choice(list(process)), random.choice(list(process))
        change = random.choice(["sourceRef", "targetRef", "default", "name", "id", "tag", "content", "remove"])
        if change == "tag":
            element.tag = other.tag
        elif change == "content":
            element[:] = other[:]
        elif change == "remove":
            process.remove(element)
        else:
            element.set(change, other.get(change) or other.get("id", ""))
    runs_or_is_refused(ElementTree.tostring(root))
