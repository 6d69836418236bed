"""An NPC who has been won over for good."""

from campaigns.rules.change import Shown
from campaigns.services import prompts
from characters.models import CastMember
from characters.services.effects import target_of
from common.words import sentences


def _make_ally(answer: prompts.Answer) -> None:
    """It goes on their card. Someone who was only a name is given one."""
    action, name, said = answer.action, answer.context["target_name"], answer.chosen[0].says
    ally = target_of(action, answer.context) or action.first(
        CastMember.objects.filter(name=name, removed=False, shown=True)
    )
    if isinstance(ally, CastMember):
        action.set(ally, "description", sentences(ally.description, said))
    elif name:
        action.add(CastMember(kind="npc", name=name, description=said, shown=True), Shown("Cast", new=name))


PROMPTS = {"ally": prompts.Kind(_make_ally)}
