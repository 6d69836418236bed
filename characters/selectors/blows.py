"""Harm as established, with the standing rules of both sides."""

from collections.abc import Sequence
from dataclasses import replace

from characters.models import CastMember, Character
from characters.rules.harm import Blow
from characters.selectors.access import Owner
from characters.selectors.repertoire import repertoire
from characters.selectors.values import piece_of
from games.rules.standing import Situation, Standing, Term


def blow_on(
    victim: Owner, amount: int, ap: bool, attacker: Character | None, by_size: str, conditions: Sequence[str]
) -> Blow:
    """Harm that is entered by hand. `conditions` are the victim's and the attacker's."""
    attackers = repertoire(attacker).standing if attacker and attacker != victim else Standing()
    bonuses = attackers.terms("harm", Situation(ticked=conditions))
    victims = repertoire(victim).standing.held if isinstance(victim, Character) else card_rules(victim).held
    Standing([*attackers.held, *victims]).check(conditions)
    return against(victim, Blow(amount, ap=ap, attacker_size=by_size, bonuses=bonuses), conditions)


def against(victim: Owner | None, blow: Blow, conditions: Sequence[str] = ()) -> Blow:
    """The blow, with its victim's armor and size counted."""
    if isinstance(victim, Character):
        return replace(blow, armor=victim.armor, armor_terms=repertoire(victim).armor_terms(conditions))
    if victim is None:
        return blow
    cover = card_rules(victim).terms("armor", Situation(ticked=conditions)) if conditions else []
    terms = [Term(victim.armor, "armor"), *cover] if cover else []
    return replace(blow, armor=victim.armor, armor_terms=terms, target_size=victim.size)


def card_rules(card: CastMember, owner: Character | None = None) -> Standing:
    """What a cast member has from its block, such as a holding's walls. Giving its owner saves a query."""
    owner = (owner or card.owner) if card.block else None
    piece = piece_of(owner, card.block) if owner else None
    return Standing(piece.rules if piece else ())
