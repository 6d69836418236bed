"""Making a living: paying for a lifestyle, having another cover it, and working gigs."""

from campaigns.models import Member, Prompt
from campaigns.services import prompts
from campaigns.services.action import Action, act
from characters.models import Character
from characters.rules import sheet
from characters.selectors.repertoire import repertoire
from characters.selectors.values import values_of
from characters.services import values
from characters.services.steps import active_party, ask_player, subject_of, take_control
from common.errors import Forbidden
from common.words import ending

_COSTS = {"pay-1": 1, "pay-2": 2}
_BARTER = ("characters.character.barter",)


def work_gig(*, actor: Member, character: Character, gig: str = "", pay: int = sheet.USUAL_GIG_PAY) -> Character:
    with act(actor) as action:
        action.game.require("barter")
        character = take_control(action, character)
        if pay != sheet.USUAL_GIG_PAY and not action.actor.is_mc:
            master = action.game.master
            raise Forbidden(f"A gig pays {sheet.USUAL_GIG_PAY} barter, unless the {master} makes it more or less.")
        values.add(action, character, "barter", pay)
        text = f"{character} works a gig for {pay} barter{ending(gig)}"
        action.log("gig", text, about=[character.pk], data={"gig": gig, "pay": pay})
    return character


def ask_for_lifestyle(action: Action, character: Character) -> None:
    if action.campaign.lifestyle and repertoire(character).standing.pays_for_lifestyle(values_of(character)):
        ask_player(action, character, "lifestyle")


def _could_cover(action: Action, character: Character) -> list[Character]:
    """It is offered to a built character who has nothing."""
    if character.barter or not character.built:
        return []
    return [other for other in active_party(action) if other.barter]


def _barter_in_hand(action: Action, prompt: Prompt) -> prompts.Offer:
    return prompts.Offer(context={"barter": subject_of(action, prompt).barter})


def _why_not(action: Action, prompt: Prompt, choice: str) -> str:
    character = subject_of(action, prompt)
    if choice == "ask-others" and not _could_cover(action, character):
        return "That is for someone who has no barter, while another character has some."
    is_short = _COSTS.get(choice, 0) > character.barter
    return f"{character} has {character.barter} barter. Correct the sheet if that is wrong." if is_short else ""


def _pay(answer: prompts.Answer) -> None:
    action, character = answer.action, subject_of(answer.action, answer.prompt)
    values.add(action, character, "barter", -_COSTS.get(answer.choice, 0))
    if answer.choice == "ask-others":
        for other in _could_cover(action, character):
            ask_player(action, other, "cover-lifestyle", target=character.name, target_character=character.pk)


def _cover(answer: prompts.Answer) -> None:
    _pay(answer)
    if answer.choice in _COSTS:
        covered = answer.context["target_character"]
        prompts.withdraw(answer.action, prompts.waiting(answer.action, "cover-lifestyle", target_character=covered))


PROMPTS = {
    "lifestyle": prompts.Kind(_pay, why_not=_why_not, offer=_barter_in_hand, watches=_BARTER, lapses=True),
    "cover-lifestyle": prompts.Kind(_cover, why_not=_why_not, offer=_barter_in_hand, watches=_BARTER, lapses=True),
}
