import re

import pytest

from campaigns.markdown import post_as_html
from campaigns.models import Event
from tests.support.table import text_of


def table_of(person):
    return text_of(person.browser.get(f"/campaigns/{person.campaign}/"))


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        ("One\ntwo\n\n*Three*", "<p>One<br>\ntwo</p>\n<p><em>Three</em></p>"),
        ("[Keeler]: Run!", "<p>[Keeler]: Run!</p>"),
        ("10.", '<p class="prose">10.</p>'),
        ("<!--author--><b>", "<p>&lt;!--author--&gt;&lt;b&gt;</p>"),
        ("![a](//pictures.test/a)", '<p><a href="//pictures.test/a">a</a></p>'),
        ("Run! [a](/b)", '<p>Run! <a href="/b">a</a></p>'),
        ("[a](javascript:b)", "<p>[a](javascript:b)</p>"),
        ('@A&b [c](/d "@A&b")', '<p><b class="mention">@A&amp;b</b> <a href="/d" title="@A&amp;b">c</a></p>'),
    ],
)
def test_markdown(text, markup):
    assert post_as_html(text, ["A&b"]).strip() == markup


def test_undoing_a_post_does_not_repeat_it(mc, ana):
    post = mc.post("./notes/", text="The Warden is her father.")
    mc.undo()
    assert ana.latest["text"] == f"Mara undoes #{post['seq']}."


def test_a_note_from_before_markdown_stays_as_typed(ana):
    seq = ana.post("./notes/", text="2*3*4")["seq"]
    Event.objects.filter(campaign=ana.campaign, seq=seq).update(html=None, data={})
    assert '<p class="prose">2*3*4</p>' in table_of(ana)


def test_a_player_speaks_only_as_their_own(mc, ana, keeler, bish):
    entry = ana.post("./notes/", text="Down!", speaker=keeler.id)
    assert entry["data"]["speaker"] == {"id": keeler.id, "name": "Keeler"}
    assert Event.objects.get(campaign=ana.campaign, seq=entry["seq"]).sentence == "Keeler (Ana): Down!"
    assert ana.get(f"./events/?kind=note&character={keeler.id}&q=keeler") == [entry]
    ana.is_refused(403, "./notes/", text="Down!", speaker=bish.id)
    ana.is_refused(403, "./notes/", text="Down!", speaker=mc.add_npc("Rolf"))
    ana.is_refused(403, "./notes/", text="Down!", speaker_name="Mara")
    hidden = mc.add_npc("Dremmer", shown=False)
    assert len({ana.is_refused(400, "./notes/", text="Down!", speaker=each) for each in (hidden, "nobody")}) == 1


def test_a_hidden_npc_gives_away_only_the_name_on_the_post(mc, ana):
    hidden = mc.add_npc("Dremmer", shown=False)
    assert "Dremmer" not in table_of(ana)
    mc.post("./notes/", text="Open up.", speaker=hidden, speaker_name="A voice")
    mc.post("./notes/", text="Open up.", speaker_name="A voice")
    assert [each["data"]["speaker"] for each in ana.log[-2:]] == [{"id": None, "name": "A voice"}] * 2
    assert "Dremmer" not in table_of(ana)
    assert mc.post("./notes/", text="It’s me.", speaker=hidden, to=[ana.member])["data"]["speaker"]["name"] == "Dremmer"
    assert hidden not in table_of(ana) + text_of(ana.request("GET", "./export/"))


def test_a_character_is_named_for_their_player(mc, ana, ben, cy, bish):
    bish.set(name="Mother Émile")
    assert ana.post("./notes/", text="@mother emile’s turn. cy@Cy.test")["data"]["mentions"] == [ben.member]
    assert ana.post("./notes/", text="@MC?")["data"]["mentions"] == [mc.member]


def test_a_correction_replaces_the_words_and_nothing_else(mc, ana, ben, cy, keeler):
    before = ana.post("./notes/", text="The code is swordfish", to=[ben.member], speaker=keeler.id)
    after = ana.patch(f"./notes/{before['seq']}/", text="The code is *marlin*, @Cy and @Mara")
    assert after["data"]["corrected_at"] >= before["at"]
    assert (after["visibility"], after["data"]["speaker"]) == ("whisper", before["data"]["speaker"])
    assert after["data"]["mentions"] == [mc.member, ben.member]
    assert (ben.get("./events/?q=marlin"), ben.get("./events/?q=swordfish")) == ([after], [])
    assert "<em>marlin</em>" in table_of(ben)
    assert "· corrected" in table_of(ben)
    assert "swordfish" not in table_of(ben) + text_of(ben.request("GET", "./export/"))
    assert cy.get("./events/?kind=note") == []


def test_a_page_that_missed_a_correction_is_sent_it(ana, ben):
    seq = ana.post("./notes/", text="Tuesday")["seq"]
    page = re.search(r'data-page="([^"]*)"', table_of(ben))[1]
    ana.patch(f"./notes/{seq}/", text="Thursday")
    sent = ben.browser.get(f"/campaigns/{ben.campaign}/stream/", {"after": seq, "stars": 0, "page": page}).text
    assert "Thursday" in sent.partition("event: amended")[2]


def test_what_cannot_be_corrected(mc, ana, ben):
    dice, secret = ana.post("./dice/", formula="d6"), ana.post("./notes/", text="One", visibility="mc")
    path = f"./notes/{secret['seq']}/"
    ana.is_refused(403, f"./notes/{dice['seq']}/", method="PATCH", text="Ana rolls d6 and gets 6.")
    mc.is_refused(403, path, method="PATCH", text="Two")
    ben.is_refused(404, path, method="PATCH", text="Two")
    ana.is_refused(400, path, method="PATCH", text="Two", visibility="table")
    ana.is_refused(400, path, method="PATCH", text="/w Ben Two", commands=True)
    ana.is_refused(409, path, method="PATCH", text="Two", previous={"text": "Zero"})
    assert "corrected_at" not in ana.patch(path, text="One")["data"]
    ana.undo()
    ana.is_refused(409, path, method="PATCH", text="Two")
