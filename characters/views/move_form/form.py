"""A move, laid out as its form."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from characters.rules import sheet
from characters.rules.harm import CLOCK
from characters.rules.house.checks import is_particular
from characters.rules.recipe import ON_WHOM, ROLLS
from characters.views.move_form.controls import BLANK, Control, Kind, Row, number, one, several, text, tick
from characters.views.move_form.kinds import Kinds
from common.words import signed
from games.format import effects as fx
from games.format.base import Data
from games.format.game import Game
from games.format.move import Cost, Move, Outcome, Subject, Target
from games.format.standing import BaseRule
from games.format.tiers import ALWAYS
from games.ranges import COST

# A move's groups, as the end of “It is for”.
GROUPS = {
    "basic": "everyone",
    "extra": "everyone, under More moves",
    "learned": "whoever learns it",
    "special": "a playbook, as its special",
}
_TARGETS = {
    "character": "a player’s character",
    "self": "themselves",
    "cast": "one of the cast",
    "machine": "a machine",
    "vehicle": "a vehicle",
    "name": "a typed name",
    "roll": "an open roll",
}


class ResultFields(NamedTuple):
    name: str
    label: str
    has_dice: bool
    text: str
    effects: Control


class MoveForm:
    def __init__(self, game: Game, move: Move, moves: Sequence[Move], *, is_mc: bool) -> None:
        self.game, self.move = game, move
        self.kinds = Kinds(game, move, moves, is_mc)

    @property
    def rolls(self) -> Control:
        lacked = self.game.lacks.rolls
        return replace(
            one("rolls", "It rolls", {k: v for k, v in ROLLS.items() if k not in lacked}), value=self.move.rolls
        )

    @property
    def stat(self) -> Control:
        return replace(one("stat", "Stat", self.game.stat_names), value=self.move.stat)

    @property
    def field(self) -> Control:
        return replace(one("field", "Which", self.kinds.numbers), value=self.move.field)

    @property
    def results(self) -> list[ResultFields]:
        move, found = self.move, []
        for tier in reversed(self.game.tiers):
            if tier.is_for_every_move or (move.advanced if tier.advanced else move.outcomes).get(tier.key):
                part, outcomes = ("advanced", move.advanced) if tier.advanced else ("results", move.outcomes)
                label = f"On {tier}{', once it is advanced' if tier.advanced else ''}"
                found.append(self._result(f"{part}.{tier.key}", label, outcomes.get(tier.key), has_dice=True))
        return [*found, self._result(f"results.{ALWAYS}", "When it is used", move.outcome(ALWAYS), has_dice=False)]

    @property
    def rules(self) -> Control:
        return self._filled(self.kinds.rule_list("rules"), "", self.move.rules)

    @property
    def gains(self) -> Control:
        return self._filled(self.kinds.effect_list("gains", gained=True), "", self.move.gains)

    @property
    def options(self) -> Control:
        return self._filled(self.kinds.option_list("options"), "", self.move.options)

    @property
    def hold(self) -> Row:
        controls = [
            self.kinds.option_list("options", kind="spend"),
            tick("lapses", "It is lost when the session ends"),
            tick("asks_subject", "Each spend is a question for the target’s player"),
            tick("subject_may_spend", "The target may pay it off"),
        ]
        return self._row(Kind("", self.move.hold, controls), "hold", self.move.hold)

    @property
    def cost(self) -> Row:
        controls = [
            one("field", "Paid in", {"": "nothing", **self.kinds.numbers}),
            number("least", "At least", COST),
            number("most", "At most", COST),
        ]
        cost = self.move.cost or Cost(field="", least=1, most=1)
        return self._row(Kind("", cost, controls), "cost", cost)

    @property
    def target(self) -> Row | None:
        target = self.move.target or Target(label="On whom", kinds=())
        # The game itself lists what such a move is aimed at.
        if self.move.target and not target.kinds:
            return None
        usual = {kind for move in self.game.moves if move.target for kind in move.target.kinds} - {"roll"}
        kinds: dict[str, str] = {
            kind: label for kind, label in _TARGETS.items() if kind in {*usual, *ON_WHOM.kinds, *target.kinds}
        }
        controls = [
            several("kinds", "It can be aimed at", kinds),
            text("label", "How the roll asks for one"),
            tick("required", "It can’t be made without one"),
        ]
        row = self._row(Kind("", target, controls), "target", target)
        if "harm" in self.game.lacks.fields:
            return row
        times = {str(place): time for place, time in enumerate(CLOCK)}
        ends = zip(("A character must be at least at", "And at most at"), target.harm or sheet.HARM, strict=True)
        row.controls.extend(replace(one("target.harm[]", label, times), value=value) for label, value in ends)
        row.carried.pop("target.harm", None)
        return row

    @property
    def subject(self) -> Row:
        subject = self.move.subject or Subject(label="")
        controls = [text("label", "What else the roll asks", "Nothing"), tick("required", "It must be answered")]
        return self._row(Kind("", subject, controls), "subject", subject)

    @property
    def modifier(self) -> Control:
        return replace(number("modifier", "Always add", sheet.MODIFIER), value=self.move.modifier)

    @property
    def stat_against_pc(self) -> Control:
        choices = {"": "the same", **self.kinds.stats_or_hx}
        return replace(
            one("stat_against_pc", "Against a player’s character, roll", choices), value=self.move.stat_against_pc
        )

    @property
    def moment(self) -> Control:
        choices = {"": "whenever it comes up", "session-start": "as each session starts"}
        return replace(one("moment", "It is made", choices), value=self.move.moment)

    @cached_property
    def blanks(self) -> dict[str, Row]:
        """The row that is added for each kind."""
        return {key: self._row(kind, BLANK, kind.blank) for key, kind in self.kinds.all.items()}

    def _result(self, name: str, label: str, outcome: Outcome | None, *, has_dice: bool) -> ResultFields:
        effects = self._filled(self.kinds.effect_list("effects"), name, outcome.effects if outcome else ())
        return ResultFields(name, label, has_dice, outcome.text if outcome else "", effects)

    def _filled(self, control: Control, within: str, value: Any) -> Control:
        name = f"{within}.{control.name}".lstrip(".")
        if control.type == "rows":
            value = [
                self._row(self._kind_of(each, control), f"{name}.{place}", each) for place, each in enumerate(value)
            ]
        elif control.type == "row":
            value = replace(self._row(self._kind_of(value, control), name, value), title="")
        return replace(control, name=name, value=value)

    def _row(self, kind: Kind, name: str, part: Data) -> Row:
        controls = [self._filled(each, name, getattr(part, each.name)) for each in kind.controls]
        shown = {each.name for each in kind.controls}
        stored = part.model_dump(mode="json", exclude_defaults=True)
        # Whole, since an effect within one would lose its `do` with the defaults.
        carried = part.model_dump(mode="json", include={*stored, "rule" if isinstance(part, BaseRule) else "do"})
        return Row(
            kind.title,
            kind.note,
            [each for each in controls if not each.is_rare],
            [each for each in controls if each.is_rare],
            any(each.is_rare and each.name in stored.keys() - {"says", "otherwise"} for each in kind.controls),
            {f"{name}.{key}": value for key, value in carried.items() if key not in shown},
        )

    def _kind_of(self, part: Any, within: Control) -> Kind:
        if isinstance(part, fx.Choice):
            return self.kinds.all[next(iter(within.choices))]
        if isinstance(part, BaseRule):
            key = part.model_dump()["rule"]
        elif is_particular(self.game, part):
            return Kind("One of the game’s own steps", part, note=self._described(part))
        else:
            key = "tick" if isinstance(part, fx.Set) and isinstance(part.value, bool) else part.do
        return self.kinds.all.get(key) or Kind("One of the game’s own steps", part)

    def _described(self, effect: fx.Effect) -> str:
        game = self.game
        match effect:
            case fx.Ask():
                who = {"roller": "whoever makes the move", "target": "its target", "owner": "its target’s owner"}.get(
                    effect.of, f"the {game.master}"
                )
                labels = [re.sub(r"\{\w+\}", "…", each.label) for each in game.options_of(self.move, effect)]
                return f"It asks {who}{': ' + ' · '.join(labels) if labels else ' what comes of it.'}"
            case fx.Play() if other := game.move(effect.move):
                return f"It counts as {'' if effect.tier == ALWAYS else f'{game.tier(effect.tier)} on '}{other.title}."
            case fx.GainBlock() if block := game.block(effect.block):
                return f"It gives the {block.name.lower()}, set up as the game has it."
            case fx.Assist():
                return f"The other’s roll takes {signed(effect.amount)}."
        return "It does what this result says, as the built-in move does."
