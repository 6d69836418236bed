"""A battle laid out for a page."""

from dataclasses import dataclass
from typing import NamedTuple

from battles.models import Combatant, Round, Spender, Stage, lines
from battles.rules import road
from battles.rules.exchange import OTHER
from battles.rules.spends import Line
from battles.selectors.battlefield import Battlefield, Budget, HarmSum, described
from battles.selectors.battles import BattleView, SpenderView
from campaigns.models import Member
from campaigns.rules.fight import Phase, SpendOption


class SpendRow(NamedTuple):
    """One stepper of a spend form."""

    option: SpendOption
    label: str
    target: str
    free: int
    warning: str
    line: Line | None


@dataclass(frozen=True)
class SpendForm:
    """A spend that the viewer has to make, or may still change."""

    spender: Spender
    rows: list[SpendRow]
    # Sums before any spend and before their floor at 0, for the form to add to.
    inflicts: HarmSum | None
    suffers: HarmSum | None


class Side(NamedTuple):
    key: str
    title: str
    combatants: list[Combatant]
    harm_sums: list[HarmSum]
    spenders: list[SpenderView]
    warning: str
    # The enemy cars that its harm could be aimed at.
    cars: list[Combatant]


class RoundSummary(NamedTuple):
    round: Round
    spends: list[tuple[Spender, str]]
    winner: str


@dataclass(frozen=True)
class Board:
    viewer: Member
    view: BattleView

    @property
    def battlefield(self) -> Battlefield:
        return self.view.battlefield

    @property
    def field(self) -> Battlefield:
        return self.battlefield

    @property
    def stages(self) -> list[tuple[str, str]]:
        """The steps of a round, each `done`, `now` or still to come."""
        labels = {Stage.SETUP: "Set-up", Stage.DRIVING: "Drivers", Stage.V_HARM: "V-harm"}
        labels = labels if self.battlefield.fight.driving else {Stage.SETUP: "Set-up"}
        labels[Stage.SPENDING] = "Everyone else" if self.battlefield.fight.driving else "Roll and spend"
        labels |= {Stage.ACTING: "Harm", Stage.DECIDING: "Decision"}
        now = list(Stage).index(Stage(self.view.battle.stage))
        positions = ((label, list(Stage).index(stage)) for stage, label in labels.items())
        return [(label, "done" if at < now else "now" if at == now else "") for label, at in positions]

    @property
    def awaited(self) -> list[str]:
        """Who has yet to open the round, roll or seal."""
        if self.view.battle.stage == Stage.SETUP:
            return ["the MC to open the round"]
        unsealed = (seen.spender for seen in self.view.current if self.view.is_blind and not seen.spender.is_sealed)
        return list(dict.fromkeys(spender.name if spender.character_id else "the MC" for spender in unsealed))

    @property
    def sides(self) -> list[Side]:
        battlefield, harm_sums = self.battlefield, self.battlefield.harm_sums()
        titles: list[tuple[str, str]] = list(battlefield.fight.sides.items())
        spenders = self.view.current if self.view.is_blind else []
        return [
            Side(
                side,
                title,
                [each for each in battlefield.combatants if each.side == side],
                [harm_sum for harm_sum in harm_sums if harm_sum.side == side],
                [seen for seen in spenders if seen.spender.side == side],
                battlefield.warning(side) if side else "",
                [each for each in battlefield.drivers if each.side != side],
            )
            for side, title in titles or [("", "In the brawl")]
        ]

    @property
    def budgets(self) -> list[tuple[Budget, Phase]]:
        return [(budget, self.battlefield.fight.phase(budget.stage)) for budget in self.battlefield.budgets]

    @property
    def spend_forms(self) -> list[SpendForm]:
        return [self._spend_form(seen) for seen in self.view.current if seen.may_seal and self.view.is_blind]

    @property
    def boardings(self) -> list[tuple[Combatant, Combatant]]:
        """Each passenger that the viewer plays, with each other car."""
        battlefield = self.battlefield
        riders = (each for each in battlefield.fighting if each.character_id and not each.car)
        mine = [each for each in riders if battlefield.characters[each.character_id or ""].player_id in self._players]
        return [(rider, driver) for rider in mine for driver in battlefield.drivers if driver.key != rider.rides_with]

    @property
    def _players(self) -> tuple[str | None, ...]:
        return (self.viewer.pk, None) if self.viewer.is_mc else (self.viewer.pk,)

    @property
    def history(self) -> list[RoundSummary]:
        """Every round with something revealed, oldest first."""
        summaries = []
        for round in self.view.rounds:
            revealed = (each.spender for each in self.view.spenders if each.spender.revealed is not None)
            spends = [(each, described(self.battlefield, each)) for each in revealed if each.round == round.number]
            if spends:
                summaries.append(
                    RoundSummary(round, spends, self.battlefield.side_name(round.winner) if round.winner else "")
                )
        return summaries

    def _spend_form(self, seen: SpenderView) -> SpendForm:
        battlefield, spender = self.battlefield, seen.spender
        sealed = {(line.option, line.target): line for line in lines(seen.spend)}
        rows = []
        for option in spender.phase.options:
            if option.does == "pull-ahead" and battlefield.is_spun_out(spender):
                continue
            for target in battlefield.targets(spender) if option.needs_target else [None]:
                key, label = "", option.label_for(spender.side)
                if target:
                    key, label = target.key, f"{label} {target.car['name'] if option.tag else target.name}"
                free = spender.tags.get(option.tag, 0)
                rows.append(
                    SpendRow(option, label, key, free, self._too_far(spender, target), sealed.get((option.key, key)))
                )
        harm_sums = battlefield.harm_sums() if spender.stage == Stage.SPENDING else []
        own = [harm_sum for harm_sum in harm_sums if harm_sum.key == spender.key] or [
            b for b in harm_sums if b.side == spender.side
        ]
        theirs = [
            harm_sum for harm_sum in harm_sums if harm_sum.side == OTHER.get(spender.side, "") and harm_sum not in own
        ]
        return SpendForm(
            spender, rows, max(theirs, key=lambda harm_sum: harm_sum.sum.harm, default=None), next(iter(own), None)
        )

    def _too_far(self, spender: Spender, target: Combatant | None) -> str:
        driver = self.battlefield.find(spender.key)
        gap = self.battlefield.gap(driver, target) if driver and target else None
        return f"It is {gap} away, which is a long way to shoulder" if gap and gap > road.SHOULDER_REACH else ""
