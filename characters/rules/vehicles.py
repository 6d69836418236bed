"""A vehicle as a weapon."""

from collections.abc import Collection

from characters.rules.harm import Blow
from games.rules.standing import Term

# The tag that standing rules know such a weapon by, and the tags of a card that change a sum.
VEHICLE, RAM, BOARDING_RIG = "vehicle", "ram", "boarding-rig"
DIRECT, GLANCING = 3, 2


def ramming(massive: int, tags: Collection[str], *, glancing: bool, target_massive: int | None) -> Blow | None:
    """`target_massive` is None for people. A glancing hit on another vehicle is v-harm, and so no blow at all."""
    ram = Term(int(RAM in tags), "ram")
    if target_massive is None:
        bonuses = [ram] if glancing else [Term(massive, "massive"), ram]
        return Blow(GLANCING if glancing else DIRECT, ap=True, bonuses=bonuses)
    return (
        None
        if glancing
        else Blow(DIRECT, bonuses=[Term(massive, "massive"), ram, Term(-target_massive, "their massive")])
    )
