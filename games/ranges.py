"""The ranges of the numbers that every game's sheets and effects keep to."""

from typing import NamedTuple


class Range(NamedTuple):
    least: int
    most: int

    def clamp(self, value: int) -> int:
        return max(self.least, min(self.most, value))

    @property
    def values(self) -> range:
        return range(self.least, self.most + 1)


HX = Range(-2, 3)
ARMOR = Range(0, 5)
HARM = Range(0, 6)
WEAPON = Range(0, 20)
MODIFIER = Range(-10, 10)
TALLY = Range(0, 999)
COUNTER = Range(-999, 999)
# What one result may give: hold or choices, and experience.
COUNT = Range(0, 10)
MARKS = Range(0, 4)
AMOUNT = Range(-99, 99)
COST = Range(0, 20)

# By the kind of effect or rule.
OF_EFFECTS: dict[str, dict[str, Range]] = {
    "add": {"amount": AMOUNT, "most": COUNTER},
    "adjust-roll": {"amount": MODIFIER},
    "bonus": {"amount": MODIFIER},
    "cast": {"weapon": WEAPON, "armor": ARMOR},
    "choose": {"count": Range(1, COUNT.most)},
    "data-point": {"amount": Range(1, COUNT.most)},
    "experience": {"amount": Range(1, MARKS.most)},
    "forward": {"amount": MODIFIER},
    "harm": {"amount": WEAPON},
    "heal": {"amount": HARM, "to": HARM},
    "hold": {"amount": Range(1, COUNT.most)},
    "hx": {"amount": Range(-5, 5), "to": HX},
    "natural-armor": {"amount": ARMOR},
}
