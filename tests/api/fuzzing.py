"""Requests generated from the schema, and steered towards what really exists so that they get past the 404s."""

from collections import defaultdict
from contextlib import contextmanager

import schemathesis
from django.apps import apps
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from hypothesis import strategies as st

from campaigns.models import Campaign, CampaignRow, Member, Prompt, Spectator
from editor.models import GameDraft
from games.builtin import all_games
from tenplus.demo import seats
from tests.api.routes import API

# The fields that take each model's id.
_ID_FIELDS = {
    "CastMember": "npc vehicle target",
    "Character": "character by other owner target",
    "CustomMove": "move",
    "DataPoint": "data_point",
    "Faction": "faction",
    "Gear": "weapon",
    "Image": "image portrait",
    "Member": "member",
    "Roll": "target_roll",
    "Session": "session",
    "Threat": "threat",
}


@contextmanager
def served_schema():
    """Like Django's test client, this keeps a request from closing the connection that holds the test's data."""
    both = (signals.request_started, signals.request_finished)
    for signal in both:
        signal.disconnect(close_old_connections)
    try:
        yield schemathesis.openapi.from_wsgi("/api/v1/schema/?format=json", WSGIHandler())
    finally:
        for signal in both:
            signal.connect(close_old_connections)


class World:
    """The things of the route table and the demo's two played-in campaigns, with the same people in them all."""

    def __init__(self, table, things):
        seats.play()
        for person in (table.mc, *table.players):
            Member.objects.filter(user__username=person.name.lower()).update(user=person.user)
        self.things = things
        self.people = [table.mc, table.mc, table.players[0]]
        self.ids = {Campaign: list(Campaign.objects.values_list("pk", flat=True))}
        self.campaign_of = {pk: pk for pk in self.ids[Campaign]}
        self.words = {campaign.pk: _words_of(campaign.game_key) for campaign in Campaign.objects.all()}
        for model in (model for model in apps.get_models() if issubclass(model, CampaignRow)):
            self._learn(model)
        self._learn(Spectator)
        # A draft is in no campaign, so it borrows one's words.
        self.ids[GameDraft], self.campaign_of[things["draft"]] = [things["draft"]], things["aw"]

    def _learn(self, model):
        for row in model.objects.order_by("pk"):
            if isinstance(row, Prompt) and row.state != "open":
                continue
            self.ids.setdefault(model, []).append(row.pk)
            self.campaign_of[row.pk] = row.campaign_id
            words = self.words[row.campaign_id]
            for field in _ID_FIELDS.get(model.__name__, "").split():
                words[field].append(row.pk)
            if hasattr(row, "key"):
                for field in ("key", "combatant", "car", "rides_with", "cautious"):
                    words[field].append(row.key)
            if isinstance(row, Prompt):
                words["choices"] += [option.key for option in row.offered]

    @st.composite
    def requests(draw, self, operation, mode):  # noqa: N805 (Hypothesis puts `draw` first)
        """A case, and who sends it."""
        case = draw(operation.as_strategy(generation_mode=mode))
        route = next(each for each in API if (each.method, each.template) == (case.method.upper(), operation.path))
        _, path, body = route.filled(self.things)
        segments = zip(operation.path.removeprefix("/api/v1/").split("/"), path.split("/"), strict=True)
        real = {name.strip("{}"): value for name, value in segments if name.startswith("{")}
        if "id" in real and draw(st.booleans()):
            real["id"] = draw(st.sampled_from(next(ids for ids in self.ids.values() if real["id"] in ids)))
        words = self.words[self.campaign_of[real.get("id", self.things["aw"])]]
        for name, value in real.items():
            if name == "id" or draw(st.booleans()):
                case.path_parameters[name] = value
            elif name == "seq":
                case.path_parameters[name] = draw(st.integers(1, 120))
            else:
                case.path_parameters[name] = _steered(draw, case.path_parameters[name], words, name)
        if case.headers and not all(str(value).isprintable() for value in case.headers.values()):
            # It would be refused before its body was looked at. test_odd_requests.py tries headers.
            case.headers = {}
        case.query = _steered(draw, case.query, words)
        if isinstance(case.body, dict) and case.media_type == "application/json":
            case.body = _steered(draw, case.body, words)
            if body and draw(st.booleans()):
                # One generated field among good ones goes deeper than many.
                changed = draw(st.permutations(sorted(case.body)))[:1]
                case.body = body | {name: case.body[name] for name in changed}
        return case, draw(st.sampled_from(self.people))


def _words_of(game_key):
    game = all_games()[game_key]
    words = defaultdict(list)
    for fields, values in {
        "move swap_move key": [move.key for move in game.moves],
        "stat swap_stat highlights": game.stat_keys,
        "kind": [*(fight.key for fight in game.fights), *game.threat_kinds, "roll"],
        "option": [option.key for fight in game.fights for phase in fight.phases for option in phase.options],
        "choice": [option.key for move in game.moves for option in move.hold.options],
        "terrain": game.terrain,
    }.items():
        for field in fields.split():
            words[field] += values
    return words


def _steered(draw, value, words, field=""):
    """Most texts in fields that name something become the name of something real."""
    if isinstance(value, dict):
        return {name: _steered(draw, inner, words, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_steered(draw, inner, words, field) for inner in value]
    if isinstance(value, str) and words.get(field):
        return draw(st.sampled_from([*words[field], value]))
    return value
