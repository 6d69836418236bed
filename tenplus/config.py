"""The TENPLUS_* environment variables, read and checked."""

import ipaddress
import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

# So that a database that has gone silent is noticed in seconds. The URL's own parameters come first.
_POSTGRES_TIMEOUTS = {"connect_timeout": 5, "keepalives_idle": 15, "keepalives_interval": 5, "keepalives_count": 3}


def data_dir() -> Path:
    folder = Path(os.environ.get("TENPLUS_DATA_DIR") or platformdirs.user_data_dir("tenplus", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"TENPLUS_DATA_DIR: cannot create {folder}: {error.strerror}.") from error
    return folder


def secret_key_file(folder: Path) -> Path:
    return folder / "secret-key"


def secret_key(folder: Path) -> str:
    if key := os.environ.get("TENPLUS_SECRET_KEY"):
        return key
    path = secret_key_file(folder)
    try:
        if not path.exists():
            _generate_key(path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"TENPLUS_DATA_DIR: cannot use {path}: {error.strerror}.") from error


def _generate_key(path: Path) -> None:
    # Written whole and then linked, so that commands starting together agree on one key.
    draft = path.with_suffix(f".{secrets.token_hex(8)}")
    draft.touch(mode=0o600)
    with draft.open("w") as file:
        print(secrets.token_urlsafe(50), end="", file=file, flush=True)
        os.fsync(file)
    try:
        path.hardlink_to(draft)
    except FileExistsError:
        pass
    except OSError:  # a file system without links
        draft.replace(path)
    draft.unlink(missing_ok=True)


def public_url() -> str:
    url = os.environ.get("TENPLUS_PUBLIC_URL", "").strip().rstrip("/")
    if url and not _is_origin(url):
        raise ImproperlyConfigured("TENPLUS_PUBLIC_URL must be like https://tenplus.example, with no path.")
    return url.lower()


def _is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_address = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    has_more = any([parts.path, parts.query, parts.fragment, parts.username, " " in url])
    return parts.scheme in {"http", "https"} and has_address and not has_more


def trusted_proxies() -> list[str]:
    listed = os.environ.get("TENPLUS_TRUSTED_PROXIES", "").strip() or "127.0.0.1, ::1"
    try:
        return [str(ipaddress.ip_network(each.strip())) for each in listed.split(",")]
    except ValueError as error:
        raise ImproperlyConfigured(f"TENPLUS_TRUSTED_PROXIES must list addresses or networks: {error}.") from error


def choice(name: str, allowed: tuple[str, ...], default: str) -> str:
    value = os.environ.get(name, "").strip().lower() or default
    if value not in allowed:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(allowed)}, not {value!r}.")
    return value


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("TENPLUS_DATABASE_URL", "").strip()
    if not url:
        return _sqlite(str(folder / "tenplus.sqlite3"))
    scheme = url.partition(":")[0]
    if scheme not in {"postgres", "postgresql", "sqlite"}:
        raise ImproperlyConfigured("TENPLUS_DATABASE_URL must start with postgres:// or sqlite://.")
    try:
        parsed: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:  # not passed on, because its message may quote the password
        parsed = {}
    options = parsed.get("OPTIONS", {})
    if parsed.get("NAME", "") in {"", ":memory:"} and "service" not in options:
        raise ImproperlyConfigured("TENPLUS_DATABASE_URL must be like postgres://user:password@host:5432/name.")
    if scheme == "sqlite":
        return _sqlite(parsed["NAME"])
    return {**parsed, "CONN_HEALTH_CHECKS": True, "OPTIONS": {**_POSTGRES_TIMEOUTS, **options}}


def _sqlite(path: str) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite has no row locks: a transaction takes the write lock as it begins.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
