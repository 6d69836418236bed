"""The format: one list of rows for each table, with its model's fields unless it says otherwise.

A field that a model gains needs a default, which is what older files then get. Renaming or removing one
needs a new `VERSION`, and a step that reads the old one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from django.db import models

from battles.models import Battle, Combatant, Round, Spender
from campaigns.models import Boundary, CampaignRow, Event, NotePage, Order, Prompt, Session
from campaigns.models.values import label_of, source_fields
from characters import models as sheets
from characters.rules.house.design import Design
from characters.rules.house.wording import Words
from characters.rules.recipe import Recipe
from characters.rules.temporary import TemporaryRule
from games.format.base import Key, Option, Value
from games.format.desk import Moves
from games.format.move import HoldRules, Move
from games.format.playbook import LineKey
from games.format.prompt import Input
from moves.models import Help, Marker, Roll
from pictures.models import Image
from tenplus.transfer import shapes
from tenplus.transfer.shapes import BySide, Context, Counts, Small

FORMAT = "tenplus-campaign"
VERSION = 1
MEGABYTES = 300
# The campaign's own fields, besides its id, name and game.
SETTINGS = ("seq", "game_seq", "former_tiers", "typed_dice", "lifestyle", "specials", "blind_battles", "paused")


@dataclass(frozen=True)
class Table:
    name: str
    model: type[CampaignRow]
    # The type of each JSON column.
    shapes: Mapping[str, Any] = field(default_factory=dict)
    omitted: tuple[str, ...] = ()
    # The key under which a row's private notes go, if it can have any.
    secret: str = ""
    # The key under which a row's file goes, in base64, if it has one.
    file: str = ""

    @cached_property
    def fields(self) -> dict[str, "models.Field[Any, Any]"]:
        return {each.name: each for each in source_fields(self.model) if each.name not in ("campaign", *self.omitted)}

    @cached_property
    def links(self) -> dict[str, "Table"]:
        """The table that each foreign key points to."""
        related = {name: each.related_model for name, each in self.fields.items() if each.is_relation}
        return {name: BY_MODEL[label_of(model)] for name, model in related.items()}  # type: ignore[arg-type]


# Each comes after the tables that it points to.
TABLES = (
    Table("sessions", Session, secret="mc_notes"),
    Table(
        "images", Image, {"pins": shapes.Pins}, omitted=("uploader", "width", "height", "size", "removed"), file="file"
    ),
    Table(
        "characters",
        sheets.Character,
        {
            "stats": shapes.Stats,
            "values": dict[Key, Value],
            "blocks": dict[Key, Key],
            "known": dict[Key, shapes.Learned],
            "hx_volunteers": dict[Key, shapes.Words],
            "ticks": dict[LineKey, Small],
            "advanced": list[Key],
            "temporary": dict[Key, TemporaryRule],
            **dict.fromkeys(["highlights", "suspended_highlights", "careers"], shapes.Words),
        },
        omitted=("player",),
        secret="private_notes",
    ),
    Table("cast", sheets.CastMember, {"tags": shapes.Words, "values": dict[Key, Value]}, secret="mc_notes"),
    Table("factions", sheets.Faction, secret="mc_notes"),
    Table("hx", sheets.Hx),
    Table("debts", sheets.Debt),
    Table("gear", sheets.Gear, {"ranges": shapes.Words, "tags": shapes.Words, "fitted_tags": shapes.Words}),
    Table("counters", sheets.Counter),
    Table("data_points", sheets.DataPoint),
    Table("injuries", sheets.Injury),
    Table("debilities", sheets.Debility),
    Table("cargo", sheets.Cargo),
    Table("holds", sheets.Hold, {"terms": HoldRules, "only": shapes.Words}),
    Table("answers", sheets.Insight),
    Table("improvements", sheets.Improvement),
    Table("custom_moves", sheets.CustomMove, {"definition": Recipe}),
    Table("wordings", sheets.Rewording, {"definition": Words}),
    Table("playbooks", sheets.Playbook, {"stat_lines": list[list[Small]], "definition": Design}),
    Table("threats", sheets.Threat, {"moves": Moves}, secret="mc_notes"),
    Table("threat_members", sheets.ThreatMember),
    Table("threat_links", sheets.ThreatLink),
    Table("clocks", sheets.Clock, {"labels": shapes.Words}),
    Table("pages", NotePage, {"images": shapes.PageImages}, omitted=("readers",)),
    Table("orders", Order, {"ids": shapes.Ids}),
    Table("boundaries", Boundary),
    Table("markers", Marker),
    Table("battles", Battle, {"crowd": shapes.Crowd, "weapons": BySide, "aims": BySide}),
    Table(
        "combatants", Combatant, {**dict.fromkeys(["follows", "ranges", "conditions"], shapes.Words), "car": shapes.Car}
    ),
    Table(
        "rounds",
        Round,
        {
            **dict.fromkeys(["budgets", "harm_bonus", "armor_bonus", "roll_bonus"], Counts),
            "terrain": shapes.Words,
            "sums": list[shapes.Sum],
            "deciders": list[Literal["a", "b"]],
            "choices": BySide,
        },
    ),
    Table("spenders", Spender, {"tags": Counts, "revealed": list[shapes.SpendLine]}),
    Table("prompts", Prompt, {"options": list[Option], "fields": list[Input], "context": Context}),
    Table(
        "rolls",
        Roll,
        {
            "definition": Move,
            "context": Context,
            "dice": shapes.Dice,
            "modifiers": list[shapes.SourcedModifier],
            "shifts": list[Small],
            "gave": list[shapes.Given],
        },
    ),
    Table("sways", Help),
    Table(
        "log",
        Event,
        {"data": dict[str, Any], "changes": list[shapes.Told], "revision": shapes.Revision},
        # What only undo needs, who the people were, and what can be worked out again.
        omitted=(
            "id",
            "action",
            "member",
            "readers",
            "search_text",
            "builds_on",
            "relies_on",
            "amends",
            "final",
            "star_change",
        ),
    ),
)
BY_NAME = {table.name: table for table in TABLES}
BY_MODEL = {label_of(table.model): table for table in TABLES}
