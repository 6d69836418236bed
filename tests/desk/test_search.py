"""Searching a whole campaign."""

from urllib.parse import urlencode, urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from selectolax.lexbor import LexborHTMLParser

from tenplus.search import results
from tests.support.table import text_of


def search(person, q, **more):
    return person.get(f"./search/?{urlencode({'q': q, **more})}")


def found(person, q, **more):
    return [(each["kind"], each["title"]) for each in search(person, q, **more)]


def things(person, q):
    return [each for each in found(person, q) if each[0] != "log"]


def page(person, q, **more):
    return person.browser.get(f"/campaigns/{person.campaign}/search/", {"q": q, **more})


def follow(person, url):
    """The element that a result leads to, or the whole page if it names none."""
    response = person.browser.get(url, follow=True)
    place = urlsplit(response.redirect_chain[-1][0] if response.redirect_chain else url).fragment
    selector = {"": "main", "sheet": ".sheet"}.get(place, f'[id="{place}"]')
    [element] = LexborHTMLParser(text_of(response)).css(selector)
    return element


def write_in_public(mc, keeler, word):
    """In one place of each kind."""
    keeler.set(notes=f"Owes {word} a favour")
    mc.add_npc("Rolfball", description=f"Sells {word} jam")
    mc.post("./factions/", name="The Guild", description=f"They hoard {word}")
    threat = mc.post("./threats/", name="The Thirst", kind="affliction", stakes=f"Who gets {word}?", shown=True)
    mc.post("./clocks/", name="The well", threat=threat["id"], labels=[f"No more {word}"], shown=True)
    mc.post("./pages/", title="Places", text=f"# Trees\n\nAn old **{word}** orchard", shown=True)
    mc.patch(f"sessions/{mc.get('./')['session']}/", summary=f"We ate {word}.")
    mc.post("./custom-moves/", name="Forage", summary=f"When you look for {word}")
    keeler.player.post("./notes/", text=f"Pass the {word}")


def write_in_secret(mc, keeler, word):
    """Everywhere that Ben can't read."""
    keeler.set(private_notes=word)
    mc.add_npc(word, description=word, shown=False)
    mc.add_npc("Foster", mc_notes=word)
    mc.post("./factions/", name="The Choir", mc_notes=word)
    mc.post("./threats/", name=word, kind="affliction", shown=False)
    threat = mc.post("./threats/", name="The Rot", kind="affliction", mc_notes=word, moves=[word], shown=True)
    mc.post("./clocks/", name=word, threat=threat["id"], labels=[word], shown=False)
    mc.post("./pages/", title=word, text=word, shown=False)
    mc.patch(f"sessions/{mc.get('./')['session']}/", mc_notes=word)
    keeler.player.post("./notes/", text=word, visibility="mc")
    mc.post("./notes/", text=word, to=[keeler.player.member])
    mc.post("./pages/", title="A letter", text=word, shown=False, to=[keeler.player.member])
    mc.post("./custom-moves/", character=keeler.id, name=word, summary=word, secret=True)
    keeler.roll("read-a-sitch", 7, subject=word, visibility="mc")
    keeler.answer("read-a-sitch", keeler.options("read-a-sitch")[0])
    for prompt in mc.prompts:
        mc.post(f"prompts/{prompt['id']}/answer/", text=word)


def test_every_kind_is_found_and_leads_to_the_thing_itself(mc, ben, keeler):
    write_in_public(mc, keeler, "Quince")
    answer = search(ben, "quince")
    assert [each["kind"] for each in answer] == list(results.KINDS)
    for each in answer:
        assert [each["excerpt"][start:end] for start, end in each["matches"]] == ["Quince"]
        assert "Quince" in follow(ben, each["url"]).text(), each
    assert search(ben, "quince", kind="page")[0]["excerpt"] == "Trees An old Quince orchard"


def test_all_that_is_written_on_a_sheet_is_found_where_it_is(keeler, ana):
    keeler.set(look="Quince", private_notes="Damson")
    keeler.do("gear", name="Rifle", note="Medlar stock")
    keeler.do("counters", name="Sloes")
    keeler.do("known-moves", move="merciless")
    for block in ("workspace", "project"):
        keeler.do("blocks", block=block)
    keeler.set(values={"project-details": "A loquat press"})
    for word in ("Quince", "Damson", "Medlar", "Sloes", "Merciless", "loquat"):
        [result] = search(ana, word, kind="character")
        assert word in result["excerpt"]
        assert word in follow(ana, result["url"]).html


def test_a_crews_sheets_and_ship_are_searched_too(ysolde):
    player = ysolde.player
    ysolde.set(trigger="Quince", workspace="Damson")
    ysolde.do("injuries", severity="major", note="Medlar")
    ysolde.do("data-points", subject="Sloes")
    ship = player.post("./npcs/", name="Long Haul", kind="ship")["id"]
    player.post(f"npcs/{ship}/cargo/", name="Loquats")
    for word in ("Quince", "Damson", "Medlar", "Sloes", "Loquats"):
        result = search(player, word)[0]
        assert result["kind"] != "log"
        assert word in follow(player, result["url"]).html


def test_secrets_change_nothing_for_anyone_else(mc, ana, ben, keeler):
    def seen():
        return search(ben, "quince"), LexborHTMLParser(text_of(page(ben, "quince"))).css_first("main").html

    write_in_public(mc, keeler, "Quince")
    before = seen()
    write_in_secret(mc, keeler, "Quince Damson")
    assert seen() == before
    assert found(ben, "damson") == []
    assert [kind for kind, _ in things(ana, "damson")] == ["character", "page", "move"]
    kinds = ["character", "cast", "cast", "faction", "threat", "threat", "clock", "page", "page", "session", "move"]
    assert [kind for kind, _ in things(mc, "damson")] == kinds


def test_what_is_deleted_removed_or_hidden_is_no_longer_found(mc, ben, keeler):
    keeler.set(notes="Quince")
    keeler.set(notes="")
    mc.delete(f"npcs/{mc.add_npc('Rolfball', description='Quince')}/")
    assert found(mc, "quince") == []
    assert ("move", "Merciless") in found(ben, "merciless")
    mc.succeed("PUT", "./hidden-moves/merciless/", {})
    assert things(ben, "merciless") == []


def test_a_post_is_found_as_it_now_reads_and_a_whisper_only_by_those_it_is_for(mc, ana, ben, keeler):
    seq = ana.post("./notes/", text="Pass the damson", speaker=keeler.id)["seq"]
    ana.patch(f"./notes/{seq}/", text="Pass the *quince*")
    assert found(ben, "damson") == []
    assert [(each["title"], each["excerpt"]) for each in search(ben, "quince")] == [
        (f"#{seq} · Keeler", "Pass the quince")
    ]
    mc.post("./notes/", text="Medlar", to=[ana.member])
    assert [len(found(each, "medlar")) for each in (mc, ana, ben)] == [1, 1, 0]


def test_a_threat_is_found_by_its_type_and_by_the_moves_and_cast_that_the_viewer_may_see(mc, ben):
    cast = [mc.add_npc("Sloe"), mc.add_npc("Loquat", shown=False)]
    mc.post("./threats/", name="The Rot", kind="affliction", type="Quince", moves=["Damson"], members=cast, shown=True)
    words = ("quince", "sloe", "damson", "loquat")
    assert [len(found(mc, word, kind="threat")) for word in words] == [1, 1, 1, 1]
    assert [len(found(ben, word, kind="threat")) for word in words] == [1, 1, 0, 0]


def test_another_campaign_is_not_searched(mc, keeler, gm):
    write_in_public(mc, keeler, "Quince")
    assert found(gm, "quince") == []


@pytest.mark.database
@pytest.mark.parametrize("typed", ["emile viks", "ÉMILE Vik's", "“émile’s”", "100%", "a_b", "c:\\d"])
def test_spelling_does_not_matter_and_signs_are_only_signs(mc, typed):
    for title, text in (("Yes", "Émile’s at Vik’s: 100% a_b c:\\d"), ("No", "Emil: 1000 axb c:d")):
        mc.post("./pages/", title=title, text=text)
        mc.post("./notes/", text=text)
    assert found(mc, typed) == [("page", "Yes"), ("log", f"#{mc.latest['seq'] - 2} · Mara")]


def test_words_may_be_in_different_parts_and_a_title_that_has_them_comes_first(mc):
    mc.add_npc("Foster", description="Afraid of Dremmer’s quince")
    mc.add_npc("Dremmer", description="Tall", mc_notes="Grows quince")
    assert things(mc, "dremmer") == [("cast", "Dremmer"), ("cast", "Foster")]
    assert [each["excerpt"] for each in search(mc, "dremmer quince", kind="cast")][1] == "Grows quince"


def test_peoples_text_stays_text(mc):
    markup = '<img src=x onerror="quince">'
    mc.add_npc(markup, description=f"{markup} <!--region-->")
    main = LexborHTMLParser(text_of(page(mc, markup))).css_first("main")
    assert not main.css("img")
    assert main.css_first("input").attrs["value"] == markup
    assert main.css_first(".found-title b").text().strip() == markup
    assert search(mc, "quince")[0]["title"] == markup


def test_results_come_in_pages_up_to_a_limit(mc, monkeypatch):
    monkeypatch.setattr(results, "MOST_RESULTS", 55)
    mc.post("./pages/", title="Places", text="Quince")
    seqs = [mc.post("./notes/", text="Quince")["seq"] for _ in range(56)]
    first = mc.succeed("GET", "./search/?q=quince")
    second = mc.succeed("GET", first["next"].partition("/api/v1/")[2])
    titles = [each["title"] for each in first["results"] + second["results"]]
    assert titles == ["Places", *(f"#{seq} · Mara" for seq in seqs[:1:-1])]
    assert (len(first["results"]), second["next"]) == (50, None)
    overview, log = (LexborHTMLParser(text_of(page(mc, "quince", kind=kind))) for kind in ("", "log"))
    assert (len(overview.css(".found-title")), len(log.css(".found-title"))) == (6, 50)
    assert log.css_first("[rel=next]").attrs["href"] == "?q=quince&kind=log&offset=50"


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"q": "x" * 201}, "at most 200 characters"),
        ({"q": "a b c d e f g h i j k l m"}, "at most 12 words"),
        ({"q": "a\0b"}, "Null characters"),
        ({"q": "a", "kind": "seal"}, "not a valid choice"),
        ({"q": "a", "offset": "1000"}, "from 0 to 999"),
    ],
)
def test_a_query_past_a_limit_is_refused_with_the_reason(mc, query, reason):
    assert reason in mc.is_refused(400, f"./search/?{urlencode(query)}", method="GET")
    response = page(mc, **query)
    assert (response.status_code, reason in response.text) == (400, True)


def test_no_words_find_nothing(mc):
    assert search(mc, " ’ ") == mc.get("./search/") == []


def test_its_queries_do_not_grow_with_the_campaign(mc, keeler):
    def queries():
        with CaptureQueriesContext(connection) as made:
            search(mc, "quince")
        return len(made)

    write_in_public(mc, keeler, "Quince")
    few = queries()
    write_in_secret(mc, keeler, "Quince")
    mc.create("Dez").do("gear", name="Quince")
    mc.end_session()
    mc.start_session()
    assert queries() == few
