"""The MC's view of the table as one player."""

import re

import pytest

from campaigns.models import Member
from tests.support.battle import Battle, npc, pc
from tests.support.feed import OpenPages
from tests.support.stored import nothing_changes
from tests.support.table import text_of

pytestmark = pytest.mark.usefixtures("nobody_leaves")


def as_player(player, path=""):
    return f"/as/{player.member}/campaigns/{player.campaign}/{path}"


def regions_of(page, player):
    return [re.sub(r' data-region="\w+"', "", each).replace(f"/as/{player.member}/", "/") for each in page._regions()]


@pytest.mark.parametrize("path", ["", "cast/", "prep/", "history/"])
def test_it_is_what_the_player_sees_and_it_follows_play(table, mc, ana, ben, keeler, bish, path):
    room = OpenPages(table.id)
    theirs, viewed = room.open(ana, path), room.open(mc, as_player(ana, path))
    mc.add_npc("Dremmer", shown=False)
    mc.post("./pages/", title="For Ana", to=[ana.member])
    mc.post("./notes/", text="For Ben", to=[ben.member])
    keeler.roll("read-a-sitch", 8, visibility="mc")
    bish.roll("read-a-sitch", 8)
    room.update()
    assert regions_of(viewed, ana) == regions_of(theirs, ana)
    assert viewed.same_as_fresh()
    assert not re.search("Dremmer|For Ben", viewed.dom.html)
    assert "/as/" not in theirs.dom.html
    addresses = re.findall(r'(?:href|data-drawer|hx-\w+)="(/(?!static/)[^"]*)"', viewed.dom.html)
    # Only the way back leaves the view.
    assert [each for each in addresses if not each.startswith("/as/")] == [f"/campaigns/{table.id}/{path}"]


def test_it_offers_no_box_to_post_in(table, mc, ana):
    room = OpenPages(table.id)
    assert room.open(ana, "").dom.css("#note-form:not([hidden])")
    assert not room.open(mc, as_player(ana)).dom.css("#note-form:not([hidden])")


def test_downloads_are_the_players_too(mc, ana):
    mc.post("./notes/", text="The well is poisoned.", visibility="mc")
    log = f"/api/v1/sessions/{mc.get('./')['session']}/log.md"
    assert "poisoned" in text_of(mc.browser.get(log))
    assert text_of(mc.browser.get(f"/as/{ana.member}{log}")) == text_of(ana.browser.get(log))


def test_it_changes_nothing_and_the_player_does_not_seem_to_be_here(table, mc, ana):
    browser = mc.browser
    with nothing_changes():
        refused = browser.post(
            f"/as/{ana.member}/api/v1/campaigns/{table.id}/notes/", {"text": "Hi"}, "application/json"
        )
    assert (refused.status_code, refused.json()["code"]) == (403, "read-only")
    OpenPages(table.id).open(mc, as_player(ana))
    browser.get(as_player(ana, "news/"))
    assert Member.objects.get(pk=ana.member).seen_at is None


def test_it_never_shows_a_seal_or_a_proposal(table, mc, ana, keeler, bish):
    battle = Battle(table, "held-position", pc(keeler, "a"), pc(bish, "a"), npc("foe", "b"))
    battle.open()
    battle.roll("keeler")
    room = OpenPages(table.id)
    theirs, viewed = room.open(ana), room.open(mc, as_player(ana))
    spend = [{"option": "personal-action", "points": 1, "note": "Grab the key"}]
    ana.succeed("PUT", f"{battle.path}spenders/keeler/spend/", {"round": 1, "spend": spend})
    proposal = keeler.do("specials", partner=bish.id)["id"]
    room.update()
    assert all(each in theirs.dom.html for each in ("Grab the key", proposal))
    seen = viewed.dom.html + b"".join(viewed.heard).decode() + text_of(mc.browser.get(as_player(ana)))
    for address in (f"/api/v1/{battle.path}", f"/battles/{battle.id}/", f"/battles/{battle.id}/spenders/keeler/spend/"):
        seen += mc.browser.get(f"/as/{ana.member}{address}").text
    assert not any(each in seen for each in ("Grab the key", proposal))


def test_it_is_for_an_mc_of_that_campaign_alone(mc, ana, ben, crew):
    assert ben.browser.get(as_player(ana)).status_code == 403
    assert crew.mc.browser.get(as_player(ana)).status_code == 404
    assert crew.mc.browser.get(f"/as/{ana.member}/campaigns/{crew.id}/").status_code == 404
    own = ana.post("campaigns/", name="Ana’s own", game="apocalypse-world")["id"]
    assert mc.browser.get(f"/as/{ana.member}/campaigns/{own}/").status_code == 404
    assert mc.browser.get(f"/as/{ana.member}/account/tokens/?a=1").url == "/account/tokens/?a=1"
    assert mc.browser.get(f"/as/{ana.member}//elsewhere.example/").status_code == 404


def test_its_stream_ends_with_the_role(table, mc, ana, ben):
    room = OpenPages(table.id)
    viewed = room.open(mc, as_player(ana))
    mc.patch(f"members/{ben.member}/", role="mc")
    mc.patch(f"members/{mc.member}/", role="player")
    assert room.update()[viewed] is None
