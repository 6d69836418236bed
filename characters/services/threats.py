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
from characters.rules.threat_map import place_words
from characters.services import threat_ties
from common.errors import Invalid
from common.words import counted, displayed, ending, folded, listed
from games.desk import desk_of

# What only the MCs hear of, even about a threat that is shown.
_PREP = ("moves", "members", "new_members", "links")


def create_threat(*, actor: Member, mc_notes: str = "", moves: Sequence[str] = (), **fields: Any) -> Threat:
    """Without an impulse, it has that of its type."""
    with act(actor) as action:
        require_mc(action.actor)
        action.game.require("threats")
        _check_kind(action, fields["kind"])
        prep = {name: fields.pop(name) for name in _PREP if name in fields}
        threat = Threat(moves=list(dict.fromkeys(moves)), **fields)
        _check_place(threat.ring, threat.direction)
        types = desk_of(action.game).threats[threat.kind].types
        usual = (each.impulse for each in types if folded(each.name) == folded(threat.type))
        threat.impulse = threat.impulse or next(usual, "")
        action.add(threat)
        notes.store_secret(action, threat, mc_notes)
        showing.log(action, threat, "threat", f"{threat} ({threat.kind}) is a new threat.")
        _prepare(action, threat, **prep)
    return threat


def edit_threat(
    *,
    actor: Member,
    threat: Threat,
    shown: bool | None = None,
    mc_notes: str | None = None,
    previous: Mapping[str, str] | None = None,
    **fields: Any,
) -> Threat:
    with act(actor) as action:
        require_mc(action.actor)
        threat = action.fresh(threat)
        # It may keep a kind that an earlier version of the game had.
        if fields.get("kind", threat.kind) != threat.kind:
            _check_kind(action, fields["kind"])
        _prepare(action, threat, **{name: fields.pop(name) for name in _PREP if name in fields})
        with showing.editing(action, threat, shown, kind="threat"):
            _place(action, threat, fields.pop("ring", threat.ring), fields.pop("direction", threat.direction))
            in_play = fields.pop("in_play", threat.in_play)
            action.set(threat, "in_play", in_play, Shown("In play", displayed(threat.in_play), displayed(in_play)))
            showing.set_fields(action, threat, fields, previous or {})
        notes.edit_mc_notes(action, threat, mc_notes, previous or {})
    return threat


def _prepare(
    action: Action,
    threat: Threat,
    *,
    moves: Sequence[str] | None = None,
    members: Sequence[str] | None = None,
    new_members: Sequence[str] = (),
    links: Sequence[str] | None = None,
) -> None:
    if moves is not None:
        action.set(threat, "moves", list(dict.fromkeys(moves)), Shown("Moves changed"))
    if members is not None:
        threat_ties.set_members(action, threat, members)
    if new_members:
        threat_ties.add_by_name(action, threat, new_members)
    if links is not None:
        threat_ties.set_links(action, threat, links)
    action.log_edit(threat, secret=True)


def _place(action: Action, threat: Threat, ring: str, direction: str) -> None:
    _check_place(ring, direction)
    moved = Shown("Place", threat.place or "off the map", place_words(ring, direction) or "off the map")
    if ring != threat.ring:
        action.set(threat, "direction", direction)
        action.set(threat, "ring", ring, moved)
        # No undo may leave it in a ring with no direction.
        action.rely_on(threat, "direction")
    else:
        action.set(threat, "direction", direction, moved if ring else Shown("Direction", new=direction or "none"))


def _check_place(ring: str, direction: str) -> None:
    if ring and not direction:
        raise Invalid("direction", "A threat on the map needs a direction as well as a ring.")


def remove_threat(*, actor: Member, threat: Threat) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        threat = action.fresh(threat)
        for clock in action.all(Clock.objects.filter(threat=threat)):
            _remove_clock(action, clock)
        threat_ties.untie(action, threat)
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
