"""Foundry's moves, as a game's."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from common.loose import Fields, as_flag, as_text, bare
from common.words import capitalized, shortened
from games.foundry.items import Item
from games.foundry.notes import Notes
from games.foundry.rolls import modifier_of
from games.loader import Document
from games.rules.formulas import Formula, read_formula

_SUMMARY_LENGTH = 90
_SENTENCE_END = re.compile(r"(?<=[.!?:])\s|\n|,? (then )?roll ?\+")
_REFERENCE = re.compile(r"\+?\s*@(?:(stats|attributes|attrTop|attrLeft)\.)?([\w-]+?)(?:\.value)?(?=\s*(?:[+-]|$))")
# The types under which games list further moves that everyone has.
_FOR_EVERYONE = ("battle", "common", "general", "peripheral", "roadwar", "special")


class Heading(NamedTuple):
    label: str
    # Whether Foundry gives its moves to every new character.
    is_basic: bool = False


def read_headings(character: Fields, notes: Notes) -> dict[str, Heading]:
    found = {}
    for key, stored in character.inside("moveTypes").rest:
        table = Fields(stored if isinstance(stored, dict) else {"label": stored})
        is_basic = bare(key) == "basic" or bool(as_flag(table.take("creation")))
        found[bare(key)] = Heading(notes.line(table.take("label")) or notes.line(key), is_basic)
    return found


@dataclass(frozen=True)
class MoveReader:
    """Its tables go by Foundry's keys, as `bare` gives them."""

    formula: Formula
    tiers: Mapping[str, Document]
    stats: Mapping[str, Document]
    headings: Mapping[str, Heading]
    # The keys of the fields that hold a number.
    numbers: Collection[str]
    notes: Notes

    def read(self, item: Item, key: str, move_type: str, *, in_a_playbook: bool) -> Document:
        system, notes = item.system, self.notes
        roll = self._roll(item)
        paragraphs = [notes.prose(system.take(part), item.name) for part in ("description", "choices")]
        outcomes = {}
        for name, stored in system.inside("moveResults").rest:
            result = Fields(stored if isinstance(stored, dict) else {"value": stored})
            tier, text = self.tiers.get(bare(name)), notes.prose(result.take("value"), item.name)
            if text and tier and roll["rolls"] != "nothing":
                outcomes[tier["key"]] = {"text": text}
            elif text:
                paragraphs.append(f"{notes.line(result.take('label')) or notes.line(name)}: {text}")
        if "dice" in roll and not outcomes:
            roll["tiered"] = False
        text = notes.fitted("\n\n".join(filter(None, paragraphs)), item.name)
        group, section = self._place(move_type, in_a_playbook=in_a_playbook)
        words = {"summary": summary_of(text), "text": text, "section": section, "outcomes": outcomes}
        return {"key": key, "name": item.name, "group": group, **roll} | {k: v for k, v in words.items() if v}

    def _place(self, move_type: str, *, in_a_playbook: bool) -> tuple[str, str]:
        """A type that the configuration doesn't list is on no sheet in Foundry, so its moves are there to look up."""
        heading = self.headings.get(bare(move_type))
        label = heading.label if heading else capitalized(self.notes.line(move_type))
        if in_a_playbook:
            return "learned", label
        if heading.is_basic if heading else bare(move_type) == "basic":
            return "basic", ""
        is_for_everyone = bare(move_type) in _FOR_EVERYONE or not (heading or bare(move_type) in ("class", "playbook"))
        return "extra" if is_for_everyone else "learned", label

    def _roll(self, item: Item) -> Document:
        written = as_text(item.system.take("rollType"))
        kind = bare(written)
        if not kind:
            return {"rolls": "nothing"}
        roll: Document = {"rolls": "any-stat" if kind == "ask" else "number"}
        if kind in self.stats:
            roll = {"rolls": "stat", "stat": self.stats[kind]["key"]}
        elif kind == "formula":
            roll = self._from_formula(as_text(item.system.take("rollFormula")), item.name)
        elif kind not in ("ask", "prompt"):
            self.notes.add(f"The sheet has no stat “{shortened(written)}”, so a number is asked for", item.name)
        added = modifier_of(item.system.take("rollMod"), item.name, self.notes) or 0
        modifier = modifier_of(roll.pop("modifier", 0) + added, item.name, self.notes)
        return roll | ({"modifier": modifier} if modifier else {})

    def _from_formula(self, written: str, name: str) -> Document:
        """Dice, with a number and one stat or field at most."""
        written = written[:200]
        references = _REFERENCE.findall(written)
        rest = _REFERENCE.sub("", written).strip().removeprefix("+")
        formula = read_formula(rest) if rest else Formula(self.formula.dice)
        added = [self._referred_to(group, key) for group, key in references] or [{"rolls": "dice"}]
        if formula is None or len(added) > 1 or added[0] is None:
            self.notes.add("A formula that Tenplus can’t work out asks for a number to add to the usual dice", name)
            return {"rolls": "number"}
        own = {"dice": list(formula.dice)} if formula.dice != self.formula.dice else {}
        return added[0] | own | {"modifier": formula.modifier}

    def _referred_to(self, group: str, key: str) -> Document | None:
        if group in ("", "stats") and bare(key) in self.stats:
            return {"rolls": "stat", "stat": self.stats[bare(key)]["key"]}
        return {"rolls": "field", "field": key} if key in self.numbers else None


def summary_of(text: str, limit: int = _SUMMARY_LENGTH) -> str:
    """Its first sentence, which in a move is the trigger."""
    return shortened(_SENTENCE_END.split(text, 1)[0].rstrip(".:"), limit)
