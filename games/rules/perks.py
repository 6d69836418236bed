"""What perks make of a move."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from common.words import counted, sentences
from games.format.effects import Ask, Choice, Effect, Gain, Pick
from games.format.move import Move, Outcome
from games.format.standing import Perk
from games.rules.standing import Held, Situation, Standing

Holder = TypeVar("Holder", Outcome, Choice)


def offered_for(move: Move, standing: Standing) -> list[Held]:
    """Those that a roll of it could use."""
    return [each for each in standing.perks(move.key) if isinstance(each.rule, Perk) and _bears_on(each.rule, move)]


def as_played(move: Move, standing: Standing, situation: Situation) -> Move:
    """The move with the outcomes that they give it. A roll keeps this, so a revision plays it in the same way."""
    if not standing.perks(move.key):
        return move
    outcomes, options = dict(move.outcomes), move.options
    for name, perk in standing.perk("answer", situation):
        outcomes = {tier: _answered(each, name, perk.of) for tier, each in outcomes.items()}
    # Two of these don't add up.
    for name, perk in standing.perk("data-points", situation)[:1]:
        outcomes |= {tier: _giving(outcomes[tier], name, n) for tier, n in perk.amounts.items() if tier in outcomes}
    for name, _ in standing.perk("share", situation)[:1]:
        outcomes = {tier: _shared(each, name) for tier, each in outcomes.items()}
        options = tuple(_shared(each, name) for each in options)
    played = move.model_copy(update={"outcomes": outcomes, "options": options})
    return move if played == move else played


def _bears_on(perk: Perk, move: Move) -> bool:
    match perk.perk:
        case "one-die":
            return move.rolls != "nothing" and not move.adverse
        case "lend" | "no-debt":
            return False
    return True


def _answered(outcome: Outcome, name: str, prompts: Sequence[str]) -> Outcome:
    effects = tuple(
        each.model_copy(update={"of": "roller"}) if isinstance(each, Ask) and each.prompt in prompts else each
        for each in outcome.effects
    )
    if effects == outcome.effects:
        return outcome
    return Outcome(text=sentences(outcome.text, f"With {name}, the player chooses."), effects=effects)


def _giving(outcome: Outcome, name: str, amount: int) -> Outcome:
    others = (each for each in outcome.effects if each.do != "data-point")
    text = sentences(outcome.text, f"With {name}, it is worth {counted(amount, 'Data Point')}.")
    return Outcome(text=text, effects=(Gain(do="data-point", amount=amount), *others))


def _shared(holder: Holder, name: str) -> Holder:
    return holder.model_copy(update={"effects": tuple(_with_sharing(holder.effects, name))})


def _with_sharing(effects: Sequence[Effect], name: str) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        if isinstance(effect, Gain) and (effect.do, effect.who) == ("data-point", "roller"):
            text = f"{name}: who was there to learn about “{{subject}}” from {{roller}}?"
            yield Pick(prompt="share", several=True, text=text, then=(effect.model_copy(update={"who": "target"}),))
