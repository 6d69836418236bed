"""A battle laid out for a page."""

from dataclasses import dataclass
from typing import NamedTuple

from battles.models import Combatant, Round, Spender, Stage, lines
from battles.rules import road
from battles.rules.exchange import OTHER
from battles.rules.spends import Line
from battles.selectors.battlefield import Battlefield, Blow, Budget, described
from battles.selectors.battles import Seat, View
from campaigns.models import Member
from campaigns.rules.fight import Phase, SpendOption


class Row(NamedTuple):
    """One stepper of a spend form."""

    option: SpendOption
    label: str
    target: str
    free: int
    warning: str
    line: Line | None


@dataclass(frozen=True)
class Hand:
    """A spend that the viewer has to make, or may still change."""

    spender: Spender
    rows: list[Row]
    # Sums before any spend and before their floor at 0, for the form to add to.
    inflicts: Blow | None
    suffers: Blow | None


class Camp(NamedTuple):
    side: str
    title: str
    combatants: list[Combatant]
    blows: list[Blow]
    seats: list[Seat]
    warning: str
    # The enemy cars that its harm could be aimed at.
    cars: list[Combatant]


class Told(NamedTuple):
    round: Round
    spends: list[tuple[Spender, str]]
    winner: str


@dataclass(frozen=True)
class Board:
    viewer: Member
    view: View

    @property
    def field(self) -> Battlefield:
        return self.view.field

    @property
    def stages(self) -> list[tuple[str, str]]:
        """The steps of a round, each `done`, `now` or still to come."""
        labels = {Stage.SETUP: "Set-up", Stage.DRIVING: "Drivers", Stage.V_HARM: "V-harm"}
        labels = labels if self.field.fight.driving else {Stage.SETUP: "Set-up"}
        labels[Stage.SPENDING] = "Everyone else" if self.field.fight.driving else "Roll and spend"
        labels |= {Stage.ACTING: "Harm", Stage.DECIDING: "Decision"}
        now = list(Stage).index(Stage(self.view.battle.stage))
        positions = ((label, list(Stage).index(stage)) for stage, label in labels.items())
        return [(label, "done" if at < now else "now" if at == now else "") for label, at in positions]

    @property
    def awaited(self) -> list[str]:
        """Who has yet to open the round, roll or seal."""
        if self.view.battle.stage == Stage.SETUP:
            return ["the MC to open the round"]
        unsealed = (seat.spender for seat in self.view.current if self.view.is_blind and not seat.spender.is_sealed)
        return list(dict.fromkeys(spender.name if spender.character_id else "the MC" for spender in unsealed))

    @property
    def camps(self) -> list[Camp]:
        field, blows = self.field, self.field.blows()
        titles: list[tuple[str, str]] = list(field.fight.sides.items())
        seats = self.view.current if self.view.is_blind else []
        return [
            Camp(
                side,
                title,
                [each for each in field.combatants if each.side == side],
                [blow for blow in blows if blow.side == side],
                [seat for seat in seats if seat.spender.side == side],
                field.warning(side) if side else "",
                [each for each in field.drivers if each.side != side],
            )
            for side, title in titles or [("", "In the brawl")]
        ]

    @property
    def purses(self) -> list[tuple[Budget, Phase]]:
        return [(purse, self.field.fight.phase(purse.stage)) for purse in self.field.purses]

    @property
    def hands(self) -> list[Hand]:
        return [self._hand(seat) for seat in self.view.current if seat.may_seal and self.view.is_blind]

    @property
    def boardings(self) -> list[tuple[Combatant, Combatant]]:
        """Each passenger that the viewer plays, with each other car."""
        field = self.field
        riders = (each for each in field.fighting if each.character_id and not each.car)
        mine = [each for each in riders if field.characters[each.character_id or ""].player_id in self._players]
        return [(rider, driver) for rider in mine for driver in field.drivers if driver.key != rider.rides_with]

    @property
    def _players(self) -> tuple[str | None, ...]:
        return (self.viewer.pk, None) if self.viewer.is_mc else (self.viewer.pk,)

    @property
    def history(self) -> list[Told]:
        """Every round with something revealed, oldest first."""
        told = []
        for round in self.view.rounds:
            revealed = (each.spender for each in self.view.seats if each.spender.revealed is not None)
            spends = [(each, described(self.field, each)) for each in revealed if each.round == round.number]
            if spends:
                told.append(Told(round, spends, self.field.side_name(round.winner) if round.winner else ""))
        return told

    def _hand(self, seat: Seat) -> Hand:
        field, spender = self.field, seat.spender
        sealed = {(line.option, line.target): line for line in lines(seat.spend)}
        rows = []
        for option in spender.phase.options:
            if option.does == "pull-ahead" and field.is_spun_out(spender):
                continue
            for target in field.targets(spender) if option.needs_target else [None]:
                key, label = "", option.label_for(spender.side)
                if target:
                    key, label = target.key, f"{label} {target.car['name'] if option.tag else target.name}"
                free = spender.tags.get(option.tag, 0)
                rows.append(
                    Row(option, label, key, free, self._too_far(spender, target), sealed.get((option.key, key)))
                )
        blows = field.blows() if spender.stage == Stage.SPENDING else []
        own = [blow for blow in blows if blow.key == spender.key] or [b for b in blows if b.side == spender.side]
        theirs = [blow for blow in blows if blow.side == OTHER.get(spender.side, "") and blow not in own]
        return Hand(spender, rows, max(theirs, key=lambda blow: blow.sum.harm, default=None), next(iter(own), None))

    def _too_far(self, spender: Spender, target: Combatant | None) -> str:
        driver = self.field.find(spender.key)
        gap = self.field.gap(driver, target) if driver and target else None
        return f"It is {gap} away, which is a long way to shoulder" if gap and gap > road.SHOULDER_REACH else ""
