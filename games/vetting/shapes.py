"""Keys that are safe in a route, an id and a form, names that fit their columns, and numbers within their ranges."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from common.lengths import KEY_LENGTH, LINE_LENGTH, MOST_TAGS, NAME_LENGTH
from common.words import is_blank, listed
from games import ranges
from games.builtin import all_games
from games.format import effects as fx
from games.format import standing
from games.format.base import WIDEST_STAT, Data, Option
from games.format.blocks import GearPiece, Piece
from games.format.fields import Field, FieldOption, Pick, Price
from games.format.game import Game, Stat
from games.format.gear import Item
from games.format.move import Cost, Move, Weapon
from games.format.playbook import GearChoice, HxQuestion, HxRound, Improvement, Look, Playbook
from games.format.prompt import Input, Wording
from games.format.tiers import Tier
from games.keys import RESERVED_STATS
from games.limits import LONGEST_TRACK
from games.modules import MODULES
from games.ranges import Range
from games.vetting.walking import walk

_KEY = re.compile(rf"[A-Za-z0-9][A-Za-z0-9_-]{{0,{KEY_LENGTH - 1}}}")
_KEY_RULE = f"A key is up to {KEY_LENGTH} letters, digits and dashes"
_SECTIONS = ("stats", "in_hand", "gear", "owned", "notes", *(each for m in MODULES.values() for each in m.sections))
_FEW = Range(1, 20)

_NUMBERS: dict[type[Data], dict[str, Range]] = {
    Cost: {"least": ranges.COST, "most": ranges.COST},
    FieldOption: {"times": _FEW, "counts_as": Range(0, _FEW.most)},
    GearChoice: {"count": _FEW},
    GearPiece: {"harm": ranges.WEAPON},
    HxQuestion: {"value": ranges.HX},
    HxRound: {"rest": ranges.HX},
    Improvement: {"times": _FEW, "count": _FEW, "after": Range(0, 99), "most": Range(-WIDEST_STAT, WIDEST_STAT)},
    Item: {"harm": ranges.WEAPON, "armor": ranges.ARMOR},
    Move: {"modifier": ranges.MODIFIER},
    Pick: {"count": Range(0, 99), "least": Range(0, 99)},
    Playbook: {"barter": ranges.TALLY, "picks": Range(0, 99)},
    Price: {"amount": Range(1, 99), "buys": Range(1, 99)},
    Weapon: {"amount": ranges.WEAPON},
    Wording: {"min": Range(0, 20), "max": Range(0, 20)},
    fx.Ask: {"count": Range(1, ranges.COUNT.most)},
    fx.Assist: {"amount": ranges.MODIFIER},
    fx.Stakes: {"dealt": ranges.MODIFIER, "suffered": ranges.MODIFIER},
}
_LENGTHS = {
    **dict.fromkeys(("name", "short_name", "master", "counter", "tags", "ranges", "adds_tags"), NAME_LENGTH),
    **dict.fromkeys(("label", "pitch", "authors", "edition"), LINE_LENGTH),
    "threat_kinds": KEY_LENGTH,
}


def faults(game: Game) -> Iterator[str]:
    for found in walk(game):
        part = found.part
        for name, fault in (*_text_faults(part), *_number_faults(part), *_own_faults(game, part)):
            yield f"{'.'.join([*found.path, name])}: {fault}."


def _text_faults(part: Data) -> Iterator[tuple[str, str]]:
    values = vars(part)
    for name in _LENGTHS.keys() & values.keys():
        if any(len(text) > _LENGTHS[name] for text in _each(values[name])):
            yield name, f"Use at most {_LENGTHS[name]} characters"
    for name in ("name", "master"):
        if name in values and not isinstance(part, Tier) and is_blank(values[name]):
            yield name, "It can’t be empty"
    # These have keys of their own kinds: a range, `stat:KEY`, and an option's words.
    if "key" in values and not isinstance(part, Tier | Improvement | FieldOption):
        may_be_empty = isinstance(part, Pick | Piece | standing.BaseRule)
        if not (_KEY.fullmatch(values["key"]) or (may_be_empty and not values["key"])):
            yield "key", _KEY_RULE
    for name, value in values.items():
        keys = Counter(each.key for each in _each(value) if isinstance(each, Option | Stat | Input | GearChoice))
        yield from ((name, f"Two have the key “{key}”") for key, count in keys.items() if count > 1)


def _number_faults(part: Data) -> Iterator[tuple[str, str]]:
    kind = getattr(part, "rule" if isinstance(part, standing.BaseRule) else "do", "")
    for name, allowed in (_NUMBERS.get(type(part), {}) | ranges.OF_EFFECTS.get(kind, {})).items():
        if any(isinstance(each, int) and each not in allowed.values for each in _each(getattr(part, name))):
            yield name, f"Use a number from {allowed.least} to {allowed.most}"


def _own_faults(game: Game, part: Data) -> Iterator[tuple[str, str]]:
    match part:
        case Game():
            yield from _game_faults(game)
        case Stat() | Field() | Input() | GearChoice() if part.key.isdigit():
            # In a form's names, a number is a place in a list.
            yield "key", "It needs a letter"
        case Stat() if part.key in RESERVED_STATS:
            yield "key", f"A stat can’t have the key {listed(RESERVED_STATS, 'or')}"
        case Field() if part.min > part.max:
            yield "min", "It is above `max`"
        case Field() if part.type == "track" and not 0 <= part.min <= part.max <= LONGEST_TRACK:
            yield "max", f"A track needs a `max`, and runs from 0 to {LONGEST_TRACK} at most"
        case FieldOption() if is_blank(part.key) or len(part.key) > NAME_LENGTH:
            yield "key", f"Use from 1 to {NAME_LENGTH} characters"
        case Cost() if part.least > part.most:
            yield "least", "It is above `most`"
        case Look() if not part.options:
            yield "options", "It needs at least one"
        case GearChoice() if part.count > len(part.options):
            yield "count", "It is more than there are options"
        case Item() | GearPiece() if max(len(part.tags), len(part.ranges)) > MOST_TAGS:
            yield "tags", f"Use at most {MOST_TAGS} tags, and as many ranges"
        case Playbook() if any(value not in game.stat_values for line in part.stat_lines for value in line):
            yield "stat_lines", _stat_rule(game)
        case Improvement() if part.stat and part.most not in game.stat_values:
            yield "most", _stat_rule(game)
        case Wording() if part.min > part.max:
            yield "min", "It is above `max`"
        case Input() if isinstance(part.default, int) != (part.type == "number"):
            yield "default", f"It must be a {'number' if part.type == 'number' else 'text'}"
        case Input() if part.type == "number" and (part.min is None or part.max is None or part.min > part.max):
            yield "min", "A number needs a `min` and a `max`, in that order"
        case Input() if part.type == "choice" and part.default not in part.choices:
            yield "default", "It must be one of the choices"


def _game_faults(game: Game) -> Iterator[tuple[str, str]]:
    if any(section not in _SECTIONS for section in game.sheet):
        yield "sheet", f"The sections are {listed(_SECTIONS)}"
    if game.based_on not in ("", *all_games()):
        yield "based_on", f"A game can be based on {listed(all_games(), 'or')}"
    if game.cast_kinds[:1] != ("npc",):
        yield "cast_kinds", "The first must be npc"
    if game.stat_array and len(game.stat_array) != len(game.stats):
        yield "stat_array", "It needs one number for each stat"
    if any(value not in game.stat_values for value in game.stat_array):
        yield "stat_array", _stat_rule(game)
    # A game that extends another inherits lists for kinds that it may have dropped.
    known = {kind for each in (game, *all_games().values()) for kind in each.threat_kinds}
    named = [*game.desk.threats, *(kind for each in game.desk.first_session for kind in each.kinds)]
    for kind in dict.fromkeys(named if game.threat_kinds else ()):
        if kind not in known:
            yield "desk", f"“{kind}” is not among the threat_kinds"
    for name in ("prompts", "terrain"):
        if not all(map(_KEY.fullmatch, getattr(game, name))):
            yield name, _KEY_RULE


def _stat_rule(game: Game) -> str:
    least, most = game.stat_range
    return f"A stat runs from {least} to {most}"


def _each(value: object) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)
