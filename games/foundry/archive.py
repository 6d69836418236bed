"""Finding the configuration and the items in a zip. Nothing is unpacked until its stated size is within the limits."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from common.decoding import decode, parse, refusal
from common.errors import Invalid
from common.lengths import MEGABYTE
from common.loose import Fields, as_text
from common.words import listed, shortened
from games.foundry.config import IS_SCRIPT, WHERE_TO_FIND_IT, read_config
from games.foundry.notes import Notes
from games.limits import UNPACKED_MEGABYTES

MOST_ENTRIES = 5_000
# In all of its JSON. A small value takes far more memory than the bytes that it is written in.
MOST_JSON_VALUES = 1_000_000
_LARGEST_FILE = 2 * MEGABYTE
_ENTRY = b"PK\x01\x02"
_CONFIG = re.compile(rb"rollformula|rollresults|\[character[.\]]", re.IGNORECASE)
_LEVEL_DB = re.compile(r".*\.ldb|manifest-[0-9]+|[0-9]{6}\.log")
_SCRIPTS = (".js", ".mjs")
# A `.db` pack, from before LevelDB, has an item to a line.
_READ = (".toml", ".txt", ".json", ".db", *_SCRIPTS)
_EXPORT_ITEMS = (
    "LevelDB packs can’t be read. In Foundry, import the moves and playbooks into a world, choose Export Data "
    "on each, and zip those JSON files with the TOML. Or take them from the module’s source, under src/packs"
)


@dataclass(frozen=True)
class Contents:
    config: dict[str, Any]
    items: list[dict[str, Any]]
    # What the module that it came from is called.
    title: str = ""


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_zip(content: bytes, notes: Notes) -> Contents:
    # Opening a zip lists every entry, so they are counted first, by their signature.
    if content.count(_ENTRY) > MOST_ENTRIES:
        raise refusal(f"That zip has more than {MOST_ENTRIES:,} files. Leave out all but the TOML and the JSON.")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = [each for each in archive.infolist() if not (each.is_dir() or _is_litter(_path(each)))]
            files = _unpacked(archive, [each for each in entries if _path(each).suffix.lower() in _READ], notes)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError):
        raise refusal("That zip is damaged or cut short. Make it again.") from None
    has_packs = any(_LEVEL_DB.fullmatch(_path(each).name.lower()) for each in entries)
    config = _config(files, has_packs=has_packs)
    items, title = [], ""
    for path, document in _documents(files, notes):
        if path.name.lower() == "module.json":
            title = as_text(Fields(document).take("title"))
        elif path.name.lower() not in ("package.json", "system.json"):
            items.append(document)
    if has_packs:
        notes.add(_EXPORT_ITEMS)
    for path in map(_path, entries):
        if path.suffix.lower() not in (".toml", ".json", ".db") and not _LEVEL_DB.fullmatch(path.name.lower()):
            notes.add("Files of other kinds are passed over", path.name)
    return Contents(config, items, title)


def _path(entry: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(entry.filename.replace("\\", "/"))


def _is_litter(path: PurePosixPath) -> bool:
    return any(part in ("__MACOSX", "node_modules") or re.match(r"\.[^.]", part) for part in path.parts)


def _unpacked(archive: zipfile.ZipFile, entries: list[zipfile.ZipInfo], notes: Notes) -> dict[PurePosixPath, bytes]:
    if sum(each.file_size for each in entries) > UNPACKED_MEGABYTES * MEGABYTE:
        raise refusal(f"That zip unpacks to more than the limit of {UNPACKED_MEGABYTES} MB.")
    files = {}
    for entry in sorted(entries, key=_path):
        if entry.flag_bits & 1:
            raise refusal("That zip has a password. Make it again without one.")
        # With any other method, `zipfile` may unpack far more than it is asked to read.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal("That zip is compressed in an unusual way. Make it again with the usual method, Deflate.")
        if entry.file_size > _LARGEST_FILE:
            notes.add(f"Files of over {_LARGEST_FILE // MEGABYTE} MB are passed over", _path(entry).name)
            continue
        with archive.open(entry) as packed:
            files[_path(entry)] = packed.read(entry.file_size + 1)
    return files


def _config(files: dict[PurePosixPath, bytes], *, has_packs: bool) -> dict[str, Any]:
    texts = {path: content for path, content in files.items() if path.suffix.lower() in (".toml", ".txt")}
    # Without its nulls, UTF-16 can be searched like UTF-8.
    found = {content: path for path, content in texts.items() if _CONFIG.search(content.replace(b"\x00", b""))}
    # Beside a .toml file, a text that reads like one is only about it.
    found = {content: path for content, path in found.items() if path.suffix.lower() == ".toml"} or found
    if len(found) > 1:
        names = listed(f"“{shortened(str(path))}”" for path in list(found.values())[:5])
        raise refusal(f"That zip has more than one sheet configuration: {names}. Leave one in it.")
    if found:
        [(content, path)] = found.items()
        return read_config(content, shortened(str(path)))
    scripts = (content for path, content in files.items() if path.suffix.lower() in _SCRIPTS)
    missing = f"That zip has no sheet configuration, which is a .toml file. {WHERE_TO_FIND_IT}"
    cause = IS_SCRIPT if any(b"sheetconfig" in each.lower() for each in scripts) else missing
    raise refusal(f"{cause} {_EXPORT_ITEMS}." if has_packs else cause)


def _documents(files: dict[PurePosixPath, bytes], notes: Notes) -> Iterator[tuple[PurePosixPath, dict[str, Any]]]:
    files = {path: content for path, content in files.items() if path.suffix.lower() in (".json", ".db")}
    # Every value comes after one of these, or starts with one.
    if sum(content.count(mark) for content in files.values() for mark in b",:[{") > MOST_JSON_VALUES:
        raise refusal(f"That zip holds more than {MOST_JSON_VALUES:,} values. Leave out all but moves and playbooks.")
    count = 0
    for path, content in files.items():
        try:
            text = decode(content).text
            found = parse(_as_list(text) if path.suffix.lower() == ".db" else text)
        except Invalid as error:
            notes.add(f"{shortened(path.name)} is left out. {error.message.removesuffix('.')}")
            continue
        for document in found if isinstance(found, list) else [found]:
            if (count := count + 1) > MOST_ENTRIES:
                raise refusal(f"That zip holds more than {MOST_ENTRIES:,} items.")
            if isinstance(document, dict):
                yield path, document


def _as_list(lines: str) -> str:
    return "[" + ",".join(filter(str.strip, lines.split("\n"))) + "]"
