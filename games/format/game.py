"""The shape of a game: its stats, playbooks, moves and the words of its prompts."""

from functools import cached_property
from typing import Literal

from pydantic import field_validator

from common.errors import Code, Conflict
from common.words import folded
from games.format.base import Data, Option
from games.format.blocks import Block, Blocks
from games.format.career import Career, Origin, Start, Workspace
from games.format.desk import Desk
from games.format.effects import Ask, Choose, Effect
from games.format.fields import Field
from games.format.fight import Fight
from games.format.gear import Item
from games.format.module import Lacks, Module
from games.format.move import Move
from games.format.play import Marking, Rolling, StatRange
from games.format.playbook import Improvement, Playbook
from games.format.prompt import Wording
from games.format.standing import Bonus, NaturalArmor
from games.format.tiers import USUAL_DICE, Dice, Tier
from games.modules import MODULES

CastKind = Literal["npc", "gang", "vehicle", "ship", "machine"]


class Stat(Data):
    key: str
    # What it is called, if not by its key.
    label: str = ""
    summary: str

    @property
    def title(self) -> str:
        return self.label or self.key


class Words(Data):
    """What the game calls things that every game has."""

    gear: str = "gear"
    one_gear: str = "gear"
    some_gear: str = "gear"
    moves: str = "moves"
    own_move: str = "move"
    own_moves: str = "own moves"
    first_moves: str = "your moves"
    gear_tags_hint: str = "Separated by commas"
    # What a sheet says while there is no faction. Without it, the sheet says nothing of Debt until there is one.
    no_debts: str = ""


class Game(Data):
    format: Literal[1]
    key: str
    # The key of the built-in game that it started from, whose colours it has.
    based_on: str = ""
    name: str
    authors: str
    pitch: str
    # How it differs from the game's other editions.
    edition: str = ""
    master: str
    words: Words = Words()
    modules: tuple[str, ...] = ()
    # The sections of the character sheet, in order; each is a template.
    sheet: tuple[str, ...]
    cast_kinds: tuple[CastKind, ...]
    threat_kinds: tuple[str, ...] = ()
    # Its clocks have any number of equal segments, though a module would make them countdowns.
    plain_clocks: bool = False
    # Read it through `games.desk.desk_of`, which fills in the lists that it leaves out.
    desk: Desk = Desk()
    dice: Dice = USUAL_DICE
    rolling: Rolling = Rolling()
    experience: Marking = Marking()
    # Lowest first, in whatever order the file has them.
    tiers: tuple[Tier, ...]
    stats: tuple[Stat, ...]
    # The lowest and the highest that a stat can be.
    stat_range: StatRange = (-3, 3)
    stat_array: tuple[int, ...] = ()
    careers: tuple[Career, ...] = ()
    origins: tuple[Origin, ...] = ()
    start: Start | None = None
    # Those that every ship has, besides its crew's workspaces.
    ship_sections: tuple[Workspace, ...] = ()
    playbooks: tuple[Playbook, ...] = ()
    # The lines that every playbook's list of improvements ends with.
    improvements: tuple[Improvement, ...] = ()
    moves: tuple[Move, ...]
    # The fields that every sheet has.
    fields: tuple[Field, ...] = ()
    # Those that every card in the cast has.
    cast_fields: tuple[Field, ...] = ()
    blocks: Blocks = ()
    gear: tuple[Item, ...] = ()
    fights: tuple[Fight, ...] = ()
    # A campaign has them only once its MC turns them on.
    fights_are_optional: bool = False
    terrain: dict[str, str] = {}
    prompts: dict[str, Wording]

    @field_validator("tiers")
    @classmethod
    def _lowest_first(cls, tiers: tuple[Tier, ...]) -> tuple[Tier, ...]:
        return tuple(sorted(tiers, key=lambda tier: tier.start))

    def tier(self, key: str) -> Tier:
        """An old roll may have a tier that the game no longer has, which then goes by its range."""
        return next((tier for tier in self.tiers if tier.key == key), None) or Tier(key=key)

    @property
    def family(self) -> str:
        """The same for a game and for those that extend it."""
        return self.based_on or self.key

    @property
    def stat_keys(self) -> list[str]:
        return [stat.key for stat in self.stats]

    @cached_property
    def stat_names(self) -> dict[str, str]:
        return {stat.key: stat.title for stat in self.stats}

    def stat_name(self, key: str) -> str:
        """An old entry may have a stat that the game no longer has."""
        return self.stat_names.get(key, key)

    @property
    def stat_values(self) -> range:
        return range(self.stat_range[0], self.stat_range[1] + 1)

    @property
    def marks_to_improve(self) -> int:
        track = next((field for field in self.fields if field.key == self.experience.field), None)
        return track.max if track else self.experience.track

    @property
    def tallies_experience(self) -> bool:
        """Whether no field and no module gives experience a place on the sheet."""
        return not self.experience.field and {"experience", "advancement"} <= self.lacks.sections

    def fields_for(self, playbook: str) -> tuple[Field, ...]:
        """A sheet's fields. Those of its playbook take the place of any with the same key."""
        book = self.playbook(playbook)
        if not (book and book.fields):
            return self.fields
        return tuple({field.key: field for field in (*self.fields, *book.fields)}.values())

    @property
    def has_own_look(self) -> bool:
        """Whether a field stands in for the look that any other sheet has."""
        return any(field.key == "look" for field in self.fields)

    @cached_property
    def options_give_armor(self) -> bool:
        """Whether taking an option of some field can change a sheet's Armor."""
        holders: list[Game | Playbook | Block] = [self, *self.playbooks, *self.blocks]
        options = (option for holder in holders for field in holder.fields for option in field.options)
        rules = (rule for option in options for each in (option, *option.cases) for rule in each.rules)
        return any(isinstance(rule, NaturalArmor) or (isinstance(rule, Bonus) and rule.to == "armor") for rule in rules)

    @cached_property
    def has_moves_to_learn(self) -> bool:
        return any(move.group == "learned" for move in self.moves)

    @cached_property
    def active_modules(self) -> list[Module]:
        return [module for module in MODULES.values() if module.key in self.modules]

    @property
    def features(self) -> list[str]:
        return sorted(module.key for module in self.active_modules if module.is_feature)

    def require(self, key: str) -> None:
        """For a module's own routes."""
        if key not in self.modules:
            raise Conflict(f"{self.name} has no {MODULES[key].name}.", code=Code.NOT_IN_THIS_GAME)

    @cached_property
    def lacks(self) -> Lacks:
        return Lacks.of(MODULES.values(), self.active_modules)

    @property
    def counters(self) -> list[str]:
        return [name for module in self.active_modules for name in module.counters]

    @property
    def counts_down(self) -> bool:
        return not self.plain_clocks and any(module.counts_down for module in self.active_modules)

    @property
    def free_moves(self) -> int | None:
        return next((module.free_moves for module in self.active_modules if module.free_moves), None)

    @cached_property
    def sections(self) -> list[str]:
        """Those of the sheet. A module's own come last unless the game has placed them."""
        brought = (section for module in self.active_modules for section in module.sections)
        return [section for section in dict.fromkeys([*self.sheet, *brought]) if section not in self.lacks.sections]

    @cached_property
    def _moves(self) -> dict[str, Move]:
        return {move.key: move for move in self.moves}

    def move(self, key: str) -> Move | None:
        return self._moves.get(key)

    def playbook(self, key: str) -> Playbook | None:
        return next((playbook for playbook in self.playbooks if playbook.key == key), None)

    def block(self, key: str) -> Block | None:
        return next((block for block in self.blocks if block.key == key), None)

    def item(self, key: str) -> Item | None:
        return next((item for item in self.gear if item.key == key), None)

    def options_of(self, move: Move, effect: Effect) -> list[Option]:
        """What an effect offers to choose from, where that is the same every time."""
        if isinstance(effect, Ask):
            offered = (each for each in self.prompts[effect.prompt].options if each.key in (effect.only or [each.key]))
            return [each.model_copy(update={"label": effect.labels.get(each.key, each.label)}) for each in offered]
        return [*move.choices(effect)] if isinstance(effect, Choose) else []

    def fight(self, key: str) -> Fight | None:
        return next((fight for fight in self.fights if fight.key == key), None)

    def playbook_key(self, typed: str) -> str:
        """The key of the playbook that was typed, or the text itself if it is none of the game's."""
        if self.playbook(typed):
            return typed
        name = folded(typed).removeprefix("the ").removeprefix("the-")
        return next(
            (book.key for book in self.playbooks if name in (book.key.removeprefix("the-"), folded(book.noun))), typed
        )
