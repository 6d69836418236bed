"""The playbooks that a table adds."""

from typing import Any

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act
from characters.models import Character, CustomMove, Playbook
from characters.rules.house.design import Design
from characters.selectors.rulebook import Rulebook
from common.errors import Invalid
from common.words import folded, listed


def add_playbook(
    *, actor: Member, name: str, copy: str = "", stat_lines: list[list[int]] | None = None, **fields: Any
) -> Playbook:
    with act(actor) as action:
        require_mc(action.actor)
        action.game.require("playbooks")
        origin = action.game.playbook(copy)
        if stat_lines is None:
            stat_lines = [list(line) for line in origin.stat_lines] if origin else []
        playbook = Playbook(name=name, stat_lines=stat_lines)
        _check(action, playbook, name, stat_lines)
        playbook.definition = _definition(action, Design.of(origin) if origin else Design(based_on=copy), fields)
        action.add(playbook, Shown("Playbook", new=name))
        action.log("campaign", f"{action.actor} adds a playbook.")
    return playbook


def edit_playbook(
    *, actor: Member, playbook: Playbook, name: str = "", stat_lines: list[list[int]] | None = None, **fields: Any
) -> Playbook:
    """Characters that it has built keep what it gave them."""
    with act(actor) as action:
        require_mc(action.actor)
        playbook = action.fresh(playbook)
        name, stat_lines = name or playbook.name, playbook.stat_lines if stat_lines is None else stat_lines
        _check(action, playbook, name, stat_lines)
        # A sheet has it by its name.
        for character in action.all(Character.objects.filter(playbook=playbook.name)):
            action.set(character, "playbook", name)
        action.set(playbook, "name", name, Shown("Playbook", playbook.name, name))
        action.set(playbook, "stat_lines", stat_lines)
        action.set(playbook, "definition", _definition(action, playbook.design, fields))
        action.log_if_changed("campaign", f"{action.actor} rewrites the playbook {playbook}.")
    return playbook


def remove_playbook(*, actor: Member, playbook: Playbook) -> None:
    """The moves that were written for it stay in the rulebook, since characters may know them."""
    with act(actor) as action:
        require_mc(action.actor)
        playbook = action.fresh(playbook)
        for move in action.all(CustomMove.objects.filter(playbook=playbook.pk)):
            action.set(move, "playbook", "")
        action.remove(playbook, Shown("Playbook", old=playbook.name))
        action.log("campaign", f"{action.actor} removes a playbook.")


def _check(action: Action, playbook: Playbook, name: str, stat_lines: list[list[int]]) -> None:
    game = action.game
    others = [other.name for other in action.all(Playbook.objects.exclude(pk=playbook.pk))]
    if game.playbook(game.playbook_key(name)) or folded(name) in map(folded, others):
        raise Invalid("name", "There is already a playbook of that name.")
    if any(value not in game.stat_values for line in stat_lines for value in line):
        raise Invalid("stat_lines", "Enter a whole number from {} to {}.".format(*game.stat_range))
    if any(len(line) != len(game.stats) for line in stat_lines):
        raise Invalid("stat_lines", f"Each line needs one number each for {listed(game.stat_keys)}.")


def _definition(action: Action, before: Design, fields: dict[str, Any]) -> dict[str, Any]:
    groups = {move.key: move.group for move in Rulebook.read(action.campaign).with_hidden}
    for field in ("moves", "given"):
        # It may go on naming a move that has been removed since.
        for key in set(fields.get(field, ())) - {*before.moves, *before.given}:
            if groups.get(key) != "learned":
                raise Invalid(field, f"This table has no move “{key}” that can be learned.")
    if fields.get("special", "") not in ("", before.special) and groups.get(fields["special"]) != "special":
        raise Invalid("special", f"This table has no special “{fields['special']}”.")
    design = Design(**{**dict(before), **fields})
    design.check(action.game)
    return design.model_dump(mode="json")
