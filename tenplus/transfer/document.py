"""Reading a campaign's file without ever holding all of it."""

import codecs
import io
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any

import ijson
from django.conf import settings

from campaigns.errors import Invalid
from campaigns.rules.document import DEEPEST, TOO_DEEP
from tenplus.transfer.tables import BY_NAME, FORMAT, VERSION

# In any one row.
MOST_VALUES = 200_000
_NOT_A_CAMPAIGN = "That is not a campaign exported from Tenplus. A character’s file is imported inside a campaign."


class Document:
    """Opening one reads it through, and refuses it if it is cut short, too deep, or not ours."""

    def __init__(self, file: IO[bytes]) -> None:
        self.counts: Counter[str] = Counter()
        # The table that each row's id belongs to, in the file's order.
        self.ids: dict[str, str] = {}
        self._header: dict[str, Any] = {}
        with self._explaining():
            self._file = _as_utf8(file)
            self._survey()
        if self._header.keys() != {"format", "version"}:
            raise Invalid("file", _NOT_A_CAMPAIGN)

    def one(self, name: str) -> Any:
        return next(self._items(name), None)

    def rows(self, table: str) -> Iterator[Any]:
        return islice(self._items(f"{table}.item"), self.counts[table])

    def _items(self, path: str) -> Iterator[Any]:
        self._file.seek(0)
        with self._explaining():
            yield from ijson.items(self._file, path, use_float=True)

    def _survey(self) -> None:
        depth, values, section, key = 0, 0, "", ""
        for event, value in ijson.basic_parse(self._file, use_float=True):
            if event == "map_key":
                key = value
                if depth == 1:
                    section, values = value, 0
                continue
            if event in ("end_map", "end_array"):
                depth -= 1
                continue
            if depth == 1:
                self._check_section(section, event, value)
            elif depth == 2 and section in BY_NAME:
                self.counts[section] += 1
                values = 0
            elif depth == 3 and key == "id" and event == "string" and section in BY_NAME:
                self.ids.setdefault(value, section)
            if event in ("start_map", "start_array") and (depth := depth + 1) > DEEPEST:
                raise Invalid("file", TOO_DEEP)
            if (values := values + 1) > MOST_VALUES:
                raise Invalid("file", f"One of its rows holds more than {MOST_VALUES:,} values.")

    def _check_section(self, name: str, event: str, value: Any) -> None:
        if name == "format" and value != FORMAT:
            raise Invalid("file", _NOT_A_CAMPAIGN)
        if name == "version" and (event != "number" or value != VERSION):
            is_newer = event == "number" and value > VERSION
            told = f"Its format version, {value}, is newer than this server’s {VERSION}. Upgrade Tenplus first."
            raise Invalid("file", told if is_newer else "Its format version is not one that Tenplus has written.")
        if name in ("format", "version"):
            self._header[name] = value
        elif name in BY_NAME and (event != "start_array" or name in self.counts):
            raise Invalid("file", f"Its “{name}” must be one list.")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (ijson.JSONError, UnicodeError) as error:
            reason = "It is cut short. Download it again." if "EOF" in str(error) else "It is not valid JSON text."
            raise Invalid("file", reason) from error


def _as_utf8(file: IO[bytes]) -> IO[bytes]:
    """An editor may have saved it with a byte-order mark, or as UTF-16."""
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    if encoding == "utf-8":
        return file
    copy = tempfile.TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 (it goes when the document does)
    for text in codecs.iterdecode(iter(lambda: file.read(io.DEFAULT_BUFFER_SIZE), b""), encoding):
        copy.write(text.encode())
    copy.seek(0)
    return copy
