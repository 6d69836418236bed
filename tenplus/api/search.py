from typing import Any

from rest_framework import serializers
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns.api.base import Call, Listing, ResponseBody, operation
from campaigns.api.fields import Line, Number, Query
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign
from common.excerpts import search_words
from tenplus.search.results import KINDS, MOST_RESULTS, search

QUERY_LENGTH = 200
# Each word is one more comparison with every entry of the log.
MOST_WORDS = 12


class SearchQuery(Query):
    q = Line(max_length=QUERY_LENGTH, help_text="Words that must all appear, whatever their case and accents.")
    kind = serializers.ChoiceField(list(KINDS), required=False, allow_blank=True)
    offset = Number(0, MOST_RESULTS - 1, help_text="How many results to pass over.")

    def validate_q(self, typed: str) -> str:
        if len(search_words(typed)) > MOST_WORDS:
            raise serializers.ValidationError(f"Search for at most {MOST_WORDS} words.")
        return typed

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        return {"words": search_words(given.pop("q", "")), **given}


class SearchResultSerializer(ResponseBody):
    kind = serializers.ChoiceField(list(KINDS))
    title = serializers.CharField()
    excerpt = serializers.CharField(help_text="Plain text, from around the first match.")
    matches = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="The start and the end of each match in `excerpt`, counted in code points.",
    )
    url = serializers.URLField(help_text="The page that shows it.")


class Search(APIView):
    @operation(
        "Search all that you may see of a campaign",
        find=any_campaign,
        takes=SearchQuery,
        gives=SearchResultSerializer,
        many=True,
    )
    def get(self, call: Call[Campaign]) -> Listing:
        results, offset = search(call.member, **call.input)
        absolute = call.request.build_absolute_uri
        rows = [
            {
                "kind": each.kind,
                "title": each.document.title,
                "excerpt": each.excerpt.text,
                "matches": each.excerpt.matches,
                "url": absolute(each.url),
            }
            for each in results
        ]
        return Listing(rows, replace_query_param(absolute(), "offset", offset) if offset else None)
