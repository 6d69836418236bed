"""Pausing, and lines and veils. Whoever pauses or adds one is named nowhere."""

import secrets

from campaigns.models import Boundary, Member
from campaigns.models.base import id_at
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act, require_room
from common.words import folded


def pause(*, actor: Member) -> None:
    with act(actor) as action, action.apart(signed=False):
        action.set(action.campaign, "paused", True)
        action.log_if_changed("pause", "The game is paused.", final=f"The {action.game.master} resumes it.")


def resume(*, actor: Member) -> None:
    with act(actor, even_if_archived=True) as action:
        require_mc(action.actor)
        action.set(action.campaign, "paused", False)
        action.log_if_changed("resume", "The game goes on.", final="Anyone can pause it again.")


def add_boundary(*, actor: Member, kind: str, text: str) -> Boundary:
    with act(actor) as action, action.apart(signed=False):
        for boundary in action.all(Boundary.objects.filter(kind=kind)):
            if folded(boundary.text) == folded(text):
                return boundary
        require_room(Boundary, action.campaign)
        _log_change(action)
        # An ordinary id would say when it was added.
        return action.store(Boundary(id=id_at(secrets.randbelow(36**10)), kind=kind, text=text))


def remove_boundary(*, actor: Member, boundary: Boundary) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        action.fresh(boundary).delete()
        _log_change(action)


def _log_change(action: Action) -> None:
    # The log never quotes one, so that one which is removed is gone.
    action.log("boundary", "The lines and veils have changed.", final="The log keeps no copy of them.")
