"""An actor's moves and equipment."""

import re
from contextlib import suppress
from typing import Any

from characters.rules.files.foundry.documents import Texts, unwrapped
from common.decoding import parse
from common.errors import Invalid
from common.lengths import MOST_TAGS
from common.loose import Fields, as_label, as_list, as_number, as_text, bare
from common.words import folded
from games.format.game import Game
from games.format.tiers import Tone

# Ways to roll, which some versions also list among the stats.
ROLL_TYPES = {"ask": "any-stat", "prompt": "number", "formula": "number", "": "nothing"}

_TONES: dict[str, Tone] = {"success": "good", "partial": "mixed", "failure": "bad"}
_STAT_FORMULA = re.compile(r"2d6\+@(?:stats\.)?(\w+)(?:\.value)?([+-][0-9]{1,2})?", re.IGNORECASE)
_RANGES = ("intimate", "hand", "close", "far")
_RATING = re.compile(r"([0-9]{1,2})[-· ]?(harm|armor|armour)", re.IGNORECASE)

_COMMON_MOVE_TYPES = ("basic", "battle", "roadwar", "peripheral")
# The moves that Foundry's Apocalypse World module gives to everyone, as it names them.
_MODULE_MOVES = (
    *("Do something under fire", "Go aggro on someone", "Help or interfere with someone", "Lifestyle and gigs"),
    *("Open your brain to the world’s psychic maelstrom", "Read a person", "Read a sitch", "Session end"),
    *("Seduce or manipulate someone", "Sucker someone"),
    *("Exchange harm", "Keep an eye out", "Lay down fire", "Not certain whether you’re", "Seize by force"),
    *("Single combat", "Stand overwatch", "You’re the bait", "You’re the cat", "You’re the mouse"),
    *("Board a moving vehicle", "Deal with bad terrain", "Shoulder another vehicle", "V-harm"),
    *("Try to outdistance another vehicle", "Try to overtake another vehicle"),
    *("Augury", "Change highlighted stats", "Give 1-barter to someone", "Go into a holding’s bustling market"),
    *("Go to someone for insight", "Heal another player", "Inflict harm on another player", "Suffer harm"),
    "Make known that you want a thing",
)


def is_standard(name: Any, item: Fields, system: Fields, game: Game) -> bool:
    """Whether a move is one of the book's that everyone has. Tables file their own under the same headings."""
    move_type = bare(system.take("moveType"))
    # The Babele module translates names, and keeps the English one.
    english = item.inside("flags").inside("babele").take("originalName") or name
    common = [move for move in game.moves if move.group in ("basic", "extra")]
    if move_type in _COMMON_MOVE_TYPES:
        known = [*_MODULE_MOVES, *(each for move in common for each in (move.name, move.title))]
    else:
        known = [move.name for move in common if move.section and move_type not in ("class", "playbook")]
    return _letters(as_label(english)) in map(_letters, known)


def _letters(name: str) -> str:
    return re.sub(r"\W", "", folded(name))


def read_move(system: Fields, description: Any, texts: Texts, game: Game) -> dict[str, Any]:
    roll, results = _roll(system), system.inside("moveResults")
    lowest = {tier.tone: tier.key for tier in reversed(game.tiers) if tier.is_for_every_move}
    keys = {lowest[tone]: key for key, tone in _TONES.items() if tone in lowest}
    tiers = {tier: as_text(texts.plain(unwrapped(results.take(key)))) for tier, key in keys.items()}
    # Results that have no tier here, such as a critical success, stay with the move's text.
    others = {
        as_text(Fields(result).take("label")) or key: as_text(texts.plain(unwrapped(result)))
        for key, result in results.rest
    }
    if roll["rolls"] == "nothing":
        tiers, others = {}, tiers | others
    paragraphs = [as_text(description), as_text(texts.plain(system.take("choices")))]
    paragraphs += [f"{label}: {text}" for label, text in others.items() if text]
    return {
        **roll,
        "text": "\n\n".join(filter(None, paragraphs)),
        "results": {tier: {"text": text} for tier, text in tiers.items() if text},
        # A recipe has no place for this, so it is reported if the move is taken.
        "uses": system.take("uses"),
    }


def _roll(system: Fields) -> dict[str, Any]:
    """Foundry keeps a move's formula and modifier even while its way of rolling makes no use of them."""
    roll_type, modifier, formula = (system.take(key) for key in ("rollType", "rollMod", "rollFormula"))
    rolls = ROLL_TYPES.get(bare(as_text(roll_type)), "stat")
    if rolls == "nothing":
        return {"rolls": rolls}
    if bare(roll_type) != "formula":
        return {"rolls": rolls, "stat": roll_type if rolls == "stat" else "", "modifier": modifier}
    if plain := _STAT_FORMULA.fullmatch("".join(as_text(formula).split())):
        return {"rolls": "stat", "stat": plain[1], "modifier": int(plain[2] or 0) + (as_number(modifier) or 0)}
    return {"rolls": rolls, "modifier": modifier, "formula": formula}


def read_equipment(system: Fields) -> dict[str, Any]:
    gear: dict[str, Any] = {"ranges": [], "tags": [], "uses": system.take("uses"), "weight": system.take("weight")}
    for tag in _tags(system.take("tags")):
        rating = _RATING.fullmatch(tag)
        if rating and (rated := rating[2].lower().replace("armour", "armor")) not in gear:
            gear[rated] = rating[1]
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
    return [text for tag in values if (text := as_text(unwrapped(tag)))]
