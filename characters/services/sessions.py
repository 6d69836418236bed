"""What the start and the end of a session ask of each character."""

from campaigns.models import Prompt
from campaigns.rules.move import Option
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.services import highlights, holds, hx
from characters.services.steps import active_party, ask_player, change, names, subject_of

_LIFESTYLE_COSTS = {"pay-1": 1, "pay-2": 2}


def on_start(action: Action) -> None:
    for character in active_party(action):
        if "highlights" in action.game.features:
            highlights.ask_for_missing(action, character)
        if "barter" in action.game.features and action.campaign.lifestyle:
            ask_player(action, character, "lifestyle", barter=character.barter)


def on_end(action: Action) -> None:
    holds.lapse_all(action)
    for character in action.all(Character.objects.all()):
        change(action, character, "suspended_highlights", [])
    party = active_party(action)
    if "hx" in action.game.features and len(party) > 1:
        for character in party:
            _ask_who_knows_them(action, character, [other for other in party if other != character])


def _ask_who_knows_them(action: Action, character: Character, others: list[Character]) -> None:
    options = [
        Option(key=f"{way}:{other.pk}", label=f"{other} {label}", says=f"{other} {says}.")
        for way, label, says in [
            ("better", "knows me better", f"now knows {character} better"),
            ("worse", "knows me less", f"has misjudged {character}"),
        ]
        for other in others
    ]
    prompts.ask(action, "session-end", of=character.pk, context=names(character), options=options)


def _change_their_hx(answer: prompts.Answer) -> None:
    """The change lands on the chosen character's sheet, not on the chooser's."""
    way, _, chosen_id = answer.choice.partition(":")
    chosen = answer.action.get(Character, chosen_id, field="choices")
    hx.shift(answer.action, chosen, subject_of(answer.action, answer.prompt), +1 if way == "better" else -1)


def _why_not_pay(action: Action, prompt: Prompt, choice: str) -> str:
    character = subject_of(action, prompt)
    is_short = _LIFESTYLE_COSTS.get(choice, 0) > character.barter
    return f"{character} has {character.barter} barter. Correct the sheet if that is wrong." if is_short else ""


def _pay(answer: prompts.Answer) -> None:
    character = subject_of(answer.action, answer.prompt)
    change(answer.action, character, "barter", character.barter - _LIFESTYLE_COSTS.get(answer.choice, 0))


PROMPTS = {
    "lifestyle": prompts.Kind(_pay, why_not=_why_not_pay),
    "session-end": prompts.Kind(_change_their_hx, closes_session=True),
}
