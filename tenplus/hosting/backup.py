"""Writing every table to a file, as the database stood at one moment."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import JSONField, Model, TextField
from django.db.models.functions import Cast

from campaigns.selectors.snapshot import snapshot
from tenplus.hosting import archive, database
from tenplus.hosting.errors import HostingError


def back_up(path: Path) -> int:
    """Return the number of rows. It doesn't migrate, since an older server may be running."""
    is_the_database = connection.vendor == "sqlite" and path.resolve() == database.sqlite_file().resolve()
    if is_the_database or (path.exists() and not path.is_file()):
        raise HostingError(f"A backup can't take the place of {path}.")
    with snapshot():
        loader = MigrationLoader(connection)
        if path.exists() and not loader.applied_migrations:
            raise HostingError(f"The database is empty, so {path} is left as it is. Check the TENPLUS_ settings.")
        header = archive.Header(
            format="tenplus-backup",
            version=archive.VERSION,
            migrations=sorted(loader.applied_migrations),
            secret_key=settings.SECRET_KEY,
        )
        return archive.write(path, header, map(_contents, database.stored_models(loader)))


def _contents(model: type[Model]) -> tuple[archive.Table, Iterator[tuple[Any, ...]]]:
    fields = [field for field in model._meta.local_fields if field.concrete and not field.generated]
    # JSON travels as its text, which keeps JSON's null apart from SQL's.
    columns = [Cast(field.name, TextField()) if isinstance(field, JSONField) else field.attname for field in fields]
    table = archive.Table(model=model._meta.label_lower, fields=[field.name for field in fields])
    return table, model._base_manager.order_by().values_list(*columns).iterator(chunk_size=database.batch_size(model))
