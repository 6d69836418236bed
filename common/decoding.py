"""From a file's bytes to text and to JSON, or to a refusal that says what is wrong with it."""

import json
import math
import re
from typing import Any, NamedTuple

from charset_normalizer import from_bytes

from common.documents import TOO_DEEP, check_storable
from common.errors import Invalid
from common.words import shortened

UTF_8 = "UTF-8"
WINDOWS_1252 = "Windows-1252"
_ENCODINGS = {
    "utf_8": UTF_8,
    **dict.fromkeys(["utf_16", "utf_16_le", "utf_16_be"], "UTF-16"),
    **dict.fromkeys(["utf_32", "utf_32_le", "utf_32_be"], "UTF-32"),
    "cp1252": WINDOWS_1252,
}
# JSON and TOML start with an ASCII character and have no null. Read with the wrong bytes to a character, they don't.
_COULD_BE_DATA = re.compile("\ufeff*([\x01-\x7f][^\x00]*)?")
_DAMAGED_BYTE = re.compile("[\udc80-\udcff]")


class Decoded(NamedTuple):
    text: str
    encoding: str


def refusal(message: str) -> Invalid:
    return Invalid("file", message)


def decode(content: bytes, expected: str = "JSON") -> Decoded:
    matches = from_bytes(content, cp_isolation=list(_ENCODINGS), threshold=math.inf, preemptive_behaviour=False)
    texts = [Decoded(str(match), _ENCODINGS[match.encoding]) for match in matches]
    possible = [decoded for decoded in texts if _COULD_BE_DATA.fullmatch(decoded.text)]
    # The library ranks by how much a text looks like prose, which can put an odd name in valid UTF-8 second.
    best = min(possible, key=lambda decoded: decoded.encoding != UTF_8, default=None)
    if best is None or best.encoding == WINDOWS_1252:
        _refuse_damaged_utf_8(content)
    if best is None:
        raise refusal(f"That file is not {expected} in UTF-8, UTF-16 or Windows-1252, or it is cut short.")
    return best


def _refuse_damaged_utf_8(content: bytes) -> None:
    """The library gives up on UTF-8 at one bad byte, and as Windows-1252 the file's Renée would be RenÃ©e."""
    text = content.decode(errors="surrogateescape")
    whole = _DAMAGED_BYTE.sub("", text)
    whole_accents = len(whole) - len(whole.encode("ascii", "ignore"))
    first = _DAMAGED_BYTE.search(text)
    if first and whole_accents >= len(text) - len(whole) and _COULD_BE_DATA.fullmatch(text):
        lines = text[: first.end()].split("\n")
        place = f"line {len(lines)}, column {len(lines[-1])}"
        raise refusal(f"That file is UTF-8 with a damaged character at {place}. Retype it, or export the file again.")


def parse(text: str) -> Any:
    text = text.lstrip("\ufeff").rstrip()
    if not text:
        raise refusal("That file is empty.")
    try:
        document = json.loads(text, object_pairs_hook=_unambiguous)
    except RecursionError:
        raise refusal(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise refusal(_diagnosis(text, error)) from None
    except ValueError:
        raise refusal("That file holds a number with thousands of digits.") from None
    check_storable(document, "file")
    return document


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    seen: dict[str, Any] = {}
    for key, value in pairs:
        first = seen.setdefault(key.casefold(), value)
        if first is not value and first != value:
            name = shortened(key.encode(errors="replace").decode())
            raise refusal(f"That file gives “{name}” twice, with different values. Remove one of them.")
    return dict(pairs)


def _diagnosis(text: str, error: json.JSONDecodeError) -> str:
    if not text.lstrip().startswith(("{", "[")):
        start = shortened(text[:100], 20)
        clue = f": it starts with “{start}”" if start.isprintable() else ""
        return f"That file is not JSON{clue}. Choose the .json file that Foundry VTT, Roll20 or Tenplus exported."
    nothing_closes = not any(bracket in text[error.pos :] for bracket in "}]")
    if error.msg.startswith("Unterminated") or (nothing_closes and error.msg != "Extra data"):
        return "That file is cut short. Export or download it again."
    before, after = text[: error.pos].rstrip(), text[error.pos :][:1]
    if before.endswith(",") and after in ("}", "]"):
        # The parser stops at the bracket, which may be lines below the comma.
        error, after = json.JSONDecodeError(error.msg, text, len(before) - 1), ","
    fault = "has a comma too many" if after == "," else "goes wrong"
    return f"That file is not valid JSON: it {fault} at line {error.lineno}, column {error.colno}."
