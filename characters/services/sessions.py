"""What the start and the end of a session ask of each character."""

from campaigns.models import Prompt
from campaigns.services import modules, prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.services import holds, hx
from characters.services.steps import PARTY, active_party, ask_player, change, subject_of
from games.format.base import Option


def on_start(action: Action) -> None:
    for character in active_party(action):
        modules.run("session_started", action, character)


def on_end(action: Action) -> None:
    holds.lapse_all(action)
    for character in action.all(Character.objects.all()):
        change(action, character, "suspended_highlights", [])
    for character in active_party(action):
        modules.run("session_ended", action, character)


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


PROMPTS = {
    # Raised as one session ends, it lapses at the end of the next.
    "session-end": prompts.Kind(
        _change_their_hx, offer=_who_may_know_them, is_moot=_is_alone, watches=PARTY, closes_session=True, lapses=True
    ),
}
