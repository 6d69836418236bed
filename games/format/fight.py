"""The shape of a kind of fight. One engine plays them all."""

from typing import Literal

from games.format.base import Data

Side = Literal["a", "b"]


class SpendOption(Data):
    key: str
    label: str
    # What side b calls it, where that differs.
    label_b: str = ""
    hint: str
    does: Literal[
        "harm", "armor", "win", "personal", "chaos", "guard", "guard-other", "shoulder", "defensive", "pull-ahead"
    ]
    # The car tag whose points can go on this option for free.
    tag: Literal["", "speed", "handling", "massive"] = ""

    @property
    def needs_target(self) -> bool:
        return self.does in ("guard-other", "shoulder")

    def label_for(self, side: str) -> str:
        return self.label_b if side == "b" and self.label_b else self.label


class Phase(Data):
    """One roll-and-spend. A road war has two, and every other fight one."""

    move: str
    options: tuple[SpendOption, ...]
    # What the MC may declare for each of their spenders, and what it is unless they do.
    budgets: dict[int, str]
    usual_budget: int
    # The MC spends for each named NPC, not for each side.
    budget_each: bool = False

    def option(self, key: str) -> SpendOption | None:
        return next((option for option in self.options if option.key == key), None)


class Choice(Data):
    key: str
    label: str
    # `{us}` is the side that chose, and `{them}` the other.
    says: str
    ends: bool = True
    effect: Literal["", "costs-harm", "pursuit", "dies", "strikes"] = ""


class Decision(Data):
    by: Literal["a", "b", "winner", "loser", "both", "trailing", "nobody"]
    choices: tuple[Choice, ...]
    # Where both sides are asked: does it take both to end the fight, or either?
    ends_if: Literal["all", "any"] = "any"


class Fight(Data):
    key: str
    name: str
    summary: str
    house_rule: bool = False
    # What each side is doing. A free-for-all has none.
    sides: dict[Side, str] = {}
    one_each: bool = False
    terrain: bool = False
    # Side b's unarmed gangs are bystanders, whose size counts for nothing.
    bystanders: bool = False
    # No harm lands at the reveal.
    harm_waits: bool = False
    # A win by exactly 1 can be defied.
    defiable: bool = False
    driving: Phase | None = None
    spending: Phase
    decisions: dict[Literal["a", "b", "decided", "tie"], Decision] = {}

    @property
    def phases(self) -> list[Phase]:
        return [phase for phase in (self.driving, self.spending) if phase]

    def phase(self, stage: str) -> Phase:
        return self.driving if self.driving and stage == "driving" else self.spending

    def decision(self, winner: str) -> Decision | None:
        by_result = {str(result): decision for result, decision in self.decisions.items()}
        return by_result.get(winner) or by_result.get("decided" if winner else "tie")

    @property
    def has_winner(self) -> bool:
        return any(option.does == "win" for option in self.spending.options)
