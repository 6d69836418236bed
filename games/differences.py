"""What two games, or two versions of one, differ in."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from games.format.game import Game
from games.rules.dice import formula

Kind = Literal["dice", "tier", "stat", "field", "cast field", "block", "move", "playbook", "module", "setting"]


class Part(NamedTuple):
    kind: Kind
    key: str
    name: str
    whole: Any


class Difference(NamedTuple):
    kind: Kind
    key: str
    name: str
    change: Literal["goes", "changes", "comes"]


def parts_of(game: Game) -> Iterator[Part]:
    yield Part("dice", "dice", formula(game.dice), game.dice)
    yield from (Part("tier", each.key, each.label, each) for each in game.tiers)
    yield from (Part("stat", each.key, each.title, each) for each in game.stats)
    yield from (Part("field", each.key, each.label, each) for each in game.fields)
    yield from (Part("cast field", each.key, each.label, each) for each in game.cast_fields)
    yield from (Part("block", each.key, each.name, each) for each in game.blocks)
    yield from (Part("move", each.key, each.name, each) for each in game.moves)
    yield from (Part("playbook", each.key, each.name, each) for each in game.playbooks)
    yield from (Part("module", each.key, each.name, each.key) for each in game.active_modules)
    yield Part("setting", "rolling", "advantage, and what is added to rolls", game.rolling)
    yield Part("setting", "experience", "how experience is marked", game.experience)
    yield Part("setting", "desk", f"the {game.master}’s lists", game.desk)
    yield Part("setting", "stat_range", "the range of a stat", game.stat_range)


def between(old: Game, new: Game) -> list[Difference]:
    before, after = ({(part.kind, part.key): part for part in parts_of(game)} for game in (old, new))
    gone = [Difference(*part[:3], "goes") for place, part in before.items() if place not in after]
    changed = [
        Difference(*part[:3], "changes")
        for place, part in after.items()
        if place in before and part.whole != before[place].whole
    ]
    return [*gone, *changed, *(Difference(*part[:3], "comes") for place, part in after.items() if place not in before)]
