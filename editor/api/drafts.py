"""Drafts of games, from start to publication."""

from collections.abc import Callable
from typing import Any

from rest_framework import serializers
from rest_framework.views import APIView

from campaigns.api.base import Call, ResponseBody, operation
from campaigns.api.campaigns import unlimited_user
from campaigns.selectors.games import Listed, find_game, own_game
from common.errors import Invalid
from editor import selectors, services
from editor.api.bodies import DraftSettingsBody, NewDraftBody, PublishBody
from editor.models import GameDraft
from editor.rules import basics
from editor.rules.edits import Edit
from games import files
from games.format.game import Game


class DraftSerializer(ResponseBody):
    id = serializers.CharField()
    name = serializers.CharField()
    game = serializers.CharField(source="stored_id", allow_null=True, help_text="The game that it is a draft of.")
    last_edit = serializers.CharField(help_text="What undo would take back.")
    edited_at = serializers.DateTimeField()


class WholeDraftSerializer(DraftSerializer):
    document = serializers.SerializerMethodField(help_text="As a game file has it.")

    def get_document(self, draft: GameDraft) -> dict[str, Any]:
        return files.document_of(draft.game)


class EditSerializer(ResponseBody):
    says = serializers.CharField(help_text="What was done, and what came or went with it.")
    key = serializers.CharField(help_text="Of the part that was added, if one was.")


class PublishedSerializer(ResponseBody):
    key = serializers.CharField()
    version = serializers.IntegerField(source="number")


def apply(call: Call[Any], id: str, change: Callable[..., Edit], *keys: str) -> Edit:
    def with_input(game: Game) -> Edit:
        return change(game, *keys, **(call.input if call.takes else {}))

    return services.edit(user=unlimited_user(call.caller), id=id, change=with_input)


def _starting_point(call: Call[Any]) -> tuple[Game, Listed | None]:
    unlimited_user(call.caller)
    given = call.input
    if sum(bool(given.get(name)) for name in ("game", "copy", "stats")) > 1:
        raise Invalid("game", "Give only one of game, copy and stats.")
    if given.get("game"):
        listed = own_game(call.caller, given["game"])
        return listed.game, listed
    if given.get("copy"):
        return basics.copy(find_game(call.caller, given["copy"]).game, given.get("name", "")), None
    if not given.get("name"):
        raise Invalid("name", "This field is required.")
    return basics.blank(given["name"], given.get("stats", [])), None


class Drafts(APIView):
    @operation("List your drafts of games", gives=DraftSerializer, many=True)
    def get(self, call: Call[Any]) -> list[GameDraft]:
        return list(selectors.drafts_of(unlimited_user(call.caller)))

    @operation(
        "Start a draft: a blank game, a copy, or the next version of your own",
        takes=NewDraftBody,
        prepare=_starting_point,
        gives=DraftSerializer,
        status=201,
    )
    def post(self, call: Call[Any]) -> GameDraft:
        game, of = call.prepared
        return services.start(user=call.caller.user, game=game, of=of)


class OneDraft(APIView):
    @operation("Read a draft", gives=WholeDraftSerializer)
    def get(self, call: Call[Any], id: str) -> GameDraft:
        return selectors.own_draft(unlimited_user(call.caller), id)

    @operation("Change a draft's name, dice or experience", takes=DraftSettingsBody, gives=EditSerializer)
    def patch(self, call: Call[Any], id: str) -> Edit:
        return apply(call, id, basics.change)

    @operation("Discard a draft")
    def delete(self, call: Call[Any], id: str) -> None:
        services.discard(user=unlimited_user(call.caller), id=id)


class UndoDraft(APIView):
    @operation("Undo a draft's latest edit")
    def post(self, call: Call[Any], id: str) -> None:
        services.undo(user=unlimited_user(call.caller), id=id)


class PublishDraft(APIView):
    @operation("Publish a draft as its game's newest version", takes=PublishBody, gives=PublishedSerializer, status=201)
    def post(self, call: Call[Any], id: str) -> Listed:
        return services.publish(user=unlimited_user(call.caller), id=id, **call.input)
