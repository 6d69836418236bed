"""Loading a backup: build the schema that it was made with, fill it, and migrate, all in one transaction."""

from collections.abc import Iterator
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any, Literal

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, JSONField, Model

from common.errors import first_line
from tenplus import config
from tenplus.hosting import archive, database
from tenplus.hosting.errors import HostingError
from tenplus.hosting.files import replacing

# A database that has rows only in these counts as empty.
_DISPOSABLE = {
    "auth.permission",
    "campaigns.attemptcount",
    "campaigns.submission",
    "campaigns.tries",
    "contenttypes.contenttype",
}


def restore(path: Path) -> str:
    """Return the backup's secret key, which is now the one in the data folder."""
    database.require_utf_8()
    with archive.read(path) as (header, rows):
        if not set(header.migrations) <= MigrationLoader(None).disk_migrations.keys():
            raise archive.too_new(path)
        # SQLite can change its schema within a transaction only if its checks were turned off beforehand.
        with database.schema_lock(), connection.constraint_checks_disabled(), transaction.atomic():
            _drop_empty_tables()
            _migrate(only=set(header.migrations))
            # A row can name one that is loaded later.
            _set_constraints("DEFERRED")
            _load(path, rows)
            # Migrations change both rows and tables, and PostgreSQL won't alter a table that has checks waiting.
            _set_constraints("IMMEDIATE")
            _migrate()
            with replacing(config.secret_key_file(settings.DATA_DIR)) as draft:
                draft.write_text(header.secret_key)
    return header.secret_key


def _drop_empty_tables() -> None:
    models = database.stored_models(MigrationLoader(connection))
    with connection.schema_editor() as editor:
        for model in models:
            table = editor.quote_name(model._meta.db_table)
            if connection.vendor == "postgresql":
                # A running server must not write between the look and the drop.
                editor.execute(f"LOCK TABLE {table} IN SHARE MODE")
            if model._meta.label_lower not in _DISPOSABLE and model._base_manager.exists():
                raise HostingError("This database already has data. Restore into an empty one.")
        for model in models:
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(model._meta.db_table)})
    recorder = MigrationRecorder(connection)
    recorder.ensure_schema()
    recorder.flush()


def _migrate(only: set[tuple[str, str]] | None = None) -> None:
    executor = MigrationExecutor(connection)
    pending = database.pending_migrations(executor)
    plan = [(each, False) for each in pending if only is None or (each.app_label, each.name) in only]
    executor.migrate(None, plan)


def _set_constraints(mode: Literal["DEFERRED", "IMMEDIATE"]) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET CONSTRAINTS ALL {mode}")


def _load(path: Path, rows: Iterator[tuple[archive.Table, archive.Row]]) -> None:
    models = {model._meta.label_lower: model for model in database.stored_models(MigrationLoader(connection))}
    try:
        with connection.cursor() as cursor:
            # The backup has its own copy of any row that a migration makes.
            for model in models.values():
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
            for table, group in groupby(rows, itemgetter(0)):
                _insert(models[table.model], table.fields, map(itemgetter(1), group))
            for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
                cursor.execute(statement)
        connection.check_constraints()
    except (KeyError, ValidationError) as error:
        raise archive.damaged(path) from error
    except (DataError, IntegrityError) as error:
        raise HostingError(f"{path} has a row that this database refuses: {first_line(error)}") from error


def _insert(model: type[Model], names: list[str], rows: Iterator[archive.Row]) -> None:
    """In SQL, since the ORM would refresh timestamps and can't be handed JSON as text."""
    by_name = {field.name: field for field in model._meta.local_fields}
    fields = [by_name[name] for name in names]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    with connection.cursor() as cursor:
        while batch := [list(map(_prepared, fields, row)) for row in islice(rows, database.batch_size(model))]:
            cursor.executemany(statement, batch)


def _prepared(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None or isinstance(field, JSONField):
        return value
    return field.get_db_prep_save(field.to_python(value), connection)
