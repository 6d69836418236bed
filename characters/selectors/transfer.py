"""A character as a file, and a file as it would land in a campaign."""

from collections.abc import Collection
from typing import Any

from django.forms import model_to_dict

from campaigns.models import Member
from characters.models import CastMember, Character, Hold
from characters.rules.files import shape
from characters.rules.files.fitting import Destination, Reading
from characters.rules.files.formats import read_file
from characters.rules.files.foundry.npc import NpcReading
from characters.selectors import sheets
from characters.selectors.debts import factions
from characters.selectors.rulebook import Rulebook
from games.format.move import Move

# The fields that a `Character` and a file's sheet hold in the same way.
PLAIN_FIELDS = frozenset(shape.Sheet.model_fields) & {field.name for field in Character._meta.fields}

_CAST_FIELDS = ("name", "kind", "description", "size", "weapon", "ap", "armor", "harm", "speed", "handling", "massive")


def reading(
    viewer: Member, content: bytes, moves: Collection[int] | None = None, *, match: bool = False
) -> Reading | NpcReading:
    book = Rulebook.read(viewer.campaign)
    destination = Destination(
        game=viewer.campaign.game,
        characters=[character.name for character in sheets.party(viewer)],
        factions=[faction.name for faction in factions(viewer)],
        moves=[move for move in book.all if move.group == "learned"],
        playbooks=[playbook.key for playbook in book.playbooks],
    )
    return read_file(content, destination, moves, match=match)


def character_file(viewer: Member, character_id: str) -> shape.CharacterFile:
    """All of the sheet that the viewer may see."""
    sheet = sheets.sheet(viewer, character_id)
    character = sheet.character
    # Their own version of a move goes with the custom ones, in its place.
    rewritten = {move.replaces for move in sheet.custom_moves}
    contents = {
        **model_to_dict(character, list(PLAIN_FIELDS)),
        # In the game's order, which PostgreSQL doesn't keep.
        "stats": {stat: character.stats[stat] for stat in viewer.campaign.game.stat_keys},
        "private_notes": sheet.private_notes,
        "hx": [{"name": other.name, "value": value} for other, value in sheet.hx if value],
        "debts": [
            {"name": faction.name, "value": value, "promised": promised}
            for faction, value, promised in sheet.debts
            if value
        ],
        "improvements": [improvement.text for improvement in sheet.improvements],
        "moves": [move.recipe for move in sheet.custom_moves],
        "known_moves": [_known(character, move) for move in sheet.repertoire.known if move.key not in rewritten],
        "holds": [_hold(viewer, hold) for hold in sheet.holds],
        # The blocks make their own gear and cast again.
        "gear": [gear for gear in sheet.gear if not gear.block],
        "counters": sheet.counters,
        "injuries": sheet.injuries,
        "debilities": sheet.debilities,
        "data_points": [point.subject for point in sheet.data_points],
        "owns": [_owned(member) for member in sheet.owned if not member.block],
        # A file can't say whose secret an answer is.
        "answers": [each for each in sheet.insights if not each.secret_of],
    }
    portable = shape.Sheet.model_validate(contents, from_attributes=True)
    return shape.CharacterFile(game=viewer.campaign.game.key, character=portable)


def _known(character: Character, move: Move) -> shape.KnownMove:
    key = move.key if character.campaign.game.move(move.key) else ""
    return shape.KnownMove(key=key, name=move.name, **character.known[move.key])


def _hold(viewer: Member, hold: Hold) -> shape.Hold:
    return shape.Hold(
        move=hold.move if viewer.campaign.game.move(hold.move) else "",
        move_name=hold.move_name,
        subject=hold.subject,
        amount=hold.amount,
        options=[option.label for option in hold.rules.options],
        for_mc=hold.for_mc,
        only=hold.only,
        secret=bool(hold.secret_of),
    )


def _owned(member: CastMember) -> dict[str, Any]:
    fields = {name: getattr(member, name) for name in _CAST_FIELDS}
    fields["breakages"] = [f"{row.severity} {row.note}".strip() for row in member.injury_rows.all()]
    fields["malfunctions"] = [row.note for row in member.debility_rows.all()]
    return {name: value for name, value in fields.items() if value}
