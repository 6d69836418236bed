"""The moves as a character's page lists them, and whom each can be aimed at."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.models import Member
from characters.models import Character, CustomMove, Rewording
from characters.selectors.cast import visible_cast
from characters.selectors.rulebook import Repertoire
from characters.selectors.sheets import Sheet, party
from games.format.move import Move
from moves.models import Help
from moves.rules.intent import Intent
from moves.selectors.markers import marker_on
from moves.selectors.plans import Aim, Plan, Roller, counter_values
from moves.selectors.rolls import open_rolls


@dataclass(frozen=True)
class Menu:
    character: Character
    built_in: list[Plan]
    table: list[Plan]
    own: list[Plan]


def menu(sheet: Sheet, help_in_play: Sequence[Help]) -> Menu:
    """It makes no query of its own."""
    character, rows = sheet.character, sheet.rows
    moves = Repertoire.of(character.campaign.game, rows.of(Rewording), rows.of(CustomMove), character.pk)
    roller = Roller(sheet.viewer, character)
    roller.repertoire = moves
    roller.counters = counter_values(sheet.counters)
    roller.waiting_help = [each for each in help_in_play if each.target_id == character.pk and each.roll_id is None]
    plans = (
        [roller.plan(Intent(move.key)) for move in group if move.listed]
        for group in (moves.built_in, moves.table, moves.own)
    )
    return Menu(character, *plans)


def aims(viewer: Member, character: Character, move: Move) -> list[Aim]:
    kinds = move.target.kinds if move.target else ()
    found = []
    if "roll" in kinds:
        rolls = (roll for roll in reversed(open_rolls(viewer.campaign)) if roll.character_id != character.pk)
        found += [Aim(str(roll), roll=roll) for roll in rolls if not roll.move.adverse]
    if "character" in kinds:
        people = (each for each in party(viewer) if each.is_active and (each != character or "self" in kinds))
        found += [Aim(each.name, each) for each in people]
    cast = visible_cast(viewer).filter(finished=False)
    if "cast" in kinds:
        # A move that can be aimed at people is not one for the crew's own ship.
        cast = cast.filter(crew=False)
    return found + [Aim(each.name, each) for each in cast if ("machine" if each.is_machine else "cast") in kinds]


def locked(character: Character, move: Move, among: list[Aim]) -> list[Aim]:
    if not move.locked_by:
        return []
    return [aim for aim in among if marker_on(move.locked_by, character, aim.id, aim.name)]
