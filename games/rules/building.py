"""What a playbook gives a new character, and which choices it allows."""

from collections.abc import Iterator, Mapping, Sequence

from common.errors import Invalid
from common.words import counted, listed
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
        raise Invalid("gear_choices", f"The {playbook.name} has no gear list “{min(unknown)}”. {known}")
    return [_item(game, key) for name in lists for key in chosen.get(name, ())]


def move_faults(playbook: Playbook, chosen: Sequence[Move]) -> Iterator[str]:
    """The rules that a choice of moves breaks. It may include or leave out those that are given."""
    for move in chosen:
        if move.key not in playbook.moves:
            yield f"{move.name} is not a {playbook.name} move. A new character takes only their own playbook’s."
    picked = {move.key for move in chosen} - set(playbook.given)
    if len(picked) != playbook.picks:
        besides = " besides those that it is given" if playbook.given else ""
        yield f"The {playbook.name} picks {counted(playbook.picks, 'move')}{besides}, not {len(picked)}."


def gear_faults(game: Game, playbook: Playbook, chosen: GearChoices) -> Iterator[str]:
    """The rules that a choice of gear breaks. A list that it doesn't name is passed over."""
    for choice in playbook.gear:
        if choice.key in chosen:
            yield from _list_faults(game, playbook, choice, chosen[choice.key])


def _list_faults(game: Game, playbook: Playbook, choice: GearChoice, taken: Sequence[str]) -> Iterator[str]:
    for key in taken:
        if key not in choice.options:
            yield f"{_item(game, key).name} is not on the {playbook.name}’s list “{choice.label}”."
    if len(taken) > choice.count or (len(taken) < choice.count and not choice.optional):
        count = f"up to {choice.count}" if choice.optional else choice.count
        yield f"The {playbook.name} takes {count} from “{choice.label}”, not {len(taken)}."


def _item(game: Game, key: str) -> Item:
    if item := game.item(key):
        return item
    raise Invalid("gear_choices", f"{game.name} has no gear “{key}”.")
