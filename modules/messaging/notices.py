"""How any module tells people something. All of it is written in the caller's transaction, and sent after it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from django.db.models import QuerySet

from core.identity.actors import actor_for
from core.identity.models import User
from core.kernel import actor
from core.kernel.text import in_chinese, tr
from core.meta.base import Row
from modules.messaging import outbox
from modules.messaging.models import Channel, Notice


@dataclass(frozen=True, kw_only=True)
class News:
    """`title` and `text` are untranslated messages, so that each reader gets their language. `values` fill both."""

    # Names the event, such as `invitation.12`. Nobody hears of one key twice.
    key: str
    title: str
    text: str
    values: Mapping[str, str] = field(default_factory=dict)
    # A route of the browser application.
    link: str = ""


def notify(users: Iterable[User], news: News, *, channels: Iterable[Channel] = tuple(Channel)) -> None:
    """In the application, and on each of `channels` that the tenant has an active account for."""
    active = {user.pk: user for user in users if user.is_active}
    with actor.tenant_wide("whoever causes a notice need not see who gets it"):
        told = set(Notice.objects.filter(key=news.key, user__in=active).values_list("user", flat=True))
        untold = [user for pk, user in active.items() if pk not in told]
        content = {"key": news.key, "title": news.title, "text": news.text, "values": dict(news.values)}
        rows = [Notice(user=user, link=news.link, **content) for user in untold]
        Notice.objects.bulk_create(rows, batch_size=500, ignore_conflicts=True)
    with in_chinese():
        title, text = tr(news.title, **news.values), tr(news.text, **news.values)
    outbox.post(untold, channels, key=news.key, title=title, text=text, link=news.link)


def mark_dealt_with(link: str, users: Iterable[int]) -> None:
    """Their notices that lead to `link` ask for nothing any more, and so no longer count as unread."""
    with actor.tenant_wide("whoever deals with a matter need not see who heard of it"):
        Notice.objects.filter(user__in=users, is_read=False, link=link).update(is_read=True)


def people_of(party_ids: Iterable[int], *keys: str) -> QuerySet[User]:
    """The users of these outside parties who hold any of the permission keys."""
    with actor.tenant_wide("whoever causes a notice need not see who gets it"):
        return User.objects.filter(party__in=party_ids, roles__menus__code__in=keys).distinct()


def staff_with(*keys: str) -> QuerySet[User]:
    """The same for the tenant's own people. Admins hold every key unasked, and are not among them for that."""
    with actor.tenant_wide("whoever causes a notice need not see who gets it"):
        return User.objects.filter(party=None, roles__menus__code__in=keys).distinct()


def able_to(users: Iterable[User], row: Row, *keys: str) -> list[User]:
    """Those who are active, hold any of the keys and have `row` in their scope."""

    def is_able(user: User) -> bool:
        with actor.acting_as(actor_for(user)):
            return actor.current().holds(*keys) and type(row).objects.filter(pk=row.pk).exists()

    return [user for user in users if user.is_active and is_able(user)]
