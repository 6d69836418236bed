"""Having a playbook build a character."""

from collections.abc import Iterable, Sequence

from campaigns.selectors.access import require_mc
from campaigns.services.action import Action
from characters.models import Character
from characters.selectors import rulebook
from characters.services import armor, gains, known_moves, values
from characters.services.effects import Scene
from common.errors import Invalid
from common.words import listed
from games.format.move import Move
from games.format.playbook import Playbook
from games.rules import building


def build(
    action: Action, character: Character, moves: Sequence[str], gear_choices: building.GearChoices, *, override: bool
) -> None:
    """Give a new character what their playbook and their choices bring."""
    if override:
        require_mc(action.actor)
    playbook, book = _playbook_of(action, character), rulebook.Rulebook.read(action.campaign)
    learned = [known_moves.learnable(book, key, "moves") for key in building.starting_moves(playbook, moves)]
    gear = building.starting_gear(action.game, playbook, gear_choices)
    if not override:
        _refuse(action, "moves", building.move_faults(playbook, learned))
        _refuse(action, "gear_choices", building.gear_faults(action.game, playbook, gear_choices))
    values.add(action, character, "barter", playbook.barter)
    Scene.of(action, Move(key=playbook.key, name=playbook.name), character).play(playbook.gains)
    for move in learned:
        known_moves.learn(action, character, move)
    for item in gear:
        gains.give_item(action, character, item)
    armor.work_out(action, character)


def _playbook_of(action: Action, character: Character) -> Playbook:
    playbooks = rulebook.playbooks(action.campaign)
    for playbook in playbooks:
        if playbook.key == character.playbook:
            return playbook
    if not playbooks:
        raise Invalid("moves", f"{action.game.name} has no playbooks to build a character from.")
    keys = listed((playbook.key for playbook in playbooks), "or")
    raise Invalid("playbook", f"To be built with moves, a character needs one of the playbooks: {keys}.")


def _refuse(action: Action, field: str, faults: Iterable[str]) -> None:
    if fault := next(iter(faults), None):
        raise Invalid(field, f"{fault} The {action.game.master} can override this.")
