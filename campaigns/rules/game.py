"""The shape of a game: its stats, playbooks, moves and the words of its prompts."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import model_validator

from campaigns.errors import Code, Conflict
from campaigns.rules.fight import Fight
from campaigns.rules.move import Ask, Choose, Data, Effect, Move, Option
from campaigns.rules.words import folded

Feature = Literal[
    "assets",
    "barter",
    "battles",
    "careers",
    "data-points",
    "experience-track",
    "harm-clock",
    "highlights",
    "hx",
    "injuries",
    "playbooks",
    "skills",
    "threats",
    "triggers",
]
CastKind = Literal["npc", "gang", "vehicle", "ship", "machine"]


class Stat(Data):
    key: str
    summary: str


class Playbook(Data):
    key: str
    name: str
    # Each line holds one value per stat, in the game's order.
    stat_lines: tuple[tuple[int, ...], ...] = ()


class Input(Data):
    """An extra typed input of a prompt, answered in `values`."""

    key: str
    label: str
    type: Literal["number", "choice", "text"]
    default: int | str
    min: int | None = None
    max: int | None = None
    choices: tuple[str, ...] = ()
    # The one option that it matters to, if it doesn't to all.
    option: str = ""


class Wording(Data):
    """The words and the shape of one kind of prompt. Names in braces are filled in when it is raised."""

    text: str
    options: tuple[Option, ...] = ()
    min: int = 1
    max: int = 1
    fields: tuple[Input, ...] = ()
    # Labels the answer's text box; without it there is none.
    text_label: str = ""
    # Starts the log's sentence. The chosen options' own sentences and the typed text follow.
    says: str = ""
    # Without one, it can't be dismissed.
    dismiss_label: str = "Dismiss"
    # What the whole table is told when it is dismissed.
    dismissed: str = ""
    # Without that, the log says that this was let pass: "{character}’s harm roll".
    topic: str = ""
    rolls: bool = False
    # An urgent prompt comes first on the page, and routine ones fold into one line.
    priority: Literal["urgent", "normal", "routine"] = "normal"
    # The part of a session's recap that its answers go in.
    recap: Literal["", "advancement", "harm", "promises", "questions"] = ""
    # The options whose answers don't belong there.
    recap_omits: tuple[str, ...] = ()

    def recap_of(self, choices: Iterable[str]) -> str:
        return self.recap if set(self.recap_omits).isdisjoint(choices) else ""


class Game(Data):
    format: Literal[1]
    key: str
    name: str
    authors: str
    pitch: str
    master: str
    features: frozenset[Feature]
    # The sections of the character sheet, in order; each is a template.
    sheet: tuple[str, ...]
    cast_kinds: tuple[CastKind, ...]
    threat_kinds: tuple[str, ...] = ()
    stats: tuple[Stat, ...]
    stat_array: tuple[int, ...] = ()
    careers: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()
    playbooks: tuple[Playbook, ...] = ()
    moves: tuple[Move, ...]
    fights: tuple[Fight, ...] = ()
    terrain: dict[str, str] = {}
    prompts: dict[str, Wording]

    @property
    def stat_keys(self) -> list[str]:
        return [stat.key for stat in self.stats]

    def require(self, feature: Feature) -> None:
        if feature not in self.features:
            name = feature.replace("-", " ").replace("hx", "Hx")
            raise Conflict(f"{self.name} has no {name}.", code=Code.NOT_IN_THIS_GAME)

    def move(self, key: str) -> Move | None:
        return next((move for move in self.moves if move.key == key), None)

    def options_of(self, effect: Effect) -> list[Option]:
        """What an effect offers to choose from, where that is the same every time."""
        if isinstance(effect, Ask):
            return [each for each in self.prompts[effect.prompt].options if each.key in (effect.only or [each.key])]
        return list(effect.options) if isinstance(effect, Choose) else []

    def fight(self, key: str) -> Fight | None:
        return next((fight for fight in self.fights if fight.key == key), None)

    def playbook_key(self, typed: str) -> str:
        """The key of the playbook that was typed, or the text itself if it is none of the game's."""
        name = folded(typed).removeprefix("the ")
        return next((book.key for book in self.playbooks if name in (book.key, folded(book.name))), typed)

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        if len({move.key for move in self.moves}) != len(self.moves):
            raise ValueError("two moves have the same key")
        for playbook in self.playbooks:
            if any(len(line) != len(self.stats) for line in playbook.stat_lines):
                raise ValueError(f"{playbook.key} has a stat line of the wrong length")
        for move in self.moves:
            if move.rolls == "stat" and move.stat not in self.stat_keys:
                raise ValueError(f"{move.key} rolls the unknown stat {move.stat!r}")
            for effect in (effect for outcome in move.outcomes.values() for effect in outcome.effects):
                if isinstance(effect, Ask):
                    self._check_ask(move, effect)
        for phase in (phase for fight in self.fights for phase in fight.phases):
            if self.move(phase.move) is None:
                raise ValueError(f"a fight rolls the unknown move {phase.move!r}")
        return self

    def _check_ask(self, move: Move, ask: Ask) -> None:
        if ask.prompt not in self.prompts:
            raise ValueError(f"{move.key} asks the unknown prompt {ask.prompt!r}")
        if unknown := set(ask.only) - {option.key for option in self.prompts[ask.prompt].options}:
            raise ValueError(f"{move.key} offers the unknown options {sorted(unknown)}")
