"""Taking an improvement from a playbook's list, and correcting the list's ticks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from campaigns.models import Member, Prompt
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services import prompts
from campaigns.services.action import Action, act
from characters.models import Character, Status
from characters.rules import sheet
from characters.selectors import improvements as selectors
from characters.selectors.access import played_by
from characters.selectors.rulebook import Rulebook
from characters.selectors.values import blocks_of
from characters.services import experience, known_moves, new_playbook, values
from characters.services.effects import Scene
from characters.services.steps import ask_player, leave_play, take_control
from common.errors import Conflict, Invalid
from common.words import counted, ending, listed
from games.format.move import Move
from games.format.playbook import Improvement
from games.rules import picks as pick_rules
from games.rules.improvements import MOVE, OTHER, Choice, Progress

# The prompts that an improvement settles.
PROMPT_KINDS = ("improvement", "improvement-detail")
# A change of playbook that something else has granted. It is on no list, and ticks nothing.
GRANTED_CHANGE = Choice("new-playbook", "Change playbook", Improvement(key="new-playbook", does="change-playbook"))


@dataclass(frozen=True)
class Wish:
    """What was chosen. None for `picks` or `keep` leaves the one to be asked for, and keeps everything."""

    choice: str
    picks: Sequence[str] | None = None
    text: str = ""
    playbook: str = ""
    keep: Sequence[str] | None = None
    override: bool = False


@dataclass(frozen=True)
class _Taking:
    action: Action
    character: Character
    progress: Progress
    choice: Choice
    wish: Wish

    @property
    def line(self) -> Improvement:
        assert self.choice.line
        return self.choice.line

    def refuse(self, field: str, rule: str) -> None:
        if rule and not self.wish.override:
            raise Invalid(field, f"{rule} The {self.action.game.master} can override this.")

    def one_pick(self, noun: str) -> str:
        if len(self.wish.picks or ()) != 1:
            raise Invalid("picks", f"Pick one {noun}.")
        return (self.wish.picks or [""])[0]


def improve(*, actor: Member, character: Character, prompt: str = "", **wished: Any) -> Character:
    """Without a `prompt`, it takes the oldest improvement that is waiting."""
    with act(actor) as action:
        character, wish = take_control(action, character), Wish(**wished)
        if wish.override:
            require_mc(action.actor)
        earned = _earned(action, character, prompt)
        prompts.settle(action, earned)
        take(action, character, earned, wish)
    return character


def choices_for(prompt: Prompt, progress: Progress) -> list[Choice]:
    return [GRANTED_CHANGE] if prompt.context.get("choice") == GRANTED_CHANGE.key else progress.choices


def take(action: Action, character: Character, prompt: Prompt, wish: Wish) -> None:
    """Carry it out and log it, as the answer to a prompt that has been settled."""
    progress = require_list(character)
    offered = choices_for(prompt, progress)
    choice = next((each for each in offered if each.key == wish.choice), None)
    if choice is None:
        raise Invalid("choice", f"Choose {listed((each.key for each in offered if not each.why_closed), 'or')}.")
    taking = _Taking(action, character, progress, choice, wish)
    taking.refuse("choice", choice.why_closed)
    with leading_to_options(action, character):
        gained = _WAYS[choice.does](taking)
    if choice is GRANTED_CHANGE:
        text = f"{character} is now the {character.concept}."
    else:
        line = progress.line_for(taking.one_pick("move")) if choice.key == MOVE else choice.key
        experience.note(action, character, gained, line)
        text = f"{character} improves{ending(gained) if choice.key == OTHER else f': {gained}.'}"
    data = {"prompt": prompt.pk, "prompt_kind": prompt.kind, "choices": [choice.key], "text": wish.text, "values": {}}
    action.log("answer", text, about=[character.pk], data=data)


def require_list(character: Character) -> Progress:
    if progress := selectors.progress(character):
        return progress
    raise Conflict(f"{character} wasn’t built from a playbook with a list of improvements.")


def correct_ticks(action: Action, character: Character, ticks: Mapping[str, int]) -> None:
    """A tick set by hand gives nothing, and takes nothing away."""
    changed = {key: times for key, times in ticks.items() if times != character.ticks.get(key, 0)}
    if not changed:
        return
    progress = require_list(character)
    for key, times in changed.items():
        line = progress.line(key)
        if line is None:
            raise Invalid("ticks", f"The {progress.playbook.noun}’s list has no line “{key}”.")
        if times > line.times:
            raise Invalid("ticks", f"“{line.title}” has room for {counted(line.times, 'tick')}.")
        shown = Shown(f"Ticks for “{line.title}”", str(character.ticks.get(key, 0)), str(times), character.name)
        action.set(character, f"ticks.{key}", times or None, shown)


def unsettled_blocks(character: Character) -> dict[str, int]:
    """By each block's key, how many of its options the player has yet to take or to drop."""
    return {
        owned.key: sum(
            each.missing + each.excess for each in pick_rules.pickings(owned.filled) if not each.field.mc_only
        )
        for owned in blocks_of(character)
    }


@contextmanager
def leading_to_options(action: Action, character: Character) -> Iterator[None]:
    """Ask the player to settle each block that has more to choose afterwards."""
    before = unsettled_blocks(character)
    yield
    after = unsettled_blocks(character)
    for owned in blocks_of(character):
        about = {"character_id": character.pk, "block_key": owned.key}
        if after[owned.key] > before.get(owned.key, 0) and not prompts.waiting(action, "block-options", **about):
            ask_player(action, character, "block-options", block=owned.title, block_key=owned.key)


def _earned(action: Action, character: Character, prompt_id: str) -> Prompt:
    if prompt_id:
        return prompts.named(action, prompt_id, *PROMPT_KINDS, character_id=character.pk)
    if waiting := prompts.waiting(action, *PROMPT_KINDS, character_id=character.pk):
        return waiting[0]
    raise Conflict(f"{character} has no improvement waiting.")


# Each way of improving returns the words that go on the sheet.


def _plain_line(taking: _Taking) -> str:
    line, action = taking.line, taking.action
    if line.stat:
        values.add(action, taking.character, f"stats.{line.stat}", 1)
    Scene.of(action, Move(key=line.key, name=line.title), taking.character).play(line.effects)
    return line.title


def _any_stat(taking: _Taking) -> str:
    stat = taking.one_pick("stat")
    sheet.require_stats(taking.action.game, "picks", [stat])
    if stat not in taking.progress.stats_below(taking.line.most):
        taking.refuse("picks", f"“{taking.line.title}” stops at {taking.line.most:+}.")
    values.add(taking.action, taking.character, f"stats.{stat}", 1)
    return f"+1 {taking.action.game.stat_name(stat)}"


def _move(taking: _Taking) -> str:
    action, character = taking.action, taking.character
    move = known_moves.learnable(Rulebook.read(action.campaign, character), taking.one_pick("move"), "picks")
    if move.key in character.known:
        raise Invalid("picks", f"{character} already has {move.name}.")
    taking.refuse("picks", taking.progress.why_not_move(move))
    known_moves.learn(action, character, move)
    return f"A new move, {move.name}"


def _advance(taking: _Taking) -> str:
    left = {move.key: move for move in taking.progress.advanceable}
    count = min(taking.line.count, len(left))
    picked = list(dict.fromkeys(taking.wish.picks or (left if count == len(left) else ())))
    if not picked or not left.keys() >= set(picked):
        raise Invalid("picks", f"Pick {count} of {listed(left)}.")
    if len(picked) != count:
        taking.refuse("picks", f"“{taking.line.title}” takes {counted(count, 'move')}, not {len(picked)}.")
    taking.action.set(taking.character, "advanced", [*taking.character.advanced, *picked])
    return f"Advanced {listed(left[key].title for key in picked)}"


def _retire(taking: _Taking) -> str:
    leave_play(taking.action, taking.character, Status.RETIRED)
    return taking.line.title


def _second_character(taking: _Taking) -> str:
    action, character = taking.action, taking.character
    player = action.find(Member, character.player_id)
    ask_player(action, character, "second-character", played=sorted(played_by(player)) if player else [])
    return taking.line.title


def _change_playbook(taking: _Taking) -> str:
    wish, progress = taking.wish, taking.progress
    playbook = new_playbook.named(progress, wish.playbook)
    if playbook is None:
        raise Invalid("playbook", f"Choose {listed((each.key for each in progress.other_playbooks), 'or')}.")
    new_playbook.let_go(taking.action, taking.character, wish.keep)
    if wish.picks is not None:
        taking.refuse("picks", new_playbook.why_not_picks(require_list(taking.character), playbook, wish.picks))
    new_playbook.take_up(taking.action, taking.character, require_list(taking.character), playbook, wish.picks)
    return f"From {progress.playbook.name} to {playbook.name}"


def _other(taking: _Taking) -> str:
    if not taking.wish.text:
        raise Invalid("text", "“Something else” needs a few words on what it is.")
    return taking.wish.text


_WAYS: dict[str, Callable[[_Taking], str]] = {
    "": _plain_line,
    "advance": _advance,
    "any-stat": _any_stat,
    "change-playbook": _change_playbook,
    "retire": _retire,
    "second-character": _second_character,
    MOVE: _move,
    OTHER: _other,
}
