from common.words import listed, sentences
from games.format.base import Data
from games.format.effects import Temporary
from games.format.standing import Bonus
from games.rules.standing import Held

_UNTIL = {
    "used": "on the next roll",
    "battle-end": "until the battle ends",
    "session-end": "until the session ends",
    "lifted": "",
}


class TemporaryRule(Data):
    """A standing rule that a move has put on a sheet for a while."""

    move: str
    name: str
    effect: Temporary
    # The id of the character whose move it was.
    giver: str

    @property
    def held(self) -> Held:
        return Held(self.move, self.name, self.effect.rule)

    @property
    def described(self) -> str:
        rule = self.effect.rule
        stats = f"to {listed(rule.stats, 'or')}" if isinstance(rule, Bonus) and rule.stats else ""
        waits = self.effect.until == "used" and isinstance(rule, Bonus) and rule.to != "roll"
        until = "the next time it counts" if waits else _UNTIL[self.effect.until]
        return sentences(self.held.effect, stats, rule.when and f"if {rule.when}", until)
