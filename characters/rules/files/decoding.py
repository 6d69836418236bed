"""From a file's bytes to JSON, or to a refusal that says what is wrong with it."""

import json
from typing import Any

from campaigns.errors import Invalid
from campaigns.rules.document import TOO_DEEP, check_storable
from campaigns.rules.words import shortened


def refusal(message: str) -> Invalid:
    return Invalid("file", message)


def decode(content: bytes) -> Any:
    return parse(_text(content))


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


def _text(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        # What a Windows editor saves as "ANSI". Anything else that isn't text goes on to fail as JSON.
        return content.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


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
    around = text[: error.pos].rstrip()[-1:] + text[error.pos :][:1]
    fault = "has a comma too many" if around in (",}", ",]", ",,") else "goes wrong"
    return f"That file is not valid JSON: it {fault} at line {error.lineno}, column {error.colno}."
