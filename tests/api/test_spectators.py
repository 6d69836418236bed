"""A spectator's link and token: the little that they read, and that they get nothing else."""

import json
import logging

import pytest
from django.db import transaction
from django.test import Client

from campaigns.live.feed import RELOAD, Feed, Listener
from campaigns.live.subscription import HANDOVER_HEADER, Subscription
from campaigns.services.spectators import MOST_SPECTATORS
from tests.api.routes import API, fill
from tests.api.test_access import PAGES
from tests.support.feed import AS_IF_SERVED, OpenPages
from tests.support.pages import OpenPage, events
from tests.support.stored import nothing_changes, raw_rows
from tests.support.table import Person, text_of

READABLE = {f"GET campaigns/{{aw}}/{route}/" for route in ("events", "stream", "characters")}


class Spectator(Person):
    def __init__(self, mc, **body):
        self.made = mc.post("./spectators/", **body)
        self.token, self.campaign, self._client = self.made["token"], mc.campaign, Client()
        self.link = self.made["url"].removeprefix("http://testserver")

    browser = property(lambda self: self._client)


@pytest.fixture
def spectator(mc):
    return Spectator(mc, name="The stream")


@pytest.mark.slow
@pytest.mark.once
class TestEveryRoute:
    def test_the_token_reads_three_and_is_refused_the_rest(self, things, mc):
        found, expected = {}, {}
        with nothing_changes():
            for route in API:
                request = route.request.partition("?")[0]
                if request not in ("GET schema/", "GET docs/"):
                    found[request] = mc.request(*route.filled(things), token=things["spectator-token"]).status_code
                    expected[request] = 200 if request in READABLE else 403
        assert found == expected
        assert found.keys() >= READABLE

    def test_neither_the_link_nor_the_token_opens_what_a_stranger_cannot(self, things):
        requests = [route.request.replace(" ", " /api/v1/") for route in API] + [request for request, _ in PAGES]
        watching = Client()
        watching.get(f"/watch/{things['spectator-link']}/")

        def status(client, request, **headers):
            with transaction.atomic():
                response = client.generic(*fill(request, things).split(), headers=headers)
                transaction.set_rollback(True)
            return response.status_code, response.get("Location")

        for request in requests:
            strangers = status(Client(), request)
            token = {} if "/api/" in request else {"Authorization": f"Bearer {things['spectator-token']}"}
            assert status(watching, request, **token) == strangers, request


def test_the_link_is_no_token_and_the_token_no_link(spectator):
    secret = spectator.link.split("/")[2]
    for token in (secret, f"tenplus_{secret}"):
        assert spectator.request("GET", "./events/", token=token).status_code == 401
    assert Client().get(f"/watch/{spectator.token}/").status_code == 404


def test_the_token_knows_of_no_other_campaign(spectator, gm):
    for route in ("events", "stream", "characters"):
        spectator.is_refused(404, f"campaigns/{gm.campaign}/{route}/", method="GET")


def test_it_reads_as_a_player_with_no_character_less_the_notes_on_sheets(spectator, mc, keeler, outsider):
    outsider.campaign = outsider.post("campaigns/join/", code=mc.get("./")["invite_code"])["id"]
    keeler.do("blocks", block="workspace")
    keeler.do("blocks", block="project")
    keeler.set(look="Scarred", notes="Quince one", private_notes="Quince two", values={"project-details": "Quince"})
    mc.post("./notes/", text="Quince three", visibility="mc")
    keeler.roll("go-aggro", 7, target_name="Rolfball")

    def without_notes(answer):
        return json.loads(json.dumps(answer).replace("Quince one", "").replace("Quince", ""))

    assert "Quince one" in json.dumps(outsider.log)
    assert spectator.get("./characters/") == without_notes(outsider.get("./characters/"))
    assert [entry["text"] for entry in spectator.log] == [entry["text"] for entry in outsider.log]
    stream = spectator.request("GET", "./stream/?after=0").content
    assert [json.loads(data) for _, data in events(stream)] == spectator.log
    assert "Scarred" in json.dumps(spectator.log)
    pages = (text_of(Client().get(spectator.link + page)) for page in ("", "overlay/", "stream/?after=0"))
    assert "Quince" not in json.dumps(spectator.log) + "".join(pages)


@pytest.mark.parametrize("page", ["", "overlay/"])
def test_its_pages_follow_the_table_until_it_is_revoked(spectator, mc, keeler, page):
    pages, other = OpenPages(mc.campaign), Spectator(mc)
    watched, kept = pages.open(spectator, spectator.link + page), pages.open(other, other.link + page)
    mc.post("./notes/", text="It is a trap.", visibility="mc")
    assert pages.update()[watched] == b""
    keeler.roll("go-aggro", 7, target_name="Rolfball")
    keeler.set(harm=2)
    assert b"Rolfball" in pages.update()[watched]
    assert watched.same_as_fresh()

    mc.delete(f"spectators/{spectator.made['id']}/")
    sent = pages.update()
    assert sent[watched] is None
    assert b"revokes" in sent[kept]
    assert [Client().get(url).status_code for url in (watched.url, watched.stream_url)] == [404, 404]


def test_revoking_ends_the_token_and_its_stream(spectator, mc):
    headers = {"Authorization": f"Bearer {spectator.token}"}
    handover = Client().get(spectator.address("./stream/"), headers=headers, **AS_IF_SERVED)[HANDOVER_HEADER]
    feed, listener = Feed(mc.campaign), Listener(Subscription(**json.loads(handover)))
    mc.post("./notes/", text="Dust on the road")
    assert b"Dust on the road" in feed.update([listener])[0]
    mc.delete(f"spectators/{spectator.made['id']}/")
    assert feed.update([listener]) == [None]
    assert spectator.request("GET", "./events/").status_code == 401
    assert mc.get("./spectators/") == []


def test_deleting_the_campaign_ends_it(spectator, mc):
    mc.post("./delete/", name="Salt Flats")
    assert (Client().get(spectator.link).status_code, spectator.request("GET", "./events/").status_code) == (404, 401)


def test_its_stream_does_not_draw_a_members_page(spectator, ana):
    query = OpenPage(ana.browser, f"/campaigns/{ana.campaign}/prep/").stream_url.partition("?")[2]
    assert events(Client().get(f"{spectator.link}stream/?{query}").content) == events(RELOAD)


def test_a_spectator_is_no_member_and_is_not_here(mc):
    before = mc.get("./members/")
    spectator = Spectator(mc)
    page = OpenPages(mc.campaign).open(spectator, spectator.link)
    assert mc.get("./members/") == before
    assert "0 here" in page.dom.css_first("#presence").text()
    assert not page.dom.css(f'a[href*="{mc.campaign}"]:not([hidden])')


def test_the_secrets_are_not_stored_exported_logged_or_referred_to(mc):
    made = mc.request("POST", "./spectators/", {"name": "Quince"}, Idempotency_Key="once").json()
    secret = made["url"].split("/")[-2]
    export = text_of(mc.request("GET", "./export/"))
    assert not any(each in str(raw_rows()) + export for each in (secret, made["token"]))
    assert "Quince" not in export
    assert {Client().get(made[url])["Referrer-Policy"] for url in ("url", "overlay_url")} == {"no-referrer"}
    record = logging.makeLogRecord({"msg": "Service Unavailable: %s", "args": (f"/watch/{secret}/overlay/",)})
    assert logging.getLogger().handlers[0].format(record) == "Service Unavailable: /watch/..."


def test_the_table_is_told_but_only_the_mc_sees_the_names(spectator, mc, ana):
    assert ana.latest["text"] == "Mara makes a link for spectators."
    mine, theirs = (text_of(each.browser.get(f"/campaigns/{mc.campaign}/settings/")) for each in (mc, ana))
    assert "Revoke The stream" in mine
    assert "has made 1 link for spectators" in theirs
    assert "The stream" not in theirs


def test_the_form_makes_one_link_under_a_double_tap(mc):
    path, form = f"/campaigns/{mc.campaign}/spectators/new/", {"nonce": "one drawing", "name": "Den"}
    first, second = (mc.browser.post(path, form).context for _ in range(2))
    assert first["link"] == second["link"]
    assert [each["name"] for each in mc.get("./spectators/")] == ["Den"]
    assert Client().get(first["overlay_url"]).status_code == 200
    assert mc.request("GET", "./events/", token=first["token"]).status_code == 200


def test_a_campaign_has_only_so_many(mc):
    for _ in range(MOST_SPECTATORS):
        mc.post("./spectators/")
    assert "at most 20" in mc.is_refused(409, "./spectators/")
