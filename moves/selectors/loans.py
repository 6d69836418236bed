"""The stats that other characters let this one roll."""

from collections import Counter
from typing import NamedTuple

from characters.models import Character, Status
from characters.selectors.rulebook import Rulebook
from common.words import signed
from games.format.standing import Perk
from games.rules.standing import Held
from moves.rules.modifiers import Modifier, modifier


class Loan(NamedTuple):
    stat: str
    # Its tick box, and what it puts in the place of the roller's own stat.
    held: Held
    modifier: Modifier


def loans_to(character: Character, book: Rulebook) -> list[Loan]:
    """The first loan from a move goes by that move's key, and any others are numbered: `fame`, `fame-2`."""
    rules = ((move, rule) for move in book.all for rule in move.rules)
    lending = [(move, rule) for move, rule in rules if isinstance(rule, Perk) and rule.perk == "lend"]
    if not lending:
        return []
    in_play = Character.objects.filter(campaign=character.campaign_id, status=Status.ACTIVE)
    offers = (
        (other, move, rule, stat)
        for other in in_play.exclude(pk=character.pk)
        for move, rule in lending
        if move.key in other.known
        for stat in rule.of
    )
    loans, seen = [], Counter[str]()
    for other, move, rule, stat in offers:
        seen[move.key] += 1
        key, value = move.key if seen[move.key] == 1 else f"{move.key}-{seen[move.key]}", other.stats[stat]
        name = book.game.stat_name(stat)
        box = rule.model_copy(update={"when": rule.when or "they agree", "does": f"{name} {signed(value)}"})
        lent = modifier("move", f"{other}’s {name} ({move.name})", value)
        loans.append(Loan(stat, Held(key, f"{other}’s {move.name}", box), lent))
    return loans
