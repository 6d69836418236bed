"""Whether a row that is well formed also makes sense in its game. What doesn't raises `Invalid`."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, get_args

from pydantic import TypeAdapter

from battles.models import Battle, Combatant, Round, Spender
from campaigns.models import Campaign, CampaignRow, Event, MarkdownRow, Prompt, PromptState
from characters.models import Cargo, CastMember, Character, Clock, CustomMove, Injury, Item, Playbook
from characters.models.items import Damage
from characters.rules.harm import FULL_CLOCK, HOLDS_UP_TO, SIZES
from characters.rules.injuries import SEVERITIES
from characters.rules.sheet import ARMOR
from common.errors import Invalid
from common.lengths import TEXT_LENGTH
from games.builtin import all_games
from games.format.effects import Choose
from games.format.game import CastKind
from games.format.play import Keep
from games.format.tiers import USUAL_DICE
from games.rules.dice import check_faces, ladder_of
from moves.models import Roll
from tenplus.transfer.schema import row_type
from tenplus.transfer.shapes import ENTRY_DATA, EntryData
from tenplus.transfer.tables import BY_MODEL

_SIDES = ("", "a", "b")


def check(row: CampaignRow, campaign: Campaign) -> None:
    game = campaign.game
    if isinstance(row, MarkdownRow):
        name = row.markdown_field
        _require(len(getattr(row, name)) <= TEXT_LENGTH, name, f"It is longer than {TEXT_LENGTH:,} characters.")
    match row:
        case Event():
            _require(0 < row.seq <= campaign.seq, "seq", "It is past the end of the log.")
            _require(re.fullmatch("[a-z-]+", row.kind), "kind", "That is not a kind of entry.")
            shape = ENTRY_DATA.get(row.kind, EntryData)
            row.data = shape.model_validate(row.data).model_dump(mode="json", exclude_unset=True)
            if row.kind == "roll":
                _check_dice(row.reading["dice"], row.reading.get("sides") or USUAL_DICE)
        case Roll():
            _require(row.definition or game.move(row.move_key), "move_key", f"{game.name} has no such move.")
            _require({"roller", "move"} <= row.context.keys(), "context", "It must name the roller and the move.")
            words = (row.context.get(name, "") for name in Roll.WORDS)
            _require(all(isinstance(each, str) for each in words), "context", "Its result and remark must be text.")
            then, keep = campaign.game_at(row.seq), row.context.get("keep", "")
            _among("tier", [row.tier], ["", *(tier.key for tier in then.tiers)])
            _among("context", [keep], get_args(Keep))
            _check_dice(row.dice, ladder_of(then, row.move, keep).thrown)
            for change in row.gave:
                _check_reversible(change)
        case Character():
            _require(row.stats.keys() == set(game.stat_keys), "stats", f"They are not those of {game.name}.")
            _require(set(row.stats.values()) <= set(game.stat_values), "stats", "One is out of range.")
            _among("highlights", [*row.highlights, *row.suspended_highlights], game.stat_keys)
            _require((row.armor_by_hand or 0) in ARMOR.values, "armor_by_hand", "It is out of range.")
        case CastMember():
            # A card keeps its kind when its campaign moves to another game.
            _among("kind", [row.kind], get_args(CastKind))
            _among("leader", [row.leader], HOLDS_UP_TO)
            _among("size", [row.size], SIZES)
        case Injury():
            _among("severity", [row.severity], SEVERITIES)
        case Item() if not isinstance(row, Damage | Cargo):
            _require(row.character_id, "character", "It is on nobody’s sheet.")
        case CustomMove():
            _require(not row.replaces or row.replaces == row.recipe.based_on, "replaces", "It is no copy of that move.")
            row.recipe.check(game, replaces=bool(row.replaces))
        case Playbook():
            row.design.check(game)
            _require(all(len(line) == len(game.stats) for line in row.stat_lines), "stat_lines", "One is too short.")
        case Clock():
            _require(row.segments == FULL_CLOCK or not row.is_countdown, "segments", "A countdown has six.")
        case Prompt() if row.state == PromptState.OPEN:
            _among("kind", [row.kind], game.prompts)
            if "choose" in row.context:
                Choose.model_validate(row.context["choose"])
        case Battle():
            games = all_games().values() if row.is_over else [game]
            _among("kind", [row.kind], [fight.key for each in games for fight in each.fights])
        case Combatant():
            _among("side", [row.side], _SIDES)
            _among("size", [row.size], SIZES)
            _require(re.fullmatch(r"[\w-]+", row.key, re.ASCII), "key", "Use letters, digits and dashes.")
        case Round():
            _among("winner", [row.winner], _SIDES)
        case Spender():
            row.battle.campaign = campaign
            _among("revealed", (line["option"] for line in row.revealed or ()), [o.key for o in row.phase.options])
            _require(re.fullmatch(r"[\w-]+", row.key, re.ASCII), "key", "Use letters, digits and dashes.")


def _check_dice(faces: list[int], dice: Sequence[int]) -> None:
    if faces:
        # A perk can have one die rolled in place of them all.
        check_faces(dice[:1] if len(faces) == 1 else dice, faces)


def _check_reversible(change: dict[str, Any]) -> None:
    """Playing it backwards may only remove a row of this campaign, or give a plain field a legal value."""
    table = BY_MODEL.get(change["model"])
    if table is None or table.model is Event or table.file:
        raise Invalid("gave", "It names something that no roll can give.")
    name, _, key = change["field"].partition(".")
    if name:
        _require(
            name in table.fields.keys() - table.links.keys() - {"id", "portrait"}, "gave", f"No roll changes “{name}”."
        )
        old = ({} if change["old"] is None else {key: change["old"]}) if key else change["old"]
        _require(old != {} or name != "stats", "gave", "No roll adds a stat.")
        TypeAdapter(row_type(table.name).model_fields[name].rebuild_annotation()).validate_python(old)
    else:
        _require(change["old"] is None and isinstance(change["new"], dict), "gave", "No roll removes anything.")
        _among("gave", change["new"], [field.attname for field in table.model._meta.fields])


def _among(field: str, values: Iterable[str], allowed: Collection[str]) -> None:
    for value in values:
        _require(value in allowed, field, f"“{value}” is not one that this game has.")


def _require(condition: object, field: str, message: str) -> None:
    if not condition:
        raise Invalid(field, message)
