"""The numbers that a new character's sheet would have, with the answers so far."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.rules import armor, sheet
from characters.rules.creation.newcomer import Newcomer
from characters.rules.creation.questions import Fact
from games.format.blocks import Block
from games.format.effects import Add, GainGear
from games.format.gear import Item
from games.format.move import Move
from games.rules.fields import added_to, as_number
from games.rules.pieces import due
from games.rules.standing import Held, Standing, total


@dataclass(frozen=True)
class Summary:
    stats: dict[str, int]
    # The stats that a move has changed.
    raised: set[str]
    # Armor, and barter where the game has it.
    numbers: dict[str, int]
    # For each step after the playbook's, what was picked; and what they own that needs no step.
    picks: list[Fact]


def summarize(newcomer: Newcomer) -> Summary:
    base = dict.fromkeys(newcomer.game.stat_keys, 0) | newcomer.stats
    stats = {
        key: _with_gains(newcomer, f"stats.{key}", value, sheet.stat_range(newcomer.game))
        for key, value in base.items()
    }
    numbers = {} if "armor" in newcomer.game.lacks.fields else {"armor": _armor(newcomer)}
    if newcomer.concept and "barter" not in newcomer.game.lacks.fields:
        numbers["barter"] = _with_gains(newcomer, "barter", newcomer.barter, sheet.TALLY)
    return Summary(stats, {key for key in stats if stats[key] != base[key]}, numbers, list(_picks(newcomer)))


def _with_gains(newcomer: Newcomer, field: str, value: int, limits: sheet.Range) -> int:
    for effect in newcomer.gains:
        if isinstance(effect, Add) and effect.field == field:
            value = limits.clamp(added_to(value, effect.amount, effect.most))
    return value


def _armor(newcomer: Newcomer) -> int:
    keys = [key for taken in newcomer.gear_choices.values() for key in taken]
    keys += [each.item for each in newcomer.gains if isinstance(each, GainGear)]
    gear = [item for item in newcomer.game.gear if item.key in keys]
    sources: list[Move | Block | Item] = [*newcomer.known, *gear, *(each.owned.block for each in newcomer.belongings)]
    held = [Held(each.key, each.name, rule) for each in sources for rule in each.rules]
    held += [rule for each in newcomer.belongings for rule in each.owned.rules]
    pieces = due((each.owned for each in newcomer.belongings), "").values()
    worn = [as_number(each.followed.get("armor", 0)) for each in pieces if each.followed.get("worn")]
    return sheet.ARMOR.clamp(total(Standing(held).armor(armor.from_gear([*worn, *(item.armor or 0 for item in gear)]))))


def _picks(newcomer: Newcomer) -> Iterator[Fact]:
    if newcomer.look:
        yield Fact("Look", newcomer.look)
    for step in newcomer.steps:
        if step.key not in ("playbook", "careers", "origin", "name", "stats") and step.in_words:
            yield Fact(step.name, step.in_words)
    if others := [each.owned.title for each in newcomer.belongings if not each.step.questions]:
        yield Fact("Also", ", ".join(others))
