"""Going through every part of a game."""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from games.format import effects as fx
from games.format.base import Data
from games.format.move import Move

_EFFECTS = get_args(get_args(fx.Effect)[0])


class Found(NamedTuple):
    part: Any
    # The way down to it, as the loader's messages have it: ("moves", "access", "outcomes", "10+").
    path: tuple[str, ...]
    # The same without the keys and the numbers: ("moves", "outcomes").
    names: tuple[str, ...]
    # The move that it is in.
    move: Move | None

    @property
    def place(self) -> str:
        return ".".join(self.path)

    @property
    def is_effect(self) -> bool:
        return isinstance(self.part, _EFFECTS)


def walk(
    part: Data, path: tuple[str, ...] = (), names: tuple[str, ...] = (), move: Move | None = None
) -> Iterator[Found]:
    move = part if isinstance(part, Move) else move
    yield Found(part, path, names, move)
    for name in type(part).model_fields:
        value = getattr(part, name)
        if isinstance(value, Data):
            yield from walk(value, (*path, name), (*names, name), move)
        elif value and isinstance(value, dict | tuple):
            steps = value.items() if isinstance(value, dict) else enumerate(value, 1)
            for step, inner in steps:
                if isinstance(inner, Data):
                    yield from walk(
                        inner, (*path, name, str(getattr(inner, "key", "") or step)[:60]), (*names, name), move
                    )
