import pytest
from django.test import Client

from campaigns.models import Campaign, Receipt, Token
from campaigns.services import accounts
from tests.support.table import everything_stored

pytestmark = pytest.mark.database

ROLL = {"move": "under-fire"}


@pytest.mark.parametrize(
    ("method", "body", "headers", "status", "code", "says"),
    [
        ("POST", {"move": "under-fire", "dice": [7, 1]}, {}, 400, "invalid", "dice: "),
        ("POST", {"move": "under-fire", "dice": [3]}, {}, 400, "invalid", "dice: "),
        ("POST", {"move": "under-fire", "modifier": 11}, {}, 400, "invalid", "modifier: "),
        ("POST", {"move": "fly"}, {}, 400, "invalid", "move: "),
        ("POST", {}, {}, 400, "invalid", "move: "),
        ("POST", '{"move": ', {}, 400, "malformed", "line 1 column 10"),
        ("POST", "[]", {}, 400, "malformed", "JSON object"),
        ("POST", '{"modifier": NaN}', {}, 400, "malformed", "not valid JSON"),
        ("POST", '{"note": "\\ud800"}', {}, 400, "malformed", "not valid JSON"),
        ("POST", b"\xff\xfe\xfd", {}, 400, "malformed", "not valid JSON"),
        ("POST", "[" * 100_000, {}, 400, "malformed", "nested too deeply"),
        ("POST", ROLL, {"token": "nonsense"}, 401, "unauthenticated", "revoked"),
        ("POST", ROLL, {"Transfer_Encoding": "chunked"}, 400, "malformed", "Content-Length"),
        ("PUT", ROLL, {}, 405, "method-not-allowed", "PUT"),
        ("POST", {"note": "x" * 3_000_000}, {}, 413, "too-large", "larger"),
        ("POST", "move=under-fire", {"Content_Type": "text/plain"}, 415, "unsupported-media-type", "text/plain"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_error_has_one_shape_names_its_cause_and_changes_nothing(
    ana, keeler, method, body, headers, status, code, says
):
    before = everything_stored()
    response = ana.request(method, f"{keeler.path}rolls/", body, **headers)
    error = response.json()
    assert (response.status_code, error["code"], list(error)) == (status, code, ["code", "detail", "errors"])
    assert says in error["detail"]
    assert everything_stored() == before


@pytest.mark.parametrize("path", ["nowhere/", "characters/%00/", "games/chess/", "./events/99999999999999999999/undo/"])
def test_what_is_not_there_is_a_404_in_json(ana, path):
    response = ana.request("POST" if "undo" in path else "GET", path)
    assert (response.status_code, response.json()["code"]) == (404, "not-found")


def test_a_write_answers_201_only_if_it_created_something(ana, keeler):
    assert ana.request("POST", f"{keeler.path}rolls/", ROLL).status_code == 201
    assert ana.request("POST", f"{keeler.path}harm/", {"amount": 1}).status_code == 200


class TestIdempotency:
    def roll(self, person, character, body=ROLL, **more):
        return person.request("POST", f"{character.path}rolls/", body, Idempotency_Key="k", **more)

    def test_the_same_key_returns_the_first_success_and_does_nothing_more(self, ana, keeler):
        first = self.roll(ana, keeler)
        before = everything_stored()
        second = self.roll(ana, keeler, '{ "move" : "under-fire" }')
        assert (second.status_code, second.json(), everything_stored()) == (201, first.json(), before)

    def test_another_body_or_route_is_a_conflict(self, ana, keeler):
        self.roll(ana, keeler)
        assert self.roll(ana, keeler, {"move": "attack"}).json()["code"] == "key-reused"
        assert ana.request("POST", "./notes/", {"text": "Hi"}, Idempotency_Key="k").status_code == 409

    def test_keys_are_each_users_own_and_a_refusal_uses_none_up(self, mc, ana, keeler):
        assert self.roll(ana, keeler, {"move": "fly"}).status_code == 400
        assert self.roll(ana, keeler).json()["id"] != self.roll(mc, keeler).json()["id"]
        assert Receipt.objects.count() == 2

    def test_access_is_checked_first(self, mc, ana, ben, keeler):
        self.roll(ana, keeler)
        mc.post(f"{keeler.path}hand-over/", member=ben.member)
        assert self.roll(ana, keeler).status_code == 403
        mc.delete(f"members/{ana.member}/")
        assert self.roll(ana, keeler).status_code == 404


def test_a_characters_etag_holds_until_what_the_caller_sees_changes(ben, keeler):
    etag = ben.request("GET", keeler.path)["ETag"]
    keeler.set(private_notes="Not for Ben")
    assert ben.request("GET", keeler.path, If_None_Match=etag).status_code == 304
    keeler.do("gear", name="Rope")
    assert ben.request("GET", keeler.path, If_None_Match=etag).status_code == 200


class TestTokens:
    def test_only_a_hash_is_stored(self, ana):
        assert ana.token not in str(everything_stored())

    def test_one_limited_to_a_campaign_reaches_nothing_else(self, ana, gm, ysolde):
        ana.post("campaigns/join/", code=gm.get("./")["invite_code"])
        ana.token = accounts.create_token(user=ana.user, name="Bot", campaign=Campaign.objects.get(pk=ana.campaign))
        assert [each["id"] for each in ana.get("campaigns/")] == [ana.campaign]
        assert {each["campaign"] for each in ana.get("characters/")} == {ana.campaign}
        ana.is_refused(404, ysolde.path, method="GET")
        ana.is_refused(403, "campaigns/", name="New", game="apocalypse-world")

    def test_a_revoked_one_is_refused(self, ana):
        ana.browser.post(f"/account/tokens/{Token.objects.get(user=ana.user).pk}/revoke/")
        assert ana.request("GET", "campaigns/")["WWW-Authenticate"] == "Bearer"

    def test_a_cookie_writes_only_with_its_csrf_token(self, ana, keeler):
        browser = Client(enforce_csrf_checks=True)
        browser.force_login(ana.user)
        assert browser.post(f"/api/v1/{keeler.path}rolls/", ROLL, content_type="application/json").status_code == 403


class TestEvents:
    def test_seq_rises_by_one_and_each_entry_has_the_promised_fields(self, mc):
        assert [entry["seq"] for entry in mc.log] == list(range(1, len(mc.log) + 1))
        assert list(mc.latest) == ["seq", "kind", "at", "actor", "session", "text", "visibility", "undone", "data"]

    def test_it_filters_by_seq_session_character_kind_and_words(self, mc, keeler, bish):
        first = mc.get("./")["session"]
        roll = keeler.roll("go-aggro", 2, target=bish.id)["event"]
        mc.end_session()
        mc.start_session()
        note = mc.post("./notes/", text="ÉLODIE owes 100% of the fuel")["seq"]

        def found(query):
            return [entry["seq"] for entry in mc.get(f"./events/?{query}")]

        assert found(f"kind=roll&session={first}") == found(f"kind=roll&character={bish.id}") == [roll]
        assert found(f"after={note - 1}") == found("q=fuel+élodie") == found("q=%25") == [note]
        assert note not in found(f"session={first}")
        assert "after" in mc.is_refused(400, "./events/?after=soon", method="GET")

    def test_a_long_log_comes_in_pages(self, mc, monkeypatch):
        whole = mc.log
        monkeypatch.setattr("campaigns.api.log.PAGE_SIZE", 3)
        assert len(mc.get("./events/")) == 3
        assert mc.log == whole


def test_the_games_list_their_stats_playbooks_and_moves_by_key(ana):
    games = {game["key"]: game for game in ana.get("games/")}
    assert ana.get("games/uncharted-worlds/") == games["uncharted-worlds"]
    basic, stat_roll, skills = 9, 1, 60
    assert len(games["uncharted-worlds"]["moves"]) == basic + stat_roll + skills
    assert games["uncharted-worlds"]["moves"][0]["key"] == "face-adversity"
    for part, key in [("stats", "cool"), ("playbooks", "angel"), ("moves", "under-fire")]:
        assert games["apocalypse-world"][part][0]["key"] == key
