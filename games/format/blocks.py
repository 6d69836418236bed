"""Blocks: titled groups of fields, and the cast members and gear that they stand for."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from games.format.base import Data, Key
from games.format.fields import Field, Needs
from games.format.standing import Rule


class Piece(Data):
    """A cast member or a piece of gear that its block's owner has while `needs` holds.

    Its name may have `{owner}` in it, and the key of any of the block's fields in braces: `{type}`, or `{Type}`.
    """

    # Without one, it is the block's whole point: to lose it is to lose the block.
    key: str = ""
    name: str
    needs: Needs = {}


class Cover(Data):
    """One of the block's numbers, which adds to a cast member's armor *if* `when` holds."""

    field: str
    when: str


class CastPiece(Piece):
    kind: Literal["npc", "gang", "vehicle", "machine"]
    # The field that each of its card's values is.
    follows: dict[Literal["name", "size", "weapon", "armor", "speed", "handling", "massive", "tags"], str] = {}
    cover: Cover | None = None


class GearPiece(Piece):
    follows: dict[Literal["name", "harm", "armor", "worn", "asset_class", "ranges", "tags"], str] = {}
    # What it has where it follows nothing.
    harm: int | None = None
    ranges: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


class Block(Data):
    """On a sheet, each of its fields is `BLOCK-FIELD`. One that `extends` another adds to that one's lists."""

    key: Key
    name: str
    text: str = ""
    # A sheet can have more than one: `vehicle`, `vehicle-2` and so on.
    several: bool = False
    # The block that it is listed under, and added from.
    under: str = ""
    # Only a move gives it, so the list of things to add leaves it out.
    given_only: bool = False
    # The sheet shows it as its line of gear, with no card of its own once all is chosen.
    as_gear: bool = False
    fields: tuple[Field, ...] = ()
    cast: tuple[CastPiece, ...] = ()
    gear: tuple[GearPiece, ...] = ()
    # The moves and the standing rules that its owner has.
    moves: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()

    @property
    def pieces(self) -> tuple[CastPiece | GearPiece, ...]:
        return (*self.cast, *self.gear)

    def field(self, key: str) -> Field | None:
        return next((field for field in self.fields if field.key == key), None)


def _extended(blocks: Any) -> Any:
    if not isinstance(blocks, list) or not all(isinstance(block, dict) for block in blocks):
        return blocks
    return [_with_base(block, blocks) if "extends" in block else block for block in blocks]


def _with_base(block: dict[str, Any], blocks: list[dict[str, Any]]) -> dict[str, Any]:
    base = next((each for each in blocks if each.get("key") == block["extends"] and "extends" not in each), None)
    if base is None:
        raise ValueError(f"{block.get('key')} extends the unknown block “{block['extends']}”")
    own = {name: value for name, value in block.items() if name != "extends"}
    lists = [name for name in own if isinstance(own[name], list) and isinstance(base.get(name), list)]
    return base | own | {name: base[name] + own[name] for name in lists}


Blocks = Annotated[tuple[Block, ...], BeforeValidator(_extended)]
