"""Whatever is done to a real game's file, it is refused with a reason or it plays."""

import copy
import random
from contextlib import suppress
from itertools import islice

import pytest
from django.db import transaction

from games import files
from games.builtin import all_games
from games.differences import between
from games.loader import BadGame
from tests.support.any_game import AnyGame
from tests.support.table import Table

ODD = [None, "", " ", "a.b", "<i>", "{x}", "7", "items", "é" * 90, 0, -1, 1, 7, 999, -999, True, 1.5, [], {}, ["x"]]
PROSE = ("text", "summary", "says", "label", "hint", "names", "looks")


def places(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, each in inner:
        yield (*path, step), each
        if step not in PROSE:
            yield from places(each, (*path, step))


class Mutator:
    def __init__(self, game, seed):
        self.document, self.random = files.document_of(game), random.Random(seed)
        self.places = list(places(self.document))
        # What is found under each name anywhere, in any built-in game, is what is most likely to be let in.
        self.alike = {}
        for path, value in (each for game in all_games().values() for each in places(files.document_of(game))):
            self.alike.setdefault(self.name(path), []).append(value)

    def name(self, path):
        return next(step for step in reversed(path) if isinstance(step, str)), isinstance(path[-1], int)

    def mutant(self):
        """A document with one change, and where."""
        pick = self.random.choice
        # A game's few settings matter as much as its thousands of options.
        part = pick([*self.document, *["moves"] * 12, *["prompts", "blocks", "playbooks"] * 3])
        path, old = pick([each for each in self.places if each[0][0] == part] or self.places)
        document = self.document | {path[0]: copy.deepcopy(self.document[path[0]])}
        holder = document
        for step in path[:-1]:
            holder = holder[step]
        other, how = copy.deepcopy(pick(self.alike[self.name(path)])), self.random.random()
        if how < 0.2:
            del holder[path[-1]]
        elif how < 0.4:
            holder[path[-1]] = copy.deepcopy(pick(ODD))
        elif how < 0.75 and other and isinstance(old, dict) and isinstance(other, dict):
            old, name = holder[path[-1]], pick(list(other))
            old[name] = other[name]
        elif how < 0.75 and other and isinstance(old, list) and isinstance(other, list):
            holder[path[-1]].append(pick(other))
        else:
            holder[path[-1]] = other
        return document, path


def accepted(game):
    """Changed games that pass the checks. Any failure but a refusal escapes."""
    mutator = Mutator(game, seed=1)
    rules = game.model_dump(exclude={"key", "based_on"})
    while True:
        document, path = mutator.mutant()
        with suppress(BadGame):
            mutant = files.checked(document)
            if mutant.model_dump(exclude={"key", "based_on"}) != rules:
                yield document, path, mutant


def play(table, original, mutant, path):
    """Whatever the change bears on."""
    anyone = AnyGame(table)
    anyone.look(f"/campaigns/{table.id}/characters/new/")
    changed = [each for each in between(original, mutant) if each.change != "goes"][:3]
    for each in changed:
        {"move": anyone.make_move, "playbook": anyone.build, "block": anyone.own}.get(each.kind, str)(each.key)
    if path[0] in ("moves", "blocks", "playbooks") and changed:
        anyone.next_session()
        anyone.settle(rounds=1)
        return
    asking = [
        move for move in mutant.moves if path[0] == "prompts" and f"prompt={path[1:2] and path[1]!r}" in repr(move)
    ]
    for move in [*asking[:1], anyone.pick(mutant.moves)]:
        anyone.make_move(move.key)
    for fight in mutant.fights[:1]:
        anyone.fight(fight.key)
    anyone.suffer()
    anyone.next_session()
    anyone.look_at_everything()
    anyone.settle(most=10)


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_a_changed_game_is_refused_or_plays(db, no_rate_limits, game):
    for document, path, mutant in islice(accepted(game), 25):
        with transaction.atomic():
            print(path)
            play(Table("mutant", ["Wren", "Pike", "Moss"], document), game, mutant, path)
            transaction.set_rollback(True)
