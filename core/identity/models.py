"""Tenants, the people in them, and what their roles allow."""

from collections.abc import Iterable
from typing import Any, ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models
from django.db.models import Exists, OuterRef
from mptt.managers import TreeManager
from mptt.models import MPTTModel

from core.kernel.actor import RoleKind
from core.meta import fields as f
from core.meta.attachments import DOCUMENT
from core.meta.base import Entity, ScopedManager, TenantModel
from core.meta.scoping import ScopeType

PLATFORM_TENANT = "000000"
TELEPHONE = r"\d{11}|\d{7,8}|\d{3,4}-\d{7,8}"
EMAIL = r"[\w.+-]+@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}"


class Tenant(models.Model):
    code = models.CharField(max_length=12, unique=True)
    name = models.CharField(max_length=255)


class Organisation(MPTTModel, TenantModel):
    name = f.Text("机构名称", max_length=50, wire="deptName")
    parent = f.Ref("上级机构", "self", required=False, related_name="children")
    category = f.Dictionary("机构类型", "org_category", system=True, wire="deptCategory", missing="请输入机构类型")
    legal_person = f.Text("公司法人", max_length=10, required=False)
    legal_person_tel = f.Text("法人联系方式", pattern=TELEPHONE, invalid="请填写正确的法人联系方式", required=False)
    contact_person = f.Text("联系人", max_length=10, required=False)
    contact_tel = f.Text("联系方式", pattern=TELEPHONE, invalid="请填写正确的联系方式", required=False)
    bank_account = f.Text("银行账户", max_length=20, required=False)
    opening_bank = f.Text("开户银行", max_length=50, required=False)
    attachments = f.Files("附件", policy=DOCUMENT, wire="enclosure")

    objects: ClassVar[ScopedManager[Self]] = ScopedManager()
    # mptt renumbers whole trees, so its own manager is not scoped.
    tree = TreeManager()  # type: ignore[django-manager-missing]

    @classmethod
    def at_or_below(cls, ids: Iterable[int]) -> models.QuerySet[Any]:
        ancestors = cls.tree.filter(
            pk__in=ids, tree_id=OuterRef("tree_id"), lft__lte=OuterRef("lft"), rght__gte=OuterRef("rght")
        )
        return cls.tree.filter(Exists(ancestors)).order_by().values("pk")


class Party(TenantModel):
    """A company outside the tenant whose people sign in. Its users see only what `party_rule`s allow."""

    name = f.Text("企业名称", max_length=50, taken="该公司已经注册，请联系管理员")
    credit_code = f.Text(
        "统一社会信用代码",
        wire="orgCreditCode",
        pattern="[0-9A-Za-z]{18}",
        invalid="请填写正确的统一社会信用代码",
        taken="该公司已经注册，请联系管理员",
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "credit_code"], name="one_party_a_credit_code")]


class Audience(models.TextChoices):
    """Who may hold a menu's key at all, whatever their roles are granted."""

    STAFF = "staff", "采购方"
    OUTSIDE = "outside", "供应商"
    EVERYONE = "everyone", "所有人"
    PLATFORM = "platform", "平台管理员"


class MenuCategory(models.IntegerChoices):
    MENU = 1, "菜单"
    BUTTON = 2, "按钮"


class Menu(Entity):
    """A page or a button, the same for all tenants. Its code is its permission key."""

    name = f.Text("菜单名称", max_length=50)
    code = f.Text("菜单编号", max_length=100)
    parent = f.Ref("上级菜单", "self", required=False)
    path = f.Text("路由地址", required=False)
    icon = f.Text("菜单图标", max_length=50, required=False, wire="source")
    category = f.Choice("菜单类型", MenuCategory)
    audience = f.Choice("适用对象", Audience, default=Audience.STAFF)
    sort = f.Integer("菜单排序", default=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["code"], name="one_menu_a_code")]


class DataScope(TenantModel):
    name = f.Text("权限名称", max_length=50, wire="scopeName")
    resource = f.Text("权限编号", max_length=100, wire="resourceCode")
    type = f.Choice("规则类型", ScopeType, wire="scopeType")
    column = f.Text("权限字段", max_length=100, required=False, wire="scopeColumn")
    visible_fields = f.Text("可见字段", max_length=2000, default="*", wire="scopeField")
    condition = f.LongText("规则值", required=False, wire="scopeValue")
    remark = f.Text("备注", required=False)


class ApiScope(TenantModel):
    """Closes the calls that match `path` to everyone but admins and the roles that are granted it."""

    name = f.Text("权限名称", max_length=50, wire="scopeName")
    code = f.Text("权限编号", max_length=100, wire="resourceCode")
    path = f.Text("权限路径", wire="scopePath")
    remark = f.Text("备注", required=False)


class Role(TenantModel):
    name = f.Text("角色名称", max_length=50, wire="roleName")
    alias = f.Text("角色别名", max_length=50, wire="roleAlias")
    kind = f.Choice("角色类型", RoleKind)
    sort = f.Integer("角色排序", default=1)
    menus = models.ManyToManyField(Menu, related_name="roles", blank=True)
    data_scopes = models.ManyToManyField(DataScope, related_name="roles", blank=True)
    api_scopes = models.ManyToManyField(ApiScope, related_name="roles", blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "alias"], name="one_role_an_alias")]


class User(TenantModel, AbstractBaseUser):
    account = f.Text("登录账号", max_length=45, pattern=r"[\w.@-]+", invalid="登录账号只能包含字母、数字和 . _ @ -")
    password = f.Password("密码")
    real_name = f.Text("姓名", min_length=2, max_length=5)
    phone = f.Text("联系方式", pattern=r"\d{11}", invalid="请填写正确的联系方式")
    email = f.Text("邮箱", max_length=100, pattern=EMAIL)
    roles = f.Refs("所属角色", Role, related_name="users", wire="roleId")
    depts = f.Refs("所属机构", Organisation, related_name="users", wire="deptId", required=False)
    party = f.Ref("所属供应商", Party, required=False, wire="supplierId", help="仅供应商的账号需要选择")
    # Set while the password is one that we issued: it must be changed, and by this time.
    password_expires = models.DateTimeField(null=True, blank=True)
    # How often someone else has set the password.
    handovers = models.PositiveIntegerField(default=0)
    last_login = None

    USERNAME_FIELD = "account"

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "account"], name="one_user_an_account")]


class Credential(models.Model):
    """A token, stored as its SHA-256. Those of one sign-in share a `sign_in` and end together."""

    class Use(models.TextChoices):
        ACCESS = "access"
        REFRESH = "refresh"
        COOKIE = "cookie"
        TICKET = "ticket"

    digest = models.CharField(max_length=64, unique=True)
    use = models.CharField(max_length=10)
    sign_in = models.UUIDField(db_index=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    expires = models.DateTimeField(db_index=True)


class SignInAttempt(models.Model):
    """A try that failed."""

    account = models.CharField(max_length=64, db_index=True)
    address = models.CharField(max_length=64, db_index=True)
    time = models.DateTimeField()


class Captcha(models.Model):
    key = models.CharField(max_length=64, unique=True)
    answer = models.CharField(max_length=10)
    expires = models.DateTimeField()


class Installation(models.Model):
    """One row. It keeps demo data and real data out of each other's database."""

    is_demo = models.BooleanField()
    seal_key_id = models.CharField(max_length=16)
