"""Reading a game from the files of Foundry VTT's Powered by the Apocalypse system."""

from games.foundry.archive import is_zip
from games.foundry.config import is_config
from games.foundry.game import Converted, convert

__all__ = ["Converted", "convert", "is_config", "is_zip"]
