"""What a playbook gives a new character, and which choices it allows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeGuard

from common.errors import Invalid
from common.words import counted, folded, listed
from games.format.effects import Add, Effect, GainBlock, Set
from games.format.game import Game
from games.format.gear import Item
from games.format.move import Move
from games.format.playbook import GearChoice, Playbook

# By the key of each of a playbook's gear lists, the keys of what was taken from it.
GearChoices = Mapping[str, Sequence[str]]


def starting_moves(playbook: Playbook, chosen: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([*playbook.given, *chosen]))


def starting_gear(game: Game, playbook: Playbook, chosen: GearChoices) -> list[Item]:
    lists = [each.key for each in playbook.gear]
    if unknown := chosen.keys() - set(lists):
        known = f"Its lists are {listed(lists)}." if lists else "It has none."
        raise Invalid("gear_choices", f"The {playbook.noun} has no gear list “{min(unknown)}”. {known}")
    return [_item(game, key) for name in lists for key in chosen.get(name, ())]


def move_faults(playbook: Playbook, chosen: Sequence[Move]) -> Iterator[str]:
    """The rules that a choice of moves breaks. It may include or leave out those that are given."""
    for move in chosen:
        if move.key not in playbook.moves:
            yield f"{move.name} is not a {playbook.noun} move. A new character takes only their own playbook’s."
    picked = {move.key for move in chosen} - set(playbook.given)
    if len(picked) != playbook.picks and not playbook.move_lists:
        besides = " besides those that it is given" if playbook.given else ""
        yield f"The {playbook.noun} picks {counted(playbook.picks, 'move')}{besides}, not {len(picked)}."


def gear_faults(game: Game, playbook: Playbook, chosen: GearChoices) -> Iterator[str]:
    """The rules that a choice of gear breaks. A list that it doesn't name is passed over."""
    for choice in playbook.gear:
        if choice.key in chosen:
            yield from _list_faults(game, playbook, choice, chosen[choice.key])


def _list_faults(game: Game, playbook: Playbook, choice: GearChoice, taken: Sequence[str]) -> Iterator[str]:
    for key in taken:
        if key not in choice.options:
            yield f"{_item(game, key).name} is not on the {playbook.noun}’s list “{choice.label}”."
    if len(taken) > choice.count or (len(taken) < choice.count and not choice.optional):
        count = f"up to {choice.count}" if choice.optional else choice.count
        yield f"The {playbook.noun} takes {count} from “{choice.label}”, not {len(taken)}."


def _item(game: Game, key: str) -> Item:
    if item := game.item(key):
        return item
    raise Invalid("gear_choices", f"{game.name} has no gear “{key}”.")


def named(name: str, moves: Iterable[Move]) -> Move | None:
    """The move to be learned that goes by this name, however it is spelled and whatever remark follows it."""
    wanted = _letters(name)
    return next((move for move in moves if move.group == "learned" and wanted and _letters(move.name) == wanted), None)


def stat_bonuses(move: Move) -> dict[str, int]:
    return {each.field.removeprefix("stats."): each.amount for each in move.gains if _raises_a_stat(each)}


def ticks_of(move: Move) -> list[str]:
    """The boxes on the sheet that having it ticks."""
    return [each.field for each in move.gains if isinstance(each, Set) and each.value is True]


def for_a_sheet_in_play(move: Move, *, with_stat_bonus: bool, with_blocks: bool) -> Move:
    """The move, less the gains that such a sheet has by now in one form or another."""
    kept = [
        each
        for each in move.gains
        if (isinstance(each, Set) and each.value is True)
        or (with_blocks and isinstance(each, GainBlock))
        or (with_stat_bonus and _raises_a_stat(each))
    ]
    return move.model_copy(update={"gains": tuple(kept)})


def missing_blocks(playbook: Playbook, known: Iterable[Move], owned: Iterable[str]) -> list[GainBlock]:
    """What the playbook and these moves bring, less as many of each kind as the character has."""
    had, missing = Counter(owned), []
    for effect in [*playbook.gains, *(each for move in known for each in move.gains)]:
        if isinstance(effect, GainBlock):
            had[effect.block] -= 1
            if had[effect.block] < 0:
                missing.append(effect)
    return missing


def _raises_a_stat(effect: Effect) -> TypeGuard[Add]:
    return isinstance(effect, Add) and effect.field.startswith("stats.")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, folded(name.partition("(")[0].replace("&", "and"))))
