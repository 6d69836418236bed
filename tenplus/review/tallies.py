"""Counting a session's rolls."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from campaigns.models import Event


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
        return ", ".join(move + f" ×{count}" * (count > 1) for move, count in self.moves.most_common())


def tallies(rolls: Iterable[Event], party: Mapping[str, str], titles: Mapping[str, str]) -> list[Tally]:
    """Busiest first. Everyone in the `party`, given as names by id, has one even if they made no move."""
    found = {character: Tally(character, name) for character, name in party.items()}
    for entry in rolls:
        if (character := entry.data["character"]) and not entry.data["adverse"]:
            tally = found.setdefault(character, Tally(character, entry.data["name"]))
            tally.moves[titles.get(entry.data["move"], entry.data["title"])] += 1
            if tier := entry.reading["tier"]:
                tally.tiers[tier] += 1
    return sorted(found.values(), key=lambda tally: -tally.count)


def dice_sums(rolls: Iterable[Event]) -> Counter[int]:
    """What the two dice showed, before any modifier."""
    return Counter(sum(entry.reading["dice"]) for entry in rolls if entry.reading["dice"])
