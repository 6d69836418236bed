"""Character files, in and out."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse, QueryDict
from django.urls import path
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.fields import Flag, Number, texts
from campaigns.api.files import as_download
from campaigns.api.uploads import ImportQuery, PreviewedUploadView, UploadBody
from campaigns.models import Campaign
from campaigns.selectors.access import any_campaign, require_mc
from characters.api.fields import Several
from characters.api.serializers import KnownMoveSerializer
from characters.models import Character
from characters.rules.files.fitting import Reading
from characters.rules.files.foundry.npc import NpcReading
from characters.rules.files.leftovers import MOST_ROWS
from characters.rules.files.shape import FORMAT, VERSION
from characters.rules.files.summary import summarize, summarize_values
from characters.selectors import transfer as selectors
from characters.selectors.access import any_character
from characters.services import transfer

_TENPLUS_FILE = {
    "type": "object",
    "properties": {
        "format": {"type": "string", "enum": [FORMAT]},
        "version": {"type": "integer", "enum": [VERSION]},
        "game": {"type": "string"},
        "character": {"type": "object"},
    },
    "required": ["format", "version", "game", "character"],
}


@dataclass(frozen=True)
class Result:
    reading: Reading | NpcReading
    # The id of the new character, or of the new card in the cast. A preview has neither.
    pk: str | None = None
    npc: str | None = None


class ImportBody(UploadBody):
    moves = Several(
        Number(1, MOST_ROWS, required=True),
        ",",
        most=MOST_ROWS,
        help_text="The numbers of the moves to take, as the preview gives them. Empty takes none. "
        "Without it, all are taken but the book's own that everyone has.",
    )
    match = Flag(
        help_text="Take each move that has the name of one of the game's as that known move, and not as a custom "
        "one. It adds no stat bonus or anything else. It is true unless given in a game that was uploaded.",
        allow_null=True,
    )

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, QueryDict) and "moves" in data:  # a form repeats the field for each ticked box
            data = {**data.dict(), "moves": ",".join(map(str, data.getlist("moves")))}
        return super().to_internal_value(data)


class FoundSerializer(ResponseBody):
    label = serializers.CharField()  # type: ignore[assignment]
    text = serializers.CharField()


class OfferedMoveSerializer(ResponseBody):
    number = serializers.IntegerField()
    name = serializers.CharField(source="recipe.name")
    text = serializers.CharField(source="recipe.text")
    taken = serializers.BooleanField()
    match = KnownMoveSerializer(allow_null=True, help_text="The game's move of the same name.")
    notes = texts(source="leftovers", help_text="What is not carried over if it is taken.")


class FilePreviewSerializer(ResponseBody):
    format = serializers.CharField(source="source")
    name = serializers.CharField(source="sheet.name")
    stats = serializers.DictField(child=serializers.IntegerField(), source="sheet.stats")
    highlights = texts(source="sheet.highlights")
    found = serializers.SerializerMethodField(help_text="The rest of the sheet, in words.")
    moves = OfferedMoveSerializer(source="offers", many=True)
    notes = texts(source="leftovers", help_text="Those that hold whichever moves are taken.")

    @extend_schema_field(FoundSerializer(many=True))
    def get_found(self, reading: Reading) -> list[dict[str, str]]:
        return [line._asdict() for line in summarize(reading, self.context["viewer"].campaign.game)]


class NpcPreviewSerializer(ResponseBody):
    format = serializers.CharField(source="source")
    name = serializers.CharField()
    found = serializers.SerializerMethodField(help_text="Its fields, in words.")
    notes = texts()

    @extend_schema_field(FoundSerializer(many=True))
    def get_found(self, reading: NpcReading) -> list[dict[str, str]]:
        fields = self.context["viewer"].campaign.game.cast_fields
        return [line._asdict() for line in summarize_values(fields, reading.values)]


class CharacterImportSerializer(ResponseBody):
    character = serializers.CharField(source="pk", allow_null=True, help_text="Null in a dry run, and for an NPC.")
    npc = serializers.CharField(
        allow_null=True, help_text="The card that a Foundry NPC becomes, in a game with fields for the cast."
    )
    encoding = serializers.CharField(source="reading.encoding", help_text="UTF-8, UTF-16, UTF-32 or Windows-1252.")
    notes = texts(source="reading.notes", help_text="What was not carried over.")


class CharacterDryRunSerializer(CharacterImportSerializer):
    preview = serializers.SerializerMethodField()

    @extend_schema_field(PolymorphicProxySerializer("Preview", [FilePreviewSerializer, NpcPreviewSerializer], None))
    def get_preview(self, result: Result) -> Any:
        kind = NpcPreviewSerializer if isinstance(result.reading, NpcReading) else FilePreviewSerializer
        return kind(result.reading, context=self.context).data


class ImportCharacter(PreviewedUploadView):
    megabytes = 5
    file_schema = {"type": "object", "description": "The file itself, from Foundry VTT, Roll20 or Tenplus."}

    @operation(
        "Import a character from a Foundry VTT, Roll20 or Tenplus file",
        find=any_campaign,
        takes=ImportBody,
        query=ImportQuery,
        gives=CharacterImportSerializer,
        status=201,
        responses={200: CharacterDryRunSerializer, 201: CharacterImportSerializer},
    )
    def post(self, call: Call[Campaign]) -> Result:
        call.read(ImportQuery)  # a mistyped dry_run must not import
        reading = _read(call)
        if isinstance(reading, NpcReading):
            return Result(reading, npc=transfer.import_npc(actor=call.member, reading=reading).pk)
        return Result(reading, transfer.import_character(actor=call.member, reading=reading).pk)

    @operation("Preview an import", find=any_campaign, takes=ImportBody, gives=CharacterDryRunSerializer, receipt=None)
    def preview(self, call: Call[Campaign]) -> Result:
        return Result(_read(call))


class ExportCharacter(APIView):
    @operation("Download a character as a file", find=any_character, responses={200: _TENPLUS_FILE})
    def get(self, call: Call[Character]) -> HttpResponse:
        file = selectors.character_file(call.member, call.found.pk)
        response = HttpResponse(f"{file.model_dump_json(indent=2)}\n", "application/json")
        return as_download(response, call.found.name, "tenplus.json")


def _read(call: Call[Campaign]) -> Reading | NpcReading:
    match = call.input.get("match")
    if match is None:
        match = call.found.game_version_id is not None
    reading = selectors.reading(call.member, call.input["file"].read(), call.input.get("moves"), match=match)
    if isinstance(reading, NpcReading):
        require_mc(call.member)
    return reading


urlpatterns = [
    path("campaigns/<slug:id>/characters/import/", ImportCharacter.as_view(), name="import-character"),
    path("characters/<slug:id>/export/", ExportCharacter.as_view(), name="export-character"),
]
