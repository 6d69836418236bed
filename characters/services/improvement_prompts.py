"""The prompts of improving. A built character is offered their playbook's list, and any other the same few options.

A page takes a line of the list and its details in one step. A program that only answers prompts is asked for the
details in a second one.
"""

from campaigns.models import Member, Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.rules import sheet
from characters.selectors.access import played_by
from characters.selectors.improvements import progress
from characters.services import experience, improvements, new_playbook
from characters.services.effects import Scene
from characters.services.improvements import GRANTED_CHANGE, Wish
from characters.services.steps import change, names, subject_of
from common.words import filled, signed
from games.format.base import Option
from games.format.effects import Run
from games.rules.improvements import MOVE, OTHER, Choice, Progress

_QUESTIONS = {
    "advance": "Which basic moves does {character} advance?",
    "any-stat": "Which stat does {character} raise?",
    "change-playbook": "Which playbook does {character} change to?",
    MOVE: "Which move does {character} learn?",
}
_COLUMNS = ("advanced", "blocks", "built", "known", "playbook", "stats", "ticks")
_WATCHES = (
    *(f"characters.character.{column}" for column in _COLUMNS),
    *(f"characters.{model}" for model in ("custommove", "playbook", "rewording")),
)


def _option(key: str, label: str, says: str = "") -> Option:
    return Option(key=key, label=label, says=says, needs_text=key == OTHER, leads_to="improvement-form")


def _offer(action: Action, prompt: Prompt) -> prompts.Offer:
    character = subject_of(action, prompt)
    if found := progress(character):
        chosen = f"{character} decides how to improve:"
        options = [
            _option(each.key, each.label, f"{chosen} {each.label}.") for each in found.choices if not each.why_closed
        ]
        return prompts.Offer(options, only=(), is_vetted=True)
    return prompts.Offer(
        [
            Option(key=f"stat:{stat}", label=f"+1 {name}", says=f"{character} improves, with +1 {name}.")
            for stat, name in action.game.stat_names.items()
        ]
    )


def _why_not(action: Action, prompt: Prompt, key: str) -> str:
    character = subject_of(action, prompt)
    if found := progress(character):
        choice = found.choice(key)
        return choice.why_closed if choice else f"The {found.playbook.noun}’s list has no line “{key}”."
    stat = key.removeprefix("stat:")
    name, most = action.game.stat_name(stat), sheet.stat_range(action.game).most
    return f"{character}’s {name} is already {signed(most)}." if character.stats.get(stat) == most else ""


def _improve(answer: prompts.Answer) -> None:
    action, character = answer.action, subject_of(answer.action, answer.prompt)
    found = progress(character)
    choice = found.choice(answer.choice) if found else None
    if not (found and choice):
        _improve_without_list(answer, character)
    elif choice.does in _QUESTIONS and not _leaves_no_choice(found, choice):
        _ask_for_details(action, character, choice)
    else:
        improvements.take(action, character, answer.prompt, Wish(choice.key, text=answer.text))


def _improve_without_list(answer: prompts.Answer, character: Character) -> None:
    kind, _, stat = answer.choice.partition(":")
    if stat:
        change(answer.action, character, f"stats.{stat}", character.stats[stat] + 1)
    raised = f"+1 {answer.action.game.stat_name(stat)}"
    described = {"stat": raised, MOVE: f"A new move: {answer.text}".removesuffix(": "), OTHER: answer.text}
    experience.note(answer.action, character, described[kind])


def _leaves_no_choice(found: Progress, choice: Choice) -> bool:
    return choice.does == "advance" and choice.line is not None and len(found.advanceable) <= choice.line.count


def _ask_for_details(action: Action, character: Character, choice: Choice) -> None:
    context = {**names(character), "choice": choice.key, "question": filled(_QUESTIONS[choice.does], names(character))}
    count = choice.line.count if choice.line else 1
    prompts.ask(action, "improvement-detail", of=character.pk, context=context, count=count)


def _chosen_before(prompt: Prompt, found: Progress) -> Choice | None:
    return next(
        (each for each in improvements.choices_for(prompt, found) if each.key == prompt.context["choice"]), None
    )


def _details(action: Action, prompt: Prompt) -> prompts.Offer:
    found = progress(subject_of(action, prompt))
    choice = _chosen_before(prompt, found) if found else None
    if not (found and choice):
        return prompts.Offer()
    raisable = found.stats_below(choice.line.most if choice.line else 0)
    labels = {
        "advance": {move.key: move.title for move in found.advanceable},
        "any-stat": {stat: f"+1 {action.game.stat_name(stat)}" for stat in raisable},
        "change-playbook": {each.key: each.name for each in found.other_playbooks},
        MOVE: {
            move.key: f"{move.name} ({each.playbook.name})" for each in found.moves_on_offer() for move in each.moves
        },
    }
    # Another improvement may have taken the last of them in the meantime.
    offered = labels.get(choice.does) or {OTHER: "Something else"}
    return prompts.Offer([_option(key, label) for key, label in offered.items()])


def _take_details(answer: prompts.Answer) -> None:
    character, key = subject_of(answer.action, answer.prompt), answer.context["choice"]
    choice = _chosen_before(answer.prompt, improvements.require_list(character))
    if answer.choices == [OTHER]:
        wish = Wish(OTHER, text=answer.text)
    elif choice and choice.does == "change-playbook":
        wish = Wish(key, playbook=answer.choice)
    else:
        wish = Wish(key, answer.choices)
    improvements.take(answer.action, character, answer.prompt, wish)


def offer_new_playbook(action: Action, character: Character, typed: str = "") -> bool:
    """Lead a built character to change playbook, at once if one was `typed`. Say whether they are one."""
    found = progress(character)
    if found is None:
        return False
    if playbook := new_playbook.named(found, typed):
        with improvements.leading_to_options(action, character):
            new_playbook.take_up(action, character, found, playbook, None)
    else:
        _ask_for_details(action, character, GRANTED_CHANGE)
    return True


def _new_playbook_for_target(scene: Scene, _: Run) -> None:
    if target := scene.character("target"):
        offer_new_playbook(scene.action, target)


def _are_options_settled(action: Action, prompt: Prompt) -> bool:
    return not improvements.unsettled_blocks(subject_of(action, prompt)).get(prompt.context["block_key"])


def _has_second_character(action: Action, prompt: Prompt) -> bool:
    player = action.find(Member, subject_of(action, prompt).player_id)
    return player is not None and bool(played_by(player) - {prompt.character, *prompt.context["played"]})


FUNCTIONS = {"new-playbook": _new_playbook_for_target}
PROMPTS = {
    "block-options": prompts.Kind(
        is_moot=_are_options_settled, watches=("characters.character.blocks", "characters.character.values")
    ),
    "improvement": prompts.Kind(_improve, why_not=_why_not, offer=_offer, watches=_WATCHES),
    "improvement-detail": prompts.Kind(_take_details, offer=_details, watches=_WATCHES),
    "second-character": prompts.Kind(is_moot=_has_second_character, watches=("characters.character.player_id",)),
}
