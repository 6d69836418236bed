from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.utils.crypto import salted_hmac

from tenplus import config

_PACKAGE = Path(__file__).resolve().parent
# The wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = config.data_dir()
PUBLIC_URL = config.public_url()
_HTTPS = PUBLIC_URL.startswith("https:")
# Where phones in the room can reach this server. `tenplus serve` sets it.
LAN_URL = ""
SIGNUP = config.choice("TENPLUS_SIGNUP", ("open", "invite"), "invite" if _HTTPS else "open")
RATE_LIMITS = config.choice("TENPLUS_RATE_LIMITS", ("on", "off"), "on") == "on"
NOTIFY = config.choice("TENPLUS_NOTIFY", ("off", "hosted", "any"), "hosted")
# Whose X-Forwarded-For becomes REMOTE_ADDR.
TRUSTED_PROXIES = config.trusted_proxies()

DEBUG = config.choice("TENPLUS_DEBUG", ("on", "off"), "off") == "on"
# The system's temporary folder is often memory, and a campaign's file can be large.
FILE_UPLOAD_TEMP_DIR = DATA_DIR
SECRET_KEY = config.secret_key(DATA_DIR)
DATABASES = {"default": config.database(DATA_DIR)}
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]", *filter(None, [urlsplit(PUBLIC_URL).hostname])]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "servestatic",
    "campaigns",
    "characters",
    "moves",
    "battles",
    "pictures",
    "editor",
    "notifications",
]
MIDDLEWARE = [
    "tenplus.hosting.proxy.PublicAddressMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "tenplus.hosting.compression.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "tenplus.hosting.sessions.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaigns.views.errors.RefusalMiddleware",
    "campaigns.views.viewing.ViewAsMiddleware",
]
ROOT_URLCONF = "tenplus.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "libraries": {"game_preview": "tenplus.library.preview"},
            "builtins": [
                "django.templatetags.static",
                "campaigns.templatetags.tenplus",
                "characters.templatetags.sheets",
                "moves.templatetags.rolls",
                "battles.templatetags.road",
                "pictures.templatetags.faces",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
            ],
        },
    }
]
TIME_ZONE = "UTC"
USE_I18N = False

AUTH_USER_MODEL = "campaigns.User"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
SHARED_SESSION_COOKIE_NAME = "tenplus_session"
# Browsers share cookies between the ports of a host, so each server adds a suffix. It comes from the secret key,
# which stays the same when a server moves, and is shared by all the machines that make up one.
SESSION_COOKIE_NAME = f"{SHARED_SESSION_COOKIE_NAME}_{salted_hmac('cookie name', '', SECRET_KEY).hexdigest()[:8]}"
# A guest's cookie is their only key, and 400 days is the most that browsers allow.
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _HTTPS
CSRF_COOKIE_NAME = "tenplus_csrf"
CSRF_FAILURE_VIEW = "campaigns.views.errors.csrf_failure"
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SECURE_SSL_REDIRECT = _HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _HTTPS else 0
# HSTS for subdomains, and its preload list, bind other sites on the host's domain: that isn't ours to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Over plain HTTP on a LAN, browsers answer this header with a console error.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _HTTPS else None
# Any page may call the API with a token. Credentials are not allowed, so no browser lets one use a cookie.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = ["Authorization", "Content-Type", "Idempotency-Key", "If-None-Match", "Last-Event-ID"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Retry-After"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
# `tenplus serve` replaces this with hashed, compressed copies: see tenplus.assets.
SERVESTATIC_USE_FINDERS = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "campaigns.api.auth.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["campaigns.api.errors.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "campaigns.api.negotiation.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "campaigns.api.schema.Schema",
    "EXCEPTION_HANDLER": "campaigns.api.errors.handle",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Tenplus API",
    "DESCRIPTION": "Make a token on your account's API tokens page, and send it as `Authorization: Bearer TOKEN`.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "tenplus.hosting.logs.WithoutSecrets"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain"},
        "nowhere": {"class": "logging.NullHandler"},
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # Both quote the addresses of hooks, which are secrets.
        "apprise": {"handlers": ["nowhere"], "propagate": False},
        "urllib3": {"handlers": ["nowhere"], "propagate": False},
    },
}
