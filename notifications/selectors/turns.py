"""What waits on people, for many seats at once. A table's own pages work the same out from what they have read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from django.db.models import F

from battles.models import Battle, Spender, Stage
from campaigns.models import Member, Prompt, PromptState
from characters.models import Character
from characters.models.character import Status
from moves.models import Proposal


def waiting_on(seats: Sequence[Member]) -> dict[str, list[str]]:
    """By seat, the ids of the prompts, spends, battles and proposals that it is holding up. It takes five queries."""
    campaigns = {seat.campaign_id for seat in seats if not seat.campaign.archived}
    players = dict(Character.objects.filter(campaign__in=campaigns).values_list("pk", "player"))
    # An MC who views as a player is not told of their proposals.
    private = campaigns - {seat.campaign_id for seat in seats if seat.viewed_by}
    # The MCs answer for whatever has no player.
    by_addressee = defaultdict(list)
    for thing, campaign, character in chain(_awaited(campaigns), _proposed(private)):
        by_addressee[players.get(character or "") or campaign].append(thing)
    return {seat.pk: by_addressee[seat.pk] + (by_addressee[seat.campaign_id] if seat.is_mc else []) for seat in seats}


def _awaited(campaigns: set[str]) -> Iterator[tuple[str, str, str | None]]:
    """Each thing's id, its campaign, and the character whom it asks, if any."""
    prompts = Prompt.objects.filter(campaign__in=campaigns, state=PromptState.OPEN)
    for prompt in prompts.only("campaign", "character", "secret_of"):
        yield prompt.pk, prompt.campaign_id, prompt.asked

    spenders = Spender.objects.filter(
        campaign__in=campaigns,
        stage__in=[Stage.DRIVING, Stage.SPENDING],
        battle__stage=F("stage"),
        battle__round=F("round"),
    )
    yield from spenders.exclude(state=Spender.State.SEALED).values_list("pk", "campaign", "character")

    unopened = Battle.objects.filter(campaign__in=campaigns, stage=Stage.SETUP)
    yield from ((battle, campaign, None) for battle, campaign in unopened.values_list("pk", "campaign"))


def _proposed(campaigns: set[str]) -> Iterator[tuple[str, str, str]]:
    proposals = Proposal.objects.filter(campaign__in=campaigns, campaign__specials=True, declined=False)
    possible = proposals.filter(character__status=Status.ACTIVE, partner__status=Status.ACTIVE)
    yield from possible.values_list("pk", "campaign", "partner")
