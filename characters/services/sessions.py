"""What the start and the end of a session ask of each character."""

from campaigns.models import Prompt
from campaigns.services import modules, prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.services import holds, hx
from characters.services.steps import PARTY, active_party, ask_player, change, subject_of
from games.format.base import Option

_LIFESTYLE_COSTS = {"pay-1": 1, "pay-2": 2}


def on_start(action: Action) -> None:
    for character in active_party(action):
        modules.run("session_started", action, character)


def on_end(action: Action) -> None:
    holds.lapse_all(action)
    for character in action.all(Character.objects.all()):
        change(action, character, "suspended_highlights", [])
    for character in active_party(action):
        modules.run("session_ended", action, character)


def ask_for_lifestyle(action: Action, character: Character) -> None:
    if action.campaign.lifestyle:
        ask_player(action, character, "lifestyle")


def ask_who_knows_them(action: Action, character: Character) -> None:
    if len(active_party(action)) > 1:
        ask_player(action, character, "session-end")


def _who_may_know_them(action: Action, prompt: Prompt) -> prompts.Offer:
    character = subject_of(action, prompt)
    others = [other for other in active_party(action) if other != character]
    options = [
        Option(key=f"{way}:{other.pk}", label=f"{other} {label}", says=f"{other} {says}.")
        for way, label, says in [
            ("better", "knows me better", f"now knows {character} better"),
            ("worse", "knows me less", f"has misjudged {character}"),
        ]
        for other in others
    ]
    return prompts.Offer(options)


def _is_alone(action: Action, prompt: Prompt) -> bool:
    return not _who_may_know_them(action, prompt).options


def _change_their_hx(answer: prompts.Answer) -> None:
    """The change lands on the chosen character's sheet, not on the chooser's."""
    way, _, chosen_id = answer.choice.partition(":")
    chosen = answer.action.get(Character, chosen_id, field="choices")
    hx.shift(answer.action, chosen, subject_of(answer.action, answer.prompt), +1 if way == "better" else -1)


def _barter_in_hand(action: Action, prompt: Prompt) -> prompts.Offer:
    return prompts.Offer(context={"barter": subject_of(action, prompt).barter})


def _why_not_pay(action: Action, prompt: Prompt, choice: str) -> str:
    character = subject_of(action, prompt)
    is_short = _LIFESTYLE_COSTS.get(choice, 0) > character.barter
    return f"{character} has {character.barter} barter. Correct the sheet if that is wrong." if is_short else ""


def _pay(answer: prompts.Answer) -> None:
    character = subject_of(answer.action, answer.prompt)
    change(answer.action, character, "barter", character.barter - _LIFESTYLE_COSTS.get(answer.choice, 0))


PROMPTS = {
    "lifestyle": prompts.Kind(
        _pay, why_not=_why_not_pay, offer=_barter_in_hand, watches=("characters.character.barter",), lapses=True
    ),
    # Raised as one session ends, it lapses at the end of the next.
    "session-end": prompts.Kind(
        _change_their_hx, offer=_who_may_know_them, is_moot=_is_alone, watches=PARTY, closes_session=True, lapses=True
    ),
}
