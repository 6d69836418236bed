"""An NPC in one tap."""

from campaigns.models import Member
from campaigns.selectors.access import require_mc
from campaigns.services.action import act
from characters.models import CastMember, Character, Threat
from characters.selectors.access import require_control
from characters.selectors.names import spare_names
from characters.services import threat_ties


def add_quick_npc(*, actor: Member, met_by: str = "", threat: str = "") -> CastMember:
    """One that a character meets is shown, and is the only kind that a player can add."""
    with act(actor) as action:
        if threat or not met_by:
            require_mc(action.actor)
        character = action.get(Character, met_by, field="met_by") if met_by else None
        if character:
            require_control(action.actor, character)
        behind = action.get(Threat, threat, field="threat") if threat else None
        [name] = spare_names(action.actor, 1)
        member = action.add(CastMember(kind="npc", name=name, shown=character is not None))
        text = f"{name} (NPC, met by {character})" if character else f"{name} (NPC)"
        action.log("cast", f"{text} joins the cast.", about=[member.pk, met_by], secret=not member.shown)
        if behind:
            threat_ties.join(action, behind, member)
            action.log_edit(behind, secret=True)
    return member
