"""A tenant's accounts with the services that carry its messages."""

from django.db import models

from core.identity.models.people import EMAIL
from core.identity.models.tenants import HOST_NAME
from core.kernel.text import tr
from core.meta import fields as f
from core.outside.accounts import Account, AccountStatus

__all__ = ["Account", "AccountStatus", "Encryption", "MailAccount", "Provider", "SmsAccount"]

TEMPLATE_ID = r"[\w-]+"
# All that smtplib can sign in with.
PRINTABLE, ASCII_ONLY = "[ -~]*", "登录账号和密码只能包含英文字母、数字和符号"


class Provider(models.IntegerChoices):
    """The keys of the dictionary `sms`."""

    YUNPIAN = 1, "云片"
    QINIU = 2, "七牛"
    ALIYUN = 3, "阿里"
    TENCENT = 4, "腾讯"


class Encryption(models.TextChoices):
    TLS = "tls", "SSL/TLS"
    STARTTLS = "starttls", "STARTTLS"
    NONE = "none", "不加密"


class SmsAccount(Account):
    category = f.Dictionary("分类", "sms", system=True)
    code = f.Text("资源编号", max_length=32, wire="smsCode")
    template_id = f.Text("模板ID", max_length=64, pattern=TEMPLATE_ID, help="验证码短信的模板，变量名为 code")
    notice_template_id = f.Text(
        "通知模板ID", max_length=64, pattern=TEMPLATE_ID, required=False, help="变量名为 title；留空则不用短信发送通知"
    )
    access_key = f.Secret("accessKey", sent_to=("category",))
    secret_key = f.Secret("secretKey", required=False)
    secret_id = f.Text(
        "SecretId", max_length=64, pattern=r"\w+", required=False, help="使用腾讯云 API 3.0 时填写，密钥改填 SecretKey"
    )
    region_id = f.Text("regionId", max_length=32, pattern="[a-z0-9-]+", required=False, default="cn-hangzhou")
    sign_name = f.Text("短信签名", max_length=32)

    class Meta(Account.Meta):
        constraints = [
            *Account.Meta.constraints,
            models.UniqueConstraint(fields=["tenant", "code"], name="one_sms_account_a_code"),
        ]

    def __str__(self) -> str:
        return tr("短信配置“{name}”", name=self.code)


class MailAccount(Account):
    name = f.Text("配置名称", max_length=50)
    host = f.Text("SMTP 服务器", pattern=HOST_NAME, invalid="SMTP 服务器只填主机名，如 smtp.example.com")
    port = f.Integer("端口", default=465, minimum=1, maximum=65535)
    encryption = f.Choice("加密方式", Encryption, default=Encryption.TLS)
    username = f.Text(
        "登录账号", max_length=100, pattern=PRINTABLE, invalid=ASCII_ONLY, required=False, help="服务器不要求登录时留空"
    )
    password = f.Secret("密码或授权码", required=False, sent_to=("host", "port", "encryption"))
    sender = f.Text("发件地址", max_length=100, pattern=EMAIL)
    sender_name = f.Text("发件人名称", max_length=50, required=False)
    site_url = f.Text(
        "本系统网址",
        pattern=rf"https?://{HOST_NAME}(:\d{{1,5}})?/?",
        invalid="本系统网址应形如 https://buy.example.com",
        required=False,
        help="用于邮件中的链接；留空则邮件不带链接",
    )

    class Meta(Account.Meta):
        constraints = [
            *Account.Meta.constraints,
            models.UniqueConstraint(fields=["tenant", "name"], name="one_mail_account_a_name"),
        ]

    def __str__(self) -> str:
        return tr("邮件配置“{name}”", name=self.name)
