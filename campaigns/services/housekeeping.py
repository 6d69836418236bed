"""Clearing away what has served its time, and catching up after an upgrade. The server does it every few minutes."""

from datetime import timedelta

from django.contrib.sessions.models import Session as BrowserSession
from django.utils import timezone

from campaigns.markdown import as_html
from campaigns.models import AttemptCount, MarkdownRow, Receipt, SeatLink, Submission
from campaigns.models.base import id_at
from campaigns.services import submissions, transit
from campaigns.services.action import writing

RECEIPTS_LAST = timedelta(days=30)


def tidy() -> None:
    now = timezone.now()
    # Ids sort by time, and have an index.
    old = Receipt.objects.filter(pk__lt=id_at(int((now - RECEIPTS_LAST).timestamp() * 1_000_000)))
    while ids := list(old.values_list("pk", flat=True)[: transit.BATCH_SIZE]):
        with writing():
            Receipt.objects.filter(pk__in=ids).delete()
    with writing():
        AttemptCount.objects.filter(until__lt=now).delete()
        SeatLink.objects.filter(expires_at__lt=now).delete()
        Submission.objects.filter(at__lt=now - submissions.REPEATS_WITHIN).delete()
        BrowserSession.objects.filter(expire_date__lt=now).delete()
    transit.erase_abandoned()
    for model in MarkdownRow.__subclasses__():
        _store_missing_html(model)


def _store_missing_html(model: type[MarkdownRow]) -> None:
    """Each is rendered with no lock held. One that is edited meanwhile has its HTML already, and is left alone."""
    name = model.markdown_field
    missing = model._default_manager.filter(html="").exclude(**{name: ""})
    for pk, text in missing.values_list("pk", name)[: transit.BATCH_SIZE]:
        markup = as_html(text)
        with writing():
            missing.filter(pk=pk, **{name: text}).update(html=markup)
