"""Text messages, sent while the caller waits. Call outside a transaction: a provider may take seconds."""

import logging
import re
from collections.abc import Mapping

import httpx
from django.conf import settings

from core.kernel import outbound
from core.kernel.errors import Conflict, Invalid
from core.kernel.text import in_chinese, tr
from core.meta import secrets
from modules.messaging.failures import (
    CLOSED,
    TIMEOUT_SECONDS,
    Rejected,
    Unconfirmed,
    Undelivered,
    Unreachable,
    concealing,
)
from modules.messaging.models import Channel, Delivery, SmsAccount
from modules.messaging.recording import recorded
from modules.messaging.sms_providers import Dialect, dialect_of
from modules.messaging.sms_providers.message import Message

PHONE = r"1\d{10}"
LONGEST_VARIABLE = 35

# httpx logs each URL at INFO, and 阿里 takes the code in the query.
logging.getLogger("httpx").setLevel(logging.WARNING)


def is_available(tenant_id: str) -> bool:
    return SmsAccount.active(tenant_id) is not None


def send_code(tenant_id: str, phone: str, code: str) -> None:
    """Needs no actor. The attempt is recorded without the code, and why it failed is for admins, not the caller."""
    if (account := SmsAccount.active(tenant_id)) is None:
        raise Conflict(tr("短信服务未启用，请联系管理员"))
    try:
        with in_chinese(), recorded(tenant_id, Channel.SMS, phone, "验证码"):
            send(account, phone, account.template_id, {"code": code}, hidden=code)
    except Invalid:
        raise Conflict(tr("短信发送失败，请稍后再试或联系管理员")) from None


def deliver(delivery: Delivery) -> None:
    """A template takes only short values, so a notice travels as its title."""
    account = SmsAccount.active(delivery.tenant_id)
    if account is None or not account.notice_template_id:
        raise Undelivered(tr(CLOSED[Channel.SMS]))
    send(account, delivery.address, account.notice_template_id, {"title": delivery.title[:LONGEST_VARIABLE]})


def send(account: SmsAccount, phone: str, template_id: str, variables: Mapping[str, str], *, hidden: str = "") -> None:
    """Raises Undelivered with the provider's own reason, less the keys and `hidden`."""
    if not re.fullmatch(PHONE, phone, re.ASCII):
        raise Rejected(tr("{phone} 不是有效的手机号", phone=phone))
    message = Message(
        phone=phone,
        template_id=template_id,
        variables=variables,
        sign_name=account.sign_name,
        access_key=secrets.reveal(account, "access_key"),
        secret_key=secrets.reveal(account, "secret_key"),
        secret_id=account.secret_id,
        region_id=account.region_id,
    )
    dialect = dialect_of(account)
    with concealing([message.access_key, message.secret_key, hidden]):
        _require_accepted(dialect, _post(dialect.request(message)))


def _post(request: httpx.Request) -> httpx.Response:
    if settings.SMS_RELAY:
        # The Host header was set when the request was made, and still names the provider.
        request.url = httpx.URL(settings.SMS_RELAY).copy_with(raw_path=request.url.raw_path)
    host = request.url.host
    request.extensions["timeout"] = httpx.Timeout(TIMEOUT_SECONDS).as_dict()
    trust_env = not settings.SMS_RELAY
    try:
        with httpx.Client(trust_env=trust_env, verify=outbound.certificates(trust_env=trust_env)) as http:
            return http.send(request)
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
        raise Unreachable(tr("无法连接短信平台 {host}，请检查服务器的网络", host=host)) from None
    except httpx.HTTPError:
        raise Unconfirmed(tr("短信平台 {host} 没有应答，无法确认是否已发出", host=host)) from None


def _require_accepted(dialect: Dialect, response: httpx.Response) -> None:
    try:
        reason = dialect.refusal(response.json())
    except (ValueError, LookupError, TypeError, AttributeError):
        if response.is_client_error:
            raise Undelivered(tr("短信平台拒绝发送：{reason}", reason=f"HTTP {response.status_code}")) from None
        raise Unconfirmed(
            tr("短信平台的应答无法识别（HTTP {status}），无法确认是否已发出", status=response.status_code)
        ) from None
    if reason is not None:
        raise Undelivered(tr("短信平台拒绝发送：{reason}", reason=reason))
