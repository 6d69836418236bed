"""The harm of one exchange, term by term."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from battles.rules.spends import Purchase, total
from characters.rules.harm import SIZES, working
from games.rules.standing import Term

CROWD = "crowd"
OTHER = {"a": "b", "b": "a"}


@dataclass(frozen=True)
class Fighter:
    key: str
    side: str = ""
    weapon: int = 0
    ap: bool = False
    armor: int = 0
    size: str = ""
    # Only a PC on a side with a gang has any but `front`.
    role: str = "front"
    # From standing rules: what is added to its weapon, what its armor is made of, and what gives a PC a size.
    bonuses: Sequence[Term] = ()
    armor_terms: Sequence[Term] = ()
    size_from: str = ""

    @property
    def full_weapon(self) -> int:
        return self.weapon + sum(term.amount for term in self.bonuses)

    @property
    def less_armor(self) -> list[tuple[int, str]]:
        return [(-amount, label) for amount, label in self.armor_terms or [Term(self.armor, "armor")]]


@dataclass(frozen=True)
class Rulings:
    """What the MC has ruled for this round."""

    # Terrain bonuses: harm by side, armor by fighter.
    harm: Mapping[str, int] = field(default_factory=dict)
    armor: Mapping[str, int] = field(default_factory=dict)
    # By side, the fighter whose weapon it uses, if not its best.
    weapons: Mapping[str, str] = field(default_factory=dict)
    # Unarmed gangs on side b are bystanders.
    bystanders: bool = False


@dataclass(frozen=True)
class Sum:
    weapon: int
    ap: bool
    modifiers: tuple[tuple[int, str], ...]
    out_of_reach: bool = False

    @property
    def raw(self) -> int:
        """Before the floor at 0: it says how many more points it takes to make a difference."""
        return self.weapon + sum(amount for amount, _ in self.modifiers)

    @property
    def harm(self) -> int:
        return 0 if self.out_of_reach else max(0, self.raw)

    @property
    def working(self) -> str:
        if self.out_of_reach:
            return "commanding from a distance"
        return working(self.weapon, self.ap, self.modifiers)


def weapon_bearer(fighters: Sequence[Fighter], side: str, rulings: Rulings) -> Fighter:
    """Whose weapon a side uses. Weapons don't add up."""
    own = [fighter for fighter in fighters if fighter.side == side]
    picked = [fighter for fighter in own if fighter.key == rulings.weapons.get(side)]
    return max(picked or own, key=lambda fighter: (fighter.full_weapon, fighter.ap), default=Fighter(""))


def size_of(fighters: Sequence[Fighter], side: str, rulings: Rulings, label: str) -> Term:
    counts = (
        each for each in fighters if each.side == side and (each.weapon or not (rulings.bystanders and side == "b"))
    )
    largest = max(counts, key=lambda each: (SIZES[each.size], not each.size_from), default=Fighter(""))
    return Term(SIZES[largest.size], f"{label} ({largest.size_from})" if largest.size_from else label)


def suffered(victim: Fighter, fighters: Sequence[Fighter], bought: Sequence[Purchase], rulings: Rulings) -> Sum:
    """What one fighter, or a car that is standing in for a side, suffers from the other side."""
    side, enemy = victim.side, OTHER[victim.side]
    weapon = weapon_bearer(fighters, enemy, rulings)
    role = victim.role if any(each.size and not each.size_from for each in fighters if each.side == side) else "front"
    own_size = size_of(fighters, side, rulings, "own size")
    modifiers = (
        *weapon.bonuses,
        size_of(fighters, enemy, rulings, "their size"),
        (-own_size.amount, own_size.label),
        (total(bought, "harm", side=enemy), "bought harm"),
        (rulings.harm.get(enemy, 0), "their terrain"),
        *([] if weapon.ap else victim.less_armor),
        (0 if weapon.ap else -rulings.armor.get(victim.key, 0), "terrain"),
        (-total(bought, "armor", side=side), "bought armor"),
        (-1 if role == "ranks" else 0, "in the ranks"),
    )
    return Sum(weapon.weapon, weapon.ap, modifiers, out_of_reach=role == "commanding")


def brawl(crowd: Fighter, fighters: Sequence[Fighter], bought: Sequence[Purchase]) -> dict[str, Sum]:
    """A free-for-all, where the crowd's weapon hurts everyone and size plays no part."""

    def sum_for(victim: Fighter) -> Sum:
        defence = total(bought, "guard", spender=victim.key) + total(bought, "guard-other", target=victim.key)
        modifiers = ((total(bought, "chaos"), "chaos"), *victim.less_armor, (-defence, "defence"))
        return Sum(crowd.weapon, False, modifiers)

    return {victim.key: sum_for(victim) for victim in [*fighters, crowd]}
