"""The effects, rules and options that the form offers, in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from characters.rules import sheet
from characters.rules.harm import CLOCK
from characters.rules.house import checks
from characters.views.move_form.controls import Control, Kind, number, one, several, text, tick
from common.words import signed
from games.format import effects as fx
from games.format import standing
from games.format.game import Game
from games.format.move import Move
from games.format.tiers import ALWAYS
from games.ranges import AMOUNT, COST, OF_EFFECTS
from games.rules.naming import numbers_and_ticks

_AGAINST = {"": "anyone", "pc": "a player’s character", "npc": "an NPC"}
_SIZES = {size: f"a {size} gang" for size in ("small", "medium", "large")}
_UNTIL = {
    "lifted": "it is lifted by hand",
    "used": "it counts in a roll",
    "battle-end": "the battle ends",
    "session-end": "the session ends",
}
_SUMS = {"roll": "rolls", "hold": "hold gained", "armor": "armor", "harm": "harm inflicted"}
_ON_FIRST_USE = {"forward": "Forward", "experience": "Experience", "add": "Change a stat or a number"}
_IF = text("when", "Only if", "you are outnumbered")


def _amount(kind: str, label: str) -> Control:
    return number("amount", label, OF_EFFECTS[kind]["amount"])


@dataclass
class Kinds:
    game: Game
    # The one that is being written, and all those that it may name.
    move: Move
    moves: Sequence[Move]
    # Without the MC's say, only what a player may write is offered.
    is_mc: bool

    @cached_property
    def all(self) -> dict[str, Kind]:
        return {**self.effects, **self.rules, **self._options}

    @cached_property
    def effects(self) -> dict[str, Kind]:
        kinds = {**self._gains, **self._changes, **self._belongings, **self._other_moves}
        return {key: kind for key, kind in kinds.items() if key not in self.game.lacks.effects}

    @cached_property
    def numbers(self) -> dict[str, str]:
        return {
            key: field.label
            for key, field in numbers_and_ticks(self.game).items()
            if field.is_number and not field.hidden
        }

    @cached_property
    def stats_or_hx(self) -> dict[str, str]:
        stats = self.game.stat_names
        return stats if standing.HX in self.game.lacks.rolls else {**stats, standing.HX: "Hx"}

    def effect_list(self, name: str, label: str = "", *, chosen: bool = False, gained: bool = False) -> Control:
        """`chosen` is for an option's effects, and `gained` for those of gaining the move."""
        left_out = {"adjust-roll"} if not chosen else set()
        left_out |= set() if self.is_mc else {"cast"}
        left_out |= self.effects.keys() - {*checks.ON_GAINING, "tick"} if gained else set()
        return Control(
            "rows",
            name,
            label,
            {key: kind.title for key, kind in self.effects.items() if key not in left_out},
            hint="Add an effect",
        )

    def rule_list(self, name: str) -> Control:
        return Control("rows", name, "", {key: kind.title for key, kind in self.rules.items()}, hint="Add a rule")

    def option_list(self, name: str, label: str = "", kind: str = "option") -> Control:
        return Control("rows", name, label, {kind: "Option"}, hint="Add an option")

    def _who(self, label: str = "For", *, open_to_players: bool = False, mc: bool = False) -> Control:
        others = {"target": "its target"} if self.is_mc or open_to_players else {}
        return one(
            "who",
            label,
            {"roller": "whoever makes the move", **others, **({"mc": f"the {self.game.master}"} if mc else {})},
        )

    @property
    def _gains(self) -> dict[str, Kind]:
        master, move, who = f"the {self.game.master}", self.move, self._who().rare()
        people = {"roller": "whoever makes the move", "target": "its target", "mc": master}
        hold = [_amount("hold", "How much"), self._who(mc=True).rare()]
        if move.hold.options:
            hold.append(several("only", "It buys only", {each.key: each.label for each in move.hold.options}).rare())
        choose = [
            number("count", "How many", OF_EFFECTS["choose"]["count"]),
            self.option_list("options"),
            one("of", "Chosen by", people).rare(),
            text("text", "The question put to them", "What does it cost {roller}?").rare(),
            one("answered_by", "Its options are questions for", {"": "nobody", **people}).rare(),
        ]
        if move.options:
            choose.append(
                several("only", "Of the shared list, only", {each.key: each.label for each in move.options}).rare()
            )
        return {
            "hold": Kind("Hold", fx.Hold(), hold),
            "forward": Kind("Forward", fx.Gain(do="forward"), [_amount("forward", "How much"), who]),
            "experience": Kind("Experience", fx.Gain(do="experience"), [_amount("experience", "How much"), who]),
            "choose": Kind(
                "Choose from a list",
                fx.Choose(count=1),
                choose,
                "With no options of its own, it offers the shared list." if move.options else "",
            ),
            "data-point": Kind("A Data Point", fx.Gain(do="data-point"), [who]),
        }

    @property
    def _changes(self) -> dict[str, Kind]:
        who, numbers, reach = self._who(), self.numbers, "target" if self.is_mc else "roller"
        ticks = {
            key: field.label
            for key, field in numbers_and_ticks(self.game).items()
            if not (field.is_number or field.hidden)
        }
        first = next(iter(numbers))
        harm = [_amount("harm", "How much"), self._who("To", open_to_players=True), tick("ap", "It ignores armor")]
        harm.append(tick("confirm", f"The {self.game.master} confirms harm to a target"))
        to_clock = {str(place): time for place, time in enumerate(CLOCK)}
        heal = [_amount("heal", "Segments, or 0 for all"), who, one("to", "No further than", to_clock).rare()]
        to_hx = {"": "nothing", **{str(value): signed(value) for value in sheet.HX.values}}
        hx = [_amount("hx", "By"), self._who("Whose, with the other"), one("to", "Or set it to", to_hx).rare()]
        add = [
            one("field", "Which", numbers),
            _amount("add", "By"),
            who.rare(),
            one("plus", "And by", {"": "nothing more", **numbers}).rare(),
            number("most", "No higher than", AMOUNT).rare(),
        ]
        temporary = [
            Control("row", "rule", ""),
            one("until", "Until", _UNTIL),
            who,
            text("note", "What lifts it, in words").rare(),
            Control("rows", "first_use", "The first time that it counts", _ON_FIRST_USE, hint="Add an effect").rare(),
            self.option_list("endings", "Ways to end it").rare(),
        ]
        kinds = {
            "harm": Kind("Harm", fx.Harm(amount=1, confirm=not self.is_mc), harm),
            "heal": Kind("Healing", fx.Heal(amount=1, who=reach), heal),
            "hx": Kind("Change Hx", fx.ShiftHx(amount=1), hx),
            "add": Kind("Change a stat or a number", fx.Add(field=first, amount=1), add),
            "set": Kind(
                "Set a stat or a number",
                fx.Set(field=first, value=0),
                [one("field", "Which", numbers), number("value", "To", AMOUNT), who.rare()],
            ),
            "temporary": Kind("A bonus for a while", fx.Temporary(rule=standing.Bonus(to="roll", amount=1)), temporary),
            "adjust-roll": Kind(
                "Change an open roll",
                fx.AdjustRoll(amount=1, who=reach),
                [_amount("adjust-roll", "By"), self._who("Whose")],
            ),
        }
        if ticks:
            blank = fx.Set(field=next(iter(ticks)), value=True)
            kinds["tick"] = Kind(
                "Tick or clear a box", blank, [one("field", "Which", ticks), tick("value", "It is ticked"), who]
            )
        return kinds

    @property
    def _belongings(self) -> dict[str, Kind]:
        person = [
            text("name", "Their name"),
            text("description", "Who they are"),
            one("size", "They are", {"": "one person", **_SIZES}).rare(),
            number("weapon", "Their harm", sheet.WEAPON).rare(),
            number("armor", "Their armor", sheet.ARMOR).rare(),
        ]
        kinds = {"cast": Kind("An ally or a gang", fx.GainCast(name=""), person)}
        if gear := {item.key: item.name for item in sorted(self.game.gear, key=lambda item: item.name)}:
            kinds["gear"] = Kind("A piece of gear", fx.GainGear(item=next(iter(gear))), [one("item", "Which", gear)])
        if blocks := {block.key: block.name for block in self.game.blocks if not block.under}:
            kinds["block"] = Kind(
                "Something to own", fx.GainBlock(block=next(iter(blocks))), [one("block", "What", blocks)]
            )
        return kinds

    @property
    def _other_moves(self) -> dict[str, Kind]:
        built_in = (move for move in self.moves if self.game.move(move.key))
        played = {move.key: move.title for move in built_in if move.listed and not (move.is_passive or move.severity)}
        results = {tier.key: f"as {tier}, with no roll" for tier in reversed(self.game.tiers) if tier.is_for_every_move}
        results = {
            "": "when its player is asked to",
            **({**results, ALWAYS: "at once, if it has no dice"} if self.is_mc else {}),
        }
        controls = [one("move", "Which", played), self._who("By"), one("tier", "It is made", results)]
        kinds = {"move": Kind("Make another move", fx.Play(move=next(iter(played), "")), controls)}
        if learned := {move.key: move.name for move in self.moves if move.group == "learned"}:
            kinds["learn"] = Kind("Learn a move", fx.Learn(move=next(iter(learned))), [one("move", "Which", learned)])
        return kinds

    @cached_property
    def rules(self) -> dict[str, Kind]:
        game, has_harm = self.game, "harm" not in self.game.lacks.effects
        rolled = {move.key: move.title for move in self.moves if move.rolls != "nothing" and move.listed}
        swappable = {
            move.key: move.title
            for move in self.moves
            if move.key in rolled and move.rolls in ("stat", "hx") and move.group != "learned"
        }
        sums = dict(_SUMS) if has_harm else {key: _SUMS[key] for key in ("roll", "hold", "armor")}
        sums |= {} if "read-a-sitch" not in game.prompts else {"answer": "acting on an answer"}
        sums |= {"v-harm-caused": "v-harm caused", "v-harm-suffered": "v-harm suffered"} if game.fights else {}
        tags = dict.fromkeys(tag for item in game.gear if item.harm is not None for tag in (*item.ranges, *item.tags))
        bonus = [
            _amount("bonus", "How much"),
            one("to", "To", sums),
            _IF,
            several("stats", "Only when rolling", game.stat_names).rare(),
            several("moves", "Only for these moves", rolled).rare(),
            *(
                [several("weapon_tags", "Only with a weapon that is", {tag: tag for tag in tags}).rare()]
                if tags
                else []
            ),
            *([tick("shared", "It covers a gang or a convoy that they lead").rare()] if game.fights else []),
        ]
        swap = [
            one("stat", "Roll", self.stats_or_hx),
            several("moves", "For these moves", swappable),
            _IF,
            one("against", "Against", _AGAINST).rare(),
            tick("preferred", "Roll it even where it is the worse one").rare(),
        ]
        kinds = {
            "bonus": Kind("A bonus", standing.Bonus(to="roll", amount=1), bonus),
            "swap": Kind("Roll a different stat", standing.Swap(moves=(), stat=game.stat_keys[0]), swap),
            "natural-armor": Kind(
                "Armor while wearing none", standing.NaturalArmor(amount=1), [_amount("natural-armor", "How much"), _IF]
            ),
        }
        if game.fights:
            kinds["gang"] = Kind(
                "Count as a gang in battle", standing.CountsAsGang(size="small"), [one("size", "As", _SIZES), _IF]
            )
        if extra := {move.key: move.title for move in self.moves if move.group == "extra"}:
            kinds["source"] = Kind(
                "Have what a move needs", standing.Source(moves=()), [several("moves", "For", extra)]
            )
        if "barter" not in game.lacks.fields:
            kinds["no-lifestyle"] = Kind("Pay nothing for lifestyle", standing.NoLifestyle())
        return kinds

    @property
    def _options(self) -> dict[str, Kind]:
        common = [
            text("label", "Option"),
            self.effect_list("effects", chosen=True).rare(),
            text("says", "What the log says", "{roller} gets away from {target}.").rare(),
            tick("needs_text", "It needs some words to go with it").rare(),
        ]
        of_lists = [
            text("otherwise", "What the log says if it isn’t chosen").rare(),
            one("against", "It is offered against", _AGAINST).rare(),
            number("least_spent", "It needs this much spent", COST).rare(),
        ]
        blank = fx.Choice(key="", label="")
        return {
            "option": Kind("", blank, [*common, *of_lists]),
            "spend": Kind("", blank, [*common, tick("spends_all", "It uses up all the hold").rare()]),
        }
