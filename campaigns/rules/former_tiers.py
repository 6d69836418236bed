from pydantic import Field

from games.format.base import Data
from games.format.game import Game
from games.format.tiers import Dice, Tier


class FormerTiers(Data):
    """How rolls read in a game that a campaign has since moved on from."""

    until: int
    dice: Dice
    tiers: tuple[Tier, ...] = Field(min_length=1)
    master: str

    def applied_to(self, game: Game) -> Game:
        return game.model_copy(update={"dice": self.dice, "tiers": self.tiers, "master": self.master})
