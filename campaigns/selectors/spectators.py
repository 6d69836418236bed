"""Those who follow a campaign from outside, by a link or a token."""

from collections.abc import Mapping

from campaigns.models import Campaign, Member, Spectator
from campaigns.selectors.access import Caller, any_campaign, campaign_as_mc, onlooker, token_digest
from common.errors import NotFound

_with_campaigns = Spectator.objects.select_related("campaign")


def spectator_seat(campaign: Campaign, spectator_id: str) -> Member:
    """An onlooker who has the spectator's id, by which streams are counted and ended. It is never saved."""
    seat = onlooker(campaign)
    seat.id = seat.user_id = spectator_id
    seat.is_spectator = True
    return seat


def by_token(token: str) -> Spectator | None:
    return _with_campaigns.filter(token_digest=token_digest(token)).first()


def seat_by_link(secret: str) -> Member | None:
    spectator = _with_campaigns.filter(link_digest=token_digest(secret)).first()
    return spectator_seat(spectator.campaign, spectator.pk) if spectator else None


def cookie_name(campaign_id: str) -> str:
    return f"tenplus_watch_{campaign_id}"


def seat_by_cookie(cookies: Mapping[str, str], campaign_id: str) -> Member | None:
    """For a picture on a spectator's page. Onlookers share their drawings, so its address can't hold the link."""
    secret = cookies.get(cookie_name(campaign_id))
    seat = seat_by_link(secret) if secret else None
    return seat if seat and seat.campaign_id == campaign_id else None


def exists(spectator_id: str) -> bool:
    return Spectator.objects.filter(pk=spectator_id).exists()


def of_campaign(campaign: Campaign) -> list[Spectator]:
    return list(Spectator.objects.filter(campaign=campaign))


def watched_campaign(caller: Caller, campaign_id: str) -> tuple[Member, Campaign]:
    """`any_campaign`, for a route that a spectator's token may read too. Every other finder refuses one."""
    if caller.spectator is None:
        return any_campaign(caller, campaign_id)
    campaign = caller.spectator.campaign
    if campaign.pk != campaign_id:
        raise NotFound
    return spectator_seat(campaign, caller.spectator.pk), campaign


def spectator_as_mc(caller: Caller, spectator_id: str) -> tuple[Member, Spectator]:
    spectator = Spectator.objects.filter(pk=spectator_id).first()
    if spectator is None:
        raise NotFound
    return campaign_as_mc(caller, spectator.campaign_id)[0], spectator
