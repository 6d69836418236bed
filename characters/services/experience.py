"""Experience: the track and its improvements in one game, shared triggers in the other."""

from campaigns.errors import Conflict
from campaigns.models import Member, Prompt
from campaigns.rules.change import Shown
from campaigns.rules.move import Option
from campaigns.rules.words import ending, shortened, signed
from campaigns.services import prompts
from campaigns.services.action import Action, act
from campaigns.services.sessions import ensure_session
from characters.models import Character, Improvement
from characters.rules import sheet
from characters.services.steps import active_party, change, names, subject_of, take_control


def mark(action: Action, character: Character, marks: int = 1) -> None:
    if "experience-track" not in action.game.features:
        change(action, character, "experience", sheet.TALLY.clamp(character.experience + marks))
        return
    left, improvements = sheet.mark_track(character.experience, marks)
    reached = f"{left}, and an improvement" if improvements else str(left)
    action.set(character, "experience", left, Shown("Experience", str(character.experience), reached, character.name))
    for _ in range(improvements):
        raises = [
            Option(key=f"stat:{stat}", label=f"+1 {stat}", says=f"{character} improves, with +1 {stat}.")
            for stat in action.game.stat_keys
            if character.stats[stat] < sheet.STAT.most
        ]
        prompts.ask(action, "improvement", of=character.pk, context=names(character), options=raises)


def mark_experience(*, actor: Member, character: Character, amount: int = 1) -> Character:
    with act(actor) as action:
        character = take_control(action, character)
        mark(action, character, amount)
        action.log_if_changed("experience", f"{character} marks {amount} experience.", about=[character.pk])
    return character


def meet_trigger(*, actor: Member, character: Character) -> Character:
    """Every character gains 1, once per trigger per session."""
    with act(actor) as action:
        action.game.require("triggers")
        character = take_control(action, character)
        session_id = ensure_session(action)
        if character.trigger_met_in == session_id:
            raise Conflict(f"{character}’s trigger has already been met this session.")
        action.set(character, "trigger_met_in", session_id)
        for each in active_party(action):
            mark(action, each)
        text = f"{character} meets their advancement trigger{ending(character.trigger)} Everyone gains 1."
        action.log("experience", text, about=[character.pk])
    return character


def _why_not_improve(action: Action, prompt: Prompt, choice: str) -> str:
    character, stat = subject_of(action, prompt), choice.removeprefix("stat:")
    if character.stats.get(stat) == sheet.STAT.most:
        return f"{character}’s {stat} is already {signed(sheet.STAT.most)}."
    return ""


def _improve(answer: prompts.Answer) -> None:
    character = subject_of(answer.action, answer.prompt)
    kind, _, stat = answer.choice.partition(":")
    if stat:
        change(answer.action, character, f"stats.{stat}", character.stats[stat] + 1)
    described = {"stat": f"+1 {stat}", "move": f"A new move: {answer.text}".removesuffix(": "), "other": answer.text}
    answer.action.add(Improvement(character=character, text=shortened(described[kind], 200)))


PROMPTS = {"improvement": prompts.Kind(_improve, why_not=_why_not_improve)}
