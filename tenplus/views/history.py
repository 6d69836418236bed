"""The whole log, to filter, search and link to."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.api.log import EventsQuery
from campaigns.errors import Refusal
from campaigns.models import Campaign, Member
from campaigns.rules.game import Feature, Game
from campaigns.rules.move import Tier
from campaigns.selectors import campaigns, log
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page, seq_parameter
from characters.selectors import rulebook
from tenplus.views.waiting import show_page

PAGE_SIZE = 100
# A link to an entry shows this many before it.
_LEAD_IN = 10
# The kinds of entry that are worth filtering by, and what a game needs in order to have any.
_KINDS: list[tuple[str, str, Feature | None]] = [
    ("roll", "Rolls and moves", None),
    ("revision", "Revised rolls", None),
    ("answer", "Choices and answers", None),
    ("note", "Notes", None),
    ("harm", "Harm", "harm-clock"),
    ("heal", "Healing", "harm-clock"),
    ("hold", "Hold spent", None),
    ("hx", "Hx", "hx"),
    ("experience", "Experience", None),
    ("debt", "Debt", None),
    ("battle", "Battles", "battles"),
    ("reveal", "Revealed spends", "battles"),
    ("clock", "Clocks", None),
    ("cast", "The cast", None),
    ("edit", "Edits by hand", None),
    ("undo", "Undoing", None),
]


@page(any_campaign)
def history(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    query = EventsQuery(data=request.GET.dict())
    if not query.is_valid():
        raise Refusal(f"The log can’t be filtered by that {next(iter(query.errors))}.")
    filters = dict(query.validated_data)
    after = filters.pop("after", 0)
    found = log.stretch(log.search(viewer, **filters), PAGE_SIZE, after=after, before=seq_parameter(request, "before"))
    return show_page(
        request,
        viewer,
        "review/history.html",
        found=found,
        filters=filters,
        is_filtered=any(filters.values()),
        sessions=campaigns.sessions(viewer),
        moves=rulebook.titles(campaign).items(),
        kinds=_kinds(campaign.game),
        tiers=[tier.value for tier in Tier if tier != Tier.BEYOND or any(m.has_beyond for m in campaign.game.moves)],
    )


@page(any_campaign)
def entry(request: HttpRequest, viewer: Member, campaign: Campaign, seq: int) -> HttpResponse:
    log.entry(viewer, seq)
    query = {"after": max(0, seq - _LEAD_IN - 1)}
    return redirect(reverse("history", args=[campaign.pk], query=query, fragment=f"entry-{seq}"))


def _kinds(game: Game) -> list[tuple[str, str]]:
    return [(kind, label) for kind, label, needs in _KINDS if needs is None or needs in game.features]
