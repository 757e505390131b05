"""A template as Word or WPS saved it prints what its author saw, and a value prints as it was typed."""

import io
import shutil
import subprocess
import sys

import pypdfium2
import pytest
from PIL import Image

from core.documents import container, converting
from core.site.environment import ROOT
from tests.support.documents import docx, field, link, p, pages_of, run, table, text_of

PROOF = '<w:proofErr w:type="spellStart"/><w:bookmarkStart w:id="0" w:name="_GoBack"/>'


def lines(outcome):
    assert outcome.faults == []
    return [line for page in pages_of(outcome.pdf) for line in page]


def test_a_placeholder_is_found_however_it_was_typed_and_split(fill):
    control = f"<w:sdt><w:sdtPr/><w:sdtContent>{run('me }}')}</w:sdtContent></w:sdt>"
    typed = [
        p("{{name}}"),
        p("{", "{ na", PROOF, run("me", "<w:b/>"), " }", "}"),
        p(*"{{ name }}"),
        p("｛｛　ｎａｍｅ　｝｝"),
        p("{{\xa0na\u200bme\xa0}}"),
        p("{{ na", control),
        p("{{ blank or “示例” }}"),
        p("｛％ If name ！＝ ‘’ ％｝示例｛％ Endif ％｝"),
        p("{% if blank if blank else name %}示例{% endif %}"),
        p(f"<w:r><w:ruby><w:rt>{run('shì')}</w:rt><w:rubyBase>{run('示')}</w:rubyBase></w:ruby></w:r>", "例"),
        p("{# 备注 #}示例", run("{{ hidden }}", "<w:vanish/>")),
        p("{% if blank %}无{% elif party。name %}{{ name }}{% else %}无{% endif %}"),
    ]
    assert lines(fill(docx(*typed))) == ["示例"] * len(typed)


def test_headers_and_footers_are_filled_and_count_pages(fill):
    footer = p(field(" PA", "GE \\* MERGEFORMAT"), "/", f'<w:fldSimple w:instr="NUMPAGES">{run("9")}</w:fldSimple>')
    body = [p("一"), p("二", properties="<w:pageBreakBefore/>")]
    pdf = fill(docx(*body, header=p("{{ party.", "name }}"), footer=footer)).pdf
    assert [set(page) for page in pages_of(pdf)] == [{"甲公司", "一", "1/2"}, {"甲公司", "二", "2/2"}]


def test_a_page_number_that_wps_put_in_a_floating_box_is_centred(fill):
    place = "<wp:positionH><wp:align>center</wp:align></wp:positionH>"
    box = f'<wp:anchor xmlns:wp="wp">{place}<w:txbxContent>{p(field("PAGE"))}</w:txbxContent></wp:anchor>'
    pdf = fill(docx(p("文"), footer=p(f"<w:r><w:drawing>{box}</w:drawing></w:r>"))).pdf
    with pypdfium2.PdfDocument(pdf) as opened:
        assert opened[0].get_textpage().get_text_bounded(left=280, right=315) == "1"


def test_the_font_can_travel_inside_the_document(monkeypatch, tmp_path):
    """As on macOS and Windows. Here the converter is offered the regular weight alone, and the bold must still come."""
    code = (
        "from core.documents import converting as c, fonts, package, typesetting; import sys; "
        "document = package.read(sys.stdin.buffer.read()); typesetting.embed_font(document); "
        "fonts.BOLD = fonts.REGULAR; sys.stdout.buffer.write(c.to_pdf(document, '')[0])"
    )
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    template = docx(p(run("合同", "<w:b/>")))
    pdf = subprocess.run([sys.executable, "-c", code], input=template, stdout=subprocess.PIPE, cwd=tmp_path).stdout
    assert (text_of(pdf), b"+NotoSerifSC-Bold" in pdf, len(pdf) < 50_000) == ("合同", True, True)


@pytest.mark.parametrize("level", ["", "tr "])
def test_a_tag_takes_the_row_or_paragraph_that_it_has_to_itself(fill, level):
    rows = table([f"{{%{level}for row in rows %}}", ""], ["{{ row.no }}", "{{ name }}"], ["", f"{{%{level}endfor %}}"])
    body = [rows, p("{%p if blank %}"), p("无"), p("{% endif %}"), p("完")]
    assert text_of(fill(docx(*body)).pdf) == "1示例2示例完"
    assert lines(fill(docx(*body), rows=[])) == ["完"]


def test_a_value_stays_text_and_loses_nothing(fill):
    given = {
        "A&B <x> ]]> &amp;": ["A&B <x> ]]> &amp;"],
        "{{ 7*7 }} {% if %} {_{ <?tag 0?>": ["{{ 7*7 }} {% if %} {_{ <?tag 0?>"],
        "一\r\n二\n三": ["一", "二", "三"],
        "㐀Φ㎡😀\ufe0f𠮷": ["㐀Φ㎡[U+1F600][U+20BB7]"],
        "a\x03b\u202ec\ud800": ["a[U+0003]bc[U+D800]"],
    }
    outcome = fill(docx(p("{% for r in rows %}"), p("{{ r.no }}"), p("{% endfor %}")), rows=[{"no": n} for n in given])
    assert lines(outcome) == [line for printed in given.values() for line in printed]


def test_a_row_taller_than_a_page_is_split_and_not_cut_off(fill):
    outcome = fill(docx(table(["{{ name }}"], of_row="<w:cantSplit/>")), name="长" * 700)
    assert (text_of(outcome.pdf), outcome.pages > 1) == ("长" * 700, True)


def test_text_that_does_not_reach_the_page_is_a_fault(fill):
    outcome = fill(docx(p("正文"), p("页外的条款", properties='<w:ind w:left="-9000"/>')))
    assert [(note.message[:9], note.near) for note in outcome.faults] == [("有文字未能印入 P", "页外的条款")]


def test_a_figure_is_set_smaller_rather_than_wrapped(fill):
    figure = "99,999,999,999.99"
    filled = fill(docx(table(["{{ name }}"], [figure], width=1500)), name=f"{figure}\n含税")
    assert lines(filled) == [figure, "含税", figure]


def test_automatic_numbers_are_written_out_after_conditions(fill):
    def level(depth, form, text):
        rules = f'<w:start w:val="1"/><w:numFmt w:val="{form}"/><w:suff w:val="nothing"/><w:lvlText w:val="{text}"/>'
        return f'<w:lvl w:ilvl="{depth}">{rules}</w:lvl>'

    def item(depth, listed=1):
        return p("文", properties=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{listed}"/></w:numPr>')

    levels = (
        level(0, "chineseCountingThousand", "第%1条") + level(1, "lowerRoman", "(%2)") + level(2, "bullet", "\uf06c")
    )
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="{}"/></w:lvlOverride>'
    numbering = f'<w:abstractNum w:abstractNumId="7">{levels}</w:abstractNum>' + "".join(
        f'<w:num w:numId="{key}"><w:abstractNumId w:val="7"/>{own}</w:num>'
        for key, own in ((1, ""), (2, restart.format(10)), (3, restart.format(101)))
    )
    skipped = [p("{% if blank %}"), item(0), p("{% endif %}")]
    body = [
        item(0),
        item(1),
        item(1),
        *skipped,
        item(0),
        item(1),
        item(2),
        item(0, 0),
        item(0, 2),
        item(0, 2),
        item(0, 3),
    ]
    labels = ["第一条", "(i)", "(ii)", "第二条", "(i)", "•", "", "第十条", "第十一条", "第一百零一条"]
    assert lines(fill(docx(*body, numbering=numbering))) == [f"{label}文" for label in labels]


def test_characters_that_share_a_glyph_are_not_taken_for_lost(fill):
    assert len(text_of(fill(docx(p("{{ name }}")), name="长\u2ed3\uff5e\u301c\u2022\u2027\u2013\u2012").pdf)) == 8


def test_a_note_is_printed_or_is_a_fault(fill):
    mark = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    notes = f'<w:footnote w:id="2">{p("含运费")}</w:footnote><w:footnote w:id="3">{p("未引用")}</w:footnote>'
    assert text_of(fill(docx(p("价", mark), footnotes=notes)).pdf) == "价11含运费"
    in_cell = table(["价"]).replace(run("价"), run("价") + mark)
    assert [note.near for note in fill(docx(in_cell, footnotes=notes)).faults] == ["含运费"]


def test_a_tick_box_that_was_typed_in_a_symbol_font_stays_a_tick_box(fill):
    typed = [run("R含税 ", '<w:rFonts w:ascii="Wingdings 2"/>'), run("\uf0a8不含税", '<w:rStyle w:val="a"/>')]
    styles = '<w:style w:type="character" w:styleId="a"><w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr></w:style>'
    body = p(*typed, run("(13%)", '<w:rFonts w:ascii="Symbol"/>'))
    assert text_of(fill(docx(body, styles=styles)).pdf) == "[✓]含税□不含税(13%)"


def test_a_hidden_paragraph_or_a_comment_takes_no_number_and_a_style_takes_its_level(fill):
    level = '<w:lvl w:ilvl="{}"><w:start w:val="1"/><w:pStyle w:val="{}"/><w:lvlText w:val="{}"/></w:lvl>'
    levels = level.format(0, "a", "%1.") + level.format(1, "b", "%1.%2")
    numbering = f'<w:abstractNum w:abstractNumId="7">{levels}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>'
    style = (
        '<w:style w:type="paragraph" w:styleId="{}"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    )
    a, b = '<w:pStyle w:val="a"/>', '<w:pStyle w:val="b"/>'
    hidden = p(run("提示", "<w:vanish/>"), properties=f"{a}<w:rPr><w:vanish/></w:rPr>")
    body = [p("甲", properties=a), hidden, p("{# 备注 #}", properties=a), p("乙", properties=a), p("丙", properties=b)]
    pdf = fill(docx(*body, numbering=numbering, styles=style.format("a") + style.format("b"))).pdf
    assert text_of(pdf) == "1.甲2.乙2.1丙"


def test_a_field_prints_what_it_showed_and_warns_if_that_may_go_stale(fill):
    formula = field("= ", "@", "-1", shown="4").replace("<w:r><w:instrText>@</w:instrText></w:r>", field("NUMPAGES"))
    choices = '<w:result w:val="1"/><w:listEntry w:val="电汇"/><w:listEntry w:val="承兑"/>'
    data = f"<w:ffData><w:ddList>{choices}</w:ddList></w:ffData>"
    chosen = f'<w:r><w:fldChar w:fldCharType="begin">{data}</w:fldChar></w:r>'
    chosen += '<w:r><w:instrText>FORMDROPDOWN</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>'
    references = field("REF _Ref1 \\r \\h", shown="第二条") + field("REF _Ref1 \\h", shown="付款")
    outcome = fill(docx(p("共", formula, "页", chosen, references)))
    assert text_of(outcome.pdf) == "共4页承兑第二条付款"
    assert [(note.values["name"], note.near) for note in outcome.warnings] == [("=", "4"), ("REF", "第二条")]


def test_what_is_harmless_is_kept_as_text_and_no_address_reaches_the_converter(fill, monkeypatch):
    given, convert = [], converting._by_dxpdf
    monkeypatch.setattr(converting, "_by_dxpdf", lambda content: given.append(content) or convert(content))
    Image.new("RGB", (4, 4)).save(png := io.BytesIO(), "PNG")
    shape = '<v:shape style="width:9pt;height:9pt"><v:imagedata r:id="image" src="http://elsewhere.invalid"/></v:shape>'
    body = [
        p(f'<w:hyperlink r:id="hyperlink">{run("邮箱")}</w:hyperlink>', field('HYPERLINK "elsewhere"', shown="网址")),
        p(field("DATE", shown="某日"), '<w:r><w:sym w:font="Wingdings 2" w:char="0052"/></w:r>', "{name}𠮷"),
        p(f"<w:r><w:pict>{shape}</w:pict></w:r>"),
    ]
    links = [link("hyperlink", "mailto:a@elsewhere.invalid", external=True), link("image", "/word/media/A.png")]
    files = {"word/media/a.png": png.getvalue(), "word/extra.bin": b"elsewhere"}
    settings = '<w:mailMerge><w:query w:val="elsewhere"/></w:mailMerge>'
    outcome = fill(docx(*body, links=links, files=files, settings=settings))

    assert text_of(outcome.pdf) == "邮箱网址某日[✓]{name}[U+20BB7]"
    assert png.getvalue() in container.unpack(given[0]).values()
    assert [note.values for note in outcome.warnings] == [{"name": "DATE"}, {}, {"typed": "{name}"}, {"signs": "𠮷"}]
    assert [name for name, content in container.unpack(given[0]).items() if b"elsewhere" in content] == []


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is optional")
def test_libreoffice_converts_when_it_is_named(fill):
    pdf = fill(docx(p("{{ name }}")), libreoffice="soffice").pdf
    assert (text_of(pdf), b"NotoSerifSC" in pdf, b"Skia" in pdf) == ("示例", True, False)
