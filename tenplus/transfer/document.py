"""Reading a campaign's file without ever holding all of it."""

import codecs
import io
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

import ijson
from django.conf import settings

from campaigns.models.base import ID_LENGTH
from common.documents import DEEPEST, TOO_DEEP
from common.errors import Invalid
from common.lengths import MEGABYTE
from common.words import shortened
from tenplus.transfer.tables import BY_NAME, FORMAT, VERSION

# A file of the largest size holds fewer real rows than this.
MOST_ROWS = 1_500_000
# In any one row.
MOST_VALUES = 200_000
ROW_MEGABYTES = 10
# The parser starts an unfinished string again with each piece, so a row's limit must be only a few pieces long.
_PIECE = MEGABYTE
_NOT_A_CAMPAIGN = "That is not a campaign exported from Tenplus. A character’s file is imported inside a campaign."


class Document:
    """Opening one reads it through, and refuses it if it is not JSON, not ours, or past a limit on its size."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = _as_utf8(file)
        survey = _Survey()
        survey.read(self._file)
        self.counts, self.ids, self.undos = survey.counts, survey.ids, survey.undos
        self.has_game = survey.has_game

    def one(self, name: str) -> Any:
        return next(self._items(name), None)

    def batches(self, table: str, size: int) -> Iterator[list[tuple[int, Any]]]:
        """A table's rows, numbered from 1. A batch of large rows ends early, which bounds the memory that it takes."""
        batch: list[tuple[int, Any]] = []
        start = 0
        for numbered in enumerate(islice(self._items(f"{table}.item"), self.counts[table]), 1):
            if batch and (len(batch) == size or self._file.tell() - start > 2 * _PIECE):
                yield batch
                batch = []
            if not batch:
                start = self._file.tell()
            batch.append(numbered)
        if batch:
            yield batch

    def _items(self, path: str) -> Iterator[Any]:
        self._file.seek(0)
        yield from ijson.items(self._file, path, use_float=True, buf_size=_PIECE)


class _Survey:
    """One pass over a file that builds none of its values."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        # The table that each row's id belongs to, in the file's order.
        self.ids: dict[str, str] = {}
        # The log's entries that undid something.
        self.undos = 0
        self.has_game = False
        self._header: set[str] = set()
        self._line, self._depth, self._section, self._key = 1, 0, "", ""
        self._rows = self._row_values = self._row_bytes = 0

    def read(self, file: IO[bytes]) -> None:
        # The parser's errors give no position, so it is fed a line at a time.
        events = ijson.sendable_list()
        parser = ijson.basic_parse_coro(events, use_float=True)
        while piece := file.readline(_PIECE):
            try:
                parser.send(piece)
            except (ijson.JSONError, UnicodeError) as error:
                self._follow(events)
                fault = "UTF-8 or UTF-16 text" if "UTF8" in str(error) else "valid JSON"
                raise Invalid("file", f"It is not {fault} at {self._place}.") from error
            self._row_bytes += len(piece)
            self._follow(events)
            if self._row_bytes > ROW_MEGABYTES * MEGABYTE:
                raise Invalid("file", f"It has a row of more than {ROW_MEGABYTES} MB at {self._place}.")
            self._line += piece.count(b"\n")
        try:
            parser.close()
        except ijson.JSONError as error:
            raise Invalid("file", "It is cut short. Download it again.") from error
        if self._header != {"format", "version"}:
            raise Invalid("file", _NOT_A_CAMPAIGN)

    @property
    def _place(self) -> str:
        if not (self._depth and self._section):
            return f"line {self._line:,}"
        row = f", row {self.counts[self._section]:,}" if self._depth > 2 and self._section in BY_NAME else ""
        return f"line {self._line:,}, in its {shortened(self._section[:100])}{row}"

    def _follow(self, events: list[tuple[str, Any]]) -> None:
        for event, value in events:
            if event == "map_key":
                self._key = value
                if self._depth == 1:
                    self._section, self._row_values, self._row_bytes = value, 0, 0
            elif event in ("end_map", "end_array"):
                self._depth -= 1
            else:
                self._note_value(event, value)
        events.clear()

    def _note_value(self, event: str, value: Any) -> None:
        if self._depth == 1:
            self._check_section(event, value)
        elif self._depth == 2 and self._section in BY_NAME:
            self._start_row()
        elif self._depth == 3 and event == "string" and self._section in BY_NAME:
            if self._key == "id" and len(value) == ID_LENGTH:
                self.ids.setdefault(value, self._section)
            elif (self._section, self._key, value) == ("log", "kind", "undo"):
                self.undos += 1
        if event in ("start_map", "start_array"):
            self._depth += 1
            if self._depth > DEEPEST:
                raise Invalid("file", TOO_DEEP)
        self._row_values += 1
        if self._row_values > MOST_VALUES:
            raise Invalid("file", f"It has a row of more than {MOST_VALUES:,} values at {self._place}.")

    def _start_row(self) -> None:
        self.counts[self._section] += 1
        self._rows, self._row_values, self._row_bytes = self._rows + 1, 0, 0
        if self._rows > MOST_ROWS:
            raise Invalid("file", f"It has more than {MOST_ROWS:,} rows.")

    def _check_section(self, event: str, value: Any) -> None:
        name = self._section
        self.has_game |= name == "game"
        if name == "format" and value != FORMAT:
            raise Invalid("file", _NOT_A_CAMPAIGN)
        if name == "version" and (event != "number" or value != VERSION):
            is_newer = event == "number" and value > VERSION
            told = f"Its format version, {value}, is newer than this server’s {VERSION}. Upgrade Tenplus first."
            raise Invalid("file", told if is_newer else "Its format version is not one that Tenplus has written.")
        if name in ("format", "version"):
            self._header.add(name)
        elif name in BY_NAME and (event != "start_array" or name in self.counts):
            raise Invalid("file", f"Its “{name}” must be one list.")


def _as_utf8(file: IO[bytes]) -> IO[bytes]:
    """An editor may have saved it with a byte-order mark, or as UTF-16. It is too large to decode in memory."""
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    if encoding == "utf-8":
        return file
    copy = tempfile.TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 (it goes when the document does)
    try:
        for text in codecs.iterdecode(iter(lambda: file.read(io.DEFAULT_BUFFER_SIZE), b""), encoding):
            copy.write(text.encode())
    except UnicodeError as error:
        copy.close()
        raise Invalid("file", "It is not UTF-8 or UTF-16 text, or it is cut short.") from error
    copy.seek(0)
    return copy
