from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.views.base import page, show_live
from tenplus.api.search import QUERY_LENGTH, SearchQuery
from tenplus.search import results

# Until one kind is asked for, the page has the first few of each.
FEW = 5


@page(any_campaign)
def search(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    query = SearchQuery(data=request.GET.dict())
    asked = query.validated_data if query.is_valid() else {}
    words, kind, offset = asked.get("words", []), asked.get("kind", ""), asked.get("offset", 0)
    if kind:
        found = {kind: results.search(viewer, words, kind=kind, offset=offset)}
    else:
        found = {key: results.search(viewer, words, kind=key, count=FEW) for key in results.KINDS}
    response = show_live(
        request,
        viewer,
        "search/page.html",
        typed=request.GET.get("q", ""),
        max_length=QUERY_LENGTH,
        errors=query.errors,
        words=words,
        log_query=" ".join(words),
        kind=kind,
        offset=offset,
        earlier_offset=max(0, offset - results.PAGE_SIZE),
        groups=[(key, results.KINDS[key].label, each) for key, each in found.items() if each.results],
    )
    response.status_code = 400 if query.errors else 200
    return response
