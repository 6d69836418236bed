"""Edits to the parts of a draft."""

from typing import Any

from rest_framework.views import APIView

from campaigns.api.base import Call, operation
from editor.api import bodies
from editor.api.drafts import EditSerializer, apply
from editor.rules import fields, modules, moves, order, playbooks, stats, tiers
from editor.rules.edits import Edit


class DraftStats(APIView):
    @operation("Add a stat to a draft", takes=bodies.NewStatBody, gives=EditSerializer, status=201)
    def post(self, call: Call[Any], id: str) -> Edit:
        return apply(call, id, stats.add)


class OneDraftStat(APIView):
    @operation("Change a draft's stat", takes=bodies.StatBody, gives=EditSerializer)
    def patch(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, stats.change, key)

    @operation("Remove a draft's stat", gives=EditSerializer)
    def delete(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, stats.remove, key)


class DraftTiers(APIView):
    @operation("Add a tier to a draft", takes=bodies.NewTierBody, gives=EditSerializer, status=201)
    def post(self, call: Call[Any], id: str) -> Edit:
        return apply(call, id, tiers.add)

    @operation("Say where a draft's tiers start", takes=bodies.TierStartsBody, gives=EditSerializer)
    def patch(self, call: Call[Any], id: str) -> Edit:
        return apply(call, id, tiers.set_starts)


class OneDraftTier(APIView):
    @operation("Change a draft's tier", takes=bodies.TierBody, gives=EditSerializer)
    def patch(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, tiers.change, key)

    @operation("Remove a draft's tier", gives=EditSerializer)
    def delete(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, tiers.remove, key)


class DraftFields(APIView):
    @operation("Add a field to a draft", takes=bodies.NewFieldBody, gives=EditSerializer, status=201)
    def post(self, call: Call[Any], id: str) -> Edit:
        return apply(call, id, fields.add)


class OneDraftField(APIView):
    @operation("Change a draft's field", takes=bodies.FieldBody, gives=EditSerializer)
    def patch(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, fields.change, key)

    @operation("Remove a draft's field", gives=EditSerializer)
    def delete(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, fields.remove, key)


class DraftMoves(APIView):
    @operation("Add a move to a draft", takes=bodies.NewDraftMoveBody, gives=EditSerializer, status=201)
    def post(self, call: Call[Any], id: str) -> Edit:
        return apply(call, id, moves.add)


class OneDraftMove(APIView):
    @operation("Change a draft's move", takes=bodies.DraftMoveBody, gives=EditSerializer)
    def patch(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, moves.change, key)

    @operation("Remove a draft's move", gives=EditSerializer)
    def delete(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, moves.remove, key)


class DraftPlaybooks(APIView):
    @operation("Add a playbook to a draft", takes=bodies.NewDraftPlaybookBody, gives=EditSerializer, status=201)
    def post(self, call: Call[Any], id: str) -> Edit:
        return apply(call, id, playbooks.add)


class OneDraftPlaybook(APIView):
    @operation("Change a draft's playbook", takes=bodies.DraftPlaybookBody, gives=EditSerializer)
    def patch(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, playbooks.change, key)

    @operation("Remove a draft's playbook", gives=EditSerializer)
    def delete(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, playbooks.remove, key)


class OneDraftModule(APIView):
    @operation("Switch a draft's module on", gives=EditSerializer)
    def put(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, modules.switch_on, key)

    @operation("Switch a draft's module off", gives=EditSerializer)
    def delete(self, call: Call[Any], id: str, key: str) -> Edit:
        return apply(call, id, modules.switch_off, key)


class DraftOrder(APIView):
    @operation("Reorder one of a draft's lists", takes=bodies.OrderBody, gives=EditSerializer)
    def post(self, call: Call[Any], id: str) -> Edit:
        return apply(call, id, order.reorder)
