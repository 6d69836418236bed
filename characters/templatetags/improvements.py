from django import template

from characters.models import Character
from characters.selectors.improvements import lines_on
from characters.selectors.rulebook import Rulebook
from characters.selectors.sheets import Sheet
from games.format.move import Move
from games.rules.improvements import count_taken

register = template.Library()

register.filter("improvement_lines", lines_on)


@register.filter
def improvements_taken(sheet: Sheet) -> int:
    return count_taken(len(sheet.improvements), sheet.character.ticks)


@register.filter
def advanceable_moves(character: Character) -> list[Move]:
    moves = Rulebook.read(character.campaign, character).with_hidden
    return [move for move in moves if move.advanced or move.key in character.advanced]
