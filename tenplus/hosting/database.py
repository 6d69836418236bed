"""The database's schema: what it is, and changing it safely beside other processes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import BinaryField, Model

from tenplus.hosting.errors import HostingError
from tenplus.hosting.files import replacing

_ADVISORY_LOCK = int.from_bytes(b"tenplus")
_LOCK_WAIT_SECONDS = 3600


def require_utf_8() -> None:
    """In any other encoding, PostgreSQL refuses characters that the log always has, such as a minus sign."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SHOW server_encoding")
            [encoding] = cursor.fetchone()
        if encoding != "UTF8":
            raise HostingError(
                f"The database's encoding is {encoding}, and Tenplus needs UTF8. Make one with "
                "`createdb --encoding UTF8 --template template0 NAME`, and move any data by backup and restore."
            )


def migrate() -> None:
    require_utf_8()
    with schema_lock():
        executor = MigrationExecutor(connection)
        if pending := pending_migrations(executor):
            if connection.vendor == "sqlite" and executor.loader.applied_migrations:
                _copy_sqlite_before(pending[0])
            call_command("migrate", interactive=False, verbosity=0)


def pending_migrations(executor: MigrationExecutor) -> list[Migration]:
    return [migration for migration, _ in executor.migration_plan(executor.loader.graph.leaf_nodes())]


def stored_models(loader: MigrationLoader) -> list[type[Model]]:
    """A model for each table, as the migrations applied so far have left it."""
    if not loader.applied_migrations.keys() <= loader.graph.nodes.keys():
        raise HostingError("This database has been used by a newer Tenplus. Upgrade this one first.")
    models = loader.project_state(list(loader.applied_migrations)).apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


@contextmanager
def schema_lock() -> Iterator[None]:
    """Wait to be the only process that may change the schema. The lock dies with its holder."""
    if connection.vendor == "sqlite":
        # An empty database serves as a file lock on every platform.
        with (
            connection.wrap_database_errors,
            closing(sqlite3.connect(f"{sqlite_file()}-lock", timeout=_LOCK_WAIT_SECONDS)) as lock,
        ):
            lock.execute("BEGIN EXCLUSIVE")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            connection.close()


def _copy_sqlite_before(migration: Migration) -> None:
    copy = Path(f"{sqlite_file()}.before-{migration.app_label}-{migration.name}")
    with replacing(copy) as draft, connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(draft)])


def batch_size(model: type[Model]) -> int:
    """How many rows to hold at once. One with files in it can be megabytes long."""
    return 4 if any(isinstance(field, BinaryField) for field in model._meta.local_fields) else 200
