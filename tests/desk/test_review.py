import csv
import io
import re

import pytest
from markdown_it import MarkdownIt

from tests.support.battle import Battle, npc, pc

pytestmark = pytest.mark.database


def session_path(person):
    return f"sessions/{person.get('./sessions/')[0]['id']}/"


def recap_of(person):
    recap = person.get(f"{session_path(person)}recap/")
    return recap | {part["key"]: [line["text"] for line in part["lines"]] for part in recap["parts"]}


def download(person, name):
    return person.request("GET", session_path(person) + name)


def test_the_log_filters_by_move_and_by_the_tier_that_a_roll_came_to(mc, keeler, bish):
    missed = keeler.roll("under-fire", 4)
    helped = keeler.roll("go-aggro", 9)
    helping = bish.roll("help", 7, target_roll=helped["id"])

    def found(query):
        return [entry["seq"] for entry in mc.get(f"./events/?{query}")]

    assert found("move=under-fire") == found("tier=6-") == [missed["event"]]
    assert found("tier=7-9") == [helping["event"]]
    assert found("tier=10%2B") == found("tier=10+") == [helped["event"]]
    assert found(f"move=help&character={bish.id}&tier=10%2B") == []


def test_anyone_who_can_see_an_entry_can_star_it_for_the_table(mc, ana, ben):
    note, secret = mc.post("./notes/", text="The gate falls"), mc.post("./notes/", text="Psst", visibility="mc")
    assert ana.succeed("PUT", f"./events/{note['seq']}/star/", {})["data"]["starred"]
    ana.is_refused(404, f"./events/{secret['seq']}/star/", method="PUT")
    assert [entry["text"] for entry in ben.get("./events/?starred=true")] == ["The gate falls"]
    assert recap_of(ben)["starred"] == ["Mara: The gate falls"]

    ben.succeed("PUT", f"./events/{note['seq']}/star/", {"starred": False})
    assert mc.get("./events/?starred=true") == []


def test_the_recap_tells_what_still_stands(table, mc, ana, keeler, bish):
    keeler.set(highlights=["sharp", "hot"], experience=3, hx=[{"character": bish.id, "value": 1}])
    keeler.roll("read-a-sitch", 7)
    keeler.answer("read-a-sitch", "route")
    mc.answer("answer-question", text="The culvert.")
    keeler.roll("manipulate", 10, target_name="Rolfball")
    keeler.answer("improvement", "stat:cool")
    mc.answer("promise", text="A ride out")
    keeler.answer("give-promise", "promise")
    keeler.do("harm", amount=1, by=bish.id)
    keeler.answer("harm-roll", "roll", dice=[1, 1])
    keeler.do("debts", faction=mc.post("./factions/", name="Orion")["id"], action="favor")
    bish.roll("under-fire", 12)
    mc.undo()
    Battle(table, "held-position", pc(bish, "a"), npc("foe", "b")).play({"bish": {"advance": 3}, "side-b": {}})
    mc.answer("battle-decision", "surrender")

    recap = recap_of(ana)
    assert {tally["name"]: (tally["moves"], tally["tiers"]) for tally in recap["tallies"]} == {
        "Keeler": ({"Read a Sitch": 1, "Seduce or Manipulate": 1}, {"7-9": 1, "10+": 1}),
        "Bish": ({"Held Position": 1}, {"10+": 1}),
        "Marie": ({}, {}),
    }
    assert recap["dice"] == {"2": 1, "7": 1, "10": 2}
    assert recap["advancement"] == ["Keeler · Experience 0 → 0, and an improvement", "Keeler improves, with +1 cool."]
    assert recap["hx"] == ["Keeler · Hx with Bish 0 → +2"]
    assert recap["debt"] == ["Keeler · Debt to Orion 0 → 1", "Keeler calls in a favor from Orion."]
    assert recap["harm"][0] == "Keeler suffers 1 harm from Bish."
    assert recap["questions"][0].endswith("answers: “The culvert.”")
    assert "A ride out" in recap["promises"][0]
    assert recap["battles"][0].startswith("Held Position, 1 round: Bish against Foe.")
    assert "surrendered" in recap["battles"][0]


def test_a_revised_roll_counts_as_what_it_became(gm, ysolde):
    roll = ysolde.roll("brace", 8, severity="severe", subject="A fall")
    gm.post(f"rolls/{roll['id']}/revise/", modifier=2)
    recap = recap_of(gm)
    assert recap["tallies"][0]["tiers"] == {"10+": 1}
    assert recap["harm"] == ["Ysolde · Injury: major (A fall)"]


def test_the_summary_is_markdown_that_runs_and_loads_nothing(mc, ana):
    summary = (
        "# Day one\n**Bold** <script>x</script> [a](javascript:x) ![b](http://elsewhere.test/b.png)\n\n|a|\n|-:|\n|b|"
    )
    mc.patch(session_path(mc), title="Dust", summary=summary)
    page = ana.browser.get(f"/{session_path(ana)}").text.partition('class="markdown"')[2].partition("</section>")[0]
    assert "<h3>Day one</h3>" in page
    assert "<strong>Bold</strong> &lt;script&gt;" in page
    assert not any(markup in page for markup in ("<img", 'href="javascript', "style="))
    assert (
        "someone else"
        in mc.is_refused(409, session_path(mc), method="PATCH", summary="Mine", previous={"summary": ""}).lower()
    )


@pytest.mark.parametrize("markup", ["<img src=x>", "&lt;img src=x&gt;", "`<img src=x>`"])
def test_a_summary_stays_text_in_the_list_of_sessions(mc, ana, markup):
    mc.patch(session_path(mc), summary=f"**Salt** & {markup}")
    page = ana.browser.get(f"/campaigns/{ana.campaign}/sessions/").text
    excerpt = page.partition('class="excerpt">')[2].partition("</span>")[0]
    assert excerpt.strip() == "Salt &amp; &lt;img src=x&gt;"


FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "a;=1+1", "a\n=1+1", 'a;"=1']


def test_the_csv_opens_in_excel_and_no_cell_is_a_formula(mc, ana, keeler):
    mc.patch(f"members/{ana.member}/", name="=Ana")
    for text in [*FORMULAS, 'Él dijo "no",\ny se fue']:
        ana.post("./notes/", text=text)
    keeler.roll("under-fire", [3, 4], modifier=1)
    response = download(mc, "log.csv")
    assert response.content.startswith(b"\xef\xbb\xbfseq,")
    assert response["Content-Disposition"] == 'attachment; filename="salt-flats-session-1-log.csv"'

    text = response.content.decode("utf-8-sig")
    *_, note, roll = csv.DictReader(io.StringIO(text))
    assert (note["actor"], note["text"]) == ("'=Ana", 'Él dijo "no",\ny se fue')
    assert [roll[name] for name in ("character", "die 1", "die 2", "total", "tier")] == ["Keeler", "3", "4", "8", "7–9"]
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))] == []


@pytest.mark.parametrize("name", ["log.md", "recap.md"])
def test_what_people_typed_stays_text_in_markdown(mc, name):
    note = mc.post("./notes/", text="*Not bold* <b>x</b> [a](b) `c`\n# Not a heading\n- Not a list\n1. Nor this\n===")
    mc.succeed("PUT", f"./events/{note['seq']}/star/", {})
    html = MarkdownIt().render(download(mc, name).text)
    typed = "*Not bold* &lt;b&gt;x&lt;/b&gt; [a](b) `c`|# Not a heading|- Not a list|1. Nor this|==="
    assert typed.replace("|", "<br />\n") in html


def test_the_csv_can_be_grouped_by_move_whatever_the_target(mc, keeler, bish):
    keeler.roll("go-aggro", 4, target=bish.id)
    keeler.roll("go-aggro", 4, target_name="Rolfball")
    track = mc.post("./custom-moves/", name="Track", rolls="stat", stat="sharp", character=keeler.id)["key"]
    keeler.roll(track, 7, target_name="Dremmer")
    mc.succeed("DELETE", f"custom-moves/{track}/")

    header, *rows = csv.reader(io.StringIO(download(mc, "log.csv").content.decode("utf-8-sig")))
    assert ",".join(header) == (
        "seq,at (UTC),kind,actor,text,changes,character,move,die 1,die 2,total,tier,visibility,undone,starred,move name"
    )
    assert [(row[7], row[15]) for row in rows if row[7] or row[15]] == [
        ("Go Aggro on Bish", "Go Aggro"),
        ("Go Aggro on Rolfball", "Go Aggro"),
        ("Track on Dremmer", "Track"),
    ]
    assert recap_of(mc)["tallies"][0]["moves"] == {"Go Aggro": 2, "Track": 1}


@pytest.mark.parametrize("name", ["recap.md", "log.md", "log.csv", "log.json"])
def test_the_mc_can_download_what_a_player_would(mc, ana, ben, name):
    mc.patch(session_path(mc), summary="The gate fell.", mc_notes="SECRET plans")
    for person in (mc, ben):
        note = person.post("./notes/", text="SECRET aside", visibility="mc")
        mc.succeed("PUT", f"./events/{note['seq']}/star/", {})

    whole, shared = download(mc, name), download(mc, f"{name}?for_players=true")
    assert "SECRET" in whole.text
    assert "SECRET" not in shared.text
    assert shared.content == download(ana, name).content
    assert "-for-players." in shared["Content-Disposition"]
    if name.endswith(".md"):
        assert "hidden from the table" in whole.text.splitlines()[2]
        assert "hidden from the table" not in shared.text


def test_only_the_mc_is_offered_two_sets_of_downloads(mc, ana):
    mcs, players = (person.browser.get(f"/{session_path(person)}").text for person in (mc, ana))
    assert (mcs.count("?for_players=true"), "don’t share them" in mcs) == (4, True)
    assert (players.count("?for_players=true"), 'recap.md"' in players) == (0, True)


def test_the_json_download_is_the_sessions_entries_and_no_others(mc, keeler):
    keeler.roll("under-fire", 7)
    mc.end_session()
    mc.post("./notes/", text="Between sessions")
    body = download(mc, "log.json").json()
    assert body["results"] == mc.get(f"./events/?session={body['session']['id']}")
    assert [body["results"][at]["kind"] for at in (0, -1)] == ["session-start", "session-end"]


def test_a_link_to_an_entry_finds_it_and_the_pages_around_it_join_up(mc, monkeypatch):
    monkeypatch.setattr("tenplus.pages.campaign.HISTORY_PAGE_SIZE", 12)
    seqs = [mc.post("./notes/", text=f"Note {number}")["seq"] for number in range(30)]
    history = f"/campaigns/{mc.campaign}/history/"
    page = mc.browser.get(f"{history}{seqs[15]}/", follow=True)
    assert page.redirect_chain[0][0].endswith(f"#entry-{seqs[15]}")
    assert [entry.seq for entry in page.context["found"].entries] == seqs[5:17]
    assert f'href="?before={seqs[5]}"' in page.text
    assert f'href="?after={seqs[16]}"' in page.text

    last = mc.browser.get(f"{history}?kind=note&before={seqs[5]}").context["found"]
    assert ([entry.seq for entry in last.entries], last.has_earlier, last.has_later) == (seqs[:5], False, True)
    assert mc.browser.get(f"{history}?tier=great").status_code == 400


def test_the_party_panel_points_out_who_has_had_no_move_for_a_while(mc, keeler, bish, marie):
    def left_out():
        page = mc.browser.get(f"/campaigns/{mc.campaign}/").text
        return set(re.findall(r'id="left-out-(\w+)"[^>]*>◔ No move', page))

    for character in [marie, keeler, bish, keeler, bish, keeler]:
        character.roll("stat-roll", 7, stat="cool")
    assert left_out() == set()
    bish.roll("go-aggro", 7, target=marie.id)
    assert left_out() == {marie.id}
    marie.roll("stat-roll", 7, stat="cool")
    assert left_out() == set()
