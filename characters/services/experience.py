"""Experience: a track in one game, shared triggers in the other."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.services import modules, prompts
from campaigns.services.action import Action, act
from campaigns.services.sessions import latest_session
from characters.models import Character, CustomMove, Improvement
from characters.rules import sheet
from characters.selectors.repertoire import repertoire
from characters.selectors.rulebook import Rulebook
from characters.selectors.values import label_of, marks_of
from characters.services import values
from characters.services.steps import active_party, ask_player, change, subject_of, take_control
from common.errors import Conflict, Invalid
from common.words import capitalized, ending, listed, shortened
from games.format.move import Move
from games.rules.improvements import OTHER


def mark(action: Action, character: Character, marks: int = 1) -> None:
    if modules.run("experience_marked", action, character, marks):
        return
    if field := action.game.experience.field:
        values.add(action, character, field, marks)
    else:
        change(action, character, "experience", sheet.TALLY.clamp(character.experience + marks))


def mark_track(action: Action, character: Character, marks: int) -> None:
    field, marked = action.game.experience.field, marks_of(character)
    left, improvements = sheet.mark_track(marked, marks, action.game.marks_to_improve)
    reached = f"{left}, and an improvement" if improvements else str(left)
    taken_back = "and the improvement is taken back" if improvements else ""
    label = capitalized(label_of(character, field or "experience"))
    shown = Shown(label, str(marked), reached, character.name, taken_back)
    action.set(character, f"values.{field}" if field else "experience", left, shown)
    with action.openly():
        for _ in range(improvements):
            ask_player(action, character, "improvement")


def check_edit(action: Action, fields: Mapping[str, Any]) -> None:
    if fields.get("experience", 0) >= (length := action.game.marks_to_improve):
        raise Invalid("experience", f"The track holds 0 to {length - 1}: the next mark clears it.")
    if advanced := fields.get("advanced"):
        _check_advanced(Rulebook.read(action.campaign).with_hidden, advanced)


def _check_advanced(moves: Sequence[Move], advanced: Sequence[str]) -> None:
    if unknown := set(advanced) - {move.key for move in moves if move.group == "basic" or move.advanced}:
        can = listed(move.key for move in moves if move.advanced)
        raise Invalid("advanced", f"“{min(unknown)}” is not a basic move. Those that gain by advancing are {can}.")
    if len(set(advanced)) < len(advanced):
        raise Invalid("advanced", "Name each move only once.")


def mark_experience(*, actor: Member, character: Character, amount: int = 1) -> Character:
    with act(actor) as action:
        character = take_control(action, character)
        mark(action, character, amount)
        action.log_if_changed("experience", f"{character} marks {amount} experience.", about=[character.pk])
    return character


def meet_trigger(*, actor: Member, character: Character) -> Character:
    """Every character gains 1, once per trigger per session. Between sessions it counts for the last one."""
    with act(actor) as action:
        action.game.require("triggers")
        character = take_control(action, character)
        session = latest_session(action)
        if character.has_met_trigger:
            when = f"in {session}, and no session has begun since" if session.ended_at else "this session"
            raise Conflict(f"{character}’s trigger has already been met {when}.")
        action.set(character, "trigger_met_in", session.pk)
        for each in active_party(action):
            mark(action, each)
        text = f"{character} meets their advancement trigger{ending(character.trigger)} Everyone gains 1."
        action.log("experience", text, about=[character.pk])
    return character


def pay_for_skill(action: Action, character: Character | None) -> None:
    action.game.require("skills")
    if character is None:
        raise Invalid("character", "Name the character who buys the skill.")
    cost = sheet.skill_cost(repertoire(character).count)
    if cost > character.experience:
        raise Conflict(f"A new skill costs {character} {cost} experience, and they have {character.experience}.")
    change(action, character, "experience", character.experience - cost)


def improve_with_move(action: Action, move: CustomMove, prompt_id: str) -> None:
    """Take a move that has just been added as the answer to its owner's `improvement` prompt."""
    prompt = prompts.named(action, prompt_id, "improvement", character_id=move.character_id)
    prompts.settle(action, prompt)
    character = subject_of(action, prompt)
    note(action, character, f"A new move: {move}", OTHER if character.built else "")


def note(action: Action, character: Character, text: str, line: str = "") -> None:
    """Put an improvement on record, and tick its line of the list."""
    action.add(Improvement(character=character, text=shortened(text, 200)))
    if line:
        action.set(character, f"ticks.{line}", character.ticks.get(line, 0) + 1)
