"""Tenplus's own character file."""

from campaigns.rules.game import Game
from characters.rules.files.draft import Draft, check_game, check_version
from characters.rules.files.loose import Fields
from characters.rules.files.shape import VERSION


def read(root: Fields, game: Game) -> Draft:
    check_version(root.take("version"), VERSION, "the Tenplus character format")
    draft = Draft("Tenplus", root.take("character"))
    check_game([stat for stat, _ in Fields(draft.sheet).inside("stats").rest], game)
    root.drop("game")
    draft.leftovers.rest_of(root)
    return draft
