"""A game's playbooks. They are written as those that a table adds are."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from characters.rules.house.design import Design, usual_improvements
from common.errors import Conflict, Invalid, NotFound
from common.words import counted, listed, signed
from editor.rules import improvements, modules, stats
from editor.rules.edits import Edit, find, loaded, plain, replace, require_new, title
from games import files
from games.format.game import Game
from games.format.playbook import Playbook
from games.keys import Keys
from games.modules import MODULES


def playbook_of(game: Game, key: str) -> Playbook:
    playbook = game.playbook(key)
    if playbook is None:
        raise NotFound("The draft no longer has that playbook.")
    return playbook


def design_of(playbook: Playbook) -> Design:
    try:
        return Design.of(playbook)
    except ValidationError:
        raise Conflict(f"{playbook.name} is larger than the form can hold. Change it in the game’s file.") from None


def add(game: Game, name: str) -> Edit:
    """Adding the first playbook switches the playbooks module on."""
    if "playbooks" in game.lacks.parts:
        game = modules.switch_on(game, next(key for key, each in MODULES.items() if "playbooks" in each.parts)).game
    document = files.document_of(game)
    require_new(document, "playbooks", "name", name)
    key = Keys(each.key for each in game.playbooks).take(name, "playbook")
    playbook = Playbook(key=key, name=name, improvements=usual_improvements(game, ()))
    document.setdefault("playbooks", []).append(plain(playbook))
    for stat in document["stats"]:
        stats.name_improvements({"playbooks": document["playbooks"][-1:]}, stat)
    return Edit(loaded(document), f"Added the playbook {name}.", key)


def change(
    game: Game, key: str, name: str = "", stat_lines: Sequence[Sequence[int]] | None = None, **fields: Any
) -> Edit:
    before, document = playbook_of(game, key), files.document_of(game)
    # A table's own playbook has none of these.
    own: dict[str, Any] = {part: fields.pop(part) for part in ("names", "looks", "stats_text") if part in fields}
    if "improvements" in fields:
        own["improvements"] = improvements.lines(game, before, fields.pop("improvements"))
    name, stat_lines = name or before.name, before.stat_lines if stat_lines is None else stat_lines
    if name != before.name:
        require_new(document, "playbooks", "name", name, but=key)
    if any(len(line) != len(game.stats) for line in stat_lines):
        raise Invalid("stat_lines", f"Each line needs one number each for {listed(each.title for each in game.stats)}.")
    if any(value not in game.stat_values for line in stat_lines for value in line):
        least, most = map(signed, game.stat_range)
        raise Invalid("stat_lines", f"A stat runs from {least} to {most}. That can be changed under Stats.")
    design = Design(**{**dict(design_of(before)), **fields})
    design.check(game)
    playbook = design.as_playbook(game, name, stat_lines)
    _check_moves(game, before, playbook)
    lines = playbook.improvements if before.improvements else ()
    part = find(document, "playbooks", key)
    replace(part, playbook.model_copy(update={"key": key, "improvements": lines, **own}))
    if lists := part.get("move_lists"):
        for each in lists:
            each["moves"] = [move for move in each.get("moves", []) if move in playbook.moves]
        lists[-1]["moves"] += [move for move in playbook.moves if move not in before.moves]
    return Edit(loaded(document), f"Changed the playbook {name}.", is_autosave=True)


def remove(game: Game, key: str) -> Edit:
    """Its moves stay, since another playbook or a character may have them."""
    document = files.document_of(game)
    playbook = find(document, "playbooks", key)
    document["playbooks"].remove(playbook)
    return Edit(loaded(document), f"Removed the playbook {title(playbook)}. Its moves are still under Moves.")


def _check_moves(game: Game, before: Playbook, playbook: Playbook) -> None:
    groups = {move.key: move.group for move in game.moves}
    if unknown := [key for key in playbook.moves if key not in before.moves and groups.get(key) != "learned"]:
        raise Invalid("moves", f"The game has no move “{unknown[0]}” that can be learned.")
    if playbook.special not in ("", before.special) and groups.get(playbook.special) != "special":
        raise Invalid("special", f"The game has no special “{playbook.special}”.")
    if playbook.picks > (left := len(playbook.moves) - len(playbook.given)):
        raise Invalid("picks", f"It has only {counted(left, 'move')} to pick from.")
