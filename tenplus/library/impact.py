"""What moving a campaign to another game, or to another version of its own, would do to what is in play."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from battles.models import Battle
from campaigns.models import Campaign, Member, Prompt
from campaigns.selectors.prompts import open_prompts
from campaigns.services.prompts import kind_of
from characters.models import Character, Clock, CustomMove, Hold, Playbook
from characters.rules.harm import FULL_CLOCK
from characters.rules.recipe import Recipe, inheritance
from characters.rules.sheet import stat_range
from characters.selectors import sheets
from characters.selectors.sheets import Sheet
from common.errors import Invalid
from common.lengths import TEXT_LENGTH
from common.words import shortened, signed
from games.checks import move_faults
from games.differences import Difference, between
from games.format.effects import Choose, Pick
from games.format.game import Game
from games.format.move import Move

# By the kind of part that the new game lacks, what happens to the sheets that use it.
_GONE = {
    "stat": "Its values are kept out of sight, and come back if it does.",
    "field": "Its values are kept out of sight, and come back if it does.",
    "cast field": "Its values are kept out of sight, and come back if it does.",
    "block": "Its values are kept out of sight, and its gear and cast go. They come back if it does.",
    "move": "Whoever knows it has it again if it comes back.",
    "playbook": "Its characters keep all that they have, but no longer have its list of improvements.",
    "module": "What it kept on sheets is out of sight until it is back.",
    "tier": "Old rolls keep it.",
}


class Affected(NamedTuple):
    difference: Difference
    characters: list[str]

    @property
    def note(self) -> str:
        kind, _, _, change = self.difference
        if change == "comes":
            return "It starts at 0." if kind == "stat" else ""
        return _GONE.get(kind, "") if change == "goes" else ""


@dataclass
class Impact:
    campaign: Campaign
    new: Game
    sheets: list[Sheet]

    @classmethod
    def of(cls, viewer: Member, new: Game) -> "Impact":
        return cls(viewer.campaign, new, sheets.all_sheets(viewer))

    @cached_property
    def old(self) -> Game:
        return self.campaign.game

    @cached_property
    def differences(self) -> list[Difference]:
        return between(self.old, self.new)

    @property
    def affected(self) -> list[Affected]:
        return [
            Affected(each, [sheet.character.name for sheet in self.sheets if _has(sheet, each)])
            for each in self.differences
        ]

    @property
    def ends(self) -> list[str]:
        """In sentences, what would not come back if the campaign went back."""
        return [
            *(f"The {battle} that is going on ends." for battle in self.battles),
            *(f"This prompt is withdrawn: “{shortened(prompt.text, 100)}”" for prompt in self.prompts),
            *(f"{sheet.character} loses this: {hold}." for sheet, hold in self.holds),
            *(f"{each.temporary_rules[key].name} stops applying to {each}." for each, key in self.temporary_rules),
            *(f"{each}’s highlights are cleared." for each in self.party if self.loses_highlights(each)),
            *self._stats_out_of_range,
            *(f"The clock “{clock}” becomes a countdown, with {FULL_CLOCK} segments." for clock in self.clocks),
            *(f"The table’s move {row} keeps only its words." for row in self.custom_moves if not self.refitted(row)),
            *(f"The table’s playbook {row} loses what the game no longer has." for row in self._lessened_playbooks),
        ]

    @property
    def party(self) -> list[Character]:
        return [sheet.character for sheet in self.sheets]

    def keys(self, kind: str, *changes: str) -> set[str]:
        return {each.key for each in self.differences if each.kind == kind and each.change in changes}

    def loses_highlights(self, character: Character) -> bool:
        kept = set() if "highlights" in self.new.lacks.fields else set(self.new.stat_keys)
        return not kept.issuperset([*character.highlights, *character.suspended_highlights])

    @cached_property
    def battles(self) -> list[Battle]:
        going = list(Battle.objects.filter(campaign=self.campaign, ended_seq=None).select_related("campaign"))
        ends_all = bool(self.keys("module", "goes") or self.keys("dice", "changes") or self.keys("stat", "goes"))
        return [battle for battle in going if ends_all or self.old.fight(battle.kind) != self.new.fight(battle.kind)]

    @cached_property
    def prompts(self) -> list[Prompt]:
        return [prompt for prompt in open_prompts(self.campaign.pk) if not self._can_be_answered(prompt)]

    @cached_property
    def holds(self) -> list[tuple[Sheet, Hold]]:
        """Hold outlasts its move, unless what it buys needs something that has gone."""
        held = ((sheet, hold) for sheet in self.sheets for hold in sheet.holds)
        return [(sheet, hold) for sheet, hold in held if not self._plays(hold.move, hold=hold.rules)]

    @cached_property
    def temporary_rules(self) -> list[tuple[Character, str]]:
        rules = ((each, key, rule) for each in self.party for key, rule in each.temporary_rules.items())
        return [(each, key) for each, key, rule in rules if not self._plays(rule.move, gains=[rule.effect])]

    @cached_property
    def clocks(self) -> list[Clock]:
        """Those that would be countdowns, and have the wrong number of segments for that."""
        uneven = Clock.objects.filter(campaign=self.campaign).exclude(segments=FULL_CLOCK)
        return list(uneven) if self.new.counts_down else []

    @cached_property
    def custom_moves(self) -> list[CustomMove]:
        return list(CustomMove.objects.filter(campaign=self.campaign))

    @cached_property
    def playbooks(self) -> list[Playbook]:
        return list(Playbook.objects.filter(campaign=self.campaign))

    def refitted(self, row: CustomMove) -> Recipe | None:
        """One of the table's moves as the new game can play it, if it can."""
        origin = self.new.move(row.recipe.based_on)
        recipe = row.recipe.model_copy(
            update={"based_on": origin.key if origin else "", "inherited": inheritance(origin)}
        )
        try:
            recipe.check(self.new, replaces=bool(row.replaces and origin))
        except Invalid:
            return None
        return recipe

    @property
    def _stats_out_of_range(self) -> Iterator[str]:
        for each in self.party:
            for stat in self.new.stats:
                value = each.stats.get(stat.key, 0)
                if (kept := stat_range(self.new).clamp(value)) != value:
                    yield f"{each}’s {stat.title} goes from {signed(value)} to {signed(kept)}."

    @property
    def _lessened_playbooks(self) -> Iterator[Playbook]:
        return (row for row in self.playbooks if row.design.fitted_to(self.new) != row.design)

    def _plays(self, key: str, **parts: Any) -> bool:
        """Whether the new game has all that a copy of part of a move names."""
        move = self.new.move(key) or next((row.move for row in self.custom_moves if row.pk == key), None)
        return not any(move_faults(self.new, Move(key="", name="", options=move.options if move else (), **parts)))

    def _can_be_answered(self, prompt: Prompt) -> bool:
        context, new = prompt.context, self.new
        if prompt.kind not in new.prompts or prompt.kind in new.lacks.prompts:
            return False
        if context.get("battle") in [battle.pk for battle in self.battles]:
            return False
        # It would revise a roll, and those are all closed.
        if prompt.kind == "get-involved":
            return False
        if kind_of(prompt).offer:
            return True
        moves = {context.get("move_key"), context.get("chosen_for"), context.get("intent", {}).get("move")}
        gone = self.keys("move", "goes") | {
            row.replaces or row.pk for row in self.custom_moves if not self.refitted(row)
        }
        named = {
            context.get("intent", {}).get("stat"),
            *(option.key.removeprefix("stat:") for option in prompt.offered),
        }
        if moves & gone or named & self.keys("stat", "goes") or context.get("block") in self.keys("block", "goes"):
            return False
        copies = [shape.model_validate(context[name]) for name, shape in _COPIED.items() if name in context]
        return self._plays(context.get("chosen_for", ""), gains=copies)


# The effects that a prompt keeps a copy of, by where in its context.
_COPIED: dict[str, type[Choose] | type[Pick]] = {"choose": Choose, "pick": Pick}


def as_words(row: CustomMove) -> Recipe:
    """A custom move that the new game can't play, as text with no roll and no effects."""
    move = row.move
    results = (f"On {tier}: {outcome.text}" for tier, outcome in move.outcomes.items() if outcome.text)
    options = (f"- {option.label}" for option in (*move.options, *move.hold.options))
    text = "\n".join(filter(None, [move.text, *results, *options]))[:TEXT_LENGTH]
    return Recipe(name=move.name, summary=move.summary, text=text, group=move.group, secret=row.is_secret)


def _has(sheet: Sheet, difference: Difference) -> bool:
    """Whether the sheet uses the part that changes or goes."""
    character, key = sheet.character, difference.key
    if difference.change == "comes":
        return False
    match difference.kind:
        case "stat":
            return bool(character.stats.get(key))
        case "field":
            return key in character.values
        case "block":
            return key in character.blocks.values()
        case "move":
            return any(move.key == key for move in sheet.repertoire.with_special)
        case "playbook":
            return character.playbook == key
        case _:
            return False
