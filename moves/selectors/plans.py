"""What a roll would be, before the dice. The roll form shows a plan, and the service rolls one."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from campaigns.models import Member
from characters.models import CastMember, Character, Counter, Gear, Hx, Insight
from characters.selectors.cast import visible_cast
from characters.selectors.rulebook import Repertoire, repertoire
from characters.selectors.sheets import weapons
from common.errors import Invalid
from common.lengths import NAME_LENGTH
from common.words import folded, listed, shortened
from games.format.move import Move
from games.format.tiers import Tier
from moves.models import Help, Roll
from moves.rules import dice
from moves.rules.intent import Intent
from moves.rules.modifiers import Modifier, modifier, total_of, with_help


@dataclass(frozen=True)
class Aim:
    """Whom or what a move is aimed at."""

    name: str = ""
    who: Character | CastMember | None = None
    roll: Roll | None = None

    @property
    def id(self) -> str:
        return self.who.pk if self.who else ""

    @property
    def character(self) -> Character | None:
        return self.who if isinstance(self.who, Character) else None

    @property
    def is_hidden(self) -> bool:
        return isinstance(self.who, CastMember) and not self.who.shown


@dataclass(frozen=True)
class Plan:
    move: Move
    stat: str
    aim: Aim
    subject: str
    modifiers: list[Modifier]
    marks_experience: bool

    @property
    def bonus(self) -> int:
        return total_of(self.modifiers)

    @property
    def basis(self) -> Modifier | None:
        """What the move itself rolls, once that is known."""
        return next((each for each in self.modifiers if each["source"] == "move"), None)

    @property
    def odds(self) -> dict[Tier, Fraction]:
        return dice.odds(self.bonus, self.move.has_beyond)


def counter_values(counters: Sequence[Counter]) -> dict[str, int]:
    """By each folded name that a move may roll them by. A present name wins over a former one."""
    former = {folded(counter.rolled_as): counter.value for counter in counters if counter.rolled_as}
    return former | {folded(counter.name): counter.value for counter in counters}


class Roller:
    """Plans rolls for one character, reading what it needs only once."""

    def __init__(self, viewer: Member, character: Character) -> None:
        self.viewer = viewer
        self.character = character
        self.game = character.campaign.game

    @cached_property
    def repertoire(self) -> Repertoire:
        return repertoire(self.character)

    @cached_property
    def waiting_help(self) -> list[Help]:
        return list(Help.objects.filter(target=self.character, roll=None).prefetch_related("by"))

    @cached_property
    def insights(self) -> list[Insight]:
        return list(Insight.objects.filter(character=self.character, session=self.character.campaign.session_id or ""))

    @cached_property
    def weapons(self) -> list[Gear]:
        return weapons(self.character)

    @cached_property
    def counters(self) -> dict[str, int]:
        return counter_values(list(Counter.objects.filter(character=self.character)))

    def stats_for(self, move: Move) -> list[str]:
        """The stats that a move may roll. For one with a set stat, the default comes first."""
        if move.rolls == "any-stat":
            return self.game.stat_keys
        return list(dict.fromkeys([*self.repertoire.swapped_stats(move), move.stat])) if move.stat else []

    def plan(self, intent: Intent) -> Plan:
        """Refuse what is wrong, but not what is merely missing: the form is planned as it is filled in."""
        move = self.repertoire.find(intent.move)
        stat = self._stat(move, intent.stat)
        aim, subject = self._aim(intent), intent.subject
        # A move that needs one name takes it from whichever field it came in.
        if move.target and move.target.required and "name" in move.target.kinds and not aim.name:
            aim, subject = Aim(shortened(subject, NAME_LENGTH)), ""
        elif move.subject and move.subject.required and not subject:
            aim, subject = Aim(), aim.name
        modifiers = [] if move.rolls == "nothing" else self._modifiers(move, intent, stat, aim)
        return Plan(move, stat, aim, subject, modifiers, stat in self.character.highlights_in_force)

    def _stat(self, move: Move, asked: str) -> str:
        allowed, asked = self.stats_for(move), asked.casefold()
        if asked and asked not in allowed:
            rolls = listed(allowed, "or") or "no stat"
            raise Invalid("stat", f"{move.name} rolls {rolls}, not “{asked}”.")
        return asked or (allowed[0] if move.rolls == "stat" else "")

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
            roll = Roll.objects.filter(pk=roll_id, **here).select_related("character", "campaign").first()
            if roll is None or roll.character is None:
                field = "target_roll" if intent.target_roll else "target"
                raise Invalid(field, "This campaign has nothing with that id.")
            return Aim(roll.character.name, roll.character, roll)
        return Aim(intent.target_name)

    def _modifiers(self, move: Move, intent: Intent, stat: str, aim: Aim) -> list[Modifier]:
        character = self.character
        basis = self._basis(move, intent, stat, aim)
        situation = [(move.title, move.modifier), *intent.imposed, (intent.reason or "situation", intent.modifier)]
        extras = [modifier("situation", label, value) for label, value in situation]
        if not move.adverse:
            if intent.acting_on_answer and not self.insights:
                raise Invalid("acting_on_answer", f"{character} has no answer from this session to act on.")
            extras[:0] = [
                modifier("forward", "forward", character.forward if intent.use_forward else 0),
                modifier("ongoing", "ongoing", character.ongoing),
                modifier("answer", "acting on an answer", int(intent.acting_on_answer)),
            ]
        modifiers = [*filter(None, [basis]), *(extra for extra in extras if extra["value"])]
        if move.adverse or "hx" not in self.game.features:
            return modifiers
        return with_help(modifiers, [(given.by.name, given.value) for given in self.waiting_help])

    def _basis(self, move: Move, intent: Intent, stat: str, aim: Aim) -> Modifier | None:
        if stat:
            return modifier("move", stat, self.character.stats[stat])
        if move.rolls == "armor":
            return modifier("move", "armor", self.character.armor)
        if move.rolls == "counter":
            value = self.character.barter if folded(move.counter) == "barter" else None
            value = self.counters.get(folded(move.counter), value)
            return None if value is None else modifier("move", move.counter, value)
        if move.rolls == "number" and intent.number is not None:
            return modifier("move", "harm" if move.adverse else "number", intent.number)
        if move.rolls == "hx" and aim.character:
            hx = Hx.objects.filter(character=self.character, other=aim.character).first()
            return modifier("move", "Hx", hx.value if hx else 0)
        return None
