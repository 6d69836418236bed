"""A playbook that a table adds, as its form describes it, and how that becomes a `Playbook` like any built-in one."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field

from characters.rules import sheet
from common.errors import Invalid
from common.lengths import LINE_LENGTH, MOST_TAGS, TEXT_LENGTH
from games.format.base import Data
from games.format.effects import Effect, GainBlock
from games.format.game import Game
from games.format.playbook import HxQuestion, HxRound, Improvement, Playbook

MOST_QUESTIONS = 10
PICKS = sheet.Range(0, 10)

Keys = Annotated[tuple[str, ...], Field(max_length=MOST_TAGS)]
Hx = Annotated[int, Field(ge=sheet.HX.least, le=sheet.HX.most)]


class Question(Data):
    text: str = Field(max_length=LINE_LENGTH)
    value: Hx = 1
    several: bool = False


class Design(Data):
    # The built-in playbook that it began as, which gives it names, looks, gear, gigs and improvements.
    based_on: str = ""
    summary: str = Field("", max_length=LINE_LENGTH)
    text: str = Field("", max_length=TEXT_LENGTH)
    moves: Keys = ()
    given: Keys = ()
    picks: int = Field(0, ge=PICKS.least, le=PICKS.most)
    special: str = ""
    barter: int = Field(0, ge=sheet.TALLY.least, le=sheet.TALLY.most)
    blocks: Keys = ()
    hx_questions: tuple[Question, ...] = Field((), max_length=MOST_QUESTIONS)
    hx_rest: Hx = 1

    @classmethod
    def of(cls, playbook: Playbook) -> Self:
        """That of a copy of a built-in one."""
        same = playbook.model_dump(include={"summary", "text", "moves", "given", "picks", "special", "barter"})
        hx = playbook.hx or HxRound(questions=(), rest=(1,))
        questions = tuple(Question(text=each.text, value=each.value, several=each.several) for each in hx.questions)
        blocks = _blocks(playbook.gains)
        return cls(based_on=playbook.key, blocks=blocks, hx_questions=questions, hx_rest=hx.rest[0], **same)

    def check(self, game: Game) -> None:
        if self.based_on and game.playbook(self.based_on) is None:
            raise Invalid("copy", f"{game.name} has no playbook “{self.based_on}”.")
        if unknown := [key for key in self.blocks if game.block(key) is None]:
            raise Invalid("blocks", f"{game.name} has no block “{unknown[0]}”.")
        if self.hx_questions and "hx" in game.lacks.fields:
            raise Invalid("hx_questions", f"{game.name} has no Hx.")

    def fitted_to(self, game: Game) -> Self:
        """Less all that `check` would refuse."""
        kept = {
            "based_on": self.based_on if game.playbook(self.based_on) else "",
            "blocks": tuple(filter(game.block, self.blocks)),
            "hx_questions": () if "hx" in game.lacks.fields else self.hx_questions,
        }
        return self.model_copy(update=kept)

    def as_playbook(self, game: Game, name: str, stat_lines: Sequence[Sequence[int]]) -> Playbook:
        """It goes on a sheet by its name, so that is its key too."""
        origin = game.playbook(self.based_on) or Playbook(key="", name="")
        # An improvement can be to a block, so its list is kept only with all of them.
        keeps_list = origin.improvements and set(_blocks(origin.gains)) <= set(self.blocks)
        return origin.model_copy(
            update={
                **self.model_dump(include={"summary", "text", "given", "picks", "special", "barter"}),
                "key": name,
                "name": name,
                "stat_lines": tuple(map(tuple, stat_lines)),
                "moves": tuple(dict.fromkeys([*self.moves, *self.given])),
                "gains": self._gains(origin),
                "hx": self._hx(origin),
                "improvements": origin.improvements if keeps_list else usual_improvements(game, stat_lines),
            }
        )

    def _gains(self, origin: Playbook) -> tuple[Effect, ...]:
        kept = [each for each in origin.gains if not isinstance(each, GainBlock) or each.block in self.blocks]
        return (*kept, *(GainBlock(block=key) for key in dict.fromkeys(self.blocks) if key not in _blocks(kept)))

    def _hx(self, origin: Playbook) -> HxRound | None:
        before = Design.of(origin)
        if (self.hx_questions, self.hx_rest) == (before.hx_questions, before.hx_rest):
            return origin.hx
        questions = tuple(HxQuestion(**each.model_dump()) for each in self.hx_questions)
        return HxRound(questions=questions, rest=(self.hx_rest,))


def usual_improvements(game: Game, stat_lines: Sequence[Sequence[int]]) -> tuple[Improvement, ...]:
    """Each stat once, the one that it is best at to +3, two of its own moves and two of other playbooks’."""
    totals = {stat: sum(line[place] for line in stat_lines) for place, stat in enumerate(game.stat_keys)}
    best = max(totals, key=totals.__getitem__) if stat_lines else None
    stats = (Improvement(key=f"stat:{stat}", most=3 if stat == best else 2) for stat in game.stat_keys)
    return (*stats, Improvement(key="own", times=2), Improvement(key="borrow", times=2))


def _blocks(gains: Sequence[Effect]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.block for each in gains if isinstance(each, GainBlock)))
