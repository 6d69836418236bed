"""The game as one table plays it: its own words, moves and playbooks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from django.db.models import Q

from campaigns.models import Campaign
from characters.models import Character, Counter, CustomMove, Playbook, Rewording
from common.errors import Invalid
from games.format import playbook
from games.format.game import Game
from games.format.move import Move


@dataclass(frozen=True)
class Repertoire:
    """The moves open to one character."""

    built_in: list[Move]
    table: list[Move]
    own: list[Move]

    @classmethod
    def of(cls, rules: Game, rewordings: Iterable[Rewording], custom: Sequence[CustomMove], character_id: str) -> Self:
        """From rows that have been read already. `custom` may hold other characters' moves too."""
        return cls(
            built_in=_reworded(rules, rewordings),
            table=[row.move for row in custom if row.character_id is None],
            own=[row.move for row in custom if row.character_id == character_id],
        )

    @property
    def all(self) -> list[Move]:
        return [*self.built_in, *self.table, *self.own]

    def find(self, key: str) -> Move:
        for move in self.all:
            if move.key == key:
                return move
        raise Invalid("move", f"This character has no move “{key}”.")

    def swapped_stats(self, move: Move) -> list[str]:
        return [other.swap.stat for other in [*self.own, *self.table] if other.swap and other.swap.move == move.key]


def _reworded(rules: Game, rewordings: Iterable[Rewording]) -> list[Move]:
    words = {rewording.move: rewording.words for rewording in rewordings}
    return [words[move.key].applied_to(move) if move.key in words else move for move in rules.moves]


def built_in_moves(campaign: Campaign) -> list[Move]:
    return _reworded(campaign.game, Rewording.objects.filter(campaign=campaign))


def repertoire(character: Character) -> Repertoire:
    campaign = character.campaign
    custom = CustomMove.objects.filter(Q(character=character) | Q(character=None), campaign=campaign)
    return Repertoire.of(campaign.game, Rewording.objects.filter(campaign=campaign), list(custom), character.pk)


def custom_moves(campaign: Campaign) -> list[CustomMove]:
    return list(CustomMove.objects.filter(campaign=campaign))


def common_moves(campaign: Campaign) -> list[Move]:
    """The moves that every character has, but for each fight's roll for points."""
    for_points = {phase.move for fight in campaign.game.fights for phase in fight.phases}
    added = [row.move for row in custom_moves(campaign) if row.character_id is None]
    return [move for move in [*built_in_moves(campaign), *added] if move.key not in for_points]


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
