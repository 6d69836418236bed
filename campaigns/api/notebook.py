from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Flag, Id, Name, Text, previous_texts, texts
from campaigns.models import Campaign, Member, NotePage
from campaigns.selectors.access import any_campaign
from campaigns.selectors.notebook import editable_page, pages, seen_page
from campaigns.selectors.order import in_order
from campaigns.services import notebook

_TO = "The ids of the members who may read a page that is not shown, besides the MCs."
_READ_ONLY = "A handout, which only the MCs may change."


class PageSerializer(ResponseBody):
    id = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField(help_text="Markdown.")
    shown = serializers.BooleanField()
    images = texts(help_text="The ids of its maps and handouts.")
    to = texts(source="reader_ids", help_text=_TO)
    read_only = serializers.BooleanField(help_text=_READ_ONLY)  # type: ignore[assignment]


class NewPageBody(Body):
    ignored = frozenset({"id", "images"})

    title = Name(required=True)
    text = Text()
    shown = Flag(help_text="Every member reads a page that is shown. Only an MC can hide one.")
    to = serializers.ListField(child=Id(), required=False, max_length=Member.most, help_text=_TO)
    read_only = Flag(help_text=_READ_ONLY)  # type: ignore[assignment]


class EditPageBody(NewPageBody):
    title = Name(allow_blank=False)
    previous = previous_texts()


class Pages(APIView):
    @operation("List the pages of notes that you may see", find=any_campaign, gives=PageSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[NotePage]:
        return in_order(call.member, "pages", pages(call.member))

    @operation("Add a page of notes", find=any_campaign, takes=NewPageBody, gives=PageSerializer, status=201)
    def post(self, call: Call[Campaign]) -> NotePage:
        return notebook.add_page(actor=call.member, **call.input)


class OnePage(APIView):
    @operation("Read a page", find=seen_page, gives=PageSerializer)
    def get(self, call: Call[NotePage]) -> NotePage:
        return call.found

    @operation("Edit, show or hide a page", find=editable_page, takes=EditPageBody, gives=PageSerializer)
    def patch(self, call: Call[NotePage]) -> NotePage:
        return notebook.edit_page(actor=call.member, page=call.found, **call.input)

    @operation("Remove a page", find=editable_page)
    def delete(self, call: Call[NotePage]) -> None:
        notebook.remove_page(actor=call.member, page=call.found)
