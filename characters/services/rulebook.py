"""Rewording and hiding moves."""

from typing import Any

from campaigns.models import Member
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act
from characters.models import Rewording
from characters.rules.house.checks import is_needed
from characters.rules.house.wording import Words, labels_of
from characters.selectors.rulebook import Rulebook
from common.errors import Conflict, Invalid, NotFound
from common.words import listed
from games.rules.dice import result_keys


def reword(*, actor: Member, key: str, options: dict[str, str] | None = None, **fields: Any) -> None:
    """Give a built-in move the table's own words, or with no fields its first words back."""
    with act(actor) as action:
        require_mc(action.actor)
        move = action.game.move(key)
        if move is None:
            raise NotFound("The game has no such move.")
        if (fields or options) and (copy := Rulebook.read(action.campaign).replacements.get(key)):
            raise Conflict(f"{copy} has taken the place of {move.name}. Edit that instead.")
        results, labels = result_keys(action.game, move.as_advanced()), labels_of(action.game, move)
        if unknown := fields.get("results", {}).keys() - set(results):
            raise Invalid("results", f"{move.name} has no result “{min(unknown)}”, only {listed(results)}.")
        if unknown := (options or {}).keys() - labels.keys():
            raise Invalid("options", f"{move.name} has no option “{min(unknown)}”.")
        changed = {option: label for option, label in (options or {}).items() if label not in ("", labels[option])}
        row = _row(action, key)
        action.set(row, "definition", Words(options=changed, **fields).model_dump(mode="json", exclude_defaults=True))
        verb = "rewords" if row.definition else "restores the words of"
        action.log_if_changed("move", f"{action.actor} {verb} {move.name}.", data={"move": key})


def set_hidden(*, actor: Member, key: str, hidden: bool) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        move = next((each for each in Rulebook.read(action.campaign).with_hidden if each.key == key), None)
        if move is None:
            raise NotFound("The rulebook has no such move.")
        if hidden and is_needed(move):
            raise Conflict(f"The game itself calls for {move.name}, so it can be reworded but not hidden.")
        action.set(_row(action, key), "hidden", hidden)
        text = f"{action.actor} {'hides' if hidden else 'brings back'} the move {move.name}."
        action.log_if_changed("move", text, data={"move": key})


def _row(action: Action, key: str) -> Rewording:
    return action.first(Rewording.objects.filter(move=key)) or action.store(Rewording(move=key))
