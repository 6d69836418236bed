"""A battle's rows, and what the rules make of them. Services and pages both work from this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.db.models import FilteredRelation, OuterRef, Q, QuerySet, Subquery

from battles.models import Battle, Combatant, Round, Spender, Stage, lines
from battles.rules import exchange, road
from battles.rules.exchange import CROWD, OTHER, Fighter, Rulings, Sum
from battles.rules.spends import Purchase
from battles.selectors.standing import BattleRules
from campaigns.selectors.rows import Rows
from characters.models import Character, Gear
from characters.rules.vehicles import BOARDING_RIG
from common.words import listed, possessive
from games.format.fight import Fight
from games.rules.standing import Term

CAR = "car:"


def with_sources() -> QuerySet[Combatant]:
    """Combatants with their cards and their character's best weapon, in one query."""
    weapons = Gear.objects.filter(character=OuterRef("character"), harm__isnull=False).order_by("-harm", "id")
    is_best = Q(character__gear_rows__pk=Subquery(weapons.values("pk")[:1]))
    best_weapon = FilteredRelation("character__gear_rows", condition=is_best)
    combatants = Combatant.objects.annotate(best_weapon=best_weapon)  # type: ignore[no-redef]
    return combatants.select_related("npc", "vehicle", "best_weapon")  # type: ignore[misc]


class HarmSum(NamedTuple):
    """One sum of an exchange. Its key is a combatant's, the crowd's, or `car:` and a driver's."""

    key: str
    name: str
    side: str
    sum: Sum


class Budget(NamedTuple):
    """One of the MC's spenders."""

    key: str
    name: str
    side: str
    stage: str


@dataclass(frozen=True)
class Battlefield:
    battle: Battle
    combatants: Sequence[Combatant]
    # The present round, once it has been opened.
    round: Round | None
    characters: dict[str, Character]
    # For their standing rules. Its tables are read only if a sum is asked for.
    rows: Rows

    @property
    def fight(self) -> Fight:
        return self.battle.fight

    @property
    def fighting(self) -> list[Combatant]:
        return [combatant for combatant in self.combatants if not combatant.is_out]

    @property
    def drivers(self) -> list[Combatant]:
        return [combatant for combatant in self.fighting if combatant.car] if self.fight.driving else []

    def on(self, side: str) -> list[Combatant]:
        return [combatant for combatant in self.fighting if combatant.side == side]

    def find(self, key: str) -> Combatant | None:
        return next((combatant for combatant in self.combatants if combatant.key == key), None)

    def side_name(self, side: str) -> str:
        return listed(str(each) for each in self.on(side) or self.combatants if each.side == side)

    def pcs_on(self, side: str) -> list[Character]:
        return [self.characters[each.character_id] for each in self.on(side) if each.character_id]

    def car_of(self, combatant: Combatant) -> Combatant | None:
        """The driver of the car that someone is in."""
        key = combatant.key if combatant.car else combatant.rides_with
        return next((driver for driver in self.drivers if driver.key == key), None)

    def gap(self, one: Combatant, other: Combatant) -> int | None:
        cars = self.car_of(one), self.car_of(other)
        return abs((cars[0].position or 0) - (cars[1].position or 0)) if cars[0] and cars[1] else None

    def passengers(self, driver: Combatant) -> list[Combatant]:
        return [each for each in self.fighting if each.rides_with == driver.key] if driver.car else []

    def side_emptied_by(self, leaver: Combatant) -> str:
        """The side that would have nobody left, and so lose, if they left with their passengers."""
        leaving = [leaver, *self.passengers(leaver)]
        emptied = (each.side for each in leaving if each.side and set(self.on(each.side)) <= set(leaving))
        return next(emptied, "")

    @property
    def budgets(self) -> list[Budget]:
        """What the MC spends for in a round: each NPC driver, and each side with an NPC or else each NPC."""
        npcs = [each for each in self.fighting if not each.character_id]
        found = [
            Budget(each.key, str(each), each.side, Stage.DRIVING) for each in self.drivers if not each.character_id
        ]
        if self.fight.spending.budget_each:
            return found + [Budget(each.key, str(each), "", Stage.SPENDING) for each in npcs]
        for side in self.fight.sides:
            if names := [str(each) for each in npcs if each.side == side]:
                found.append(Budget(f"side-{side}", listed(names), side, Stage.SPENDING))
        return found

    def targets(self, spender: Spender) -> list[Combatant]:
        among = self.drivers if spender.stage == Stage.DRIVING else self.fighting
        return [combatant for combatant in among if combatant.key != spender.key]

    def is_spun_out(self, spender: Spender) -> bool:
        driver = self.find(spender.key)
        return driver is not None and driver.spun_out == self.battle.round

    def free_point_text(self, side: str) -> str:
        """The sentence that explains a free point, if a side has one."""
        if not side:
            return ""
        [option] = (each for each in self.fight.spending.options if each.does == "win")
        return f"A free point of {option.label_for(side)} counts for {self.side_name(side)}."

    def roll_bonus(self, key: str) -> tuple[tuple[str, int], ...]:
        """What the terrain adds to a combatant's next roll, as an intent's `imposed`."""
        bonus = self.round.roll_bonus.get(key) if self.round else None
        return (("terrain", bonus),) if bonus else ()

    def boarding(self, boarder: Combatant, driver: Combatant) -> tuple[tuple[str, int], ...]:
        """What a jump between two cars does to the roll, as an intent's `imposed`."""
        own = self.car_of(boarder)
        has_rig = bool(own and own.vehicle and BOARDING_RIG in own.vehicle.tags)
        return ("for the gap", -(self.gap(boarder, driver) or 0)), ("boarding rig", int(has_rig))

    @property
    def result(self) -> str:
        if not (self.round and self.fight.has_winner):
            return ""
        return (
            f"A win by {self.round.margin} for {self.side_name(self.round.winner)}." if self.round.winner else "A tie."
        )

    # Harm

    @cached_property
    def rules(self) -> BattleRules:
        return BattleRules(self.fighting, self.characters, self.rows, bool(self.fight.driving))

    @property
    def _fighters(self) -> list[Fighter]:
        return [self.rules.fighter(each) for each in self.fighting]

    @property
    def _rulings(self) -> Rulings:
        rulings = Rulings(weapons=self.battle.weapons, bystanders=self.fight.bystanders)
        return replace(rulings, harm=self.round.harm_bonus, armor=self.round.armor_bonus) if self.round else rulings

    def weapon_bearer(self, side: str) -> Combatant | None:
        return self.find(exchange.weapon_bearer(self._fighters, side, self._rulings).key)

    def harm_sums(self, bought: Sequence[Purchase] = ()) -> list[HarmSum]:
        """What everyone suffers after these spends. With none, it is harm as established."""
        fighters, rulings = self._fighters, self._rulings
        names = {each.key: str(each) for each in self.fighting} | {CROWD: "The crowd"}
        if crowd := self.battle.crowd:
            sums = exchange.brawl(Fighter(CROWD, weapon=crowd["weapon"], armor=crowd["armor"]), fighters, bought)
            return [HarmSum(key, names[key], "", each) for key, each in sums.items()]
        victims = []
        for side in self.fight.sides:
            aim = next((each for each in self.drivers if each.key == self.battle.aims.get(OTHER[side])), None)
            if aim:
                names[CAR + aim.key] = aim.profile.car["name"]
                armor = [Term(aim.profile.car["armor"], "armor"), *self.rules.from_leaders(side)]
                victims.append(Fighter(CAR + aim.key, side, armor_terms=armor))
            else:
                victims += [fighter for fighter in fighters if fighter.side == side]
        return [HarmSum(v.key, names[v.key], v.side, exchange.suffered(v, fighters, bought, rulings)) for v in victims]

    def warning(self, side: str) -> str:
        """What the MC may want to put right about a side's weapon."""
        shooter = self.weapon_bearer(side)
        if shooter and not shooter.profile.weapon and self.battle.is_between_rounds and not self.fight.bystanders:
            return f"Nobody here has a weapon. The {self.battle.campaign.game.master} can tap a name to give one."
        enemies = self.on(OTHER[side]) if self.fight.driving else []
        gaps = [gap for enemy in enemies if shooter and (gap := self.gap(shooter, enemy)) is not None]
        if not shooter or not gaps or any(road.reaches(shooter.profile.ranges, gap) for gap in gaps):
            return ""
        ranges = ", ".join(shooter.profile.ranges)
        return f"{possessive(shooter)} weapon ({ranges}) lacks the range: {road.range_of(min(gaps))}."


def bought(spenders: Sequence[Spender], fight: Fight) -> list[Purchase]:
    found = []
    for spender in spenders:
        for line in lines(spender.revealed):
            option = fight.phase(spender.stage).option(line.option)
            assert option
            found.append(Purchase(spender.key, spender.side, option.does, line.points, line.target))
    return found


def described(battlefield: Battlefield, spender: Spender) -> str:
    """A revealed spend, in words."""
    parts = []
    for line in lines(spender.revealed):
        option = battlefield.fight.phase(spender.stage).option(line.option)
        assert option
        target = f" {battlefield.find(line.target)}" if line.target else ""
        parts.append(
            f"{option.label_for(spender.side)}{target} {line.points}" + (f" (“{line.note}”)" if line.note else "")
        )
    return " · ".join(parts) or (spender.status if spender.passed else "Nothing")
