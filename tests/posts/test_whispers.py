import csv
import io

import pytest

from campaigns.models import Event, Member
from campaigns.selectors.posts import alerts
from tests.support.table import text_of


def everything_read_by(person):
    session = person.get("./")["session"]
    pages = ["", "history/", "tv/", "stream/?after=0", "tv/stream/?after=0"]
    texts = [text_of(person.browser.get(f"/campaigns/{person.campaign}/{page}")) for page in pages]
    texts.append(text_of(person.browser.get(f"/sessions/{session}/")))
    paths = ["./events/", "./export/", *(f"sessions/{session}/{file}" for file in ("log.md", "log.csv", "recap.md"))]
    return "".join(texts + [text_of(person.request("GET", path)) for path in paths])


def test_a_whisper_is_for_its_author_those_named_and_the_mcs(mc, ana, ben, cy):
    entry = ana.post("./notes/", text="SECRET", to=[ben.member])
    ana.succeed("PUT", f"./events/{entry['seq']}/star/", {})
    assert (entry["visibility"], entry["data"]["to"]) == ("whisper", [ben.member])
    assert [each.latest["text"] for each in (ana, ben, mc)] == ["SECRET"] * 3
    assert "SECRET" not in text_of(mc.browser.get(f"/campaigns/{mc.campaign}/tv/"))
    cy.is_refused(404, f"./events/{entry['seq']}/", method="GET")
    assert ana.undo()["visibility"] == "whisper"
    assert "SECRET" not in everything_read_by(cy)


def test_a_whisper_is_labelled_wherever_it_is_read(ana, ben, cy):
    seq = ana.post("./notes/", text="Run", to=[cy.member, ben.member])["seq"]
    ben.succeed("PUT", f"./events/{seq}/star/", {})
    session = ben.get("./")["session"]
    for file in ("log.md", "recap.md"):
        text = text_of(ben.request("GET", f"sessions/{session}/{file}"))
        assert "*Whisper to Ben and Cy:* Ana: Run" in text
        assert "hidden from the table" in text
    *_, row = csv.DictReader(io.StringIO(text_of(ben.request("GET", f"sessions/{session}/log.csv"))))
    assert (row["visibility"], row["text"]) == ("whisper", "Whisper to Ben and Cy: Run")
    for page in (f"/sessions/{session}/", f"/campaigns/{ben.campaign}/"):
        assert '<span class="tag">Whisper to Ben and Cy</span>' in text_of(ben.browser.get(page))


def test_a_whisper_with_no_sure_readers_is_refused(mc, ana, ben, cy, gm):
    mc.delete(f"members/{cy.member}/")
    for to in ([], [""], ["nobody"], [ben.member, cy.member], [gm.member]):
        assert "to" in ana.is_refused(400, "./notes/", text="Run", to=to)
    assert "at least one" in ana.is_refused(400, "./notes/", text="Run", visibility="whisper")
    assert "can’t also" in ana.is_refused(400, "./notes/", text="Run", visibility="table", to=[ben.member])


def test_a_note_for_the_mc_is_still_that(mc, ana, ben):
    entry = ana.post("./notes/", text="Psst", visibility="mc")
    assert (entry["visibility"], entry["data"]["mentions"]) == ("mc", [mc.member])
    assert ben.latest["seq"] < entry["seq"]


def test_only_readers_are_alerted_and_only_while_it_stands(mc, ana, ben, cy):
    seq = ana.post("./notes/", text="@Ana @Cy and @Mara", to=[ben.member])["seq"]

    def alerted():
        entry = Event.objects.get(campaign=mc.campaign, seq=seq)
        return [each.name for each in Member.objects.filter(campaign=mc.campaign) if alerts(each, entry)]

    assert alerted() == ["Mara", "Ben"]
    ana.undo()
    assert alerted() == []


def test_only_the_others_are_offered_a_reply(mc, ana, ben):
    ana.post("./notes/", text="Run", to=[ben.member])
    pages = [text_of(each.browser.get(f"/campaigns/{mc.campaign}/")) for each in (ana, ben, mc)]
    assert ["data-reply" in page for page in pages] == [False, True, True]


@pytest.mark.database
def test_posts_survive_export_and_import(mc, ana, ben, keeler):
    ana.post("./notes/", text="**Run**, @Ben", to=[ben.member], speaker=keeler.id)
    total = ana.post("./dice/", formula="4d6kh3")["data"]["total"]
    response = mc.send_file("campaigns/import/", mc.request("GET", "./export/").content, "campaign.json")
    assert response.status_code == 201, response.content
    mc.campaign = response.json()["id"]
    [whisper], [dice] = mc.get("./events/?kind=note"), mc.get("./events/?kind=dice")
    [new_keeler] = (each["id"] for each in mc.get("./characters/") if each["name"] == "Keeler")
    assert (whisper["visibility"], whisper["data"]["speaker"]["id"]) == ("whisper", new_keeler)
    assert whisper["data"]["to"] == whisper["data"]["mentions"] != [ben.member]
    assert dice["data"]["total"] == total
    page = text_of(mc.browser.get(f"/campaigns/{mc.campaign}/"))
    assert '<strong>Run</strong>, <b class="mention">@Ben</b>' in page
    assert "Whisper to Ben" in page
