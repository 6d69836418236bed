"""What vehicles add to a roll, and what shouldering comes to."""

from collections.abc import Sequence
from typing import NamedTuple

from games.format.move import Driving
from games.rules.standing import Term


class Vehicle(NamedTuple):
    speed: int = 0
    handling: int = 0
    massive: int = 0
    tags: Sequence[str] = ()


def roll_terms(driving: Driving, own: Vehicle | None, theirs: Vehicle | None) -> list[Term]:
    added = getattr(own, driving.own, 0)
    taken = getattr(theirs, driving.theirs, 0)
    tags = [Term(amount, tag.replace("-", " ")) for tag, amount in driving.tags.items() if own and tag in own.tags]
    if not driving.is_gap:
        return [Term(added, driving.own), Term(-taken, f"their {driving.theirs}"), *tags]
    label = f"difference in {driving.own}" if own else f"their {driving.theirs}"
    return [Term(-abs(added - taken) if theirs else 0, label), *tags]


def v_harm(attacker: Vehicle, defender: Vehicle, extra: int) -> tuple[int, str]:
    """The amount, and its sum in words."""
    defence = max(Term(defender.massive, "massive"), Term(defender.handling, "handling"))
    amount = max(0, attacker.massive + extra - defence.amount)
    more = f" + {extra}" if extra else ""
    return amount, f"{attacker.massive} massive{more} − {defence.amount} {defence.label} = {amount}"
