"""Making a character from a file that has been read."""

from collections.abc import Sequence
from typing import TypeVar

from campaigns.models import Member
from campaigns.services import modules, notes
from campaigns.services.action import Action, act
from characters.models import (
    CastMember,
    Character,
    Counter,
    CustomMove,
    DataPoint,
    Debility,
    Debt,
    Faction,
    Gear,
    Hold,
    Hx,
    Improvement,
    Injury,
)
from characters.rules.files import shape
from characters.rules.files.fitting import Reading
from characters.rules.files.foundry.npc import NpcReading
from characters.rules.house.authority import check_for_player
from characters.rules.recipe import Recipe
from characters.selectors.transfer import PLAIN_FIELDS
from characters.services import armor, cast, experience
from common.errors import Conflict
from common.words import folded

Named = TypeVar("Named", Character, Faction)

# These are set a key at a time, as in play, so that the gear and the cast that blocks stand for follow.
_BY_KEY = ("blocks", "values")


def import_character(*, actor: Member, reading: Reading) -> Character:
    sheet = reading.sheet
    with act(actor) as action:
        for recipe in () if action.actor.is_mc else sheet.moves:
            check_for_player(action.game, recipe.as_written(), action.game.move(recipe.based_on))
        party = action.all(Character.objects.all())
        known = {move.key: move.model_dump(include={"stats", "blocks"}) for move in sheet.known_moves}
        plain = sheet.model_dump(include=set(PLAIN_FIELDS) - set(_BY_KEY))
        character = action.add(Character(player=action.actor, known=known, **plain))
        for column in _BY_KEY:
            for key, value in getattr(sheet, column).items():
                action.set(character, f"{column}.{key}", value)
        notes.store_secret(action, character, sheet.private_notes or "")
        _add_items(action, character, sheet)
        _add_ties(action, character, sheet, party)
        moves = [
            action.add(CustomMove(character=character, definition=recipe.model_dump(mode="json")))
            for recipe in sheet.moves
        ]
        for hold in sheet.holds:
            _add_hold(action, character, hold, moves, party)
        if sheet.built:
            armor.work_out(action, character)
            armor.set_by_hand(action, character, sheet.armor)
        if reading.owed_improvement:
            experience.mark(action, character, action.game.marks_to_improve)
        if reading.mc_notes:
            # First in the log, because a later entry about the character would keep the import from being undone.
            with action.apart(signed=False):
                text = f"From {character}’s {reading.source} file:\n{reading.mc_notes}"
                action.log("note", text, about=[character.pk], secret=True)
        if character.is_active:
            modules.run("came_into_play", action, character)
        concept = f" ({character.concept})" if character.concept else ""
        text = f"{action.actor} imports {character}{concept} from a {reading.source} file."
        action.log("character", text, about=[character.pk])
    return character


def import_npc(*, actor: Member, reading: NpcReading) -> CastMember:
    """It starts hidden, like any card that the MC adds."""
    return cast.create_cast_member(actor=actor, name=reading.name, values=reading.values, mc_notes=reading.mc_notes)


def _add_items(action: Action, character: Character, sheet: shape.Sheet) -> None:
    for row in [
        *(Gear(character=character, **gear.model_dump()) for gear in sheet.gear),
        *(Counter(character=character, **counter.model_dump()) for counter in sheet.counters),
        *(Injury(character=character, **injury.model_dump()) for injury in sheet.injuries),
        *(Debility(character=character, **debility.model_dump()) for debility in sheet.debilities),
        *(DataPoint(character=character, subject=subject) for subject in sheet.data_points),
        *(Improvement(character=character, text=text) for text in sheet.improvements),
    ]:
        action.add(row)


def _add_ties(action: Action, character: Character, sheet: shape.Sheet, party: Sequence[Character]) -> None:
    factions = action.all(Faction.objects.filter(removed=False))
    for hx in sheet.hx:
        action.add(Hx(character=character, other=_named(party, hx.name), value=hx.value))
    for debt in sheet.debts:
        faction = _named(factions, debt.name)
        action.add(Debt(character=character, faction=faction, value=debt.value, promised=debt.promised))


def _named(rows: Sequence[Named], name: str) -> Named:
    found = next((row for row in rows if row.name == name), None)
    if found is None:
        raise Conflict(f"{name} was renamed or removed just now. Import the file again.")
    return found


def _add_hold(
    action: Action, character: Character, hold: shape.Hold, moves: Sequence[CustomMove], party: Sequence[Character]
) -> None:
    """Tie it to its move and its subject where they exist here, so that more hold adds to it."""
    key = next((move.pk for move in moves if str(move) == hold.move_name), "")
    move = action.game.move(hold.move) or Recipe(name=hold.move_name, hold_options=tuple(hold.options)).as_move(key)
    subjects = [other.pk for other in party if folded(other.name) == folded(hold.subject)]
    action.add(
        Hold(
            character=character,
            move=move.key,
            move_name=hold.move_name,
            subject=hold.subject,
            subject_character=subjects[0] if len(subjects) == 1 else "",
            amount=hold.amount,
            for_mc=hold.for_mc,
            only=hold.only,
            secret_of=character.pk if hold.secret else "",
            terms=move.hold.model_dump(mode="json"),
        )
    )
