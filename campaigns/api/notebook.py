from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Body, Flag, Name, Text, previous_texts
from campaigns.models import Campaign, NotePage
from campaigns.selectors.access import any_campaign
from campaigns.selectors.notebook import pages, seen_page
from campaigns.services import notebook


class PageSerializer(ResponseBody):
    id = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField(help_text="Markdown.")
    shown = serializers.BooleanField()


class NewPageBody(Body):
    ignored = frozenset({"id"})

    title = Name(required=True)
    text = Text()
    shown = Flag(help_text="Every member reads and edits a page that is shown. Only an MC can hide one.")


class EditPageBody(NewPageBody):
    title = Name(allow_blank=False)
    previous = previous_texts()


class Pages(APIView):
    @operation("List the pages of notes that you may see", find=any_campaign, gives=PageSerializer, many=True)
    def get(self, call: Call[Campaign]) -> list[NotePage]:
        return list(pages(call.member))

    @operation("Add a page of notes", find=any_campaign, takes=NewPageBody, gives=PageSerializer, status=201)
    def post(self, call: Call[Campaign]) -> NotePage:
        return notebook.add_page(actor=call.member, **call.input)


class OnePage(APIView):
    @operation("Read a page", find=seen_page, gives=PageSerializer)
    def get(self, call: Call[NotePage]) -> NotePage:
        return call.found

    @operation("Edit, show or hide a page", find=seen_page, takes=EditPageBody, gives=PageSerializer)
    def patch(self, call: Call[NotePage]) -> NotePage:
        return notebook.edit_page(actor=call.member, page=call.found, **call.input)

    @operation("Remove a page", find=seen_page)
    def delete(self, call: Call[NotePage]) -> None:
        notebook.remove_page(actor=call.member, page=call.found)
