"""What a roll would be, before the dice. The roll form shows a plan, and the service rolls one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from campaigns.models import Member
from characters.models import CastMember, Character, Counter, Gear, Hx, Insight
from characters.selectors.blows import card_rules
from characters.selectors.cast import visible_cast
from characters.selectors.repertoire import Repertoire, repertoire
from characters.selectors.values import label_of, number_of, values_of
from common.errors import Invalid
from common.lengths import NAME_LENGTH
from common.words import folded, shortened
from games.format.effects import Exchange
from games.format.move import Move
from games.format.standing import HX
from games.rules import stats
from games.rules.dice import Chance, Ladder, formula, ladder_of
from games.rules.formulas import read_formula
from games.rules.perks import as_played
from games.rules.rolling import conditions_for, roll_bonuses
from games.rules.standing import Held, Situation, Standing, conditional, terms_of
from games.rules.stats import Basis
from moves.models import Help, Roll
from moves.rules.driving import Vehicle, roll_terms
from moves.rules.intent import Intent
from moves.rules.modifiers import Modifier, modifier, total_of, with_help, within_limits
from moves.selectors.loans import Loan, loans_to
from moves.selectors.offers import help_awaiting, help_in_play


@dataclass(frozen=True)
class Aim:
    """Whom or what a move is aimed at."""

    name: str = ""
    who: Character | CastMember | None = None
    roll: Roll | None = None
    # A character's or a machine's severities, worst first, for a form that lists them.
    injuries: Sequence[str] = ()

    @property
    def id(self) -> str:
        return self.who.pk if self.who else ""

    @property
    def character(self) -> Character | None:
        return self.who if isinstance(self.who, Character) else None

    @property
    def machine(self) -> CastMember | None:
        return self.who if isinstance(self.who, CastMember) and self.who.is_machine else None

    @property
    def is_hidden(self) -> bool:
        return isinstance(self.who, CastMember) and not self.who.shown


@dataclass(frozen=True)
class Plan:
    move: Move
    ladder: Ladder
    stat: str
    aim: Aim
    subject: str
    modifiers: list[Modifier]
    marks_experience: bool
    # What it may roll, the default first, and which of them it does.
    bases: Sequence[Basis] = ()
    chosen: Basis | None = None
    # The *if* rules that could bear on it, and the standing rules that are counted in its sum.
    conditions: Sequence[Held] = ()
    counted: Sequence[Held] = ()
    # What its cost takes from the sheet.
    spent: int = 0
    vehicle: CastMember | None = None

    @property
    def bonus(self) -> int:
        return total_of(self.modifiers)

    @property
    def basis(self) -> Modifier | None:
        """What the move itself rolls, once that is known."""
        return next((each for each in self.modifiers if each["source"] == "move"), None)

    @property
    def odds(self) -> list[Chance]:
        return self.ladder.odds(self.bonus)


def counter_values(counters: Sequence[Counter]) -> dict[str, int]:
    """By each folded name that a move may roll them by. A present name wins over a former one."""
    former = {folded(counter.rolled_as): counter.value for counter in counters if counter.rolled_as}
    return former | {folded(counter.name): counter.value for counter in counters}


def as_vehicle(card: Character | CastMember | None) -> Vehicle | None:
    return Vehicle(card.speed, card.handling, card.massive, card.tags) if isinstance(card, CastMember) else None


class Roller:
    """Plans rolls for one character, reading what it needs only once."""

    def __init__(self, viewer: Member, character: Character, *, offers_loans: bool = False) -> None:
        # Reading what the others lend takes a query, which only a form and a roll with a ticked rule need.
        self.offers_loans = offers_loans
        self.viewer = viewer
        self.character = character
        self.game = character.campaign.game

    @cached_property
    def repertoire(self) -> Repertoire:
        return repertoire(self.character)

    @cached_property
    def waiting_help(self) -> list[Help]:
        return help_awaiting(self.character, help_in_play(self.character.campaign, []))

    @cached_property
    def insights(self) -> list[Insight]:
        return list(Insight.objects.filter(character=self.character, session=self.character.campaign.session_id or ""))

    @cached_property
    def drivable(self) -> list[CastMember]:
        return list(visible_cast(self.viewer).filter(kind="vehicle", finished=False))

    @property
    def vehicles(self) -> list[CastMember]:
        return [each for each in self.drivable if each.owner_id == self.character.pk]

    @cached_property
    def gangs(self) -> list[CastMember]:
        return list(visible_cast(self.viewer).filter(kind="gang", owner=self.character, finished=False))

    @cached_property
    def loans(self) -> list[Loan]:
        return loans_to(self.character, self.repertoire.rulebook)

    @cached_property
    def counters(self) -> dict[str, int]:
        return counter_values(list(Counter.objects.filter(character=self.character)))

    def move(self, intent: Intent) -> Move:
        granted = self.repertoire.rulebook.move(intent.move) if intent.granted else None
        move = self.repertoire.as_theirs(granted) if granted else self.repertoire.find(intent.move)
        if move.rolls == "formula" and (written := read_formula(str(values_of(self.character).get(move.field, "")))):
            return move.model_copy(update={"dice": written.dice, "modifier": move.modifier + written.modifier})
        return move

    def plan(self, intent: Intent) -> Plan:
        """Refuse what is wrong, but not what is merely missing: the form is planned as it is filled in."""
        move, standing = self.move(intent), self.repertoire.standing
        in_exchange = self._bearing_on_exchange(move, intent)
        loans = self.loans if self.offers_loans or intent.conditions else []
        Standing([*standing.held, *in_exchange, *(each.held for each in loans)]).check(intent.conditions)
        aim, subject = self._aim(intent), intent.subject
        # A move that needs one name takes it from whichever field it came in.
        if move.target and move.target.required and "name" in move.target.kinds and not aim.name:
            aim, subject = Aim(shortened(subject, NAME_LENGTH)), ""
        elif move.subject and move.subject.required and not subject:
            aim, subject = Aim(), aim.name
        situation = Situation(move.key, against="pc" if aim.character else "", ticked=intent.conditions)
        bases, basis = self._bases(move, self._stat_key(intent.stat), situation, aim)
        stat = basis.stat if basis and basis.stat != HX else ""
        situation = replace(situation, stat=stat, weapon_tags=self.weapon_tags(intent))
        bonuses = roll_bonuses(move, standing, situation, on_answer=intent.acting_on_answer)
        vehicle = self._vehicle(intent, aim) if move.driving else None
        if move.driving:
            terms = roll_terms(move.driving, as_vehicle(vehicle), as_vehicle(aim.who))
            intent = replace(intent, imposed=(*intent.imposed, *((label, amount) for amount, label in terms)))
        loans = [each for each in loans if any(each.stat == offered.stat for offered in bases)]
        ladder = ladder_of(self.game, move, intent.keep if move.rolls != "nothing" else "")
        modifiers = [] if move.rolls == "nothing" else self._modifiers(move, intent, basis, aim, bonuses)
        loan = next((each for each in loans if each.stat == stat and each.held.key in intent.conditions), None)
        if modifiers and loan:
            modifiers[0] = loan.modifier
        if move.rolls != "nothing" and not move.adverse and (reckless := standing.perk("one-die", situation)):
            ladder, modifiers, bonuses = ladder.all_or_nothing(), [modifier("move", reckless[0][0], 0)], []
        return Plan(
            as_played(move, standing, situation),
            ladder,
            stat,
            aim,
            subject,
            modifiers=within_limits(modifiers, self.game.rolling) if modifiers and move.tiered else modifiers,
            marks_experience=stat in self.character.highlights_in_force,
            bases=bases,
            chosen=basis,
            conditions=conditional(
                [*conditions_for(move, standing, situation), *in_exchange, *(each.held for each in loans)]
            ),
            counted=bonuses,
            spent=_spent(move, intent),
            vehicle=vehicle,
        )

    def weapon(self, intent: Intent) -> Gear | CastMember | None:
        if not intent.weapon:
            return None
        gear = next((each for each in self.repertoire.weapons if each.pk == intent.weapon), None)
        return gear or next((each for each in (*self.vehicles, *self.gangs) if each.pk == intent.weapon), None)

    def weapon_tags(self, intent: Intent) -> list[str]:
        weapon = self.weapon(intent)
        return weapon.ranges_and_tags if isinstance(weapon, Gear) else [weapon.kind] if weapon else []

    def _stat_key(self, typed: str) -> str:
        """A stat can be named in any case."""
        by_folded = {key.casefold(): key for key in self.game.stat_keys}
        return typed if typed in self.game.stat_keys else by_folded.get(typed.casefold(), typed.casefold())

    def _vehicle(self, intent: Intent, aim: Aim) -> CastMember | None:
        if intent.vehicle is None:
            return next((each for each in self.vehicles if each != aim.who), None)
        if not intent.vehicle:
            return None
        if found := next((each for each in self.drivable if each.pk == intent.vehicle), None):
            return found
        raise Invalid("vehicle", "The cast has no such vehicle.")

    def _bearing_on_exchange(self, move: Move, intent: Intent) -> list[Held]:
        """The rules for the armor of whoever takes the harm: the roller, or the gang that is their weapon."""
        if not any(isinstance(effect, Exchange) for effect in move.every_effect()):
            return []
        weapon = self.weapon(intent)
        if isinstance(weapon, CastMember) and weapon.kind == "gang":
            return [*card_rules(weapon, self.character).held, *self.repertoire.standing.shared.held]
        return self.repertoire.armor_conditions

    def _bases(self, move: Move, asked: str, situation: Situation, aim: Aim) -> tuple[list[Basis], Basis | None]:
        """What the move may roll, and which of them it does."""
        standing, values = self.repertoire.standing, dict(self.character.stats)
        if aim.character and any(HX in (move.rolls, rule.stat) for _, rule in standing.swaps(situation)):
            values[HX] = self._hx_with(aim.character)
        if move.rolls == "any-stat":
            offered = [Basis(stat) for stat in self.game.stat_keys]
        else:
            offered = stats.on_offer(move, standing, situation, values)
        offered = [each._replace(name=self.game.stat_name(each.stat)) for each in offered]
        default = offered[0] if offered and move.rolls != "any-stat" else None
        return offered, stats.named(asked, offered, move, standing, situation) if asked else default

    def _hx_with(self, other: Character) -> int:
        return Hx.objects.filter(character=self.character, other=other).values_list("value", flat=True).first() or 0

    def _aim(self, intent: Intent) -> Aim:
        here = {"campaign_id": self.character.campaign_id}
        if intent.target and not intent.target_roll:
            who = (
                Character.objects.filter(pk=intent.target, **here).first()
                or visible_cast(self.viewer).filter(pk=intent.target).first()
            )
            if who:
                return Aim(who.name, who)
        if roll_id := intent.target_roll or intent.target:
            roll = Roll.objects.filter(pk=roll_id, secret_of="", **here).select_related("character", "campaign").first()
            if roll is None or roll.character is None:
                field = "target_roll" if intent.target_roll else "target"
                raise Invalid(field, "This campaign has nothing with that id.")
            return Aim(roll.character.name, roll.character, roll)
        return Aim(intent.target_name)

    def _modifiers(
        self, move: Move, intent: Intent, basis: Basis | None, aim: Aim, bonuses: Sequence[Held]
    ) -> list[Modifier]:
        character = self.character
        situation = [(move.title, move.modifier), *intent.imposed, (intent.reason or "situation", intent.modifier)]
        extras = [modifier("rule", term.label, term.amount) for term in terms_of(bonuses)]
        extras += [modifier("situation", label, value) for label, value in situation]
        if move.dice is None:
            extras.append(modifier("rule", "on every roll", self.game.rolling.modifier))
        if move.takes_help:
            if intent.acting_on_answer and not self.insights:
                raise Invalid("acting_on_answer", f"{character} has no answer from this session to act on.")
            extras[:0] = [
                modifier("forward", "forward", character.forward if intent.use_forward else 0),
                modifier("ongoing", "ongoing", character.ongoing),
                modifier("answer", "acting on an answer", int(intent.acting_on_answer)),
            ]
        modifiers = [
            *filter(None, [self._rolled(move, intent, basis, aim)]),
            *(extra for extra in extras if extra["value"]),
        ]
        if not move.takes_help:
            return modifiers
        return with_help(modifiers, [(given.by.name, given.value) for given in self.waiting_help])

    def _rolled(self, move: Move, intent: Intent, basis: Basis | None, aim: Aim) -> Modifier | None:
        if basis and basis.stat == HX:
            return modifier("move", basis.label, self._hx_with(aim.character)) if aim.character else None
        if basis:
            return modifier("move", basis.label, self.character.stats[basis.stat])
        if move.rolls == "dice" or (move.rolls == "formula" and move.dice):
            return modifier("move", formula(move.dice or self.game.dice), 0)
        if move.rolls == "armor":
            return self._armor(move, intent, aim)
        if move.rolls == "counter":
            value = self.character.barter if folded(move.counter) == "barter" else None
            value = self.counters.get(folded(move.counter), value)
            return None if value is None else modifier("move", move.counter, value)
        if move.rolls == "field":
            value = number_of(self.character, move.field)
            return None if value is None else modifier("move", label_of(self.character, move.field), value)
        if move.rolls == "number" and intent.number is not None:
            spent = move.cost and f"{label_of(self.character, move.cost.field)} spent"
            return modifier("move", spent or ("harm" if move.adverse else "number"), intent.number)
        return None

    def _armor(self, move: Move, intent: Intent, aim: Aim) -> Modifier:
        """Their own, or that of the machine that the move is for."""
        machine = aim.machine if move.target and move.target.otherwise else None
        label, value = (f"{machine}’s armor", machine.armor) if machine else ("armor", self.character.armor)
        tags = {folded(tag) for tag in machine.tags} if machine else set()
        for _, perk in self.repertoire.standing.perk("no-armor", Situation(move.key, ticked=intent.conditions)):
            if tags.isdisjoint(perk.of):
                return modifier("move", f"{label} ({perk.key or 'ignored'})", 0)
        return modifier("move", label, value)


def _spent(move: Move, intent: Intent) -> int:
    if move.cost is None:
        return 0
    return move.cost.least if intent.number is None or move.cost.least == move.cost.most else intent.number
