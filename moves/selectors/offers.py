"""What one viewer can still do about each open roll."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.models import Member
from campaigns.rules.move import Move
from characters.models import Character, DataPoint
from characters.selectors.access import controls
from characters.selectors.sheets import Sheet
from moves.models import Help, Roll
from moves.selectors.rolls import open_rolls


@dataclass(frozen=True)
class Offer:
    roll: Roll
    # Help and Interfere, or Get Involved, for the character that the viewer is playing.
    moves: list[Move]
    hx: int | None
    data_points: list[DataPoint]


def offers(viewer: Member, party: Sequence[Character], playing: Sheet | None) -> list[Offer]:
    rolls = open_rolls(viewer.campaign)
    stepping_in = [move for move in viewer.campaign.game.moves if move.target and "roll" in move.target.kinds]
    tried = Roll.objects.filter(standing=True, target_roll__in=rolls, character=playing.character if playing else None)
    done = set(tried.values_list("target_roll", flat=True)) | _helped_ahead(rolls, playing)
    mine = [character for character in party if controls(viewer, character)]
    points = list(DataPoint.objects.filter(character__in=mine))
    hx = {line.other.pk: line.value for line in playing.hx} if playing else {}

    def offer(roll: Roll) -> Offer:
        may_step_in = playing and playing.character.pk != roll.character_id and roll.pk not in done
        return Offer(
            roll=roll,
            moves=stepping_in if may_step_in and not roll.move.adverse else [],
            hx=hx.get(roll.character_id),
            data_points=[] if roll.has_data_point else [p for p in points if p.character_id == roll.character_id],
        )

    return [offer(roll) for roll in rolls]


def _helped_ahead(rolls: Sequence[Roll], playing: Sheet | None) -> set[str | None]:
    helps = Help.objects.filter(roll__in=rolls, by=playing.character if playing else None)
    return set(helps.values_list("roll", flat=True))
