"""Making a roll that was requested. `asked` is what the MC said of the roll, and `given` what its roller says."""

from collections.abc import Mapping
from typing import Any

from common.errors import Invalid
from common.words import folded
from moves.rules.intent import Intent

# A roll that differs in one of these is not the roll that was asked for.
_FIXED = ("move", "stat", "severity")


def conflicts(asked: Mapping[str, Any], given: Mapping[str, Any]) -> list[str]:
    stated = (name for name in _FIXED if asked.get(name) and given.get(name))
    return [name for name in stated if asked[name].casefold() != given[name].casefold()]


def same_subject(asked: Mapping[str, Any], given: Mapping[str, Any]) -> bool:
    return bool(given.get("subject")) and folded(given["subject"]) == folded(asked.get("subject", ""))


def merged(asked: Mapping[str, Any], given: Mapping[str, Any], *, knowingly: bool) -> Intent:
    """Whatever the roller leaves blank is as asked. A modifier of 0 is a blank, unless they chose this request."""
    if differing := conflicts(asked, given):
        name = differing[0]
        raise Invalid(name, f"That request is for {asked[name]}, not {given[name]}.")
    said = {name: value for name, value in given.items() if value or name not in asked}
    if knowingly and "modifier" in given:
        said["modifier"] = given["modifier"]
    return Intent(**{**asked, **said})
