"""The moves that are made as a session starts."""

from collections.abc import Iterator

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.selectors import sheets
from characters.selectors.repertoire import from_rows, repertoire
from characters.services.effects import Scene
from characters.services.steps import active_party, ask_player, subject_of
from common.words import sentences
from games.format.move import Move
from moves.rules.intent import Intent
from moves.services.rolls import perform


def ask_for_rolls(action: Action) -> None:
    for character, move, secret_of in _due(action):
        if move.rolls != "nothing":
            with action.in_secret(secret_of):
                ask_player(action, character, "session-move", move=move.title, intent={"move": move.key})


def apply_those_without_dice(action: Action) -> None:
    for character, move, secret_of in _due(action):
        if move.rolls == "nothing" and (outcome := move.outcome(None)):
            with action.in_secret(secret_of):
                Scene.of(action, move, character).play(outcome.effects)
                text = sentences(f"{character}’s {move.title}.", outcome.text)
                action.log("session-move", text, about=[character.pk], data={"move": move.key})


def _due(action: Action) -> Iterator[tuple[Character, Move, str]]:
    """Each with whose secret it is, if it is one."""
    rows = sheets.rows(action.campaign)
    for character in active_party(action):
        has = from_rows(character, rows)
        for move in has.all:
            if move.moment == "session-start":
                yield character, move, character.pk if move in has.secret else ""


def _roll(answer: prompts.Answer) -> None:
    if answer.choice == "roll":
        intent = Intent(answer.context["intent"]["move"], dice=answer.dice)
        perform(answer.action, subject_of(answer.action, answer.prompt), intent)


def _has_lost_the_move(action: Action, prompt: Prompt) -> bool:
    return all(move.key != prompt.context["intent"]["move"] for move in repertoire(subject_of(action, prompt)).all)


_SOURCES_OF_MOVES = ("characters.character.known", "characters.custommove", "characters.rewording")
PROMPTS = {"session-move": prompts.Kind(_roll, is_moot=_has_lost_the_move, watches=_SOURCES_OF_MOVES, lapses=True)}
