from core.meta.resource import Resource, Verb
from core.outside import activation
from modules.messaging import account_rules, announcing, outbox
from modules.messaging.models import Announcement, Delivery, MailAccount, SmsAccount

sms_accounts = Resource(
    SmsAccount,
    title="短信配置",
    path="blade-resource/sms",
    keys="sms",
    page="/resource/sms",
    page_overrides="features/messaging/smsOverrides",
    columns=["category", "code", "template_id", "notice_template_id", "sign_name", "status", "remark"],
    search=["category", "code", "template_id", "sign_name"],
    form=[
        "category",
        "code",
        "template_id",
        "notice_template_id",
        "access_key",
        "secret_id",
        "secret_key",
        "region_id",
        "sign_name",
        "remark",
    ],
    actions=activation.actions("sms_enable", enabling_bar=account_rules.unless_admin),
    editable=account_rules.unless_admin_or_idle,
    removable=activation.unless_in_use,
    before_save=[account_rules.check_sms],
)

mail_accounts = Resource(
    MailAccount,
    title="邮件配置",
    path="blade-resource/mail",
    keys="mail",
    page="/resource/mail",
    page_overrides="features/messaging/mailOverrides",
    columns=["name", "host", "port", "encryption", "sender", "status", "remark"],
    search=["name", "host"],
    form=["name", "host", "port", "encryption", "username", "password", "sender", "sender_name", "site_url", "remark"],
    actions=activation.actions("mail_enable"),
    removable=activation.unless_in_use,
    before_save=[account_rules.check_mail],
)

deliveries = Resource(
    Delivery,
    title="发送记录",
    path="blade-resource/delivery",
    keys="delivery",
    page="/resource/delivery",
    page_overrides="features/messaging/deliveryOverrides",
    verbs=[Verb.READ],
    columns=["create_time", "channel", "user", "address", "title", "status", "tries", "reason"],
    search=["channel", "status", "address", "title", "create_time"],
    actions=[outbox.RESEND],
)

announcements = Resource(
    Announcement,
    title="公告",
    path="blade-desk/announcement",
    keys="announcement",
    page="/system/announcement",
    page_overrides="features/messaging/announcementOverrides",
    columns=["title", "category", "audience", "status", "release_time", "create_user"],
    search=["title", "category", "status"],
    form=["title", "category", "audience", "content", "by_mail", "by_sms"],
    actions=[announcing.WITHDRAW, announcing.PUBLISH],
    editable=announcing.unless_published,
    removable=announcing.unless_published,
)
