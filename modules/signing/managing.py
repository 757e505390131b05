"""Changing a company's seal or certificate. A signed PDF carries its own copy of both, so none is affected."""

import unicodedata

from django.db.models import Q, QuerySet

from core.identity.models import Organisation, Party
from core.identity.services import COMPANY
from core.kernel import actor, clock
from core.kernel.errors import Invalid, NotFound
from core.kernel.text import tr
from core.logs.events import record
from core.signatures import confined
from core.signatures.facts import Credentials
from modules.signing import identities, refusals
from modules.signing.identities import Holder
from modules.signing.models import Source

IS_COMPANY = Q(parent=None) | Q(category=COMPANY)


def companies() -> QuerySet[Organisation]:
    """A member of staff's own companies and those below. An admin, or someone in no organisation, has them all."""
    who, rows = actor.current(), Organisation.objects.filter(IS_COMPANY).order_by("tree_id", "lft")
    if who.is_admin or not who.dept_ids:
        return rows
    lines = (
        dept.get_ancestors(ascending=True, include_self=True) for dept in Organisation.tree.filter(pk__in=who.dept_ids)
    )
    return rows.filter(pk__in=Organisation.at_or_below([line.filter(IS_COMPANY)[0].pk for line in lines]))


def holder(dept_id: int | None) -> Holder:
    """A supplier is never named: it can only be the actor's own."""
    if party_id := actor.current().party_id:
        if dept_id is None:
            with actor.tenant_wide("the actor's own company"):
                return Party.objects.get(pk=party_id)
    elif dept_id is None:
        raise Invalid(tr("请选择公司"), field="deptId")
    elif company := companies().filter(pk=dept_id).first():
        return company
    raise NotFound(tr("公司不存在，或不归你管理"))


def upload_seal(holder: Holder, content: bytes) -> None:
    with refusals.translated("file"):
        png = confined.call("scans.lift", content)
    with identities.changing(holder) as identity:
        identities.keep_seal(identity, png)
        record("signing.seal_changed", tr("为“{name}”上传了印章图片", name=holder.name))


def draw_seal(holder: Holder) -> None:
    with identities.changing(holder) as identity:
        identities.draw_seal(identity, holder)
        record("signing.seal_changed", tr("“{name}”改用平台绘制的印章", name=holder.name))


def issue(holder: Holder) -> None:
    with identities.changing(holder) as identity:
        identities.issue(identity, holder)


def upload_key(holder: Holder, content: bytes, password: str) -> None:
    with refusals.translated("file"):
        _adopt(holder, confined.call("importing.from_pkcs12", content, password, clock.now().astimezone(clock.ZONE)))


def register(holder: Holder, content: bytes) -> None:
    """The certificate of a key that stays with the signer."""
    with refusals.translated("file"):
        _adopt(holder, confined.call("importing.from_certificate", content, clock.now().astimezone(clock.ZONE)))


def _adopt(holder: Holder, given: Credentials) -> None:
    from core.signatures import certificates

    facts = certificates.summary(given.certificate)
    # Authorities often add to the name, as in 041@Z9111…@名称@00000001.
    marks = [_plain(mark) for mark in (holder.name, holder.credit_code) if mark]
    if not any(mark in _plain(name) for mark in marks for name in facts.names):
        message = tr(
            "这张证书属于“{subject}”，其中没有“{name}”的名称或统一社会信用代码", subject=facts.subject, name=holder.name
        )
        raise Invalid(message, field="file")
    with identities.changing(holder) as identity:
        identities.keep_credentials(identity, given, Source.UPLOADED if given.key else Source.LOCAL)
        text = "为“{name}”上传了证书 {fingerprint} 及其私钥" if given.key else "为“{name}”登记了证书 {fingerprint}"
        record("signing.certificate_changed", tr(text, name=holder.name, fingerprint=facts.fingerprint))


def _plain(name: str) -> str:
    """Brackets of either width are the same."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
