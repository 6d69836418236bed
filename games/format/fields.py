"""Sheet fields, and the blocks that group them."""

from typing import Literal

from games.format.base import Data, Key, Value
from games.format.standing import Rule


class Field(Data):
    key: Key
    label: str
    type: Literal["number", "track", "tick", "ticks", "choice", "text"]
    default: Value | None = None
    min: int = 0
    max: int = 999


class Block(Data):
    """A titled group of fields that a playbook or a move brings. On a sheet, each field is `BLOCK-FIELD`."""

    key: Key
    name: str
    text: str = ""
    fields: tuple[Field, ...] = ()
    # The moves and the standing rules that its owner has.
    moves: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()
