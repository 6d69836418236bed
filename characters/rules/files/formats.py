"""Telling which format a file is in, and reading it."""

from collections.abc import Collection

from characters.rules.files import native, roll20, shape
from characters.rules.files.draft import Draft
from characters.rules.files.fitting import Destination, Reading, fit
from characters.rules.files.foundry import actor, npc
from common.decoding import decode, parse, refusal
from common.loose import Fields, bare
from games.format.game import Game


def read_file(
    content: bytes, destination: Destination, moves: Collection[int] | None = None, *, match: bool = False
) -> Reading | npc.NpcReading:
    text, encoding = decode(content)
    document = parse(text)
    if isinstance(document, list):
        raise refusal("That file holds a list. Export one character by itself.")
    if actor.is_actor(Fields(document)) and actor.is_npc(Fields(document)):
        if not destination.game.cast_fields:
            raise refusal("That is a Foundry NPC or threat. Only a player’s character can be imported.")
        return npc.read(Fields(document), destination.game, encoding)
    return fit(_draft(Fields(document), destination.game), destination, moves, encoding, match=match)


def _draft(root: Fields, game: Game) -> Draft:
    declared = bare(root.take("format"))
    if declared == bare(shape.FORMAT):
        return native.read(root, game)
    if declared == bare("tenplus-campaign"):
        raise refusal("That is the export of a whole campaign. Export one character from their sheet instead.")
    if roll20.is_export(root):
        return roll20.read(root, game)
    if actor.is_actor(root):
        return actor.read(root, game)
    raise refusal("That file is JSON, but not a character from Foundry VTT, Roll20 or Tenplus.")
