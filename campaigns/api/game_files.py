"""Game files, in and out."""

import json
from dataclasses import dataclass
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.urls import path
from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.campaigns import unlimited_user
from campaigns.api.fields import Name, texts
from campaigns.api.files import as_download
from campaigns.api.games import GameSerializer, VersionQuery, asked_for
from campaigns.api.uploads import File, ImportQuery, PreviewedUploadView, UploadBody, UploadView
from campaigns.selectors import games as selectors
from campaigns.selectors.games import Listed
from campaigns.services import games
from campaigns.services.campaigns import require_host
from common.errors import Invalid, Refusal
from common.lengths import MEGABYTE
from games import files, limits
from games.files import Reading
from games.loader import BadGame

_GAME_FILE = {"type": "object", "description": "A game file. Its JSON Schema is at /games/schema.json."}


@dataclass(frozen=True)
class Result:
    reading: Reading
    # The game's key, and the version's number. A preview has neither.
    pk: str | None = None
    number: int | None = None


class GameImportBody(UploadBody):
    file = File(required=False)
    text = serializers.CharField(required=False, allow_blank=True, help_text="What was pasted, in place of a file.")
    name = Name(help_text="What to call the game, if not what its file does.")


class GameImportSerializer(ResponseBody):
    key = serializers.CharField(source="pk", allow_null=True, help_text="Null in a dry run.")
    name = serializers.CharField(source="reading.game.name")
    version = serializers.IntegerField(source="number", allow_null=True)
    format = serializers.CharField(source="reading.source")
    encoding = serializers.CharField(source="reading.encoding", help_text="UTF-8, UTF-16, UTF-32 or Windows-1252.")
    notes = texts(source="reading.notes", help_text="What was left out, and why.")


class GameDryRunSerializer(GameImportSerializer):
    preview = GameSerializer(source="reading.game")


class VersionSerializer(ResponseBody):
    version = serializers.IntegerField(source="number")
    name = serializers.CharField()
    created_at = serializers.DateTimeField(source="version.created_at")


def refusal_of(error: BadGame, field: str = "file") -> Refusal:
    faults = str(error).splitlines()
    return Refusal(f"{field}: {' '.join(faults)}", errors={field: faults})


def read_upload(file: "UploadedFile[bytes] | None", text: str, name: str = "") -> Reading:
    if bool(file) == bool(text.strip()):
        raise Invalid("file", "Choose a file or paste its text, not both." if file else "Choose a file, or paste one.")
    content = b"".join(file.chunks()) if file else text.encode(errors="replace")
    try:
        return files.read(content, (file and file.name) or "", name)
    except BadGame as error:
        raise refusal_of(error, "file" if file else "text") from None


def _read(call: Call[Any], key: str = "") -> Reading:
    require_host(unlimited_user(call.caller))
    if key:
        selectors.own_game(call.caller, key)
    call.read(ImportQuery)  # a mistyped dry_run must not import
    return read_upload(call.input.get("file"), call.input.get("text", ""), call.input.get("name", ""))


class GameUploadView(UploadView):
    megabytes = limits.FILE_MEGABYTES
    file_schema = _GAME_FILE


class ImportGame(GameUploadView, PreviewedUploadView):
    @operation(
        "Import a game: a Tenplus file, a Foundry sheet configuration, or a zip of one with its items",
        takes=GameImportBody,
        query=ImportQuery,
        prepare=_read,
        gives=GameImportSerializer,
        status=201,
        responses={200: GameDryRunSerializer, 201: GameImportSerializer},
    )
    def post(self, call: Call[Any]) -> Result:
        made = games.create(user=call.caller.user, game=call.prepared.game)
        return Result(call.prepared, made.key, made.number)

    @operation("Preview an import", takes=GameImportBody, prepare=_read, gives=GameDryRunSerializer, receipt=None)
    def preview(self, call: Call[Any]) -> Result:
        return Result(call.prepared)


class Versions(GameUploadView):
    @operation("List a game's versions, newest first", gives=VersionSerializer, many=True)
    def get(self, call: Call[Any], key: str) -> list[Listed]:
        return selectors.versions_of(call.caller, selectors.find_game(call.caller, key).key)

    @operation(
        "Make a file the newest version of your game",
        takes=GameImportBody,
        prepare=_read,
        gives=GameImportSerializer,
        status=201,
    )
    def post(self, call: Call[Any], key: str) -> Result:
        return Result(call.prepared, key, games.revise(user=call.caller.user, key=key, game=call.prepared.game).number)


class ExportGame(APIView):
    @operation("Download a game as one file", takes=VersionQuery, responses={200: _GAME_FILE})
    def get(self, call: Call[Any], key: str) -> HttpResponse:
        game = asked_for(call, key).game
        text = json.dumps(files.document_of(game), ensure_ascii=False, indent=2)
        # It has to stay within what an import takes.
        if len(text.encode()) >= limits.TEXT_MEGABYTES * MEGABYTE:
            text = files.as_text(game)
        return as_download(HttpResponse(text, "application/json"), game.name, "tenplus-game.json")


urlpatterns = [
    path("games/import/", ImportGame.as_view(), name="import-game"),
    path("games/<slug:key>/export/", ExportGame.as_view(), name="export-game"),
    path("games/<slug:key>/versions/", Versions.as_view(), name="game-versions"),
]
