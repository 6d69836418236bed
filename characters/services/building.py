"""Having a playbook build a new character, or bring one in play up to date."""

from collections.abc import Iterable, Sequence

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act
from characters.models import Character
from characters.selectors import building as selectors
from characters.selectors.rulebook import Rulebook
from characters.services import armor, gains, known_moves, values
from characters.services.effects import Scene
from characters.services.steps import take_control
from common.errors import Invalid
from common.words import listed
from games.format.move import Move
from games.format.playbook import Playbook
from games.rules import building


def build(
    action: Action, character: Character, moves: Sequence[str], gear_choices: building.GearChoices, *, override: bool
) -> None:
    """Give a new character what their playbook, or their careers, and their choices bring."""
    if override:
        require_mc(action.actor)
    book = Rulebook.read(action.campaign)
    if action.game.start and not character.playbook:
        _build_from_careers(action, character, book, moves, gear_choices, override=override)
    else:
        _build_from_playbook(action, character, book, moves, gear_choices, override=override)
    armor.work_out(action, character)


def _build_from_careers(
    action: Action,
    character: Character,
    book: Rulebook,
    moves: Sequence[str],
    assets: building.GearChoices,
    *,
    override: bool,
) -> None:
    background = character.background
    learned = [known_moves.learnable(book, key, "moves") for key in dict.fromkeys(moves)]
    given = background.gains(assets)
    if not override:
        _refuse(action, "careers", background.career_faults())
        _refuse(action, "origin", background.origin_faults())
        _refuse(action, "moves", background.move_faults(learned))
        _refuse(action, "gear_choices", background.asset_faults(assets))
    Scene.of(action, Move(key="start", name=character.concept), character).play(given)
    for move in learned:
        known_moves.learn(action, character, move)


def _build_from_playbook(
    action: Action,
    character: Character,
    book: Rulebook,
    moves: Sequence[str],
    gear_choices: building.GearChoices,
    *,
    override: bool,
) -> None:
    playbook = _playbook_of(book, character)
    learned = [known_moves.learnable(book, key, "moves") for key in building.starting_moves(playbook, moves)]
    gear = building.starting_gear(action.game, playbook, gear_choices)
    if not override:
        _refuse(action, "moves", building.move_faults(playbook, learned))
        _refuse(action, "gear_choices", building.gear_faults(action.game, playbook, gear_choices))
    values.add(action, character, "barter", playbook.barter)
    _scene(action, character, playbook).play(playbook.gains)
    for move in learned:
        known_moves.learn(action, character, move)
    for item in gear:
        gains.give_item(action, character, item)


def bring_up_to_date(
    *,
    actor: Member,
    character: Character,
    moves: Sequence[str] = (),
    stat_bonuses: Sequence[str] = (),
    blocks: Sequence[str] = (),
) -> Character:
    """Add what is taken of the offer. Barter, gear and the cast stay as they are, and so do stats unless asked."""
    with act(actor) as action:
        character = take_control(action, character)
        offer = selectors.offer(character)
        _require_offered("moves", moves, [each.move.key for each in offer.moves])
        _require_offered("blocks", blocks, [each.block for each in offer.gains])
        _require_offered("stat_bonuses", stat_bonuses, [each.move.key for each in offer.moves if each.stat_bonuses])
        _scene(action, character, offer.playbook).play(each for each in offer.gains if each.block in blocks)
        for move, replaces, _ in (each for each in offer.moves if each.move.key in moves):
            for own in action.adopt(replaces):
                action.remove(own, Shown("Own move", old=str(own), who=character.name))
            gained = building.for_a_sheet_in_play(move, with_stat_bonus=move.key in stat_bonuses, with_blocks=True)
            known_moves.learn(action, character, gained)
        action.set(character, "built", True)
        text = f"{action.actor} brings {character} up to date with {offer.source}."
        action.log("character", text, about=[character.pk])
    return character


def _require_offered(field: str, taken: Sequence[str], offered: Sequence[str]) -> None:
    if unknown := set(taken) - set(offered):
        raise Invalid(field, f"“{min(unknown)}” is not on offer, which is: {listed(offered) or 'nothing'}.")


def _scene(action: Action, character: Character, playbook: Playbook) -> Scene:
    return Scene.of(action, Move(key=playbook.key, name=playbook.name), character)


def _playbook_of(book: Rulebook, character: Character) -> Playbook:
    if playbook := book.playbook(character.playbook):
        return playbook
    if not book.playbooks:
        raise Invalid("moves", f"{book.game.name} has no playbooks to build a character from.")
    keys = listed((playbook.key for playbook in book.playbooks), "or")
    raise Invalid("playbook", f"To be built with moves, a character needs one of the playbooks: {keys}.")


def _refuse(action: Action, field: str, faults: Iterable[str]) -> None:
    if fault := next(iter(faults), None):
        raise Invalid(field, f"{fault} The {action.game.master} can override this.")
