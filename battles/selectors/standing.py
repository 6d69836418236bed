"""What standing rules make of those in a battle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from battles.models import Combatant
from battles.rules.exchange import Fighter
from campaigns.selectors.rows import Rows
from characters.models import Character
from characters.selectors.blows import card_rules
from characters.selectors.repertoire import Repertoire, from_rows
from games.format.standing import Bonus
from games.rules.standing import Held, Situation, Standing, Term, conditional, in_force, terms_of


@dataclass(eq=False)
class BattleRules:
    fighting: Sequence[Combatant]
    characters: Mapping[str, Character]
    rows: Rows
    # On the road, a whole side is a convoy.
    on_the_road: bool

    @cached_property
    def _repertoires(self) -> dict[str, Repertoire]:
        pcs = (each for each in self.fighting if each.character_id)
        return {each.key: from_rows(self.characters[each.character_id or ""], self.rows) for each in pcs}

    def terms(self, combatant: Combatant, to: str, weapon_tags: Sequence[str] = ()) -> list[Term]:
        """What a combatant's standing rules add to a sum."""
        has = self._repertoires.get(combatant.key)
        return has.standing.terms(to, Situation(weapon_tags=weapon_tags, ticked=combatant.conditions)) if has else []

    def conditions(self, combatant: Combatant) -> list[Held]:
        """The *if* rules that could change its sums."""
        if (has := self._repertoires.get(combatant.key)) is None:
            return conditional(_card_rules(combatant, self.characters).held)
        harm = has.standing.bearing_on("harm", Situation(weapon_tags=_weapon_tags(combatant)))
        return conditional([*has.armor_conditions, *harm])

    def from_leaders(self, side: str, besides: Combatant | None = None) -> list[Term]:
        """The armor that a side's gangs and convoy get from the PCs who lead them. Each rule counts once."""
        held = (
            rule
            for leader in self.fighting
            if leader.side == side and leader != besides and (has := self._repertoires.get(leader.key))
            for rule in in_force(has.standing.bearing_on("armor", Situation()), leader.conditions)
            if isinstance(rule.rule, Bonus) and rule.rule.shared
        )
        return list(dict.fromkeys(terms_of(held)))

    def fighter(self, combatant: Combatant) -> Fighter:
        now, ticked = combatant.profile, combatant.conditions
        fighter = Fighter(combatant.key, combatant.side, now.weapon, now.ap, now.armor, now.size, combatant.role)
        if has := self._repertoires.get(combatant.key):
            size, size_from = has.standing.gang_size(ticked)
            bonuses = self.terms(combatant, "harm", _weapon_tags(combatant))
            fighter = replace(fighter, bonuses=bonuses, size=size, size_from=size_from)
            armor = has.armor_terms(ticked, now.armor)
        else:
            own = _card_rules(combatant, self.characters).terms("armor", Situation(ticked=ticked))
            armor = [Term(now.armor, "armor"), *own]
        if combatant.side and (now.size or self.on_the_road):
            armor += [term for term in self.from_leaders(combatant.side, combatant) if term not in armor]
        return replace(fighter, armor_terms=armor)


def _weapon_tags(combatant: Combatant) -> list[str]:
    weapon = combatant.best_weapon if "weapon" in combatant.follows else None
    return weapon.ranges_and_tags if weapon else []


def _card_rules(combatant: Combatant, characters: Mapping[str, Character]) -> Standing:
    card = combatant.npc
    return card_rules(card, characters.get(card.owner_id or "")) if card else Standing()
