"""Everything that an operator can set comes from the environment; docs/operating.md lists it."""

import os
from typing import Any

import dj_database_url

from core.site.environment import (
    LOCALE_ROOT,
    WEB_ROOT,
    data_folder,
    flag,
    generated_key,
    module_names,
    patience_for,
    words,
)

# Set by the `demo` command alone.
DEMO = flag("XUNBI_DEMO")
DATA_DIR = data_folder(demo=DEMO)
DATA_DIR.mkdir(parents=True, exist_ok=True, mode=0o700)

SECRET_KEY = generated_key(DATA_DIR / "secret.key")
SEAL_KEY = generated_key(DATA_DIR / "seal.key")
DEBUG = False

# The demo's account switcher must not be reachable through a rebound host name.
ALLOWED_HOSTS = ["127.0.0.1", ".localhost", "[::1]"] if DEMO else words("XUNBI_HOSTS") or ["*"]
# The server itself speaks no TLS, so this implies a proxy.
HTTPS_ONLY = flag("XUNBI_HTTPS_ONLY") and not DEMO
BEHIND_PROXY = flag("XUNBI_BEHIND_PROXY") or HTTPS_ONLY
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if BEHIND_PROXY else None
ALWAYS_CAPTCHA = flag("XUNBI_ALWAYS_CAPTCHA")
# The only hosts that a data source may name. Empty: any.
DATASOURCE_HOSTS = words("XUNBI_DATASOURCE_HOSTS")
# The private hosts that a tenant's own object store or mail server may name. Public ones need no entry.
OUTBOUND_HOSTS = words("XUNBI_OUTBOUND_HOSTS")
# Where requests to SMS providers go instead, with their Host header kept. Empty: straight to the provider.
SMS_RELAY = os.environ.get("XUNBI_SMS_RELAY", "")
# The `soffice` program that converts documents in place of the built-in converter.
LIBREOFFICE = os.environ.get("XUNBI_LIBREOFFICE", "")
CSRF_COOKIE_NAME = "xunbi_csrf"
SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS_ONLY
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS_ONLY else 0
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
APPEND_SLASH = False
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024
# Uploads stay in memory, so that a bid never lies unencrypted in a temporary file.
FILE_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024 * 1024

MODULES = module_names()
INSTALLED_APPS = [
    "django.contrib.contenttypes",
    "django.contrib.auth",
    "core.lifecycle.river_compat.RiverConfig",
    "core.identity",
    "core.meta",
    "core.access",
    "core.tenants",
    "core.people",
    "core.clients",
    "core.licensing",
    "core.parameters",
    "core.logs",
    "core.dictionaries",
    "core.files",
    "core.fields",
    "core.audit",
    "core.numbering",
    "core.lifecycle",
    "core.jobs",
    "core.sheets",
    "core.site",
    "codegen",
    *MODULES,
]
MIGRATION_MODULES = {"river": "core.lifecycle.river_migrations"}
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "core.site.middleware.confined_pages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "core.http.language.chosen_language",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "core.logs.middleware.logged",
    "core.site.middleware.enveloped_errors",
]
ROOT_URLCONF = "core.site.urls"

DATABASES: dict[str, Any]
QUEUE: dict[str, Any]
DATABASE_URL = os.environ.get("DATABASE_URL", "")
if DATABASE_URL:
    DATABASES = {"default": dj_database_url.parse(DATABASE_URL, conn_max_age=600, conn_health_checks=True)}
    DATABASES["default"]["ENGINE"] = "core.site.postgres_backend"
    DATABASES["default"].setdefault("OPTIONS", {}).update(patience_for(DATABASE_URL))
    QUEUE = {"class": "core.lifecycle.queue.Queue", "options": {"dsn": DATABASE_URL, **patience_for(DATABASE_URL)}}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "xunbi.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }
    QUEUE = {"class": "huey.SqliteHuey", "options": {"filename": str(DATA_DIR / "queue.sqlite3")}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Gives a new tenant its roles and dictionaries. Named here, since core imports no fixtures.
TENANT_INSTALLER = "fixtures.install.install_tenant"
# Whether the first start loads provinces, cities and counties. Tests do without their 3,000 rows.
LOADS_REGIONS = True

AUTH_USER_MODEL = "identity.User"
PASSWORD_HASHERS = ["core.identity.hashing.Hasher"]
# An account is unique within its tenant, and Django's own sign-in is not used.
AUTHENTICATION_BACKENDS: list[str] = []
SILENCED_SYSTEM_CHECKS = ["auth.W004"]

STORAGES = {
    "local": {"BACKEND": "django.core.files.storage.FileSystemStorage", "OPTIONS": {"location": DATA_DIR / "files"}},
}
ACTIVE_STORE = "local"
# A bucket that takes the place of that folder, for servers that share no disk. The demo keeps out of it.
FILES_URL = "" if DEMO else os.environ.get("XUNBI_FILES_URL", "")

STATIC_URL = "/assets/"
WHITENOISE_ROOT = WEB_ROOT if WEB_ROOT.is_dir() else None
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/assets/"

LANGUAGE_CODE = "zh-hans"
LOCALE_PATHS = [LOCALE_ROOT]
TIME_ZONE = "Asia/Shanghai"
USE_TZ = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    # It leaves out exceptions' messages, which can quote a sealed price or a secret.
    "formatters": {
        "plain": {
            "class": "core.logs.tracebacks.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Refusals are answers, not faults.
    "loggers": {"django.request": {"level": "ERROR"}, "django.security.csrf": {"level": "ERROR"}},
}
