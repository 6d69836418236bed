"""Random changes to blocks, their cards and their gear, and undoing in any order."""

import pytest

from campaigns.models import Event
from characters.models import CastMember, Character, Gear
from characters.selectors.values import blocks_of
from games.rules.fields import Filled
from games.rules.pieces import due
from tests.support.picking import at_random
from tests.support.random_play import RandomPlay, Request

KINDS = {"block": 3, "choose_again": 4, "piece": 3, "undo": 2, "undo_any": 3}


class BlockPlay(RandomPlay):
    def block(self):
        adding = self.on_sheet(
            "blocks", block=self.pick(["gang", "holding", "battle-vehicle", "establishment", "weapon"])
        )
        paths = [f"{self.character.path}blocks/{each['key']}/" for each in self.one_of(self.now["blocks"])]
        return [
            adding,
            adding,
            self.edit_sheet(name=self.words()),
            *(Request(self.owner, "DELETE", path) for path in paths),
        ]

    def choose_again(self):
        return [
            self.edit_sheet(values=each.flattened(at_random(Filled(each.block.fields, {}), self.random)))
            for each in blocks_of(Character.objects.get(pk=self.character.id))
        ]

    def piece(self):
        cards = [f"npcs/{each['id']}/" for each in self.one_of(self.now["owns"])]
        gear = [f"gear/{each['id']}/" for each in self.one_of(self.now["gear"])]
        return [
            *(self.by_mc("PATCH", path, armor=self.pick([0, 3]), name=self.words()) for path in [*cards, *gear]),
            *(self.by_mc("PATCH", path, owner=self.other.id) for path in cards),
            *(self.by_mc("DELETE", path) for path in [*cards, *gear]),
            self.on_sheet("ready-made-gear", item="silencer"),
        ]

    def undo_any(self):
        return [self.by_mc("POST", f"./events/{entry.seq}/undo/") for entry in self.standing]

    @property
    def standing(self):
        return Event.objects.filter(seq__gt=self.start_seq, undone_by="").exclude(kind="undo")


def check_pieces():
    for character in Character.objects.all():
        rows = [*CastMember.objects.filter(owner=character, removed=False), *Gear.objects.filter(character=character)]
        wanted = due(blocks_of(character), character.name)
        assert sorted(row.block for row in rows if row.block) == sorted(wanted)
        for row in (row for row in rows if row.block):
            assert {name: getattr(row, name) for name in wanted[row.block].follows} == wanted[row.block].followed


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("seed", range(2))
def test_pieces_always_match_their_blocks_and_undoing_everything_leaves_none(table, mc, no_rate_limits, seed):
    play = BlockPlay(table, seed, KINDS)
    start = mc.get("./characters/"), mc.get("./npcs/")
    for _ in range(150):
        play.step()
        check_pieces()
    assert play.succeeded == KINDS.keys()
    while latest := play.standing.last():
        mc.undo(latest.seq)
        check_pieces()
    assert (mc.get("./characters/"), mc.get("./npcs/")) == start
