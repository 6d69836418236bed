"""Making and revoking spectators. The whole table reads of both in the log, so nobody is watched unawares."""

from typing import NamedTuple

from campaigns.models import Member, Spectator
from campaigns.selectors.access import require_mc, token_digest
from campaigns.services.accounts import TOKEN_PREFIX
from campaigns.services.action import act, notify_unlogged
from campaigns.services.campaigns import ADMINISTRATION
from common.errors import Code, Conflict, NotFound

MOST_SPECTATORS = 20


class Credentials(NamedTuple):
    link: str
    token: str

    @classmethod
    def of(cls, secret: str) -> "Credentials":
        """The token reads whole sheets and the link doesn't, so the link must not give the token away."""
        return cls(token_digest(f"link {secret}")[:32], TOKEN_PREFIX + secret)


def create(*, actor: Member, secret: str, name: str = "") -> Spectator:
    with act(actor, even_if_archived=True) as action:
        require_mc(action.actor)
        if Spectator.objects.filter(campaign=action.campaign).count() >= MOST_SPECTATORS:
            detail = f"A campaign has at most {MOST_SPECTATORS} spectator links. Revoke one first."
            raise Conflict(detail, code=Code.LIMIT_REACHED)
        credentials = Credentials.of(secret)
        spectator = Spectator.objects.create(
            campaign=action.campaign,
            name=name or "Spectator link",
            link_digest=token_digest(credentials.link),
            token_digest=token_digest(credentials.token),
        )
        action.log("campaign", f"{action.actor} makes a link for spectators.", final=ADMINISTRATION)
    return spectator


def revoke(*, actor: Member, spectator: Spectator) -> None:
    with act(actor, even_if_archived=True) as action:
        require_mc(action.actor)
        deleted, _ = Spectator.objects.filter(campaign=action.campaign, pk=spectator.pk).delete()
        if not deleted:
            raise NotFound
        action.log("campaign", f"{action.actor} revokes a link for spectators.", final=ADMINISTRATION)
        # This is what makes each open stream check that it is still authorised.
        notify_unlogged(action.campaign.pk)
