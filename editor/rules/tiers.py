"""A game's tiers. Only where each starts is given, so there is no gap. Results follow a tier whose range changes."""

from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from itertools import pairwise
from typing import Any

from common.errors import Conflict, Invalid
from common.words import filled
from editor.rules.edits import Edit, find, loaded, require_unused, tables
from games import builtin, files
from games.format.game import Game
from games.format.tiers import Tier
from games.loader import Document

# A tier that is still to be given its range.
_NEW = "999+"
_BY_TIER = {"outcomes", "advanced", "amounts"}


def add(game: Game, start: int, name: str = "") -> Edit:
    """It starts with the results that its totals had, so every move plays as before."""
    if start in (tier.start for tier in game.tiers[1:]):
        raise Invalid("start", f"A tier already starts at {start}.")
    document = files.document_of(game)
    below = [tier for place, tier in enumerate(game.tiers) if not place or tier.start < start][-1]
    split = _reached(game, start)
    new = {"key": _NEW, "name": name, "tone": split.tone, "result": split.result}
    document["tiers"].insert(game.tiers.index(below) + 1, new)
    for by_tier in _by_tier(document):
        if (had := _reached(game, start, by_tier).key) in by_tier:
            by_tier[_NEW] = deepcopy(by_tier[had])
    _set_ranges(document, sorted([start, *_starts(game.tiers)]))
    return Edit(loaded(document), f"Added a tier from {start}.")


def result_in(tier: Tier, game: Game) -> str:
    return filled(tier.result, {"master": game.master})


def change(game: Game, key: str, **words: Any) -> Edit:
    document = files.document_of(game)
    tier = find(document, "tiers", key)
    if words.get("name", tier.get("name", "")) != tier.get("name", ""):
        # `phrase` is the old name as a sentence would use it, so it goes with that name.
        tier.pop("phrase", None)
    if words.get("result") == result_in(game.tier(key), game):
        # The form shows the result with its placeholders filled in, so getting that back is no change.
        del words["result"]
    tier.update(words)
    return Edit(loaded(document), "Changed the tiers’ words.", is_autosave=True)


def set_starts(game: Game, starts: Sequence[int]) -> Edit:
    """`starts` has the lowest total of each tier but the first, which takes every total below them."""
    if len(starts) != len(game.tiers) - 1:
        raise Invalid("starts", "Say where each tier starts, apart from the lowest.")
    for (_, low), (tier, high) in pairwise(zip(game.tiers[1:], starts, strict=True)):
        if high <= low:
            raise Invalid("starts", f"{tier.label} has to start above the tier below it, which starts at {low}.")
    document = files.document_of(game)
    if list(starts) != _starts(game.tiers):
        _set_ranges(document, starts)
    return Edit(loaded(document), "Changed where the tiers start.", is_autosave=True)


def remove(game: Game, key: str) -> Edit:
    """The tier below takes its totals."""
    document = files.document_of(game)
    part, tier = find(document, "tiers", key), game.tier(key)
    others = [each for each in game.tiers if each != tier]
    if tier.is_for_every_move and sum(each.is_for_every_move for each in others) < 2:
        raise Conflict("A game needs at least two tiers.")
    for move in document["moves"]:
        if move["key"] in builtin.common_move_keys():
            move.get("outcomes", {}).pop(key, None)
    for by_tier in _by_tier(document) if tier != game.tiers[0] else ():
        if by_tier.get(key) == by_tier.get(_reached(game, tier.start - 1, by_tier).key):
            by_tier.pop(key, None)
    require_unused(document, f"The tier {tier.label}", lambda table: key in (*table, table.get("tier")), ["moves"])
    document["tiers"].remove(part)
    _set_ranges(document, _starts(others))
    return Edit(loaded(document), f"Removed the tier {tier.label}.")


def rekey(value: Any, keys: Mapping[str, str]) -> None:
    """Wherever a tier is named. A result whose tier has an empty key is dropped."""
    for table in tables(value):
        if isinstance(table.get("tier"), str):
            table["tier"] = keys.get(table["tier"], table["tier"])
        for name in table.keys() & _BY_TIER:
            if isinstance(table[name], dict):
                table[name] = {new: each for old, each in table[name].items() if (new := keys.get(old, old))}


def _by_tier(document: Document) -> list[Document]:
    parts = (table.get(name) for table in tables(document) for name in _BY_TIER)
    return [part for part in parts if isinstance(part, dict)]


def _reached(game: Game, total: int, results: Collection[str] = ()) -> Tier:
    """The tier of a total, for a move that has these results."""
    had = (tier for tier in game.tiers if tier.is_for_every_move or (tier.optional and tier.key in results))
    return [game.tiers[0], *(tier for tier in had if tier.start <= total)][-1]


def _starts(tiers: Sequence[Tier]) -> list[int]:
    return [tier.start for tier in tiers[1:]]


def _set_ranges(document: Document, starts: Sequence[int]) -> None:
    tiers = document["tiers"]
    usual = [start for start, tier in zip(starts, tiers[1:], strict=True) if Tier(**tier).is_for_every_move]
    keys = [f"{starts[0] - 1}-"]
    for start in starts:
        end = next((above - 1 for above in usual if above > start), None) if start in usual else None
        keys.append(f"{start}+" if end is None else str(start) if end == start else f"{start}-{end}")
    renamed = {tier["key"]: key for tier, key in zip(tiers, keys, strict=True)}
    for tier in tiers:
        tier["key"] = renamed[tier["key"]]
    rekey(document, renamed)
