"""Campaigns on their way in or out. The work goes in batches, so that other tables never wait long to write."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.apps import apps
from django.db import IntegrityError, connection
from django.utils import timezone

from campaigns.models import Campaign, CampaignRow, Event, Invite, Member, Receipt, Spectator, Token, Transit, User
from campaigns.selectors.access import require_mc
from campaigns.services.action import act, notify, writing
from common.errors import Conflict, Invalid
from common.words import folded

BATCH_SIZE = 500
# Work that has made no progress for this long belonged to a server that stopped.
_ABANDONED = timedelta(minutes=5)


@contextmanager
def arriving(campaign: Campaign, importer: User) -> Iterator[None]:
    """Save a campaign that nobody can see yet, and erase it again unless the work within succeeds."""
    erase_abandoned()
    try:
        with writing():
            campaign.save(force_insert=True)
            Transit.objects.create(campaign=campaign, importer=importer)
    except IntegrityError as error:
        raise Conflict("Your last import is still running. Wait for it to finish.") from error
    try:
        yield
    except Exception:
        _erase(campaign.pk)
        raise


@contextmanager
def batch(campaign_id: str, percent: int = 0) -> Iterator[None]:
    with writing():
        yield
        Transit.objects.filter(campaign_id=campaign_id).update(percent=percent, touched_at=timezone.now())
    _step_aside()


def _step_aside() -> None:
    # Python's locks aren't fair, so whoever is waiting for SQLite's needs a gap.
    if connection.vendor == "sqlite":
        time.sleep(0.002)


def delete_campaign(*, actor: Member, name: str) -> None:
    with act(actor, even_if_archived=True) as action:
        require_mc(action.actor)
        campaign = action.campaign
        if folded(name) != folded(campaign.name):
            raise Invalid("name", f"Type “{campaign.name}” to delete it.")
        Member.objects.filter(campaign=campaign).update(removed=True)
        Invite.objects.filter(campaign=campaign).delete()
        Token.objects.filter(campaign=campaign).delete()
        Spectator.objects.filter(campaign=campaign).delete()
        Transit.objects.create(campaign=campaign)
        notify(campaign.pk)
    _erase(campaign.pk)


def erase_abandoned() -> None:
    for transit in Transit.objects.filter(touched_at__lt=timezone.now() - _ABANDONED):
        _erase(transit.campaign_id)


def _erase(campaign_id: str) -> None:
    # What points to other rows goes first, so that no one batch has much to cascade to.
    models = [model for model in apps.get_models() if issubclass(model, CampaignRow)][::-1]
    for model in sorted(models, key=lambda model: model is not Event):
        rows = model._default_manager.filter(campaign_id=campaign_id).order_by()
        while ids := list(rows.values_list("pk", flat=True)[:BATCH_SIZE]):
            with batch(campaign_id):
                model._default_manager.filter(pk__in=ids).delete()
    with writing():
        Receipt.objects.filter(campaign=campaign_id).delete()
        Campaign.objects.filter(pk=campaign_id).delete()
