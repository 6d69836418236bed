"""Which stat a move rolls, once swaps are counted."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from common.errors import Invalid
from common.words import listed
from games.format.move import Move
from games.format.standing import HX
from games.rules.standing import Situation, Standing, in_force


class Basis(NamedTuple):
    """A stat or `hx`, and the name of the rule that lets it be rolled."""

    stat: str
    through: str = ""
    # What the game calls the stat.
    name: str = ""

    @property
    def label(self) -> str:
        name = "Hx" if self.stat == HX else self.name or self.stat
        return f"{name} ({self.through})" if self.through else name


def on_offer(move: Move, standing: Standing, situation: Situation, values: Mapping[str, int]) -> list[Basis]:
    """The default comes first: a swap that is ticked or preferred, or else the best. The usual one wins a tie."""
    usual = (situation.against == "pc" and move.stat_against_pc) or (HX if move.rolls == "hx" else move.stat)
    if not usual:
        return []
    swaps = [(held, rule) for held, rule in standing.swaps(situation) if in_force([held], situation.ticked)]
    chosen = [Basis(rule.stat, held.name) for held, rule in swaps if rule.when]
    preferred = [Basis(rule.stat) for _, rule in swaps if rule.preferred]
    others = [Basis(usual), *(Basis(rule.stat, held.name) for held, rule in swaps)]
    found: dict[str, Basis] = {}
    for basis in [*chosen, *preferred, *sorted(others, key=lambda each: -values.get(each.stat, 0))]:
        found.setdefault(basis.stat, basis)
    return list(found.values())


def named(asked: str, offered: Sequence[Basis], move: Move, standing: Standing, situation: Situation) -> Basis:
    for basis in offered:
        if basis.stat == asked:
            return basis
    for held, rule in standing.swaps(situation):
        if rule.stat == asked:
            raise Invalid("stat", f"{held.name} rolls {asked} only if {rule.when}. Tick “{held.key}” if that is so.")
    rolls = listed((basis.stat for basis in offered), "or") or "no stat"
    raise Invalid("stat", f"{move.name} rolls {rolls}, not “{asked}”.")
