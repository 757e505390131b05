"""The first draft of a winner notice, from the awards that were accepted."""

from collections import defaultdict
from collections.abc import Sequence

from django.utils.html import format_html, format_html_join
from django.utils.text import Truncator
from typing_extensions import TypedDict

from core.kernel.text import in_chinese, listed, tr
from modules.awards.models import Award, AwardStatus
from modules.awards.selectors import award_line
from modules.projects.models import Project
from modules.quoting.schemas import sums_of

MATERIALS_NAMED = 5
NAME_IN_TITLE = 46


class NoticeDraft(TypedDict):
    title: str
    content: str


def draft_for(project: Project) -> NoticeDraft:
    """Each winner's total and no unit price. In Chinese, since others will read it."""
    by_winner = defaultdict(list)
    accepted = Award.objects.filter(project=project, status=AwardStatus.ACCEPTED)
    for award in accepted.select_related("line", "supplier"):
        by_winner[award.supplier.name].append(award)
    with in_chinese():
        rows = ((name, _materials(awards), _total(awards)) for name, awards in by_winner.items())
        content = format_html(
            "<p>{}</p><table><tbody><tr><th>{}</th><th>{}</th><th>{}</th></tr>{}</tbody></table><p>{}</p><p>{}</p>",
            tr(
                "“{name}”（项目编号 {number}）已完成定标，现将中标结果公告如下：",
                name=project.name,
                number=project.number,
            ),
            tr("中标供应商"),
            tr("中标物料"),
            tr("中标金额（含税，元）"),
            format_html_join("", "<tr><td>{}</td><td>{}</td><td>{}</td></tr>", rows),
            tr("感谢各供应商的参与。"),
            project.tenant.name,
        )
        name = Truncator(project.name).chars(NAME_IN_TITLE, truncate="…")
        return {"title": tr("{name}中标公告", name=name), "content": content}


def _materials(awards: Sequence[Award]) -> str:
    names = list(dict.fromkeys(award.line.name for award in awards))
    if len(names) <= MATERIALS_NAMED:
        return listed(names)
    return tr("{names}等 {count} 种", names=listed(names[:MATERIALS_NAMED]), count=len(names))


def _total(awards: Sequence[Award]) -> str:
    return f"{sums_of([award_line(award) for award in awards])['invoiceTotalQuoted']:,.2f}"
