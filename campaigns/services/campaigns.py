"""Making a campaign, its settings and its invite."""

import secrets
from typing import Any

from campaigns.models import Campaign, Invite, Member, Role, User
from campaigns.rules.change import Shown
from campaigns.selectors.access import Caller, require_mc
from campaigns.selectors.campaigns import why_not_host
from campaigns.selectors.games import find_game
from campaigns.services.action import act, writing
from common.errors import Forbidden, Invalid, NotFound
from common.words import displayed

ADMINISTRATION = "Changes to the campaign and its members are made again, not undone."

# No characters that are easily misread across a room: 0 and O, 1 and I and L.
_CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_CODE_LENGTH = 8
_SETTING_LABELS = {
    "name": "Name",
    "typed_dice": "Typed dice",
    "lifestyle": "Lifestyle barter",
    "specials": "Specials",
    "blind_battles": "Blind-spend battles",
}


def create_campaign(*, user: User, name: str, game: str) -> Member:
    require_host(user)
    with writing():
        try:
            chosen = find_game(Caller(user), game)
        except NotFound:
            raise Invalid("game", f"You have no game “{game}”.") from None
        campaign = Campaign.objects.create(name=name, game_key=chosen.key, game_version=chosen.version)
        founder = seat_founder(campaign, user)
        with act(founder) as action:
            action.log("campaign", f"{founder} begins {name}.", final=ADMINISTRATION)
    return founder


def require_host(user: User) -> None:
    if reason := why_not_host(user):
        raise Forbidden(reason)


def seat_founder(campaign: Campaign, user: User) -> Member:
    """Give a new campaign its first MC and an invite."""
    Invite.objects.create(campaign=campaign, code=_new_code())
    return Member.objects.create(campaign=campaign, user=user, name=user.name, role=Role.MC, read_seq=campaign.seq)


def set_archived(*, actor: Member, archived: bool) -> None:
    with act(actor, even_if_archived=True) as action:
        require_mc(action.actor)
        action.set(action.campaign, "archived", archived)
        text = f"{action.actor} {'archives the campaign' if archived else 'brings the campaign back'}."
        action.log_if_changed("campaign", text, final=ADMINISTRATION)


def change_settings(*, actor: Member, **settings: Any) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        for name, value in settings.items():
            shown = Shown(_SETTING_LABELS[name], displayed(getattr(action.campaign, name)), displayed(value))
            action.set(action.campaign, name, value, shown)
        action.log_if_changed("campaign", f"{action.actor} changes the campaign’s settings.")


def replace_invite(*, actor: Member) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        Invite.objects.update_or_create(campaign=action.campaign, defaults={"code": _new_code()})
        action.log("campaign", f"{action.actor} makes a new invite.", secret=True, final=ADMINISTRATION)


def close_invite(*, actor: Member) -> None:
    with act(actor, even_if_archived=True) as action:
        require_mc(action.actor)
        closed, _ = Invite.objects.filter(campaign=action.campaign).delete()
        if closed:
            action.log("campaign", f"{action.actor} closes the invite.", secret=True, final=ADMINISTRATION)


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))
