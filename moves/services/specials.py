"""Specials: one player proposes, the other agrees, and only then does the table hear of it."""

from campaigns.models import Member
from campaigns.services import prompts
from campaigns.services.action import Action, act, notify_unlogged
from campaigns.services.sessions import ensure_session
from characters.models import Character
from characters.selectors.repertoire import repertoire
from characters.selectors.rulebook import Rulebook
from characters.services.steps import names, require_active, subject_of
from common.errors import Conflict, Invalid
from games.rules.rolling import conditions_for
from games.rules.standing import Situation
from moves.models import Proposal
from moves.rules.intent import Intent
from moves.selectors.specials import require_voice, specials_between
from moves.services.harm import ticked_in, ticks
from moves.services.rolls import perform


def propose(*, actor: Member, character: Character, partner: str) -> Proposal:
    with act(actor) as action:
        character, other = action.fresh(character), action.get(Character, partner, field="partner")
        require_voice(action.actor, character)
        if other == character:
            raise Invalid("partner", "A special takes two characters.")
        _require_possible(action, character, other)
        pair = [character, other]
        between = Proposal.objects.filter(character__in=pair, partner__in=pair)
        if between.filter(declined=False).exists():
            raise Conflict(f"There is already a proposal between {character} and {other}.")
        between.delete()
        proposal = action.store(Proposal(character=character, partner=other))
        notify_unlogged(action.campaign.pk)
    return proposal


def answer(*, actor: Member, proposal: Proposal, agree: bool) -> None:
    with act(actor) as action:
        proposal = action.fresh(proposal)
        proposer, partner = (action.get(Character, each) for each in (proposal.character_id, proposal.partner_id))
        require_voice(action.actor, partner)
        if proposal.declined:
            raise Conflict("That has already been declined.")
        if agree:
            _require_possible(action, proposer, partner)
            proposal.delete()
            _play(action, proposer, partner)
        else:
            proposal.declined = True
            proposal.save(update_fields=["declined"])
        notify_unlogged(action.campaign.pk)


def withdraw(*, actor: Member, proposal: Proposal) -> None:
    """Take a proposal back, or put away one that was declined."""
    with act(actor) as action:
        proposal = action.fresh(proposal)
        require_voice(action.actor, action.get(Character, proposal.character_id))
        proposal.delete()
        notify_unlogged(action.campaign.pk)


def forget(action: Action, character: Character) -> None:
    """A proposal doesn't outlast the session, or pass to another player with the sheet."""
    (Proposal.objects.filter(character=character) | Proposal.objects.filter(partner=character)).delete()


def _require_possible(action: Action, *pair: Character) -> None:
    action.game.require("specials")
    if not action.campaign.specials:
        raise Conflict(f"The {action.game.master} has turned specials off in this campaign.")
    for character in pair:
        require_active(character)


def _play(action: Action, proposer: Character, partner: Character) -> None:
    ensure_session(action)
    applying = specials_between(Rulebook.read(action.campaign), proposer, partner)
    for character, special, other in applying:
        if special.rolls != "nothing":
            details = {"move": special.title, "key": special.key, "target_character": other.pk}
            conditions = conditions_for(special, repertoire(character).standing, Situation(special.key, against="pc"))
            context = {**names(character), **details}
            prompts.ask(action, "special-roll", of=character.pk, context=context, fields=ticks(conditions))
    action.log("special", f"{proposer} and {partner} share some time alone.", about=[proposer.pk, partner.pk])
    for character, special, other in applying:
        if special.rolls == "nothing":
            perform(action, character, Intent(special.key, target=other.pk, granted=True), prompted={})


def _roll(answer: prompts.Answer) -> None:
    key, partner = answer.context["key"], answer.context["target_character"]
    intent = Intent(key, target=partner, dice=answer.dice, conditions=ticked_in(answer), granted=True)
    perform(answer.action, subject_of(answer.action, answer.prompt), intent, prompted={})


PROMPTS = {"special-roll": prompts.Kind(_roll)}
