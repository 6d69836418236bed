"""Changing playbook. Stats, Hx and harm stay, and so does whatever the player keeps."""

from collections.abc import Sequence

from campaigns.rules.change import Shown
from campaigns.services.action import Action
from characters.models import Character, Gear
from characters.selectors.improvements import belongings
from characters.selectors.repertoire import repertoire
from characters.selectors.rulebook import Rulebook
from characters.services import armor, blocks, items, known_moves
from characters.services.effects import Scene
from common.errors import Invalid
from common.words import counted, folded, listed
from games.format.effects import Choice, Choose, GainBlock, Learn
from games.format.move import Move
from games.format.playbook import Playbook
from games.rules.improvements import Progress


def named(progress: Progress, typed: str) -> Playbook | None:
    name = folded(typed).removeprefix("the ")
    names = ((each, {folded(each.key), folded(each.name).removeprefix("the ")}) for each in progress.other_playbooks)
    return next((playbook for playbook, known_as in names if name in known_as), None)


def why_not_picks(progress: Progress, playbook: Playbook, picks: Sequence[str]) -> str:
    moves, count = progress.first_moves(playbook)
    picked, offered = set(picks) - set(playbook.given), [move.key for move in moves]
    if not picked <= set(offered):
        return f"A new {playbook.name} picks from its own moves that they don’t have: {listed(offered) or 'none'}."
    return f"A new {playbook.name} picks {counted(count, 'move')}, not {len(picked)}." if len(picked) != count else ""


def let_go(action: Action, character: Character, keep: Sequence[str] | None) -> None:
    """Unlike a move that is lost in any other way, one that goes here leaves its stats, and its blocks if kept."""
    if keep is None:
        return
    held = belongings(repertoire(character))
    if unknown := set(keep) - {each.key for each in held}:
        raise Invalid("keep", f"{character} has nothing called “{min(unknown)}”.")
    for each in (each for each in held if each.key not in keep):
        if each.kind == "move":
            action.set(character, f"known.{each.id}", None, Shown("Move", old=each.name, who=character.name))
        elif each.kind == "block":
            blocks.lose(action, character, each.id)
        else:
            items.take(action, character, action.get(Gear, each.id))


def take_up(
    action: Action, character: Character, progress: Progress, playbook: Playbook, picks: Sequence[str] | None
) -> None:
    """Give its moves and its blocks, but no new barter or gear. Without `picks`, the player is asked for them."""
    action.set(
        character, "playbook", playbook.key, Shown("Playbook", progress.playbook.name, playbook.name, character.name)
    )
    for line in progress.playbook.improvements:
        action.set(character, f"ticks.{line.key}", None)
    scene = Scene.of(action, Move(key=playbook.key, name=playbook.name), character)
    kept = set(character.blocks.values())
    scene.play(each for each in playbook.gains if isinstance(each, GainBlock) and each.block not in kept)
    rulebook = Rulebook.read(action.campaign, character)
    for key in (*playbook.given, *(picks or ())):
        known_moves.learn(action, character, known_moves.learnable(rulebook, key, "picks"))
    moves, count = progress.first_moves(playbook)
    if picks is None and count:
        options = tuple(Choice(key=move.key, label=move.name, effects=(Learn(move=move.key),)) for move in moves)
        scene.play([Choose(count=count, options=options, text=f"pick {counted(count, 'move')} to start with.")])
    armor.work_out(action, character)
