"""A battle round by round."""

from collections import defaultdict
from typing import NamedTuple

from battles.models import Round, Spender
from battles.selectors.battlefield import described
from battles.selectors.battles import BattleView
from campaigns.models import Event, Member
from campaigns.selectors import log


class RoundSummary(NamedTuple):
    round: Round
    # Those that have been revealed, each in words.
    spends: list[tuple[Spender, str]]
    winner: str
    free_point: str


class RoundHistory(NamedTuple):
    number: int
    # None until the round is opened.
    summary: RoundSummary | None
    entries: list[Event]


def summary(view: BattleView, round: Round) -> RoundSummary:
    battlefield, seen = view.battlefield, view.round_view(round)
    revealed = (each.spender for each in seen.spenders if each.spender.revealed is not None)
    return RoundSummary(
        round,
        [(spender, described(battlefield, spender)) for spender in revealed],
        battlefield.side_name(round.winner) if round.winner else "",
        battlefield.free_point_text(seen.free_point),
    )


def history(viewer: Member, view: BattleView) -> list[RoundHistory]:
    """It is read from the log, so that it has all that happened, and none of what was undone."""
    battle = view.battle
    entries = log.visible(viewer).filter(seq__gte=battle.seq, about__contains=battle.pk, undone_by="")
    by_round: dict[int, list[Event]] = defaultdict(list)
    number = 1
    for entry in entries.exclude(kind__in=("seal", "undo")):
        if entry.kind == "battle":
            number = entry.data.get("round", number)
        by_round[number].append(entry)
    summaries = {round.number: summary(view, round) for round in view.rounds}
    return [RoundHistory(number, summaries.get(number), found) for number, found in by_round.items()]
