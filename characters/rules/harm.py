"""Harm in Apocalypse World: the sum, the clock, and what harm means for the cast."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules.standing import Term

CLOCK = ("0", "3:00", "6:00", "9:00", "10:00", "11:00", "12:00")
FULL_CLOCK = 6
# Where someone who survives 12:00 comes back.
SURVIVOR = 3

SIZES = {"": 0, "small": 1, "medium": 2, "large": 3}
# The most harm that a gang takes and still holds together.
HOLDS_UP_TO = {"strong": 4, "weak": 3, "absent": 3, "weak-absent": 2, "none": 1}

_MEANINGS = {
    "npc": (
        "Hurting, but it will pass",
        "Wounded, and likely to die of it",
        "Even odds of dying on the spot",
        "Most likely dead on the spot",
        "Dead",
    ),
    "gang": ("A few are hurt", "Many hurt, a couple dead", "Several are dead", "Many are dead", "Few are left alive"),
    "vehicle": (
        "Dented; nothing reaches those inside",
        "Something stops working; 1 harm may reach those inside",
        "Seriously damaged; 2 harm may reach those inside",
        "Broken down; 3 harm may reach those inside",
        "Destroyed; all of the harm may reach those inside",
    ),
}


@dataclass(frozen=True)
class Blow:
    """Harm as established."""

    weapon: int
    armor: int = 0
    ap: bool = False
    attacker_size: str = ""
    target_size: str = ""
    # A glancing blow is -1.
    adjustment: int = 0
    # What the attacker's standing rules add.
    bonuses: Sequence[Term] = ()
    # What `armor` is made of, where that is more than what is worn.
    armor_terms: Sequence[Term] = ()

    @property
    def _terms(self) -> list[tuple[int, str]]:
        size = SIZES[self.attacker_size] - SIZES[self.target_size]
        armor = (
            [] if self.ap else [(-amount, label) for amount, label in self.armor_terms or [Term(self.armor, "armor")]]
        )
        modifiers = [*self.bonuses, (size, "for size"), *armor, (self.adjustment, "glancing")]
        return [(amount, label) for amount, label in modifiers if amount]

    @property
    def harm(self) -> int:
        return max(0, self.weapon + sum(amount for amount, _ in self._terms))

    @property
    def working(self) -> str:
        """The sum, term by term: `3-harm − 1 armor = 2`."""
        return working(self.weapon, self.ap, self._terms)


def working(weapon: int, ap: bool, modifiers: Sequence[tuple[int, str]]) -> str:
    shown = "".join(f" {'+' if amount > 0 else '−'} {abs(amount)} {label}" for amount, label in modifiers if amount)
    return f"{weapon}-harm{' ap' if ap else ''}{shown} = {max(0, weapon + sum(amount for amount, _ in modifiers))}"


def suffering(victim: str, harm: int, attacker: str, working: str) -> str:
    source = f" from {attacker}" if attacker else ""
    shown = unless_obvious(working, harm)
    return f"{victim} suffers {harm or 'no'} harm{source}{shown and f' ({shown})'}."


def unless_obvious(working: str, harm: int) -> str:
    """A sum, unless there was nothing to work out."""
    return "" if working == Blow(harm).working else working


def outlook(harm: int, stabilized: bool) -> str:
    """What time will do to a character at this harm."""
    if harm == 0:
        return "Unhurt"
    if harm == 1:
        return "Heals with time"
    if harm <= SURVIVOR:
        return "Stabilized" if stabilized else "Neither healing nor worsening"
    if harm == FULL_CLOCK:
        return "Out of time"
    return "Stabilized" if stabilized else "Worsening until stabilized"


def meaning(kind: str, harm: int) -> str:
    meanings = _MEANINGS.get(kind, ())
    return meanings[min(harm, len(meanings)) - 1] if harm and meanings else ""


def holds_together(harm: int, leader: str) -> bool:
    return harm <= HOLDS_UP_TO[leader]
