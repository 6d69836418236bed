"""Counting a session's rolls."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from campaigns.models import Campaign, Event
from characters.selectors import rulebook
from games.format.tiers import USUAL_DICE
from moves.models import Roll


@dataclass
class Tally:
    """One character's moves. A harm roll is suffered, not made, so it isn't among them."""

    character: str
    name: str
    moves: Counter[str] = field(default_factory=Counter)
    tiers: Counter[str] = field(default_factory=Counter)

    @property
    def count(self) -> int:
        return self.moves.total()

    @property
    def summary(self) -> str:
        return ", ".join(f"{move} ×{count}" if count > 1 else move for move, count in self.moves.most_common())


def move_names(campaign: Campaign, entries: Iterable[Event]) -> dict[str, str]:
    """By key, without the target that an entry's title has. A removed move keeps the name it was last rolled under."""
    names = rulebook.titles(campaign)
    last_rolls = {entry.data["move"]: entry for entry in entries if entry.kind == "roll"}
    removed = {key: entry for key, entry in last_rolls.items() if key not in names}
    rolls = Roll.objects.filter(campaign=campaign, pk__in=[entry.data.get("roll") for entry in removed.values()])
    copied = {roll.move_key: roll.definition["name"] for roll in rolls if roll.definition}
    return names | {key: copied.get(key, entry.data["title"]) for key, entry in removed.items()}


def tallies(rolls: Iterable[Event], party: Mapping[str, str], moves: Mapping[str, str]) -> list[Tally]:
    """Busiest first. Everyone in the `party`, given as names by id, has one even if they made no move."""
    found = {character: Tally(character, name) for character, name in party.items()}
    for entry in rolls:
        if (character := entry.data["character"]) and not entry.data["adverse"]:
            tally = found.setdefault(character, Tally(character, entry.data["name"]))
            tally.moves[moves[entry.data["move"]]] += 1
            if tier := entry.reading["tier"]:
                tally.tiers[tier] += 1
    return sorted(found.values(), key=lambda tally: -tally.count)


def dice_sums(rolls: Iterable[Event], dice: tuple[int, ...]) -> Counter[int]:
    """What the game's dice showed, before any modifier. A roll of other dice, or of one more, is left out."""
    alike = (entry.reading for entry in rolls if tuple(entry.reading.get("sides", USUAL_DICE)) == dice)
    return Counter(sum(reading["dice"]) for reading in alike if len(reading["dice"]) == len(dice))
