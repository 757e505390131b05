import pytest

from core.kernel.errors import Invalid
from core.meta.rich_text import RichText, plain_text

BODY = RichText("正文", max_length=20)
LINK = ' target="_blank" rel="noopener noreferrer"'


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("<p>甲<strong>乙</strong> 1 &lt; 2</p>", "<p>甲<strong>乙</strong> 1 &lt; 2</p>"),
        ("<p onclick='go()' id=root class=page>甲<script>go()</script><style>*{}</style></p>", "<p>甲</p>"),
        ("甲<img src='https://example.com/seen.gif' onerror=go()><video src=a></video><iframe src=a></iframe>", "甲"),
        ("甲<svg onload=go()></svg><form action=a><input name=b></form><!-- 乙 -->", "甲"),
        ("<a href=' JaVa&#x09;script:go()'>甲</a>", f"<a{LINK}>甲</a>"),
        ("<a href='data:text/html,a'>甲</a><a href='/api/a'>乙</a>", f"<a{LINK}>甲</a><a{LINK}>乙</a>"),
        ("<a href='https://example.com/' ping=a>甲</a>", f'<a href="https://example.com/"{LINK}>甲</a>'),
        ("<p style='color:red;position:fixed;background:url(//example.com/a)'>甲</p>", '<p style="color:red">甲</p>'),
    ],
)
def test_only_formatting_is_kept_and_only_formatting_is_sent(sent, kept):
    assert BODY.clean(sent) == BODY.clean(kept) == BODY.dump(sent) == kept


@pytest.mark.parametrize(
    "blank", ["<p><br></p>", "<p>&nbsp;\u3000\u200b</p><hr>", "<script>go()</script>", "<img src=a>"]
)
def test_markup_with_no_words_is_empty(blank):
    assert RichText("正文", required=False).clean(blank) == ""
    with pytest.raises(Invalid, match="请输入正文"):
        BODY.clean(blank)


def test_the_limit_counts_words_and_markup_has_its_own():
    assert BODY.clean("<b>甲</b>" * 20)
    for sent, fault in [
        ("<b>甲</b>" * 21, "不能超过20个字符"),
        ("甲" + "<br>" * 50_000, "排版过于复杂"),
        ("".join(f"<p><b title={n}></p>" for n in range(101)), "排版过于复杂"),
        ("甲&#27;", "控制字符"),
    ]:
        with pytest.raises(Invalid, match=fault):
            BODY.clean(sent)


def test_plain_text_keeps_paragraphs_and_cells_apart():
    html = "<h1>甲</h1><p>乙<b>丙</b>&amp;<br>丁</p><table><tr><td>1</td><td>2</td></tr></table>戊"
    assert plain_text(html) == "甲\n乙丙&\n丁\n1\t2\n戊"
