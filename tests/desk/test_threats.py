"""Threats' types, moves, cast and links, and their map."""

import itertools
import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from characters.rules.threat_map import DIRECTIONS, RINGS, spots, towards
from tests.support.table import text_of


def add(mc, name, kind="warlord", **fields):
    return mc.post("./threats/", name=name, kind=kind, **fields)["id"]


def read(person, threat):
    return person.get(f"threats/{threat}/")


def part(person, path, selector):
    return LexborHTMLParser(text_of(person.browser.get(path))).css_first(selector)


def threats_section(person):
    return part(person, f"/campaigns/{person.campaign}/prep/", "#threats")


def test_a_listed_type_brings_its_impulse_and_any_other_is_kept(mc):
    assert read(mc, add(mc, "Dremmer", type="Slaver"))["impulse"] == "To turn people into property"
    own = read(mc, add(mc, "Ik", type="slaver", impulse="To cook", moves=["Stir", "", "Stir", "Serve"]))
    assert (own["impulse"], own["moves"]) == ("To cook", ["Stir", "Serve"])
    assert read(mc, add(mc, "Mole", type="accountant"))["type"] == "accountant"


def test_a_threat_can_be_sent_back_as_it_came(mc):
    threat = add(mc, "Dremmer", links=[add(mc, "Ik")], new_members="Rolf", ring="far", direction="up", moves=["Go"])
    before = mc.latest
    assert mc.patch(f"threats/{threat}/", **read(mc, threat)) == read(mc, threat)
    assert mc.latest == before


def test_typed_names_become_hidden_npcs_unless_the_cast_has_them(mc, ana):
    rolf = mc.add_npc("Rolfball")
    threat = add(mc, "Dremmer", new_members="rolfball, Ik, ik", cast="And some dogs", shown=True)
    assert [(each["name"], each["shown"]) for each in mc.get("./npcs/")] == [("Rolfball", True), ("ik", False)]
    assert len(read(mc, threat)["members"]) == 2
    assert (read(ana, threat)["members"], read(ana, threat)["cast"]) == ([rolf], "And some dogs")
    mc.undo()
    assert ([each["id"] for each in mc.get("./npcs/")], mc.get("./threats/")) == ([rolf], [])


def test_someone_who_comes_back_to_the_cast_is_still_in_their_threat(mc):
    rolf = mc.add_npc("Rolfball")
    threat = add(mc, "Dremmer", members=[rolf])
    mc.delete(f"npcs/{rolf}/")
    assert mc.patch(f"threats/{threat}/", members=[])["members"] == []
    mc.undo()
    assert read(mc, threat)["members"] == [rolf]


def test_a_link_is_on_both_ends_and_comes_back_with_a_removed_threat(mc):
    first = add(mc, "Dremmer", new_members=["Ik"])
    second = add(mc, "The Thirst", links=[first])
    before = mc.get("./threats/")
    assert [each["links"] for each in before] == [[second], [first]]
    mc.delete(f"threats/{first}/")
    assert read(mc, second)["links"] == []
    mc.undo()
    assert mc.get("./threats/") == before


def test_undo_never_makes_a_link_twice_or_a_ring_without_a_direction(mc):
    first = add(mc, "Dremmer")
    second = add(mc, "The Thirst", links=[first])
    mc.patch(f"threats/{first}/", links=[])
    unlinked = mc.latest["seq"]
    mc.patch(f"threats/{second}/", links=[first])
    mc.patch(f"threats/{first}/", direction="north")
    turned = mc.latest["seq"]
    mc.patch(f"threats/{first}/", ring="far")
    assert mc.latest["text"] == "Mara edits Dremmer: Place off the map → far, to the north."
    for seq in (unlinked, turned):
        assert "depends on this one" in mc.is_refused(409, f"./events/{seq}/undo/")


def test_what_makes_no_sense_is_refused(mc, gm):
    threat, theirs = add(mc, "Dremmer"), add(gm, "The Combine", "power")
    for body, reason in [
        ({"ring": "far"}, "needs a direction"),
        ({"direction": "left"}, "not a valid choice"),
        ({"links": [threat]}, "itself"),
        ({"links": [theirs]}, "no such threat"),
        ({"members": [gm.add_npc("Imbrey")]}, "no such cast member"),
        ({"moves": ["Go"] * 31}, "30"),
    ]:
        assert reason in mc.is_refused(400, f"threats/{threat}/", method="PATCH", **body)


def test_players_see_no_trace_of_what_is_hidden(mc, ana):
    def seen():
        export = ana.get("./export/")
        del export["campaign"]["seq"]
        return threats_section(ana).html, ana.get("./threats/"), ana.log, export

    place = {"ring": "near", "direction": "in"}
    hidden = add(mc, "Dremmer", **place)
    shown = add(mc, "The Thirst", "affliction", shown=True, **place)
    before = seen()
    assert 'aria-label="1. The Thirst: near, among the locals"' in before[0]
    mc.patch(f"threats/{hidden}/", links=[shown], members=[mc.add_npc("Mole", shown=False)], heading="closer")
    mc.patch(f"threats/{shown}/", moves=["Poison the well"], new_members=["Ik"])
    add(mc, "The queue", "brutes", links=[shown], **place)
    mc.succeed("PUT", "./order/", {"of": "threats", "ids": [shown]})
    assert seen() == before
    assert read(ana, shown)["moves"] is None


def test_an_export_keeps_places_ties_and_order(mc):
    first = add(mc, "Dremmer", type="slaver", moves=["Go"], new_members=["Ik"], ring="far", direction="up")
    second = add(mc, "The Thirst", links=[first], heading="away", in_play=False)
    mc.succeed("PUT", "./order/", {"of": "threats", "ids": [second]})
    before = json.dumps(mc.get("./threats/"))
    old = [each["id"] for things in ("threats", "npcs") for each in mc.get(f"./{things}/")]
    mc.campaign = mc.succeed("POST", "campaigns/import/", mc.get("./export/"))["id"]
    new = [each["id"] for things in ("threats", "npcs") for each in mc.get(f"./{things}/")]
    for pair in zip(old, new, strict=True):
        before = before.replace(*pair)
    assert mc.get("./threats/") == json.loads(before)


@pytest.mark.parametrize("count", [1, 2, 3, 7, 40])
@pytest.mark.parametrize("ring", RINGS)
def test_tokens_that_share_a_place_stay_in_it_and_apart(ring, count):
    found = spots({str(number): (ring, "in") for number in range(count)}).values()
    for spot in found:
        assert RINGS[ring].inner < abs(spot.at) < RINGS[ring].outer
        assert min(DIRECTIONS, key=lambda each: abs(spot.at - towards(each))) == "in"
    assert all(abs(a.at - b.at) >= a.radius + b.radius for a, b in itertools.combinations(found, 2))


def test_the_hint_for_a_first_session_follows_the_party_and_goes_when_it_is_met(mc, ana, keeler):
    gang = mc.add_npc("The dogs", size="small", owner=keeler.id)
    assert "The dogs, as brutes" in threats_section(mc).text()
    assert not threats_section(ana).text(strip=True).removeprefix("Threats")
    for kind in ("landscape", "brutes", "warlord", "affliction"):
        add(mc, "It", kind)
    assert "4 of 5" in threats_section(mc).text()
    add(mc, "The dogs", "brutes", members=[gang])
    assert threats_section(mc).css_first("#first-session") is None


def test_a_threat_made_of_the_partys_gang_ticks_only_its_own_line(mc, keeler):
    add(mc, "The dogs", "brutes", members=[mc.add_npc("The dogs", size="small", owner=keeler.id)])
    assert "1 of 5" in threats_section(mc).text()


def test_a_miss_offers_the_mcs_moves_and_those_of_the_threats_in_play(mc, keeler, bish):
    rolf = mc.add_npc("Rolfball")
    add(mc, "The Thirst", "affliction")
    add(mc, "Dremmer", members=[rolf], moves=["Buy the filters"])
    add(mc, "Old news", in_play=False)
    miss, hit = keeler.roll("go-aggro", 4, target=rolf)["id"], bish.roll("under-fire", 8)["id"]
    offers = part(mc, f"/campaigns/{mc.campaign}/", "#offers").html
    assert f"/rolls/{miss}/mc-moves/" in offers
    assert f"/rolls/{hit}/mc-moves/" not in offers
    drawer = part(mc, f"/rolls/{miss}/mc-moves/", ".mc-moves")
    assert [name.text() for name in drawer.css(".name")] == ["Dremmer", "The Thirst"]
    for move in ("Name a price", "Buy the filters", "Someone comes begging for help"):
        assert move in drawer.text()
