"""Every setting, read from the environment. docs/settings.md describes the variables."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
from csp.constants import NONE, SELF
from django.conf import global_settings
from django.core.exceptions import ImproperlyConfigured

from ludo_site.hosting import data_folder
from ludo_site.hosting import environment as env

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates, static files and catalogs inside the package; a checkout beside it.
FILES_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

LUDO_DATA_DIR = data_folder.create(env.text("LUDO_DATA_DIR", platformdirs.user_data_dir("ludo")))
LUDO_PUBLIC_URL = env.origin("LUDO_PUBLIC_URL")
LUDO_TRUSTED_PROXIES = env.networks("LUDO_TRUSTED_PROXIES")
LUDO_METRICS_TOKEN = env.text("LUDO_METRICS_TOKEN")
LUDO_SITE_NAME = " ".join(env.text("LUDO_SITE_NAME", "Ludo").split())
LUDO_SITE_NAME_IS_SET = bool(env.text("LUDO_SITE_NAME"))
LUDO_SUPPORT_EMAIL = env.mail_address("LUDO_SUPPORT_EMAIL")
LUDO_ARRIVAL_SECONDS = env.number("LUDO_ARRIVAL_SECONDS", 60)
LUDO_RECONNECT_SECONDS = env.number("LUDO_RECONNECT_SECONDS", 120)
LUDO_IDLE_SECONDS = env.number("LUDO_IDLE_SECONDS", 900)
LUDO_LEASE_SECONDS = env.number("LUDO_LEASE_SECONDS", 8)
LUDO_PACE = env.number("LUDO_PACE", 1, zero=True)
LUDO_RATE_LIMITS = env.switch("LUDO_RATE_LIMITS", True)
LUDO_PHRASES_ONLY = env.choice("LUDO_PUBLIC_CHAT", "text", "phrases") == "phrases"
REDIS_URL = env.redis_url("REDIS_URL")

DEBUG = env.switch("LUDO_DEBUG", False)
SECRET_KEY = env.text("LUDO_SECRET_KEY") or data_folder.secret_key(LUDO_DATA_DIR)
# Phones reach the site by whatever address it has. No mailed link is built from Host, and
# sockets compare Origin with Host themselves.
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "ludo_site",
    "lobby",
    "games",
    "accounts",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    # Also with no provider, so that every site and every backup has the same tables.
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "ludo_site.staff.apps.StaffAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "servestatic",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    # Straight from the source. Collected files are served before a request reaches Django.
    *(["servestatic.middleware.ServeStaticMiddleware"] if DEBUG else []),
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "accounts.sessions.SessionMiddleware",
    "wire.languages.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "ludo_site.pages.stray_marks.StrayMarksMiddleware",
    "wire.csrf.ProgramsMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.visits.VisitMiddleware",
    "ludo_site.beta.middleware.GateMiddleware",
]
ROOT_URLCONF = "ludo_site.urls"
ASGI_APPLICATION = "ludo_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [FILES_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "ludo_site.pages.context.site",
                "ludo_site.offline.kept_copy.context",
            ],
        },
    }
]

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
database: dict[str, Any] = env.database("DATABASE_URL") or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": LUDO_DATA_DIR / "ludo.sqlite3",
}
if database["ENGINE"].endswith("sqlite3"):
    database["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    database["CONN_HEALTH_CHECKS"] = True
    database["OPTIONS"] = {
        # Left to itself, the pool waits ever longer to reconnect, up to minutes.
        "pool": {"min_size": 2, "max_size": 16, "timeout": 5, "reconnect_timeout": 1},
        # A server that has fallen silent is as good as gone.
        "connect_timeout": 5,
        "tcp_user_timeout": 15_000,
        "keepalives_idle": 5,
        "keepalives_interval": 5,
        **database.get("OPTIONS", {}),
    }
DATABASES = {"default": database}

CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}
if REDIS_URL:
    # The pub/sub layer, since the core one drops idle sockets and doesn't outlive a Redis restart.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        # Redis's channels, unlike its keys, are shared by all its databases.
        "CONFIG": {"hosts": [REDIS_URL], "prefix": f"ludo{env.redis_database(REDIS_URL)}"},
    }
    CACHES["default"] = {
        "BACKEND": "wire.cache.SharedCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
    }

STATIC_URL = "/static/"
STATIC_ROOT = LUDO_DATA_DIR / "static"
STATICFILES_DIRS = [FILES_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "ludo_site.hosting.static_files.HashedModules"},
}

# Security

HTTPS = LUDO_PUBLIC_URL.startswith("https://")
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 3600
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = urlsplit(LUDO_PUBLIC_URL).netloc or None
# Only a trusted proxy can say that a request came by HTTPS. With none, a redirect would loop.
SECURE_REDIRECT_EXEMPT = [r"^(healthz|metrics)$" if LUDO_TRUSTED_PROXIES else ""]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
# HSTS for subdomains, and preloading, would bind the host's other sites. That is not ours to do.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CSRF_TRUSTED_ORIGINS = [LUDO_PUBLIC_URL] if LUDO_PUBLIC_URL else []
CSRF_FAILURE_VIEW = "ludo_site.pages.errors.csrf_failure"
# Browsers complain of this header on plain HTTP, as on a home network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Accounts and mail

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
# Django's list, with its first on a queue. Of two with one name, the later would check passwords.
PASSWORD_HASHERS = ["accounts.members.hashing.QueuedHasher", *global_settings.PASSWORD_HASHERS[1:]]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

EMAIL_URL = env.text("EMAIL_URL")
vars().update(env.mail_server("EMAIL_URL"))
if EMAIL_URL and not LUDO_PUBLIC_URL:
    raise ImproperlyConfigured(
        "EMAIL_URL needs LUDO_PUBLIC_URL for the links in mails. Set it to the site's address."
    )
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = (
    env.mail_address("LUDO_FROM_EMAIL")
    or LUDO_SUPPORT_EMAIL
    or f"ludo@{urlsplit(LUDO_PUBLIC_URL).hostname or 'localhost'}"
)

ACCOUNT_ADAPTER = "accounts.members.adapter.Adapter"
ACCOUNT_FORMS = {
    "signup": "accounts.members.forms.SignupForm",
    "login": "accounts.members.forms.LoginForm",
    "add_email": "accounts.members.forms.AddEmailForm",
    "change_password": "accounts.members.forms.ChangePasswordForm",
    "set_password": "accounts.members.forms.SetPasswordForm",
    "reset_password": "accounts.members.forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.members.forms.ResetPasswordKeyForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if EMAIL_URL else "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_CHANGE_EMAIL = bool(EMAIL_URL)
ACCOUNT_SESSION_REMEMBER = True
# allauth's own limits by address would stop a school class halfway.
ACCOUNT_RATE_LIMITS = LUDO_RATE_LIMITS and {
    "signup": "120/m/ip",
    "login": "200/m/ip",
    "login_failed": "100/m/ip,10/5m/key",
    "reset_password": "60/m/ip,5/m/key",
    "reset_password_from_key": "60/m/ip",
}
MFA_ADAPTER = "accounts.members.adapter.SecondStepAdapter"
MFA_SUPPORTED_TYPES = ["totp", "recovery_codes"]
MFA_FORMS = {
    "authenticate": "accounts.members.forms.SecondStepForm",
    "reauthenticate": "accounts.members.forms.SecondStepAgainForm",
}
MFA_TOTP_TOLERANCE = 1  # The code may roll over while it is typed.
MFA_TOTP_ISSUER = LUDO_SITE_NAME
MFA_ALLOW_UNVERIFIED_EMAIL = True

LUDO_OIDC_ISSUER = env.issuer("LUDO_OIDC_ISSUER")
LUDO_OIDC_CLIENT_ID = env.text("LUDO_OIDC_CLIENT_ID")
LUDO_OIDC_CLIENT_SECRET = env.text("LUDO_OIDC_CLIENT_SECRET")
LUDO_OIDC_CLIENT_AUTH = env.choice("LUDO_OIDC_CLIENT_AUTH", "basic", "post")
LUDO_OIDC_NAME = env.text("LUDO_OIDC_NAME", urlsplit(LUDO_OIDC_ISSUER).hostname or "")
if bool(LUDO_OIDC_ISSUER) != bool(LUDO_OIDC_CLIENT_ID):
    raise ImproperlyConfigured("Set both LUDO_OIDC_ISSUER and LUDO_OIDC_CLIENT_ID, or neither.")
SOCIALACCOUNT_ADAPTER = "accounts.members.oidc.adapter.Adapter"
SOCIALACCOUNT_PROVIDERS = {
    "openid_connect": {"provider_class": "accounts.members.oidc.provider.Provider"}
}
SOCIALACCOUNT_AUTO_SIGNUP = False  # A pupil's real name is not shown unless they choose it.
SOCIALACCOUNT_REQUESTS_TIMEOUT = 10
SOCIALACCOUNT_REAUTHENTICATION_REQUIRED = True

# Languages

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("nb", "Norsk bokmål"),
    ("id", "Bahasa Indonesia"),
    ("es", "Español"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("pt-br", "Português (Brasil)"),
    ("tr", "Türkçe"),
    ("hi", "हिन्दी"),
    ("bn", "বাংলা"),
    ("ar", "العربية"),
    ("ur", "اردو"),
]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LOCALE_PATHS = [FILES_DIR / "locale"]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "logging.Formatter" if DEBUG else "ludo_site.hosting.logs.Discreet",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # These warn of every request that is a visitor's own mistake.
    "loggers": {
        **{name: {"handlers": [], "level": "ERROR"} for name in ("django", "uvicorn")},
        **{
            f"django.security.{name}": {"level": "CRITICAL"}
            for name in ("TooManyFieldsSent", "TooManyFilesSent")
        },
    },
}
