"""Picking highlights: one by the player of whoever the character knows best, one by the MC."""

from collections.abc import Mapping
from typing import Any

from campaigns.models import Member, Prompt
from campaigns.services import prompts
from campaigns.services.action import Action, act
from campaigns.services.watching import changes_to
from characters.models import Character, Hx
from characters.rules import sheet
from characters.selectors import hx_round
from characters.selectors.rulebook import Rulebook
from characters.selectors.sheets import hx_lines
from characters.services.steps import PARTY, active_party, change, names, subject_of, take_control
from common.errors import Conflict, Invalid
from common.words import signed
from games.format.base import Option

_KINDS = ("highlight", "highlight-picker")


def ask_for_missing(action: Action, character: Character) -> None:
    missing = sheet.HIGHLIGHTS - len(character.highlights)
    if not missing or prompts.waiting(action, *_KINDS, character_id=character.pk):
        return
    best = _known_best(action, character)
    if missing == 1 or not best:
        _ask(action, character, picker=None, count=missing)
        return
    # Both are asked at once, so that neither has to wait for the other.
    if len(best) == 1:
        _ask(action, character, picker=best[0])
    else:
        prompts.ask(action, "highlight-picker", of=character.pk, context=names(character))
    _ask(action, character, picker=None)


def ask_at_session_start(action: Action, character: Character) -> None:
    """A lone character has no Hx round to wait for."""
    if len(character.highlights) == sheet.HIGHLIGHTS:
        return
    if len(active_party(action)) == 1 or not _awaits_hx_round(action, character):
        ask_for_missing(action, character)


def ask_of_newcomer(action: Action, character: Character) -> None:
    """Someone who comes into play in mid-session has missed the asking at its start."""
    if action.campaign.session_id and not _awaits_hx_round(action, character):
        ask_for_missing(action, character)


def _awaits_hx_round(action: Action, character: Character) -> bool:
    """The round decides who picks, so the highlights wait for it."""
    return hx_round.is_due(Rulebook.read(action.campaign), character, character.hx_rows.all())


def follow_hx(action: Action) -> None:
    """A first Hx that comes some other way takes the round's place, and so ends the wait for it."""
    changes = changes_to(action, "characters.hx.value")
    if not changes or action.entries[0].kind == "undo" or "highlights" in action.game.lacks.fields:
        return
    rulebook, rows = Rulebook.read(action.campaign), action.all(Hx.objects.all())
    then = {each.row: each.old for each in reversed(changes) if each.field}
    before = [Hx(character_id=row.character_id, value=then.get(row.pk, row.value)) for row in rows]
    for character in active_party(action):
        if hx_round.is_due(rulebook, character, before) and not hx_round.is_due(rulebook, character, rows):
            ask_of_newcomer(action, character)
    action.add_to_last_entry()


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


def check_edit(action: Action, fields: Mapping[str, Any]) -> None:
    highlighted = fields.get("highlights", [])
    sheet.require_stats(action.game, "highlights", highlighted)
    if len(highlighted) > sheet.HIGHLIGHTS or len(set(highlighted)) < len(highlighted):
        raise Invalid("highlights", "At most two different stats can be highlighted.")


def _ask(action: Action, character: Character, *, picker: Character | None, count: int = 1) -> None:
    context = {
        **names(character),
        "subject": character.name,
        "picker": f"{picker}’s player" if picker else f"The {action.game.master}",
    }
    prompts.ask(action, "highlight", of=picker.pk if picker else None, context=context, count=count)


def _known_best(action: Action, character: Character) -> list[Character]:
    party = {other.pk: other for other in active_party(action)}
    best = sheet.known_best({line.other.pk: line.value for line in hx_lines(character, list(party.values()))})
    return [party[other] for other in best]


def _pickers(action: Action, prompt: Prompt) -> prompts.Offer:
    best = _known_best(action, subject_of(action, prompt))
    return prompts.Offer([Option(key=other.pk, label=other.name) for other in best])


def _stats(action: Action, prompt: Prompt) -> prompts.Offer:
    values = subject_of(action, prompt).stats
    return prompts.Offer(
        [
            Option(key=stat.key, label=f"{stat.title} {signed(values[stat.key])}", says=f"{stat.title}.")
            for stat in action.game.stats
        ]
    )


def _has_all_highlights(action: Action, prompt: Prompt) -> bool:
    return len(subject_of(action, prompt).highlights) >= sheet.HIGHLIGHTS


def _needs_no_picker(action: Action, prompt: Prompt) -> bool:
    return _has_all_highlights(action, prompt) or not _pickers(action, prompt).options


def _break_tie(answer: prompts.Answer) -> None:
    picker = answer.action.get(Character, answer.choice, field="choices")
    _ask(answer.action, subject_of(answer.action, answer.prompt), picker=picker)


def _why_not(action: Action, prompt: Prompt, stat: str) -> str:
    character = subject_of(action, prompt)
    name = action.game.stat_name(stat)
    return f"{character}’s {name} is already highlighted." if stat in character.highlights else ""


def _highlight(answer: prompts.Answer) -> None:
    action = answer.action
    character = subject_of(action, answer.prompt)
    # Any that were ticked by hand in the meantime make way.
    change(action, character, "highlights", [*character.highlights, *answer.choices][-sheet.HIGHLIGHTS :])


# They lapse with the session, and the next one's start asks again.
PROMPTS = {
    "highlight": prompts.Kind(
        _highlight,
        why_not=_why_not,
        offer=_stats,
        is_moot=_has_all_highlights,
        watches=("characters.character.highlights", "characters.character.stats"),
        lapses=True,
    ),
    "highlight-picker": prompts.Kind(
        _break_tie,
        offer=_pickers,
        is_moot=_needs_no_picker,
        watches=("characters.hx", *PARTY, "characters.character.highlights"),
        lapses=True,
    ),
}
