"""Tenplus's own character file."""

from characters.rules.files.draft import Draft, check_game, check_version
from characters.rules.files.shape import VERSION
from common.loose import Fields
from games.format.game import Game


def read(root: Fields, game: Game) -> Draft:
    check_version(root.take("version"), VERSION, "the Tenplus character format")
    draft = Draft("Tenplus", root.take("character"))
    check_game([stat for stat, _ in Fields(draft.sheet).inside("stats").rest], game)
    root.drop("game")
    draft.leftovers.rest_of(root)
    return draft
