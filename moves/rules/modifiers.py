from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from common.words import signed
from games.format.play import Rolling

# Rolls are stored with these, and "sway" is help or interference.
Source = Literal["move", "rule", "forward", "ongoing", "answer", "situation", "sway", "data-point", "mc", "limit"]


class Modifier(TypedDict):
    label: str
    value: int
    source: Source


def modifier(source: Source, label: str, value: int) -> Modifier:
    return {"label": label, "value": value, "source": source}


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(each["value"] for each in modifiers)


def with_help(modifiers: Iterable[Modifier], helps: Sequence[tuple[str, int]]) -> list[Modifier]:
    """Count help and interference afresh from (name, value) pairs: only the best and the worst."""
    counted = [each for each in modifiers if each["source"] != "sway"]
    for word, sign in (("help", +1), ("interference", -1)):
        if tries := [given for given in helps if given[1] * sign > 0]:
            name, value = max(tries, key=lambda given: abs(given[1]))
            counted.append(modifier("sway", f"{name}’s {word}", value))
    return counted


def within_limits(modifiers: Iterable[Modifier], rolling: Rolling) -> list[Modifier]:
    """What is past the game's limit is taken off by a last term, so that the sum still adds up."""
    counted = [each for each in modifiers if each["source"] != "limit"]
    total = total_of(counted)
    limit = rolling.limited(total)
    return (
        counted if limit == total else [*counted, modifier("limit", f"for the limit of {signed(limit)}", limit - total)]
    )


def describe(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(f"{signed(each['value']) if each['value'] else '+0'} {each['label']}" for each in modifiers)
