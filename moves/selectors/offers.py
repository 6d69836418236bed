"""What can still be done about an open roll."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db.models import Q

from campaigns.models import Campaign
from characters.models import Character, DataPoint, Hx
from characters.selectors.rulebook import Rulebook
from characters.selectors.sheets import Sheet
from games.format.effects import Assist
from games.format.game import Game
from games.format.move import Move
from moves.models import Help, Roll
from moves.rules import data_points


class Helper(NamedTuple):
    """Someone who may still help or interfere with a roll, or get involved in it."""

    character: Character
    moves: list[Move]
    hx: int | None


def help_in_play(campaign: Campaign, rolls: Sequence[Roll]) -> list[Help]:
    """That which counts on these rolls, or waits for a next one."""
    found = Help.objects.filter(Q(roll=None) | Q(roll__in=rolls), campaign=campaign)
    return [] if "help" in campaign.game.lacks.effects else list(found.select_related("by"))


def help_awaiting(character: Character, helping: Sequence[Help]) -> list[Help]:
    """That which will count on their next roll."""
    return [each for each in helping if each.target_id == character.pk and each.roll_id is None]


def tries(game: Game, rolls: Sequence[Roll], helping: Sequence[Help]) -> set[tuple[str | None, str]]:
    """The (roll, character) of each move that was aimed at one of these rolls."""
    found = {(each.roll_id, each.by_id) for each in helping}
    aimed_at = [roll for roll in rolls if roll.last_seq]
    # Every try at helping leaves a row, even a miss. Any other way of stepping in leaves only its roll.
    if aimed_at and not all(_helps(move) for move in _aimed_at_rolls(game.moves)):
        found |= set(
            Roll.objects.filter(standing=True, target_roll__in=aimed_at).values_list("target_roll", "character")
        )
    return found


def hidden_ways(book: Rulebook) -> list[str]:
    """The hidden moves for stepping in. A roll keeps them, so that drawing its buttons needs no rulebook."""
    return [move.key for move in _aimed_at_rolls(book.game.moves) if move.key in book.hidden]


def _aimed_at_rolls(moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if move.group == "basic" and move.steps_in]


def _helps(move: Move) -> bool:
    return any(isinstance(effect, Assist) for effect in move.every_effect())


def helpers(roll: Roll, party: Sequence[Character], tried: Collection[str], hx: Sequence[Hx]) -> list[Helper]:
    """`tried` are the ids of those who have had their try."""
    hidden = roll.context.get("hidden_ways", ())
    moves = [move for move in _aimed_at_rolls(roll.campaign.game.moves) if move.key not in hidden]
    if roll.move.adverse or roll.secret_of or not moves:
        return []
    values = {row.character_id: row.value for row in hx if row.other_id == roll.character_id}
    others = (each for each in party if each.pk != roll.character_id and each.pk not in tried)
    rolls_hx = any(move.rolls == "hx" for move in moves)
    return [Helper(each, moves, values.get(each.pk, 0) if rolls_hx else None) for each in others]


def spendable_points(roll: Roll, roller: Sheet) -> list[DataPoint]:
    points = [] if "data_points" in roll.campaign.game.lacks.fields else roller.data_points
    return [point for point in points if not data_points.why_not(point.pk, roll.gave, roll.modifiers)]
