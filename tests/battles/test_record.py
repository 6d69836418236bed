"""What the board, the log and Past battles say explains the result."""

import re

import pytest
from django.utils.html import strip_tags

from campaigns.models import Campaign
from tests.support.battle import Battle, npc, pc

TERRAIN = {"terrain": ["wall"]}


def read(person, path=""):
    return " ".join(strip_tags(person.browser.get(path or f"/campaigns/{person.campaign}/").text).split())


def missing(page, *texts):
    return [text for text in texts if text not in page]


def test_a_reveal_counts_the_free_point(table, mc, ben, keeler):
    fight = Battle(table, "running-gunfight", pc(keeler, "a"), npc("foe", "b"))
    fight.play({"keeler": {"cover-ground": 1}, "side-b": {}}, **TERRAIN)
    keeler.answer("battle-decision", "corner")
    mc.answer("battle-defy", "defy")
    fight.play({"keeler": {"cover-ground": 1}, "side-b": {"cover-ground": 2}}, **TERRAIN)
    free_point = "A free point of Cover ground counts for Keeler."
    assert mc.get("./events/?kind=reveal")[1]["text"].endswith(f"{free_point} A tie.")
    assert [each["free_point"] for each in fight["rounds"]] == ["", "a"]
    assert read(ben, f"/battles/{fight.id}/").count(free_point) == 1


def test_past_battles_have_personal_actions_and_the_price_of_holding_out(table, mc, ben, keeler):
    battle = Battle(table, "held-position", pc(keeler, "a", weapon=2), npc("foe", "b"))
    battle.play({"keeler": {"advance": 1, "personal-action": 1}, "side-b": {}})
    mc.answer("personal-action", "allow", text="She gets the key")
    mc.answer("battle-decision", "surrender")
    mc.undo()
    mc.answer("battle-decision", "hold-out")
    page = read(ben, f"/battles/{battle.id}/")
    assert missing(page, "She gets the key", "Foe suffers 2 harm", "1 harm (the price of going on)", "Foe: 3") == []
    assert "surrendered" not in page


def test_past_battles_have_all_that_happened_on_the_road(table, mc, ben, keeler, bish):
    cars = pc(keeler, "a", car={}), pc(bish, "a"), npc("rolf", "b", car={}), npc("tum", "b", car={})
    war = Battle(table, "road-war", *cars)
    war.play({"keeler": {"shoulder": (2, "rolf"), "pull-ahead": 1}, "rolf": {}, "tum": {}}, **TERRAIN)
    ben.post(f"{war.path}board/", combatant="bish", car="rolf", dice=[6, 6])
    mc.answer("v-harm-roll", "roll", dice=[6, 6])
    keeler.answer("v-harm", "crash")
    happened = "takes 2 v-harm", "Keeler’s car 0 → 1", "onto Rolf’s car", "Rolf rolls V-Harm", "crashes", "takes Bish"
    assert missing(read(ben, f"/battles/{war.id}/"), *happened) == []


def test_someone_who_was_passed_for_is_not_shown_as_sealed(table, mc, ben, keeler, bish):
    battle = Battle(table, "held-position", pc(keeler, "a"), pc(bish, "a"), npc("foe", "b"))
    battle.open()
    mc.post(f"{battle.path}spenders/keeler/pass/")
    assert ("Keeler Passed" in read(ben), "Sealed" in read(ben)) == (True, False)
    battle.play({"bish": {}, "side-b": {}})
    assert "Keeler: Passed. Bish: Nothing." in mc.get("./events/?kind=reveal")[0]["text"]


def test_the_terrain_is_asked_for_by_its_labels(table, mc, keeler):
    fight = Battle(table, "running-gunfight", pc(keeler, "a"), npc("foe", "b"))
    labels = "a precipice, a wall, shifting ground, no cover, an overhang or broken ground."
    assert mc.is_refused(400, f"{fight.path}open/").endswith(labels)
    assert "shifting-ground" in mc.is_refused(400, f"{fight.path}open/", terrain=["swamp"])


def test_a_changed_seal_tells_the_listeners_and_writes_no_entry(table, keeler):
    battle = Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b")).play({"keeler": {"advance": 1}})
    counts = Campaign.objects.values_list("seq", "unlogged_writes")
    seq, unlogged = counts.get(pk=table.id)
    battle.seal("keeler", {"advance": 1})
    assert counts.get(pk=table.id) == (seq, unlogged + 1)


class TestABigBrawl:
    def opened(self, table, size):
        brawl = Battle(table, "free-for-all", *(npc(f"n{n}") for n in range(size)))
        brawl.open()
        return brawl

    def test_the_mcs_page_grows_in_step_with_it(self, table, mc):
        sizes = []
        for size in (10, 20, 40):
            brawl = self.opened(table, size)
            page = mc.browser.get(f"/campaigns/{mc.campaign}/").text
            sizes.append(len(re.search(f'<article id="battle-{brawl.id}".*?</article>', page, re.DOTALL)[0]))
        assert sizes[2] - sizes[1] == pytest.approx(2 * (sizes[1] - sizes[0]), rel=0.05)

    def test_a_spend_is_then_made_in_a_drawer_that_only_its_sealer_can_open(self, table, mc, marie):
        brawl = self.opened(table, 5)
        brawl.seal("n0", {"defend-other": (1, "n4")})
        path = f"/battles/{brawl.id}/spenders/n0/spend/"
        assert re.search('value="1" aria-label="[^"]* N4"', mc.browser.get(path).text)
        assert marie.player.browser.get(path).status_code == 403
        mc.patch(f"members/{marie.player.member}/", role="mc")
        assert marie.player.browser.get(path).status_code == 409
