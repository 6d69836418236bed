"""`{% sheet_preview game playbook_key %}` draws a new character's sheet with the real templates, and no database."""

from collections.abc import Mapping
from typing import Any, TypeVar

from django import template

from campaigns.models import Campaign, CampaignRow, Member
from campaigns.selectors.rows import Rows
from characters.models import Character
from characters.selectors.sheets import Sheet
from games.differences import parts_of
from games.format.game import Game
from games.format.playbook import Playbook
from games.rules.blocks import gained

R = TypeVar("R", bound=CampaignRow)

register = template.Library()


class _NoRows(Rows):
    def of(self, model: type[R]) -> list[R]:
        return []


@register.inclusion_tag("games/sheet_preview.html")
def sheet_preview(game: Game, playbook_key: str = "") -> Mapping[str, Any]:
    """Without a key, it is of the game's first playbook. It holds forms, so it can't go inside one."""
    campaign = Campaign(id="preview", game_key=game.key)
    campaign.unsaved_game = game
    viewer = Member(campaign=campaign)
    playbook = game.playbook(playbook_key) or next(iter(game.playbooks), Playbook(key="", name=""))
    line = next(iter(playbook.stat_lines), game.stat_array or [0] * len(game.stats))
    owned = gained(game, playbook.gains)
    character = Character(
        id="preview",
        campaign=campaign,
        player=viewer,
        name="A new character",
        stats=dict(zip(game.stat_keys, line, strict=True)),
        playbook=playbook.key,
        built=True,
        barter=playbook.barter,
        known={key: {} for key in playbook.given},
        blocks={each.key: each.block.key for each in owned},
        values={key: value for each in owned for key, value in each.flattened(each.filled.stored).items()},
    )
    sheet = Sheet(viewer, character, [character], _NoRows(campaign, {}))
    sheet.private_notes = ""
    return {
        "viewer": viewer,
        "campaign": campaign,
        "game": game,
        "sheet": sheet,
        "character": character,
        "of": character.pk,
        "editable": True,
        "sections": [*game.sections, "playbook"],
    }


@register.filter
def contents(game: Game) -> list[tuple[str, list[str]]]:
    """The names of what it has, by kind."""
    found: dict[str, list[str]] = {}
    for part in parts_of(game):
        if part.kind not in ("dice", "tier", "setting"):
            found.setdefault(f"{part.kind.capitalize()}s", []).append(part.name)
    return list(found.items())
