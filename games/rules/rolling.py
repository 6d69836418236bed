"""Which of a character's standing rules bear on a roll."""

from collections.abc import Iterable

from games.format.effects import Effect, Harm, Hold, with_nested
from games.format.move import Move
from games.format.standing import Bonus
from games.rules.perks import offered_for
from games.rules.standing import Held, Situation, Standing, conditional, in_force


def roll_bonuses(move: Move, standing: Standing, situation: Situation, *, on_answer: bool) -> list[Held]:
    """Those that are counted in its sum."""
    answers = standing.bearing_on("answer", situation) if on_answer and not move.adverse else []
    return in_force([*answers, *_on_the_dice(move, standing, situation)], situation.ticked)


def conditions_for(move: Move, standing: Standing, situation: Situation) -> list[Held]:
    """The tick boxes that its form offers."""
    effects = [effect for outcome in move.outcomes.values() for effect in outcome.effects]
    armed = standing.bearing_on("harm", situation) if move.weapon or move.own_weapon else []
    swaps = [held for held, _ in standing.swaps(situation)]
    on_dice = _on_the_dice(move, standing, situation)
    return conditional(
        [
            *swaps,
            *standing.as_gang(move.key),
            *on_dice,
            *armed,
            *offered_for(move, standing),
            *bearing_on_effects(effects, standing, situation),
        ]
    )


def bearing_on_effects(effects: Iterable[Effect], standing: Standing, situation: Situation) -> list[Held]:
    sums = {effect.do for effect in with_nested(effects) if isinstance(effect, Harm | Hold)}
    return [held for to in sorted(sums) for held in standing.bearing_on(to, situation)]


def _on_the_dice(move: Move, standing: Standing, situation: Situation) -> list[Held]:
    """A roll on which high is bad, or that has no tiers, takes only the rules that name it."""
    found = [] if move.rolls == "nothing" else standing.bearing_on("roll", situation)
    return [each for each in found if move.takes_help or (isinstance(each.rule, Bonus) and each.rule.moves)]
