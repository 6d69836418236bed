"""An actor from Foundry VTT's Powered by the Apocalypse system, in any of its three layouts."""

import re
from contextlib import suppress
from typing import Any

from campaigns.errors import Invalid
from campaigns.rules.game import Game
from campaigns.rules.lengths import MOST_TAGS
from campaigns.rules.words import listed
from characters.rules.files.decoding import parse, refusal
from characters.rules.files.draft import Draft, check_game
from characters.rules.files.loose import Fields, as_flag, as_label, as_list, as_number, as_text, bare, is_blank
from characters.rules.files.markup import read_html

# The attributes and details that have a field on the sheet.
_PLACES = {
    "armor": "armor",
    "barter": "barter",
    "biography": "notes",
    "harm": "harm",
    "look": "look",
    "xp": "experience",
}
_COMMON_MOVE_TYPES = ("basic", "battle", "roadwar", "peripheral")
# Ways to roll, which some versions also list among the stats.
_ROLL_TYPES = {"ask": "any-stat", "prompt": "number", "formula": "number", "": "nothing"}
_RESULTS = {"success": "10+", "partial": "7-9", "failure": "6-"}
_RANGES = ("intimate", "hand", "close", "far")
_RATING = re.compile(r"([0-9]{1,2})[- ](harm|armor)", re.IGNORECASE)


def is_actor(root: Fields) -> bool:
    return ("system" in root or "data" in root) and ("type" in root or "items" in root)


def read(root: Fields, game: Game) -> Draft:
    if "npc" in (bare(root.take("type")), bare(root.take("baseType"))):
        raise refusal("That is a Foundry NPC or threat. Only a player’s character can be imported.")
    return _Actor(game).read(root)


class _Actor:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.sheet: dict[str, Any] = {"moves": [], "gear": []}
        self.draft = Draft("Foundry VTT", self.sheet)
        self.leftovers = self.draft.leftovers
        self.secrets: list[str] = []

    def read(self, root: Fields) -> Draft:
        system = _system(root)
        details = system.inside("details")
        self.sheet["name"] = root.take("name")
        self._stats(system.inside("stats"))
        self._playbook(_value(system.take("playbook"), "name"), details.take("playbook"))
        self._resources(system.inside("resources"))
        for key, attribute in [*_attributes(system), *details.rest]:
            self._attribute(key, attribute)
        for item in as_list(root.take("items")):
            self._item(Fields(item))
        self.leftovers.rest_of(system)
        if self.secrets:
            self.sheet["private_notes"] = "\n\n".join(self.secrets)
            self.leftovers.add("Secret blocks", "moved to the private notes")
        return self.draft

    def _stats(self, fields: Fields) -> None:
        fields.drop(*_ROLL_TYPES)
        check_game([key for key, _ in fields.rest], self.game)
        self.sheet["stats"] = {key: _value(stat) for key, stat in fields.rest}
        toggled = sorted(bare(key) for key, stat in fields.rest if as_flag(Fields(stat).take("toggle")))
        if "highlights" in self.game.features:
            self.sheet["highlights"] = toggled
        else:
            self.leftovers.unplaced("Marked stats", listed(toggled))

    def _playbook(self, name: Any, older_name: Any) -> None:
        if "playbooks" in self.game.features:
            self.sheet["playbook"] = name or older_name
        else:
            self.leftovers.unplaced("Class", name or older_name)

    def _resources(self, resources: Fields) -> None:
        self.sheet |= {key: _value(resources.take(key)) for key in ("forward", "ongoing")}
        if not is_blank(hold := _value(resources.take("hold"))):
            self.sheet["holds"] = [{"amount": hold}]
        for key, resource in resources.rest:
            self.leftovers.unplaced(key, _value(resource))

    def _attribute(self, key: str, attribute: Any) -> None:
        fields = Fields(attribute)
        value = self._plain(_value(attribute))
        place = _PLACES.get(bare(key))
        if place and is_blank(self.sheet.get(place)):
            self.sheet[place] = value
            value = None
        elif bare(key) in ("hx", "improvement") and not is_blank(value):
            self.leftovers.add(key.capitalize(), "free text in Foundry, so enter it by hand", value)
            value = None
        self.leftovers.unplaced(fields.take("label") or key, _ticked(fields.inside("options"), value))

    def _item(self, item: Fields) -> None:
        kind, name, system = bare(item.take("type")), item.take("name"), _system(item)
        description = self._plain(system.take("description"))
        if kind == "move":
            self.sheet["moves"].append({"name": as_text(name) or "Unnamed move", **self._move(system, description)})
            if bare(system.take("moveType")) in _COMMON_MOVE_TYPES:
                self.draft.common_moves.add(len(self.sheet["moves"]))
        elif kind == "equipment":
            self.sheet["gear"].append({"name": name, "note": description, **_equipment(system)})
        elif not is_blank(description):
            self.leftovers.unplaced(name or "Item", description)
        else:
            self.leftovers.unplaced("Item", name or dict(item.rest))

    def _move(self, system: Fields, description: Any) -> dict[str, Any]:
        roll_type, results = system.take("rollType"), system.inside("moveResults")
        rolls = _ROLL_TYPES.get(bare(as_text(roll_type)), "stat")
        texts = {tier: as_text(self._plain(_value(results.take(key)))) for key, tier in _RESULTS.items()}
        paragraphs = [as_text(description), as_text(self._plain(system.take("choices")))]
        if rolls == "nothing":
            # A move with no dice shows no tiers.
            paragraphs += [f"{tier}: {text}" for tier, text in texts.items() if text]
            texts = {}
        return {
            "text": "\n\n".join(filter(None, paragraphs)),
            "rolls": rolls,
            "stat": roll_type if rolls == "stat" else "",
            "results": {tier: {"text": text} for tier, text in texts.items() if text},
            # A recipe has none of these three, so they are reported if the move is taken.
            "modifier": system.take("rollMod"),
            "formula": system.take("rollFormula"),
            "uses": system.take("uses"),
        }

    def _plain(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        text, secret = read_html(value)
        self.secrets += [secret] if secret else []
        return text


def _system(document: Fields) -> Fields:
    return Fields(document.take("system") or document.take("data"))


def _value(holder: Any, key: str = "value") -> Any:
    """Foundry wraps most values in an object, though not in every version."""
    return Fields(holder).take(key) if isinstance(holder, dict) else holder


def _attributes(system: Fields) -> list[tuple[str, Any]]:
    """A migrated actor still has its older groups, whose values are stale."""
    current = system.inside("attributes")
    older = [*system.inside("attrTop").rest, *system.inside("attrLeft").rest]
    return [*current.rest, *((key, attribute) for key, attribute in older if key not in current)]


def _ticked(options: Fields, value: Any) -> Any:
    """What is chosen in a list of options, whose `value` is a position if only one can be."""
    if as_text(value) and as_text(value) in options:
        return _value(options.take(as_text(value)), "label")
    ticked = []
    for key, option in options.rest:
        fields = Fields(option)
        boxes = [fields.take("value"), *(_value(box) for _, box in fields.inside("values").rest)]
        if any(map(as_flag, boxes)):
            ticked.append(fields.take("userLabel") or fields.take("label") or f"option {key}")
    return [value, *ticked]


def _equipment(system: Fields) -> dict[str, Any]:
    gear: dict[str, Any] = {"ranges": [], "tags": [], "uses": system.take("uses")}
    for tag in _tags(system.take("tags")):
        if (rating := _RATING.fullmatch(tag)) and rating[2].lower() not in gear:
            gear[rating[2].lower()] = rating[1]
        else:
            gear["ranges" if all(bare(part) in _RANGES for part in tag.split("/")) else "tags"].append(tag)
    quantity = system.take("quantity")
    if as_number(quantity) is None:
        gear["quantity"] = quantity
    elif as_number(quantity) != 1:
        gear["tags"].append(f"×{as_label(as_number(quantity))}")
    return gear


def _tags(tags: Any) -> list[str]:
    """Tags are a list, a text with commas, or a text that holds the JSON of a list."""
    if isinstance(tags, str) and tags.lstrip().startswith("["):
        with suppress(Invalid):
            tags = parse(tags)
    values = as_list(tags.split(",", MOST_TAGS) if isinstance(tags, str) else tags)
    return [text for tag in values if (text := as_text(_value(tag)))]
