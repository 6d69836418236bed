"""The TENPLUS_* environment variables, read and checked."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured


def data_dir() -> Path:
    folder = Path(os.environ.get("TENPLUS_DATA_DIR") or platformdirs.user_data_dir("tenplus", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"TENPLUS_DATA_DIR: cannot create {folder}: {error.strerror}.") from error
    return folder


def secret_key(folder: Path) -> str:
    if key := os.environ.get("TENPLUS_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    if not path.exists():
        # Written whole and then linked, so that commands starting together agree on one key.
        draft = folder / f"secret-key.{os.getpid()}"
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(50))
        try:
            path.hardlink_to(draft)
        except FileExistsError:
            pass
        except OSError:  # a file system without links
            draft.replace(path)
        draft.unlink(missing_ok=True)
    return path.read_text().strip()


def public_url() -> str:
    url = os.environ.get("TENPLUS_PUBLIC_URL", "").strip().rstrip("/")
    parts = urlsplit(url)
    if url and (parts.scheme not in {"http", "https"} or not parts.hostname or parts.path):
        raise ImproperlyConfigured("TENPLUS_PUBLIC_URL must be like https://tenplus.example, with no path.")
    return url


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
    except ValueError as error:
        raise ImproperlyConfigured(f"TENPLUS_DATABASE_URL is malformed: {error}.") from error
    if scheme == "sqlite":
        return _sqlite(parsed["NAME"])
    pool = {"min_size": 1, "max_size": 8, "timeout": 10}
    return {**parsed, "CONN_HEALTH_CHECKS": True, "OPTIONS": {**parsed.get("OPTIONS", {}), "pool": pool}}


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
