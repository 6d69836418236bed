"""The game as one table plays it: its own words, moves and playbooks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.db.models import Q

from campaigns.models import Campaign
from characters.models import Character, Counter, CustomMove, Playbook, Rewording
from games.format import playbook
from games.format.game import Game
from games.format.move import Move


@dataclass(eq=False)
class Rulebook:
    game: Game
    rewordings: Sequence[Rewording]
    custom: Sequence[CustomMove]

    @classmethod
    def read(cls, campaign: Campaign, character: Character | None = None) -> Self:
        """With a character, it leaves out the moves that were written for the others."""
        custom = CustomMove.objects.filter(campaign=campaign)
        if character:
            custom = custom.filter(Q(character=character) | Q(character=None))
        return cls(campaign.game, list(Rewording.objects.filter(campaign=campaign)), list(custom))

    @cached_property
    def built_in(self) -> list[Move]:
        words = {rewording.move: rewording.words for rewording in self.rewordings}
        return [words[move.key].applied_to(move) if move.key in words else move for move in self.game.moves]

    @cached_property
    def all(self) -> list[Move]:
        """The game's moves and the table's, without those written for one character."""
        return [*self.built_in, *self.written_for(None)]

    @cached_property
    def for_everyone(self) -> list[Move]:
        return [move for move in self.all if move.group in ("basic", "extra")]

    def written_for(self, character_id: str | None) -> list[Move]:
        return [row.move for row in self.custom if row.character_id == character_id]

    def move(self, key: str) -> Move | None:
        return next((move for move in [*self.built_in, *(row.move for row in self.custom)] if move.key == key), None)


def built_in_moves(campaign: Campaign) -> list[Move]:
    return Rulebook(campaign.game, list(Rewording.objects.filter(campaign=campaign)), []).built_in


def custom_moves(campaign: Campaign) -> list[CustomMove]:
    return list(CustomMove.objects.filter(campaign=campaign))


def common_moves(campaign: Campaign) -> list[Move]:
    """The moves that every character has, but for each fight's roll for points."""
    for_points = {phase.move for fight in campaign.game.fights for phase in fight.phases}
    return [move for move in Rulebook.read(campaign).for_everyone if move.key not in for_points]


def titles(campaign: Campaign) -> dict[str, str]:
    """What the table calls each of its moves, by key."""
    built_in = {move.key: move.title for move in built_in_moves(campaign)}
    return built_in | {move.pk: str(move) for move in custom_moves(campaign)}


def custom_playbooks(campaign: Campaign) -> list[Playbook]:
    return list(Playbook.objects.filter(campaign=campaign))


def playbooks(campaign: Campaign) -> list[playbook.Playbook]:
    """The game's and the table's. One of the table's goes on a sheet by its name."""
    added = custom_playbooks(campaign)
    return [
        *campaign.game.playbooks,
        *(playbook.Playbook(key=row.name, name=row.name, stat_lines=row.stat_lines) for row in added),
    ]


def counter_names(campaign: Campaign, character: Character | None) -> list[str]:
    """The counters that a move for this character, or for everyone, could roll."""
    counters = Counter.objects.filter(character=character) if character else Counter.objects.filter(campaign=campaign)
    names = set(counters.values_list("name", flat=True))
    return sorted(names | {"Barter"} if "barter" in campaign.game.features else names)
