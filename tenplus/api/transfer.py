import tempfile
from typing import Any

from django.conf import settings
from django.http import FileResponse
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.campaigns import CampaignSerializer, unlimited_user
from campaigns.api.files import as_download
from campaigns.api.uploads import UploadBody, UploadView
from campaigns.models import Campaign, Member, Transit
from campaigns.selectors.access import any_campaign
from campaigns.selectors.campaigns import imports_running
from campaigns.services.receipts import once_slowly
from common.concurrency import ConcurrencyLimit
from tenplus.transfer.loading import import_campaign
from tenplus.transfer.tables import FORMAT, MEGABYTES, TABLES, VERSION
from tenplus.transfer.writing import write_campaign

# Each takes one of the server's few threads for a while, and play needs the rest.
_at_once = ConcurrencyLimit("exports and imports", most=2, timeout=2, retry_after=10)

_DOCUMENT = {
    "type": "object",
    "description": "A campaign's export: its settings, and a list of rows for each kind of thing in it.",
    "properties": {
        "format": {"type": "string", "enum": [FORMAT]},
        "version": {"type": "integer", "minimum": 1, "maximum": VERSION},
        "campaign": {"type": "object"},
        "game": {"type": "object", "description": "Its game's file, unless that is built in."},
        **{table.name: {"type": "array", "items": {"type": "object"}} for table in TABLES},
    },
    "required": ["format", "version", "campaign"],
}


class ProgressSerializer(ResponseBody):
    name = serializers.CharField(source="campaign.name")
    percent = serializers.IntegerField()


class Export(APIView):
    @operation("Export the campaign, as you may see it", find=any_campaign, responses={200: _DOCUMENT})
    def get(self, call: Call[Campaign]) -> FileResponse:
        file = tempfile.TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 (the response closes it)
        with _at_once.place():
            write_campaign(call.member, file)
        file.seek(0)
        response = FileResponse(file, content_type="application/json")
        response.block_size = 2**18
        return as_download(response, call.found.name, "tenplus.json")


class Import(UploadView):
    megabytes = MEGABYTES
    file_schema = _DOCUMENT

    @operation("See how far your import has got", gives=ProgressSerializer, many=True)
    def get(self, call: Call[Any]) -> list[Transit]:
        return imports_running(unlimited_user(call.caller))

    @operation(
        "Import a campaign, and become its MC",
        takes=UploadBody,
        gives=CampaignSerializer,
        status=201,
        receipt=once_slowly,
    )
    def post(self, call: Call[Any]) -> Member:
        with _at_once.place():
            return import_campaign(user=unlimited_user(call.caller), file=call.input["file"])
