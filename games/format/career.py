"""Careers and origins, which take the place of playbooks where a character is made from several parts."""

from collections.abc import Iterable
from typing import TypeVar

from common.words import folded
from games.format.base import Data, Key, Value
from games.format.effects import Effect, GainBlock
from games.format.playbook import Look


class Origin(Data):
    key: Key
    name: str
    summary: str = ""
    text: str = ""
    names: tuple[str, ...] = ()
    looks: tuple[Look, ...] = ()
    moves: tuple[str, ...] = ()


class Workspace(Data):
    key: Key
    name: str
    text: str

    def __str__(self) -> str:
        """As it is written on a sheet."""
        return f"{self.name}: {self.text}"


class Career(Origin):
    workspaces: tuple[Workspace, ...] = ()
    triggers: tuple[str, ...] = ()


class AssetChoice(Data):
    """One block of a new character's, of whichever of these kinds they like."""

    key: Key
    label: str
    options: tuple[str, ...]
    # What it starts with, by the block's own keys.
    values: dict[str, Value] = {}

    def gain(self, block: str) -> GainBlock:
        return GainBlock(block=block, values=self.values)


class Start(Data):
    """What a new character takes."""

    career_moves: int = 0
    origin_moves: int = 0
    gains: tuple[Effect, ...] = ()
    assets: tuple[AssetChoice, ...] = ()


Part = TypeVar("Part", bound=Origin)


def named(parts: Iterable[Part], typed: Iterable[str]) -> list[Part]:
    """Those that were typed, by key or by name. Anything else is of the table's own making."""
    by_word = {folded(word): part for part in parts for word in (part.key, part.name)}
    return list({part.key: part for each in typed if (part := by_word.get(folded(each)))}.values())
