"""Picking highlights: one by the player of whoever the character knows best, one by the MC."""

from campaigns.errors import Conflict
from campaigns.models import Member, Prompt
from campaigns.rules.move import Option
from campaigns.services import prompts
from campaigns.services.action import Action, act
from characters.models import Character
from characters.rules import sheet
from characters.selectors.sheets import hx_lines
from characters.services.steps import active_party, change, names, subject_of, take_control

_KINDS = ("highlight", "highlight-picker")


def ask_for_missing(action: Action, character: Character) -> None:
    missing = sheet.HIGHLIGHTS - len(character.highlights)
    if not missing or prompts.waiting(action, *_KINDS, character_id=character.pk):
        return
    party = {other.pk: other for other in active_party(action)}
    best = sheet.known_best({line.other.pk: line.value for line in hx_lines(character, list(party.values()))})
    if missing == 1 or not best:
        _ask(action, character, picker=None, count=missing)
        return
    # Both are asked at once, so that neither has to wait for the other.
    if len(best) == 1:
        _ask(action, character, picker=party[best[0]])
    else:
        tied = [Option(key=other, label=party[other].name) for other in best]
        prompts.ask(action, "highlight-picker", of=character.pk, context=names(character), options=tied)
    _ask(action, character, picker=None)


def ask_for_new(*, actor: Member, character: Character) -> Character:
    with act(actor) as action:
        action.game.require("highlights")
        character = take_control(action, character)
        if character.suspended_highlights:
            raise Conflict(f"{character} has lost a highlight to the stick, and must wait for the session’s end.")
        prompts.withdraw(action, prompts.waiting(action, *_KINDS, character_id=character.pk))
        change(action, character, "highlights", [])
        ask_for_missing(action, character)
        action.log("request", f"{action.actor} asks for new highlights for {character}.", about=[character.pk])
    return character


def _ask(action: Action, character: Character, *, picker: Character | None, count: int = 1) -> None:
    context = {
        **names(character),
        "subject": character.name,
        "picker": f"{picker}’s player" if picker else f"The {action.game.master}",
    }
    options = [Option(key=stat, label=stat) for stat in action.game.stat_keys if stat not in character.highlights]
    prompts.ask(action, "highlight", of=picker.pk if picker else None, context=context, options=options, count=count)


def _break_tie(answer: prompts.Answer) -> None:
    picker = answer.action.get(Character, answer.choice, field="choices")
    _ask(answer.action, subject_of(answer.action, answer.prompt), picker=picker)


def _why_not(action: Action, prompt: Prompt, stat: str) -> str:
    character = subject_of(action, prompt)
    return f"{character}’s {stat} is already highlighted." if stat in character.highlights else ""


def _highlight(answer: prompts.Answer) -> None:
    action = answer.action
    character = subject_of(action, answer.prompt)
    # Any that were ticked by hand in the meantime make way.
    change(action, character, "highlights", [*character.highlights, *answer.choices][-sheet.HIGHLIGHTS :])
    suspended = [stat for stat in character.suspended_highlights if stat in character.highlights]
    action.set(character, "suspended_highlights", suspended)
    for other in prompts.waiting(action, "highlight", character_id=character.pk):
        action.set(other, "options", [option for option in other.options if option["key"] not in answer.choices])


PROMPTS = {"highlight": prompts.Kind(_highlight, why_not=_why_not), "highlight-picker": prompts.Kind(_break_tie)}
