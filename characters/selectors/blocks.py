"""Blocks and their fields, as pages draw them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from characters.models import Character
from games.format.base import Value
from games.format.blocks import Block
from games.format.fields import Field, FieldOption
from games.keys import without_remark
from games.rules import picks
from games.rules.blocks import Line, Owned, consequences, key_for
from games.rules.fields import BASE, as_list
from games.rules.picks import Picking
from games.rules.standing import Term


class Box(NamedTuple):
    """An option that can be taken twice has two boxes."""

    option: FieldOption
    checked: bool
    is_repeat: bool
    consequences: str


@dataclass(frozen=True)
class ListView:
    owned: Owned
    picking: Picking

    @cached_property
    def boxes(self) -> list[Box]:
        """Less the options that don't go with the rest of the block."""
        filled, picking = self.owned.filled, self.picking
        found = []
        for option in picking.options:
            taken = picking.taken.count(option.key)
            offered = 0 if picks.unmet_need(filled, option) else min(option.times, picking.most or option.times)
            effect = consequences(filled, option)
            found += [Box(option, n < taken, n > 0, effect) for n in range(max(taken, offered))]
        return found

    @property
    def is_wordy(self) -> bool:
        return any(box.option.text or box.consequences for box in self.boxes)

    @property
    def words(self) -> str:
        return self.owned.filled.in_words(self.picking.field.key, self.picking.taken)

    @property
    def is_idle(self) -> bool:
        """Whether there is nothing in it to take or to drop."""
        return not self.picking.taken and (self.picking.most == 0 or not (self.boxes or self.picking.field.open))


class Row(NamedTuple):
    """An option, with all of its boxes and the text in its blank."""

    option: FieldOption
    boxes: list[bool]
    blank: "FieldView | None"


@dataclass(frozen=True)
class FieldView:
    owned: Owned
    field: Field

    @property
    def key(self) -> str:
        return self.owned.flat(self.field.key)

    @property
    def name(self) -> str:
        """Of its control in a form."""
        return f"values.{self.key}"

    @property
    def value(self) -> Value:
        return self.owned.filled.values[self.field.key]

    @property
    def words(self) -> str:
        return self.owned.filled.in_words(self.field.key)

    @property
    def most(self) -> int:
        return self.owned.filled.most(self.field.key)

    @property
    def is_by_hand(self) -> bool:
        return self.owned.filled.is_by_hand(self.field.key)

    @property
    def worked_out(self) -> str:
        return self.owned.filled.in_words(self.field.key, self.owned.filled.workings[self.field.key].value)

    @property
    def terms(self) -> tuple[Term, ...]:
        """What it is the sum of, once any option has had a say in it."""
        terms = self.owned.filled.workings[self.field.key].terms
        return terms if any(term.label != BASE for term in terms) else ()

    @cached_property
    def lists(self) -> list[ListView]:
        found = (ListView(self.owned, each) for each in picks.pickings_of(self.owned.filled, self.field))
        return [each for each in found if not each.is_idle]

    @property
    def rows(self) -> list[Row]:
        taken = as_list(self.value)
        return [
            Row(option, [n < taken.count(option.key) for n in range(option.times)], self._part(option.blank))
            for option in self.owned.filled.options(self.field.key)
        ]

    @property
    def option_keys(self) -> list[str]:
        return [option.key for option in self.field.options]

    @property
    def out_of(self) -> "FieldView | None":
        return self._part(self.field.out_of)

    @property
    def at_a_glance(self) -> str:
        """In a word or two. It is empty where there is nothing to tell."""
        if not self.value or self.field.type == "text":
            return ""
        if self.field.type == "ticks":
            ticked = (row.option for row in self.rows if any(row.boxes) and self.field.conditions)
            return ", ".join(without_remark(self.owned.filled.label_of(option)) for option in ticked)
        most = self.most if self.field.type == "track" else self.out_of and self.out_of.value
        return (
            self.field.label if self.value is True else f"{self.field.label} {self.words}{f'/{most}' if most else ''}"
        )

    def _part(self, key: str) -> "FieldView | None":
        return FieldView(self.owned, self.owned.filled.fields[key]) if key else None

    @property
    def lines(self) -> list[Line]:
        if len(self.field.picks) > 1:
            return [Line(each.picking.label, each.words) for each in self.lists]
        return [Line(self.field.label, self.words)]

    @property
    def is_idle(self) -> bool:
        return self.field.type in ("ticks", "choice") and not self.lists

    @property
    def template(self) -> str:
        """A choice that takes people's own words is a text with suggestions."""
        field = self.field
        is_plain_list = field.type == "ticks" and not (self.owned.key or field.picks or field.open)
        if is_plain_list or (field.parts and not field.is_number):
            return "fields/rows.html"
        return f"fields/{'text' if self.field.type == 'choice' and self.field.open else self.field.type}.html"

    @property
    def is_in_place(self) -> bool:
        """Whether it is changed on the sheet itself. The rest of a block is changed in its drawer."""
        field = self.field
        in_play = field.in_play or field.type in ("track", "tick")
        return not (field.derived or field.mc_only) and (in_play or not self.owned.key)


@dataclass(frozen=True)
class BlockView:
    owned: Owned

    @cached_property
    def fields(self) -> list[FieldView]:
        return [FieldView(self.owned, field) for field in self.owned.block.fields]

    @cached_property
    def shown(self) -> list[FieldView]:
        parts = {key for each in self.fields for key in each.field.parts}
        return [each for each in self.fields if not (each.field.hidden or each.is_idle or each.field.key in parts)]

    @property
    def name(self) -> Value:
        """What its owner calls it."""
        return self.owned.filled.values.get("name", "") if self.owned.key else ""

    @property
    def chosen(self) -> list[FieldView]:
        return [each for each in self.shown if not each.field.derived]

    @property
    def derived(self) -> list[FieldView]:
        return [each for each in self.shown if each.field.derived]

    @property
    def by_hand(self) -> list[str]:
        return [each.key for each in self.fields if each.is_by_hand]

    @property
    def hidden(self) -> list[FieldView]:
        return [each for each in self.fields if each.field.hidden]

    @cached_property
    def numbers(self) -> list[FieldView]:
        """What the sheet shows large: derived numbers, and sizes."""
        return [each for each in self._summed_up if each.field.derived and each.field.type in ("number", "choice")]

    @cached_property
    def lines(self) -> list[Line]:
        """The rest of its summary, with what is derived first."""
        rest = (each for each in self._summed_up if each not in self.numbers)
        return [
            line for each in sorted(rest, key=lambda each: not each.field.derived) for line in each.lines if line.words
        ]

    @property
    def in_place(self) -> list[FieldView]:
        return [each for each in self.shown if each.is_in_place]

    @property
    def on_stats(self) -> list[FieldView]:
        return [each for each in self.in_place if each.field.place == "stats"]

    @property
    def at_the_top(self) -> list[FieldView]:
        return [each for each in self.in_place if each.field.place == "top"]

    @property
    def further_down(self) -> list[FieldView]:
        return [each for each in self.in_place if not each.field.place]

    @property
    def counted(self) -> list[FieldView]:
        """What changes in play, and so is changed on a card in the cast itself. The rest is in its drawer."""
        return [
            each for each in self.in_place if each.field.type == "track" or each.field.out_of or each.field.conditions
        ]

    @property
    def described(self) -> list[FieldView]:
        return [each for each in self.shown if each.value and each not in self.counted]

    @property
    def at_a_glance(self) -> list[str]:
        return [words for each in self.at_the_top if (words := each.at_a_glance)]

    @cached_property
    def unsettled(self) -> list[Picking]:
        """The lists with too few taken, or too many."""
        return [each for each in picks.pickings(self.owned.filled) if each.missing or each.excess]

    @property
    def has_card(self) -> bool:
        return bool(self.owned.key and (self.unsettled or not self.owned.block.as_gear))

    @property
    def to_choose(self) -> list[Picking]:
        return [each for each in self.unsettled if each.missing and not each.field.mc_only]

    @cached_property
    def _summed_up(self) -> list[FieldView]:
        """Less what the sheet shows in another way: in the title, on a cast member's line, or to change in place."""
        elsewhere = {key for piece in self.owned.block.cast if piece.key for key in piece.follows.values()}
        elsewhere |= {key for each in self.in_place for key in (each.field.key, each.field.among, each.field.up_to)}
        elsewhere |= {"name"} if self.name else set()
        return [each for each in self.shown if each.field.key not in elsewhere]


def addable(character: Character) -> list[Block]:
    """Less those that are added from the block that they are listed under."""
    blocks = character.campaign.game.blocks
    return [
        each
        for each in blocks
        if not (each.under or each.given_only) and key_for(each, character.blocks) not in character.blocks
    ]
