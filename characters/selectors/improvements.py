"""Where a built character stands in their playbook's list of improvements."""

from typing import Literal, NamedTuple

from characters.models import Character, Improvement
from characters.selectors.repertoire import Repertoire
from characters.selectors.rulebook import Rulebook
from characters.selectors.sheets import Sheet
from characters.selectors.values import fields_of
from games.format.playbook import Playbook
from games.rules.improvements import Line, Progress, lines_of
from games.rules.naming import COLUMNS


class Belonging(NamedTuple):
    """Something that can be kept or let go on changing playbook."""

    kind: Literal["move", "block", "gear"]
    id: str
    name: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"


def belongings(repertoire: Repertoire) -> list[Belonging]:
    """A block that is listed under another stays or goes with it."""
    blocks = (each for each in repertoire.owned if each.key and not each.block.under)
    return [
        *(Belonging("move", move.key, move.name) for move in repertoire.known),
        *(Belonging("block", each.key, each.title) for each in blocks),
        *(Belonging("gear", each.pk, each.name) for each in repertoire.gear),
    ]


def progress(character: Character) -> Progress | None:
    """None for a character who doesn't improve from a list."""
    if not character.built:
        return None
    game, rulebook = character.campaign.game, Rulebook.read(character.campaign, character)
    playbook = _with_list(character, rulebook)
    if playbook is None:
        return None
    return Progress(
        playbook,
        game.improvements,
        rulebook.playbooks,
        rulebook.all,
        ticks=character.ticks,
        on_record=Improvement.objects.filter(character=character).count(),
        stats={stat: character.stats[stat] for stat in game.stat_keys},
        known=character.known,
        advanced=character.advanced,
        fields={"stats", *COLUMNS, *fields_of(character)},
    )


def lines_on(sheet: Sheet) -> list[Line]:
    character = sheet.character
    playbook = _with_list(character, sheet.repertoire.rulebook) if character.built else None
    return lines_of(playbook, character.campaign.game.improvements, character.ticks) if playbook else []


def _with_list(character: Character, rulebook: Rulebook) -> Playbook | None:
    if "improvements" in rulebook.game.lacks.fields:
        return None
    playbook = rulebook.playbook(character.playbook)
    return playbook if playbook and playbook.improvements else None
