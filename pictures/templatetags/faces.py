"""Built in to every template."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from battles.models import Combatant
from characters.models import CastMember, Character, Threat
from pictures.rules import emblems

register = template.Library()


@register.simple_tag
def face(subject: Character | CastMember | Threat | Combatant, size: str = "small") -> SafeString:
    """Their portrait or else an emblem, for beside their name. A character's has their player's colour."""
    match subject:
        case Character():
            colour = str(subject.player.colour) if subject.player else ""
            return _face(subject.portrait, _emblem_of(subject), size, colour)
        case CastMember():
            return _face(subject.portrait, emblems.KINDS[subject.kind], size)
        case (
            Combatant(character=Character() as source) | Combatant(npc=CastMember(shown=True, removed=False) as source)
        ):
            return face(source, size)
        case Combatant():
            return _face("", emblems.KINDS["gang" if subject.profile.size else "npc"], size)
    return _face("", emblems.KINDS["threat"], size)


def _emblem_of(character: Character) -> str:
    game = character.campaign.game
    if character.playbook:
        return emblems.emblem(character.playbook, [each.key for each in game.playbooks])
    careers = {name: each.key for each in game.careers for name in (each.key, each.name)}
    first = character.careers[0] if character.careers else ""
    return emblems.emblem(careers.get(first, first), careers.values())


def _face(portrait: str, emblem: str, size: str, colour: str = "") -> SafeString:
    if portrait:
        inner = format_html('<img src="{}" alt="" loading="lazy">', reverse("image-file", args=[portrait, size]))
    else:
        inner = format_html('<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', emblem)
    return format_html('<i class="face" data-colour="{}">{}</i>', colour, inner)
