"""What a winner hears, and what the buyer hears of a winner. The figures stay on the result page."""

from django.db import transaction
from django.db.models import Exists, Max, OuterRef

from core.kernel import clock
from core.kernel.locks import lock_row
from core.lifecycle.timers import worker_timer
from modules.awards.models import Award, AwardStatus
from modules.messaging.notices import News, notify, people_of
from modules.projects import events, notices
from modules.projects.models import Project


def tell_winners(project: Project) -> None:
    """A supplier hears again only if it has won more since, and then its last award is another."""
    pending = Award.objects.filter(project=project, status=AwardStatus.PENDING).order_by().values_list("supplier")
    for supplier, last, due in pending.annotate(Max("pk"), Max("answer_due")):
        news = News(
            key=f"award.{last}",
            title="中标通知：{name}",
            text="贵司已中标“{name}”，请在 {due} 前查看结果并答复。",
            values={"name": project.name, "due": clock.show(due)},
            link=f"/project/bidResult?id={project.pk}",
        )
        notify(people_of([supplier], "endS_biddingEnd"), news)


def tell_withdrawn(project: Project, award: Award) -> None:
    text = "贵司未在时限内答复，“{name}”的中标结果已被撤回。"
    notices.tell(project, [award.supplier_id], f"withdrawn.{award.pk}", "中标已撤回：{name}", text)


def tell_of_answer(project: Project, award: Award, *, accepts: bool) -> None:
    notices.tell_buyer(
        project,
        f"answer.{events.position(project)}",
        "已接受中标：{name}" if accepts else "拒绝了中标：{name}",
        "{supplier}接受了“{name}”的中标结果，可以生成订单。"
        if accepts
        else "{supplier}拒绝了“{name}”的中标结果，请重选供应商。",
        supplier=award.supplier.name,
    )


@worker_timer
def tell_of_overdue_answers() -> None:
    """A winner has until the last of its awards is due."""
    pending = Award.objects.filter(status=AwardStatus.PENDING)
    in_time = pending.filter(project=OuterRef("project"), supplier=OuterRef("supplier"), answer_due__gte=clock.now())
    overdue = pending.filter(~Exists(in_time), is_chased=False, answer_due__lt=clock.now())
    for (last,) in overdue.order_by().values("project", "supplier").annotate(last=Max("pk")).values_list("last"):
        with transaction.atomic():
            award = Award.objects.get(pk=last)
            project = lock_row(award.project)
            if overdue.filter(project=project, supplier=award.supplier).update(is_chased=True):
                text = "{supplier}超过时限仍未答复“{name}”的中标结果，可以撤回后重选供应商。"
                notices.tell_buyer(
                    project, f"overdue.{last}", "中标超时未答复：{name}", text, supplier=award.supplier.name
                )
