"""The moves as a character's page lists them, and whom each can be aimed at."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q

from campaigns.models import Member
from campaigns.selectors.order import in_order
from characters.models import Character, Injury
from characters.rules.sheet import HARM
from characters.selectors.cast import visible_cast
from characters.selectors.sheets import Sheet, all_sheets, worst_first
from games.format.move import Move
from moves.models import Help
from moves.rules.intent import Intent
from moves.selectors.markers import marker_on
from moves.selectors.offers import help_awaiting
from moves.selectors.plans import Aim, Plan, Roller, counter_values
from moves.selectors.rolls import public_rolls

# What a move's target calls the cards that aren't people.
_TARGET_KINDS = {"machine": "machine", "ship": "machine", "vehicle": "vehicle"}


@dataclass(frozen=True)
class Menu:
    character: Character
    # Love letters: the secret moves that can be made. They come first, so that the player notices them.
    letters: list[Plan]
    basic: list[Plan]
    own: list[Plan]
    extra: list[Plan]
    # Their own moves that apply by themselves, and are never made.
    passive: list[Move]
    secret: list[Move]

    @property
    def sections(self) -> dict[str, list[Plan]]:
        """The extra moves by their heading. Those without one come last."""
        headings = sorted(dict.fromkeys(plan.move.section for plan in self.extra), key=lambda each: not each)
        return {each: [plan for plan in self.extra if plan.move.section == each] for each in headings}


def menu(sheet: Sheet, help_in_play: Sequence[Help]) -> Menu:
    """It makes no query of its own."""
    character, has = sheet.character, sheet.repertoire
    roller = Roller(sheet.viewer, character)
    roller.repertoire = has
    roller.counters = counter_values(sheet.counters)
    roller.waiting_help = help_awaiting(character, help_in_play)
    basic = [move for move in has.rulebook.for_everyone if move.group == "basic"]
    extra = [move for move in has.rulebook.for_everyone if move.group == "extra"]
    sourced = [move for move in extra if move.key in has.standing.sources]
    own = [move for move in has.own if move not in has.secret]
    groups = has.secret, basic, [*own, *sourced], [move for move in extra if move not in sourced]
    letters, basic_plans, own_plans, extra_plans = (
        [roller.plan(Intent(move.key, vehicle="")) for move in group if move.listed and not move.is_passive]
        for group in groups
    )
    return Menu(
        character,
        letters,
        basic_plans,
        own_plans,
        extra_plans,
        [move for move in has.own if move.is_passive],
        has.secret,
    )


def aims(viewer: Member, character: Character, move: Move) -> list[Aim]:
    kinds = move.target.kinds if move.target else ()
    found = []
    if "roll" in kinds:
        rolls = (roll for roll in reversed(public_rolls(viewer.campaign)) if roll.character_id != character.pk)
        found += [Aim(str(roll), roll=roll) for roll in rolls if not roll.move.adverse]
    if "character" in kinds:
        least, most = (move.target and move.target.harm) or HARM
        for sheet in all_sheets(viewer):
            each = sheet.character
            if each.is_active and (each != character or "self" in kinds) and least <= each.harm <= most:
                found.append(Aim(each.name, each, injuries=sheet.worst_injuries))
    cast = visible_cast(viewer).filter(finished=False)
    if move.target and move.target.otherwise:
        cast = cast.filter(Q(crew=True) | Q(owner=character)) if not viewer.is_mc else cast
    if "cast" in kinds:
        # A move that can be aimed at people is not one for the crew's own ship.
        cast = cast.filter(crew=False)
    # A vehicle of their own is what they make the move with.
    cast = cast.exclude(kind="vehicle", owner=character)
    fitting = in_order(viewer, "npcs", (each for each in cast if _TARGET_KINDS.get(each.kind, "cast") in kinds))
    breakages = list(Injury.objects.filter(machine__in=[each for each in fitting if each.is_machine]))
    for member in fitting:
        own = [breakage for breakage in breakages if breakage.machine_id == member.pk]
        found.append(Aim(member.name, member, injuries=worst_first(own)))
    return found


def locked(character: Character, move: Move, among: list[Aim]) -> list[Aim]:
    if not move.locked_by:
        return []
    return [aim for aim in among if marker_on(move.locked_by, character, aim.id, aim.name)]
