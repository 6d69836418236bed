"""The backup file: gzipped JSON, one value to a line.

A header comes first. Each table is then an object that names it, followed by an array for each row.
"""

import base64
import gzip
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from tenplus.hosting.errors import HostingError
from tenplus.hosting.files import replacing

VERSION = 1
_LONGEST_HEADER = 1_000_000

Row = list[Any]


class _Signature(BaseModel):
    """The part of the header that no later version may change."""

    format: Literal["tenplus-backup"]
    version: int


class Header(_Signature):
    migrations: list[tuple[str, str]]
    secret_key: str


class Table(BaseModel):
    model: str
    fields: list[str]


def write(path: Path, header: Header, tables: Iterable[tuple[Table, Iterable[Iterable[Any]]]]) -> int:
    """Return the number of rows written."""
    count = 0
    with replacing(path) as draft, gzip.open(draft, "wb", compresslevel=3) as file:
        file.write(to_json(header) + b"\n")
        for table, rows in tables:
            file.write(to_json(table) + b"\n")
            for row in rows:
                file.write(to_json([_as_text_if_binary(value) for value in row]) + b"\n")
                count += 1
    return count


def _as_text_if_binary(value: Any) -> Any:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else value


@contextmanager
def read(path: Path) -> Iterator[tuple[Header, Iterator[tuple[Table, Row]]]]:
    """Yield the header, and each row with its table. Damage may come to light only after the last row."""
    with gzip.open(path, "rb") as file:
        header = _header(path, file)
        yield header, _rows(path, file)


def _header(path: Path, file: gzip.GzipFile) -> Header:
    try:
        line = file.readline(_LONGEST_HEADER)
        if _Signature.model_validate_json(line).version > VERSION:
            raise too_new(path)
        return Header.model_validate_json(line)
    except (gzip.BadGzipFile, ValidationError) as error:
        raise HostingError(f"{path} is not a Tenplus backup.") from error
    except (EOFError, zlib.error) as error:
        raise damaged(path) from error


def _rows(path: Path, lines: Iterable[bytes]) -> Iterator[tuple[Table, Row]]:
    table = None
    try:
        for line in lines:
            value = from_json(line)
            if table and isinstance(value, list) and len(value) == len(table.fields):
                yield table, value
            else:
                table = Table.model_validate(value)
    except (EOFError, zlib.error, gzip.BadGzipFile, ValueError) as error:
        raise damaged(path) from error


def damaged(path: Path) -> HostingError:
    return HostingError(f"{path} is cut short or damaged.")


def too_new(path: Path) -> HostingError:
    return HostingError(f"{path} was made by a newer Tenplus. Upgrade this one first.")
