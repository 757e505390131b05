"""What blacklisting a supplier means for the unfinished projects that it has a part in."""

from collections.abc import Iterator

from core.kernel import actor
from core.kernel.text import tr
from core.meta import registry
from modules.awards.models import Award, AwardStatus, Determination
from modules.projects.models import FINISHED, Outcome, Participation, Project, Response
from modules.projects.notices import tell_buyer
from modules.projects.states import BUYER_VIEWS
from modules.suppliers.blacklist import BlacklistEffect
from modules.suppliers.models import Supplier


def _effect(part: Participation, *, is_chosen: bool) -> str | None:
    if part.outcome == Outcome.PENDING:
        return "中标待接受：它将不能接受，采购员可在响应时限过后撤回并重选"
    if is_chosen:
        return "已被选为中标供应商，尚未公布：需要重新定标"
    if part.quote_time:
        return None if part.outcome else "已报价：报价保留，但不能再修改，也不能中标"
    if part.project.publish_time is None:
        return "在邀请名单中：去掉它之后项目才能发布"
    return "已受邀或报名：将不能报价" if part.project.is_calling and part.response != Response.DECLINED else None


def _chosen_in(supplier: Supplier) -> set[int]:
    return set(Award.objects.filter(supplier=supplier, status=AwardStatus.DRAFT).values_list("project", flat=True))


def _affected(supplier: Supplier, chosen: set[int]) -> list[tuple[Project, str]]:
    with actor.tenant_wide("the blacklist holds for every project"):
        parts = Participation.objects.filter(supplier=supplier).exclude(project__state__in=FINISHED)
    effects = ((part, _effect(part, is_chosen=part.project_id in chosen)) for part in parts.select_related("project"))
    return [(part.project, effect) for part, effect in effects if effect]


def forecast(supplier: Supplier) -> Iterator[BlacklistEffect]:
    """Of a choice that is not yet announced, only to those who could open that determination."""
    sees_choices = actor.current().holds(*registry.of(Determination).view_keys)
    affected = _affected(supplier, _chosen_in(supplier) if sees_choices else set())
    in_scope = Project.objects.filter(pk__in=[project.pk for project, _ in affected]).values_list("pk", flat=True)
    seen = set(in_scope) if actor.current().holds(*BUYER_VIEWS) else set()
    for project, effect in affected:
        name, link = (project.name, f"/project/detail?id={project.pk}") if project.pk in seen else (None, None)
        yield {"name": name, "link": link, "effect": tr(effect)}


def tell_authors(supplier: Supplier) -> None:
    with actor.tenant_wide("whoever causes a notice need not see what it is about"):
        chosen = _chosen_in(supplier)
    for project, _ in _affected(supplier, chosen):
        tell_buyer(
            project,
            f"blacklisted.{supplier.pk}.{supplier.version}",
            "供应商被列入黑名单：{name}",
            "“{supplier}”已被列入黑名单，在“{name}”中不能再报价、中标或接受中标。",
            supplier=supplier.name,
        )
