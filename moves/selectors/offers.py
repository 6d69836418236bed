"""What one viewer can still do about an open roll."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from campaigns.models import Campaign
from campaigns.rules.move import Move
from characters.models import DataPoint
from characters.selectors.sheets import Sheet
from moves.models import Help, Roll
from moves.rules import data_points


@dataclass(frozen=True)
class Offer:
    roll: Roll
    # Help and Interfere, or Get Involved, for the character that the viewer is playing.
    moves: list[Move]
    hx: int | None
    data_points: list[DataPoint]


def help_in_play(campaign: Campaign, rolls: Sequence[Roll]) -> list[Help]:
    """That which counts on these rolls, or waits for a next one."""
    found = Help.objects.filter(Q(roll=None) | Q(roll__in=rolls), campaign=campaign)
    return list(found.prefetch_related("by")) if "hx" in campaign.game.features else []


def stepped_in(rolls: Sequence[Roll]) -> set[tuple[str | None, str]]:
    """The (roll, character) of each move that was aimed at one of these rolls."""
    aimed_at = [roll for roll in rolls if roll.last_seq]
    if not aimed_at:
        return set()
    return set(Roll.objects.filter(standing=True, target_roll__in=aimed_at).values_list("target_roll", "character"))


def offer(roll: Roll, roller: Sheet | None, playing: Sheet | None, *, has_tried: bool) -> Offer:
    """An NPC's roll has no `roller`."""
    if roller is None:
        return Offer(roll, [], None, [])
    moves, hx = [], None
    if playing and playing.character != roller.character and not has_tried and not roll.move.adverse:
        moves = [move for move in roll.campaign.game.moves if move.target and "roll" in move.target.kinds]
        hx = next((line.value for line in playing.hx if line.other == roller.character), None)
    return Offer(roll, moves, hx, spendable_points(roll, roller))


def spendable_points(roll: Roll, roller: Sheet) -> list[DataPoint]:
    points = roller.data_points if roller.may_edit and "data-points" in roll.campaign.game.features else []
    return [point for point in points if not data_points.why_not(point.pk, roll.gave, roll.modifiers)]
