"""A table's own wording of a built-in move."""

from collections.abc import Iterable, Mapping

from characters.rules.house.places import lists_of
from games.format.base import Data
from games.format.effects import Ask, Choice, Choose, Effect, Temporary
from games.format.game import Game
from games.format.move import Move, Outcome


class Words(Data):
    """What is left empty keeps the built-in words."""

    name: str = ""
    summary: str = ""
    text: str = ""
    results: dict[str, str] = {}
    # The labels in its lists, by each option's key.
    options: dict[str, str] = {}

    def applied_to(self, move: Move) -> Move:
        if not self.model_fields_set:
            return move
        renamed = {"name": self.name, "short_name": ""} if self.name not in ("", move.name) else {}
        added = {tier: Outcome(text="") for tier, text in self.results.items() if text and tier not in move.advanced}
        return move.model_copy(
            update={
                **renamed,
                "summary": self.summary or move.summary,
                "text": self.text or move.text,
                "outcomes": self._outcomes(added | move.outcomes),
                "advanced": self._outcomes(move.advanced),
                "gains": self._effects(move.gains),
                "options": self._choices(move.options),
                "hold": move.hold.model_copy(update={"options": self._choices(move.hold.options)}),
            }
        )

    def _outcomes(self, outcomes: Mapping[str, Outcome]) -> dict[str, Outcome]:
        return {
            tier: Outcome(text=self.results.get(tier) or outcome.text, effects=self._effects(outcome.effects))
            for tier, outcome in outcomes.items()
        }

    def _effects(self, effects: Iterable[Effect]) -> tuple[Effect, ...]:
        return tuple(map(self._effect, effects)) if self.options else tuple(effects)

    def _effect(self, effect: Effect) -> Effect:
        match effect:
            case Ask():
                return effect.model_copy(update={"labels": self.options})
            case Choose():
                return effect.model_copy(update={"options": self._choices(effect.options)})
            case Temporary():
                return effect.model_copy(update={"endings": self._choices(effect.endings)})
        return effect

    def _choices(self, choices: Iterable[Choice]) -> tuple[Choice, ...]:
        return tuple(self._choice(each) for each in choices)

    def _choice(self, choice: Choice) -> Choice:
        # Without its built-in sentence, the log gives the new label.
        words = {"label": label, "says": ""} if (label := self.options.get(choice.key)) else {}
        return choice.model_copy(update={**words, "effects": self._effects(choice.effects)})


def labels_of(game: Game, move: Move) -> dict[str, str]:
    """Those of all its lists, by each option's key."""
    asked = (option for each in move.every_effect() if isinstance(each, Ask) for option in game.options_of(move, each))
    return {
        option.key: option.label for option in (*asked, *(each for _, options in lists_of(move) for each in options))
    }
