from games.format.base import Data, Key
from games.format.standing import Rule


class Item(Data):
    """A ready-made piece of gear. Its rules apply for as long as it is on a sheet."""

    key: Key
    name: str
    text: str = ""
    harm: int | None = None
    armor: int | None = None
    ranges: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()
    # The moves that using it is.
    moves: tuple[str, ...] = ()
    # It changes its owner's weapons that have one of `fits` among their ranges: ammunition, or a silencer.
    fits: tuple[str, ...] = ()
    adds_tags: tuple[str, ...] = ()
    removes_tags: tuple[str, ...] = ()
