"""A battle laid out for a page."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from battles.models import Combatant, Stage
from battles.selectors.battlefield import Battlefield, Budget, HarmSum
from battles.selectors.battles import BattleView, SpenderView
from battles.selectors.history import RoundSummary, summary
from battles.selectors.spend_forms import SpendForm, spend_form
from campaigns.models import Member
from characters.models import CastMember
from games.format.fight import Phase

# A form can have a row for each other combatant. Past this many, each opens in a drawer, so that the board stays small.
MOST_SPEND_FORMS = 4


class Side(NamedTuple):
    key: str
    title: str
    combatants: list[Combatant]
    harm_sums: list[HarmSum]
    spenders: list[SpenderView]
    warning: str
    # The enemy cars that its harm could be aimed at.
    cars: list[Combatant]


@dataclass(frozen=True)
class Board:
    viewer: Member
    view: BattleView

    @property
    def battlefield(self) -> Battlefield:
        return self.view.battlefield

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
        master = f"the {self.view.battle.campaign.game.master}"
        if self.view.battle.stage == Stage.SETUP:
            return [f"{master} to open the round"]
        unsealed = (seen.spender for seen in self.view.current if self.view.is_blind and not seen.spender.is_sealed)
        return list(dict.fromkeys(spender.name if spender.character_id else master for spender in unsealed))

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
    def hidden_cards(self) -> list[CastMember]:
        """Those that opening the round will show."""
        return [card for each in self.battlefield.fighting for card in each.hidden_cards] if self.viewer.is_mc else []

    @cached_property
    def spend_forms(self) -> list[SpendForm]:
        own = [seen for seen in self.view.current if seen.may_seal] if self.view.is_blind else []
        return [spend_form(self.battlefield, seen) for seen in own] if len(own) <= MOST_SPEND_FORMS else []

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

    @cached_property
    def latest(self) -> RoundSummary | None:
        """The last round with something revealed."""
        revealed = {seen.spender.round for seen in self.view.spenders if seen.spender.revealed is not None}
        rounds = [each for each in self.view.rounds if each.number in revealed]
        return summary(self.view, rounds[-1]) if rounds else None
