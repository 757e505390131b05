"""Why a message did not go."""

from core.outside.failures import LONGEST_REASON, Rejected, Unconfirmed, Undelivered, Unreachable, concealing
from modules.messaging.models import Channel

__all__ = [
    "CLOSED",
    "LONGEST_REASON",
    "TIMEOUT_SECONDS",
    "Rejected",
    "Unconfirmed",
    "Undelivered",
    "Unreachable",
    "concealing",
]

TIMEOUT_SECONDS = 10
CLOSED = {Channel.SMS: "没有已启用且填写了通知模板ID的短信配置", Channel.MAIL: "没有已启用的邮件配置"}
