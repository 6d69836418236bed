"""Threats and clocks, which only the MC changes."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services import notes, showing
from campaigns.services.action import Action, act
from characters.models import Clock, Threat
from characters.rules.harm import FULL_CLOCK
from common.errors import Invalid
from common.words import counted, displayed, ending, listed


def create_threat(*, actor: Member, mc_notes: str = "", **fields: Any) -> Threat:
    with act(actor) as action:
        require_mc(action.actor)
        action.game.require("threats")
        _check_kind(action, fields["kind"])
        threat = action.add(Threat(**fields))
        notes.store_secret(action, threat, mc_notes)
        showing.log(action, threat, "threat", f"{threat} ({threat.kind}) is a new threat.")
    return threat


def edit_threat(
    *,
    actor: Member,
    threat: Threat,
    shown: bool | None = None,
    mc_notes: str | None = None,
    previous: Mapping[str, str] | None = None,
    **fields: str,
) -> Threat:
    with act(actor) as action:
        require_mc(action.actor)
        threat = action.fresh(threat)
        # It may keep a kind that an earlier version of the game had.
        if fields.get("kind", threat.kind) != threat.kind:
            _check_kind(action, fields["kind"])
        with showing.editing(action, threat, shown, kind="threat"):
            showing.set_fields(action, threat, fields, previous or {})
        notes.edit_mc_notes(action, threat, mc_notes, previous or {})
    return threat


def remove_threat(*, actor: Member, threat: Threat) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        threat = action.fresh(threat)
        for clock in action.all(Clock.objects.filter(threat=threat)):
            _remove_clock(action, clock)
        action.remove(threat)
        showing.log(action, threat, "threat", f"{threat} is a threat no more.")


def create_clock(*, actor: Member, threat: str = "", labels: Sequence[str] = (), **fields: Any) -> Clock:
    with act(actor) as action:
        require_mc(action.actor)
        behind = action.get(Threat, threat, field="threat") if threat else None
        clock = Clock(campaign=action.campaign, threat=behind, labels=_trimmed(labels), **fields)
        _check_fit(clock, clock.segments, clock.filled, clock.labels)
        action.add(clock)
        showing.log(action, clock, "clock", f"A new clock, “{clock}”, stands at {clock.time}{ending(clock.label)}")
    return clock


def edit_clock(*, actor: Member, clock: Clock, shown: bool | None = None, **fields: Any) -> Clock:
    with act(actor) as action:
        require_mc(action.actor)
        clock = action.fresh(clock)
        segments = fields.pop("segments", clock.segments)
        filled = fields.pop("filled", min(clock.filled, segments))
        labels = _trimmed(fields.pop("labels", clock.labels))
        _check_fit(clock, segments, filled, labels)
        with showing.editing(action, clock, shown, kind="clock"):
            # No undo may leave it with fewer segments than it has filled or labelled.
            for name in ("segments", "filled", "labels") if segments != clock.segments else ("segments",):
                action.rely_on(clock, name)
            showing.set_fields(action, clock, fields, {})
            said = (displayed([label for label in each if label]) for each in (clock.labels, labels))
            action.set(clock, "labels", labels, Shown("Labels", *said))
            # In this order, so that it is never fuller than it is large.
            showing.set_fields(action, clock, {"segments": max(segments, clock.segments)}, {})
            _turn(action, clock, filled)
            showing.set_fields(action, clock, {"segments": segments}, {})
    return clock


def remove_clock(*, actor: Member, clock: Clock) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        _remove_clock(action, action.fresh(clock))


def _turn(action: Action, clock: Clock, filled: int) -> None:
    if filled != clock.filled:
        verb = "advances" if filled > clock.filled else "goes back"
        action.set(clock, "filled", filled, Shown("Clock", clock.time, clock.time_at(filled)))
        showing.log(action, clock, "clock", f"The clock “{clock}” {verb} to {clock.time}{ending(clock.label)}")


def _remove_clock(action: Action, clock: Clock) -> None:
    action.remove(clock)
    showing.log(action, clock, "clock", f"The clock “{clock}” is put away.")


def _check_kind(action: Action, kind: str) -> None:
    if kind not in action.game.threat_kinds:
        raise Invalid("kind", f"Choose {listed(action.game.threat_kinds, 'or')}.")


def _check_fit(clock: Clock, segments: int, filled: int, labels: Sequence[str]) -> None:
    if clock.is_countdown and segments != FULL_CLOCK:
        raise Invalid("segments", f"A countdown has {FULL_CLOCK} segments.")
    for field, needed in (("filled", filled), ("labels", len(labels))):
        if needed > segments:
            raise Invalid(field, f"The clock has only {counted(segments, 'segment')}.")


def _trimmed(labels: Sequence[str]) -> list[str]:
    return list(labels[: max((place for place, label in enumerate(labels, 1) if label), default=0)])
