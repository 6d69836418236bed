"""Telling a full disk from other failures, since the host can put it right only if they are told."""

import errno
import math
import shutil
import sqlite3
import time
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection

from common.errors import Code, Refusal

# With less than this, the next write may well fail.
LEAST_FREE_BYTES = 1_000_000
# PostgreSQL's disk may be on another machine, so it counts as full for this long after a write found it so.
REMEMBER_SECONDS = 60
_POSTGRES_DISK_FULL = "53100"

_database_full_at = -math.inf


class DiskFull(Refusal):
    status = 503
    code = Code.UNAVAILABLE
    wait = 30

    def __init__(self) -> None:
        super().__init__("The server’s disk is full, so nothing can be saved. Ask its host to free some space.")


def is_full() -> bool:
    folders = {settings.DATA_DIR}
    if connection.vendor == "sqlite":
        folders.add(Path(connection.settings_dict["NAME"]).parent)
    return time.monotonic() - _database_full_at < REMEMBER_SECONDS or any(
        shutil.disk_usage(folder).free < LEAST_FREE_BYTES for folder in folders
    )


def explains(error: BaseException) -> bool:
    """Whether a full disk is the reason for this error."""
    global _database_full_at
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    if not isinstance(error, DatabaseError):
        return False
    code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL or getattr(error.__cause__, "sqlstate", "") == _POSTGRES_DISK_FULL:
        _database_full_at = time.monotonic()
        return True
    # SQLite reports some of its failures to grow a file only as an I/O error.
    return code == sqlite3.SQLITE_IOERR and is_full()
