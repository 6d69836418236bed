"""What a character's standing rules come to in a given situation, term by term."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from common.errors import Invalid
from common.words import signed
from games.format.base import Against, Value
from games.format.standing import BaseRule, Bonus, CountsAsGang, NaturalArmor, NoLifestyle, Perk, Rule, Source, Swap

R = TypeVar("R", bound=BaseRule)

# The tag of a weapon that does no harm, and so has none to add to.
_STUNNING = "s-harm"


class Term(NamedTuple):
    amount: int
    label: str


class Held(NamedTuple):
    """A rule, with the key and the name of the move, block or gear that it comes from."""

    source: str
    name: str
    rule: Rule

    @property
    def key(self) -> str:
        return self.rule.key or self.source

    @property
    def effect(self) -> str:
        """What it does, in two or three words."""
        match self.rule:
            case Swap():
                return f"roll {self.rule.stat}"
            case Bonus(to="roll" | "answer"):
                return signed(self.rule.amount)
            case Bonus(to="harm-dealt" | "harm-suffered"):
                return f"{signed(self.rule.amount)} {self.rule.to.replace('-', ' ')}"
            case Bonus():
                return f"{signed(self.rule.amount)} {self.rule.to.removesuffix('-caused').removesuffix('-suffered')}"
            case NaturalArmor():
                return f"{self.rule.amount} armor"
            case CountsAsGang():
                return f"a {self.rule.size} gang"
            case Perk():
                return self.rule.does
        return ""


@dataclass(frozen=True)
class Situation:
    move: str = ""
    stat: str = ""
    against: Against = ""
    weapon_tags: Collection[str] = ()
    # The keys of the *if* rules that hold.
    ticked: Collection[str] = ()


class Standing:
    def __init__(self, held: Iterable[Held] = ()) -> None:
        self.held = list(held)

    def check(self, ticked: Iterable[str]) -> None:
        if unknown := set(ticked) - {each.key for each in self.held}:
            raise Invalid("conditions", f"This character has no rule “{min(unknown)}”.")

    def bearing_on(self, to: str, situation: Situation) -> list[Held]:
        """The bonuses to a sum, whether or not their *if* holds."""
        return [held for held, rule in self._of(Bonus) if rule.to == to and _fits(rule, situation)]

    def terms(self, to: str, situation: Situation) -> list[Term]:
        return terms_of(in_force(self.bearing_on(to, situation), situation.ticked))

    def swaps(self, situation: Situation) -> list[tuple[Held, Swap]]:
        """Whether or not their *if* holds. Without a target, a move counts as made against an NPC."""
        against = ("", situation.against or "npc")
        return [
            (held, rule) for held, rule in self._of(Swap) if situation.move in rule.moves and rule.against in against
        ]

    def perks(self, move: str = "") -> list[Held]:
        """Whether or not their *if* holds."""
        return [held for held, rule in self._of(Perk) if move in (rule.moves or [move])]

    def perk(self, kind: str, situation: Situation) -> list[tuple[str, Perk]]:
        """Those of one kind that hold, each with its name."""
        holding = Standing(in_force(self.perks(situation.move), situation.ticked))
        return [(held.name, rule) for held, rule in holding._of(Perk) if rule.perk == kind]

    def armor(self, worn: int, ticked: Collection[str] = ()) -> list[Term]:
        """`worn` is the best piece that they wear."""
        natural = [Term(rule.amount, held.name) for held, rule in self._of(NaturalArmor) if in_force([held], ticked)]
        base = Term(worn, "armor") if worn or not natural else max(natural)
        return [term for term in [base, *self.terms("armor", Situation(ticked=ticked))] if term.amount]

    def armor_conditions(self, worn: int) -> list[Held]:
        natural = [] if worn else [held for held, _ in self._of(NaturalArmor)]
        return conditional([*natural, *self.bearing_on("armor", Situation())])

    def as_gang(self, move: str = "") -> list[Held]:
        """The rules that make a gang of them for a move or, without one, in a battle."""
        return [held for held, rule in self._of(CountsAsGang) if move in (rule.moves or [""])]

    def gang_size(self, ticked: Collection[str] = (), move: str = "") -> tuple[str, str]:
        """The size of gang that they count as, if any, and the name of the rule."""
        holding = Standing(in_force(self.as_gang(move), ticked))
        return next(((rule.size, held.name) for held, rule in holding._of(CountsAsGang)), ("", ""))

    @property
    def shared(self) -> "Standing":
        """The rules that also cover those whom they lead."""
        return Standing(held for held, rule in self._of(Bonus) if rule.shared)

    @property
    def sources(self) -> set[str]:
        """The keys of the moves that they have a source for."""
        return {key for _, rule in self._of(Source) for key in rule.moves}

    def pays_for_lifestyle(self, values: Mapping[str, Value]) -> bool:
        return all(values.get(rule.unless) for _, rule in self._of(NoLifestyle))

    def _of(self, kind: type[R]) -> Iterator[tuple[Held, R]]:
        return ((each, each.rule) for each in self.held if isinstance(each.rule, kind))


def in_force(held: Iterable[Held], ticked: Collection[str]) -> list[Held]:
    return [each for each in held if not each.rule.when or each.key in ticked]


def conditional(held: Iterable[Held]) -> list[Held]:
    """One for each tick box."""
    return list({each.key: each for each in held if each.rule.when}.values())


def terms_of(held: Iterable[Held]) -> list[Term]:
    return [Term(each.rule.amount, each.name) for each in held if isinstance(each.rule, Bonus)]


def total(terms: Sequence[Term]) -> int:
    return sum(term.amount for term in terms)


def _fits(rule: Bonus, situation: Situation) -> bool:
    return (
        (not rule.moves or situation.move in rule.moves)
        and (not rule.stats or situation.stat in rule.stats)
        and (not rule.weapon_tags or any(tag in situation.weapon_tags for tag in rule.weapon_tags))
        and not (rule.to == "harm" and _STUNNING in situation.weapon_tags)
    )
