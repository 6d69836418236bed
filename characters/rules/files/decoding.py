"""From a file's bytes to JSON, or to a refusal that says what is wrong with it."""

import json
import math
from typing import Any, NamedTuple

from charset_normalizer import from_bytes

from campaigns.errors import Invalid
from campaigns.rules.document import TOO_DEEP, check_storable
from campaigns.rules.words import shortened

UTF_8 = "UTF-8"
_ENCODINGS = {
    "utf_8": UTF_8,
    **dict.fromkeys(["utf_16", "utf_16_le", "utf_16_be"], "UTF-16"),
    "cp1252": "Windows-1252",
}


class Decoded(NamedTuple):
    text: str
    encoding: str


def refusal(message: str) -> Invalid:
    return Invalid("file", message)


def decode(content: bytes) -> Decoded:
    matches = from_bytes(content, cp_isolation=list(_ENCODINGS), threshold=math.inf, preemptive_behaviour=False)
    # JSON has no null character, and UTF-16 is full of them when it is read as anything else.
    texts = [Decoded(str(match), _ENCODINGS[match.encoding]) for match in matches if "\x00" not in str(match)]
    if not texts:
        raise refusal("That file is not JSON in UTF-8, UTF-16 or Windows-1252, or it is cut short.")
    # The library ranks by how much a text looks like prose, which can put an odd name in valid UTF-8 second.
    return min(texts, key=lambda decoded: decoded.encoding != UTF_8)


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
