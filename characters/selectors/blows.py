"""Harm as established, with the standing rules of both sides."""

from collections.abc import Sequence
from dataclasses import replace

from characters.models import Character
from characters.rules.harm import Blow
from characters.selectors.access import Owner
from characters.selectors.repertoire import repertoire
from games.rules.standing import Situation, Standing


def blow_on(
    victim: Owner, amount: int, ap: bool, attacker: Character | None, by_size: str, conditions: Sequence[str]
) -> Blow:
    """Harm that is entered by hand. `conditions` are the victim's and the attacker's."""
    attackers = repertoire(attacker).standing if attacker and attacker != victim else Standing()
    bonuses = attackers.terms("harm", Situation(ticked=conditions))
    victims = repertoire(victim).standing.held if isinstance(victim, Character) else []
    Standing([*attackers.held, *victims]).check(conditions)
    return against(victim, Blow(amount, ap=ap, attacker_size=by_size, bonuses=bonuses), conditions)


def against(victim: Owner | None, blow: Blow, conditions: Sequence[str] = ()) -> Blow:
    """The blow, with its victim's armor and size counted."""
    if isinstance(victim, Character):
        return replace(blow, armor=victim.armor, armor_terms=repertoire(victim).armor_terms(conditions))
    return replace(blow, armor=victim.armor, target_size=victim.size) if victim else blow
