"""The form in which someone builds a blind spend."""

from typing import NamedTuple

from battles.models import Combatant, Spender, Stage, lines
from battles.rules import road
from battles.rules.exchange import OTHER
from battles.rules.spends import Line
from battles.selectors.battlefield import Battlefield, HarmSum
from battles.selectors.battles import SpenderView
from games.format.fight import SpendOption


class SpendRow(NamedTuple):
    """One stepper."""

    # Its place in the list that is sent, which stays the same when other rows come and go.
    number: int
    option: SpendOption
    label: str
    target: str
    free: int
    warning: str
    why_not: str
    line: Line | None


class SpendForm(NamedTuple):
    """A spend that the viewer has to make, or may still change."""

    spender: Spender
    rows: list[SpendRow]
    # Sums before any spend and before their floor at 0, for the form to add to.
    inflicts: HarmSum | None
    suffers: HarmSum | None


def spend_form(battlefield: Battlefield, seen: SpenderView) -> SpendForm:
    spender = seen.spender
    sums = battlefield.harm_sums() if spender.stage == Stage.SPENDING else []
    own = [each for each in sums if each.key == spender.key] or [each for each in sums if each.side == spender.side]
    theirs = [each for each in sums if each.side == OTHER.get(spender.side, "") and each not in own]
    worst = max(theirs, key=lambda each: each.sum.harm, default=None)
    return SpendForm(spender, _rows(battlefield, seen), worst, next(iter(own), None))


def _rows(battlefield: Battlefield, seen: SpenderView) -> list[SpendRow]:
    spender = seen.spender
    sealed = {(line.option, line.target): line for line in lines(seen.spend)}
    targets = set(battlefield.targets(spender))
    slots = [
        (option, target)
        for option in spender.phase.options
        for target in (battlefield.combatants if option.needs_target else [None])
    ]
    return [
        SpendRow(
            number=number,
            option=option,
            label=_label(option, spender, target),
            target=target.key if target else "",
            free=spender.tags.get(option.tag, 0),
            warning=_too_far(battlefield, spender, target),
            why_not=_why_not(battlefield, spender, option),
            line=sealed.get((option.key, target.key if target else "")),
        )
        for number, (option, target) in enumerate(slots)
        if target is None or target in targets
    ]


def _label(option: SpendOption, spender: Spender, target: Combatant | None) -> str:
    label = option.label_for(spender.side)
    if target is None:
        return label
    return f"{label} {target.profile.car['name'] if spender.stage == Stage.DRIVING else target}"


def _too_far(battlefield: Battlefield, spender: Spender, target: Combatant | None) -> str:
    driver = battlefield.find(spender.key)
    gap = battlefield.gap(driver, target) if driver and target else None
    return f"It is {gap} away, which is a long way to shoulder" if gap and gap > road.SHOULDER_REACH else ""


def _why_not(battlefield: Battlefield, spender: Spender, option: SpendOption) -> str:
    is_barred = option.does == "pull-ahead" and battlefield.is_spun_out(spender)
    return "Not this round: the car has spun out" if is_barred else ""
