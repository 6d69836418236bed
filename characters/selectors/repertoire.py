"""The moves and the standing rules that one character has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from campaigns.models import Member
from campaigns.selectors.rows import Rows
from characters.models import Character, CustomMove, Gear, Playbook, Rewording
from characters.rules import armor
from characters.selectors.access import controls
from characters.selectors.rulebook import Rulebook
from common.errors import Invalid
from games.format.blocks import Block
from games.format.gear import Item
from games.format.move import Move
from games.format.playbook import Playbook as Book
from games.rules.blocks import Owned, on_sheet
from games.rules.standing import Held, Standing, Term, total


@dataclass(eq=False)
class Repertoire:
    character: Character
    rulebook: Rulebook
    gear: Sequence[Gear]

    @cached_property
    def known(self) -> list[Move]:
        return [move for move in self.rulebook.all if move.key in self.character.known]

    @cached_property
    def custom(self) -> list[Move]:
        return self.rulebook.written_for(self.character.pk)

    @property
    def count(self) -> int:
        """Of the moves that they have learned or written, but not in secret."""
        return len(self.known) + sum(not self.rulebook.is_secret(move.key) for move in self.custom)

    @cached_property
    def secret(self) -> list[Move]:
        return [move for move in self.custom if self.rulebook.is_secret(move.key)]

    def as_seen_by(self, viewer: Member) -> "Repertoire":
        return self if controls(viewer, self.character) else replace(self, rulebook=self.rulebook.without_secrets())

    @cached_property
    def own(self) -> list[Move]:
        """Those that they have learned or written, and those that come with what they own."""
        brought = {key for each in self._belongings for key in each.moves} - self.character.known.keys()
        return [*self.known, *self.custom, *(move for move in self.rulebook.all if move.key in brought)]

    @cached_property
    def all(self) -> list[Move]:
        return [*map(self.as_theirs, self.rulebook.for_everyone), *self.own]

    @property
    def advanced(self) -> list[Move]:
        return [move for move in self.all if move.advanced and move.key in self.character.advanced]

    def as_theirs(self, move: Move) -> Move:
        return move.as_advanced() if move.key in self.character.advanced else move

    @cached_property
    def playbook(self) -> Book | None:
        return self.rulebook.playbook(self.character.playbook)

    @property
    def with_special(self) -> list[Move]:
        """Their own moves, and their playbook's special."""
        special = self.rulebook.move(self.playbook.special) if self.playbook else None
        return [*self.own, special] if special else self.own

    def find(self, key: str) -> Move:
        # A move that takes another's place also answers to its own id.
        key = next((row.replaces for row in self.rulebook.replacements.values() if row.pk == key), key)
        for move in self.all:
            if move.key == key:
                return move
        self.rulebook.require_shown(key, "move")
        raise Invalid("move", f"This character has no move “{key}”.")

    @cached_property
    def owned(self) -> list[Owned]:
        return on_sheet(self.rulebook.game, self.character.blocks, self.character.values, self.character.playbook)

    @cached_property
    def standing(self) -> Standing:
        sources: list[Move | Block | Item] = [*self.own, *self.rulebook.for_everyone, *self._belongings]
        lasting = [Held(each.key, each.name, rule) for each in sources for rule in each.rules]
        lasting += [held for each in self.owned for held in each.rules]
        passing = [each.held for each in self.character.temporary_rules.values()]
        return Standing([*lasting, *passing])

    @property
    def weapons(self) -> list[Gear]:
        """The most harmful first."""
        return sorted((each for each in self.gear if each.harm is not None), key=lambda each: -(each.harm or 0))

    @property
    def worn(self) -> int:
        return armor.from_gear(each.armor or 0 for each in self.gear if each.worn)

    def armor_terms(self, ticked: Sequence[str] = (), instead: int | None = None) -> list[Term]:
        """What the sheet's Armor is made of, or one given `instead`, and what the ticked rules add to it."""
        always, now = self.standing.armor(self.worn), self.standing.armor(self.worn, ticked)
        value = self.character.armor if instead is None else instead
        return now if total(always) == value else armor.on_top_of(value, always, now)

    @property
    def armor_conditions(self) -> list[Held]:
        return self.standing.armor_conditions(self.worn)

    @cached_property
    def _belongings(self) -> list[Block | Item]:
        game = self.rulebook.game
        blocks = map(game.block, sorted(set(self.character.blocks.values())))
        items = map(game.item, dict.fromkeys(each.item for each in self.gear if each.item))
        return [each for each in (*blocks, *items) if each]


def repertoire(character: Character) -> Repertoire:
    rulebook = Rulebook.read(character.campaign, character)
    return Repertoire(character, rulebook, list(Gear.objects.filter(character=character)))


def from_rows(character: Character, rows: Rows) -> Repertoire:
    rulebook = Rulebook(
        rows.campaign.game, rows.of(Rewording), rows.of(CustomMove), lambda: rows.of(Playbook), character.pk
    )
    return Repertoire(character, rulebook, [each for each in rows.of(Gear) if each.character_id == character.pk])
