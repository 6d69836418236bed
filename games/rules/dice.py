"""From dice to a tier, and the odds of each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, takewhile, zip_longest
from math import prod
from typing import NamedTuple

from common.errors import Invalid
from common.words import listed
from games.format.game import Game
from games.format.move import Move
from games.format.play import Keep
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
    keep: Keep = ""

    @property
    def thrown(self) -> tuple[int, ...]:
        """The die that `keep` adds is like the first, and comes last."""
        return (*self.dice, self.dice[0]) if self.keep else self.dice

    def dropped(self, faces: Sequence[int]) -> int | None:
        """The place of the die that doesn't count. Only one like the first can be dropped."""
        alike = [place for place, sides in enumerate(self.thrown[: len(faces)]) if sides == self.dice[0]]
        return (
            (min if self.keep == "best" else max)(reversed(alike), key=faces.__getitem__)
            if self.keep and faces
            else None
        )

    def sum_of(self, faces: Sequence[int]) -> int:
        dropped = self.dropped(faces)
        return sum(face for place, face in enumerate(faces) if place != dropped)

    def all_or_nothing(self) -> "Ladder":
        return Ladder(self.dice[:1], tuple(tier for tier in self.tiers if tier.is_for_every_move), True)

    def tier_of(self, total: int) -> Tier:
        if self.is_all_or_nothing:
            return self.tiers[-1 if 2 * total > self.dice[0] else 0]
        return next((tier for tier in reversed(self.tiers) if total >= tier.start), self.tiers[0])

    def odds(self, modifier: int) -> list[Chance]:
        """Of each tier that can come up."""
        return _odds(self, modifier) if self.tiers else []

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

    def key_of(self, total: int, shifts: Sequence[int] = ()) -> str:
        """That of its tier, if the move has tiers."""
        return self.shifted(total, shifts).key if self.tiers else ""

    def possible_shifts(self, total: int, shifts: Sequence[int]) -> list[str]:
        now = self.shifted(total, shifts)
        return [name for name, shift in SHIFTS.items() if self.shifted(total, [*shifts, shift]) != now]


def ladder_of(game: Game, move: Move, keep: Keep = "") -> Ladder:
    tiers = (tier for tier in game.tiers if move.tiered and (tier.is_for_every_move or tier.key in move.outcomes))
    return Ladder(move.dice or game.dice, tuple(tiers), keep=keep)


def result_keys(game: Game, move: Move) -> list[str]:
    """The results that a move can have, highest first."""
    return (
        [ALWAYS]
        if move.rolls == "nothing" or not move.tiered
        else [tier.key for tier in reversed(ladder_of(game, move).tiers)]
    )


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
def ways(dice: tuple[int, ...], keep: Keep = "") -> Mapping[int, int]:
    """In how many ways each sum comes up, lowest first."""
    if not keep:
        return {total: count for total, count in enumerate(_sums([range(1, sides + 1) for sides in dice])) if count}
    # The ways in which a face is the one dropped are those with no die beyond it, less those with none as far.
    size, sums = dice[0], Counter[int]()
    others = [range(1, sides + 1) for sides in dice if sides != size]
    not_as_far: list[int] = []
    for face in range(size, 0, -1) if keep == "best" else range(1, size + 1):
        within = range(face, size + 1) if keep == "best" else range(1, face + 1)
        not_beyond = _sums([within] * (dice.count(size) + 1) + others)
        for total, (count, less) in enumerate(zip_longest(not_beyond, not_as_far, fillvalue=0)):
            sums[total - face] += count - less
        not_as_far = not_beyond
    return dict(sorted((+sums).items()))


def _sums(dice: Sequence[range]) -> list[int]:
    """By each total from 0, the ways in which dice with these faces make it."""
    counts = [1]
    for faces in dice:
        below, size = [0, *accumulate(counts)], len(counts)
        counts = [
            below[max(0, min(size, total - faces[0] + 1))] - below[max(0, min(size, total - faces[-1]))]
            for total in range(size + faces[-1])
        ]
    return counts


# Every move's card shows its odds, and most of them are the same few.
@lru_cache(maxsize=512)
def _odds(ladder: Ladder, modifier: int) -> list[Chance]:
    by_tier = Counter[Tier]()
    for total, count in ways(ladder.dice, ladder.keep).items():
        by_tier[ladder.tier_of(total + modifier)] += count
    chances, below = [], 0
    for tier, count in by_tier.items():
        chances.append(Chance(tier, count, below, prod(ladder.thrown)))
        below += count
    return chances
