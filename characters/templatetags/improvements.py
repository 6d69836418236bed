from django import template

from characters.models import Character
from characters.selectors.improvements import lines_on
from characters.selectors.rulebook import Rulebook
from games.format.move import Move

register = template.Library()

register.filter("improvement_lines", lines_on)


@register.filter
def advanceable_moves(character: Character) -> list[Move]:
    moves = Rulebook.read(character.campaign, character).with_hidden
    return [move for move in moves if move.advanced or move.key in character.advanced]
