"""From dice to a tier, and the odds of each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from math import prod
from typing import NamedTuple

from common.errors import Invalid
from common.words import listed
from games.format.game import Game
from games.format.move import Move
from games.format.tiers import ALWAYS, Tier

SHIFTS = {"raise": +1, "lower": -1}


class Chance(NamedTuple):
    """In how many of the ways that the dice can fall a tier comes up, and in how many a lower one does."""

    tier: Tier
    ways: int
    below: int
    out_of: int

    @property
    def percent(self) -> int:
        return round(100 * self.ways / self.out_of)


@dataclass(frozen=True)
class Ladder:
    """The dice and the tiers of one move, lowest first."""

    dice: tuple[int, ...]
    tiers: tuple[Tier, ...]
    # The upper half of its one die is a full success, and the rest is a miss.
    is_all_or_nothing: bool = False

    def all_or_nothing(self) -> "Ladder":
        return Ladder(self.dice[:1], tuple(tier for tier in self.tiers if tier.is_for_every_move), True)

    def tier_of(self, total: int) -> Tier:
        if self.is_all_or_nothing:
            return self.tiers[-1 if 2 * total > self.dice[0] else 0]
        return next((tier for tier in reversed(self.tiers) if total >= tier.start), self.tiers[0])

    def odds(self, modifier: int) -> list[Chance]:
        """Of each tier that can come up."""
        return _odds(self, modifier)

    def shifted(self, total: int, shifts: Sequence[int]) -> Tier:
        """The tier after those who got involved, which ends at most one step from the total's own.

        A tier that only some moves have counts as the one below it here, and no shift ever makes one.
        """
        rungs, tier = [each for each in self.tiers if each.is_for_every_move], self.tier_of(total)
        start = rung = sum(each.start <= tier.start for each in rungs) - 1
        for shift in shifts:
            if 0 <= rung + shift < len(rungs) and abs(rung + shift - start) <= 1:
                rung += shift
                tier = rungs[rung]
        return tier

    def possible_shifts(self, total: int, shifts: Sequence[int]) -> list[str]:
        now = self.shifted(total, shifts)
        return [name for name, shift in SHIFTS.items() if self.shifted(total, [*shifts, shift]) != now]


def ladder_of(game: Game, move: Move) -> Ladder:
    return Ladder(game.dice, tuple(tier for tier in game.tiers if tier.is_for_every_move or tier.key in move.outcomes))


def result_keys(game: Game, move: Move) -> list[str]:
    """The results that a move can have, highest first."""
    return [ALWAYS] if move.rolls == "nothing" else [tier.key for tier in reversed(ladder_of(game, move).tiers)]


def tiers_in_use(game: Game) -> list[Tier]:
    written = {key for move in game.moves for key in move.as_advanced().outcomes}
    return [tier for tier in game.tiers if tier.is_for_every_move or tier.key in written]


def found_under(game: Game, key: str) -> list[str]:
    """The tiers that a search for this one finds."""
    keys = [tier.key for tier in game.tiers]
    if key not in keys:
        raise Invalid("tier", f"Choose {listed((tier.key for tier in tiers_in_use(game)), 'or')}.")
    return [key, *(tier.key for tier in takewhile(lambda tier: tier.advanced, game.tiers[keys.index(key) + 1 :]))]


def formula(dice: Sequence[int]) -> str:
    """`2d6`, or `d8+d6`."""
    return "+".join(f"{count if count > 1 else ''}d{sides}" for sides, count in Counter(dice).items())


def check_faces(dice: Sequence[int], faces: Sequence[int]) -> None:
    if len(faces) == len(dice) and all(1 <= face <= sides for face, sides in zip(faces, dice, strict=True)):
        return
    which = {1: "the die", 2: "both dice"}.get(len(dice), f"all {len(dice)} dice")
    if len(dice) > 1 and len(set(dice)) == 1:
        raise Invalid("dice", f"Enter {which}, each from 1 to {dice[0]}.")
    raise Invalid("dice", f"Enter {which}: {', then '.join(f'1 to {sides}' for sides in dice)}.")


@lru_cache(maxsize=32)
def ways(dice: tuple[int, ...]) -> Mapping[int, int]:
    """In how many ways each sum comes up, lowest first."""
    sums = Counter({0: 1})
    for sides in dice:
        before, sums = sums, Counter()
        for total, count in before.items():
            sums.update({total + face: count for face in range(1, sides + 1)})
    return dict(sorted(sums.items()))


# Every move's card shows its odds, and most of them are the same few.
@lru_cache(maxsize=512)
def _odds(ladder: Ladder, modifier: int) -> list[Chance]:
    by_tier = Counter[Tier]()
    for total, count in ways(ladder.dice).items():
        by_tier[ladder.tier_of(total + modifier)] += count
    chances, below = [], 0
    for tier, count in by_tier.items():
        chances.append(Chance(tier, count, below, prod(ladder.dice)))
        below += count
    return chances
