"""Giving a character who was made by hand their playbook's moves and blocks."""

import pytest
from django.urls import reverse

from tests.support.building import build
from tests.support.table import text_of

ROUTE = "bring-up-to-date"


@pytest.fixture
def gunlugger(keeler):
    keeler.set(playbook="gunlugger", stats={"hard": 2}, barter=5)
    keeler.do("gear", name="Lucky crowbar", harm=2)
    return keeler


def known(character):
    return {move["key"] for move in character["known_moves"]}


def page(person, name, *arguments):
    return text_of(person.browser.get(reverse(name, args=arguments)))


def test_what_is_on_the_sheet_stays_as_it_is(gunlugger):
    kept = {field: gunlugger[field] for field in ("stats", "barter", "gear", "armor")}
    gunlugger.do(ROUTE, moves=["insano-like-drano", "prepared-for-the-inevitable"])
    assert {field: gunlugger[field] for field in kept} == kept
    assert known(gunlugger) == {"insano-like-drano", "prepared-for-the-inevitable"}
    assert (gunlugger["built"], gunlugger["values"]["kit-stock"]) == (True, 2)


@pytest.mark.parametrize(("ticked", "hard"), [([], 2), (["insano-like-drano"], 3)])
def test_a_stat_bonus_is_added_only_if_asked_for_and_only_then_goes_with_its_move(ana, gunlugger, ticked, hard):
    gunlugger.do(ROUTE, moves=["insano-like-drano"], stat_bonuses=ticked)
    assert gunlugger["stats"]["hard"] == hard
    ana.delete(f"{gunlugger.path}known-moves/insano-like-drano/")
    assert gunlugger["stats"]["hard"] == 2


def test_a_custom_move_gives_way_to_the_one_of_its_name_from_any_playbook(ana, gunlugger):
    for name in ("DANGEROUS and sexy (borrowed)", "Battle hardened", "Shoot the Lock"):
        gunlugger.learn(name)
    assert "In place of your own “Battle hardened”" in page(ana, "up-to-date", gunlugger.id)
    before = ana.get(gunlugger.path)
    gunlugger.do(ROUTE, moves=["dangerous-and-sexy"])
    assert [move["name"] for move in gunlugger["custom_moves"]] == ["Battle hardened", "Shoot the Lock"]
    ana.undo()
    assert ana.get(gunlugger.path) == before


def test_only_the_blocks_that_are_lacking_are_added(keeler):
    keeler.set(playbook="driver")
    keeler.do("known-moves", move="collector")
    keeler.do(ROUTE, blocks=["vehicle"])
    assert sorted(key for key in keeler["values"] if key.endswith("-frame")) == [
        "vehicle-2-frame",
        "vehicle-3-frame",
        "vehicle-frame",
    ]


def test_a_gang_that_is_in_the_cast_already_is_pointed_out_and_left_alone(ana, mc, keeler):
    keeler.set(playbook="chopper")
    dogs = mc.add_npc("The Dogs", kind="gang", size="large", owner=keeler.id)
    assert page(ana, "up-to-date", keeler.id).count("beside The Dogs") == 1
    keeler.do(ROUTE, blocks=["gang", "vehicle"])
    assert (len(keeler["owns"]), ana.get(f"npcs/{dogs}/")["size"]) == (3, "large")


def test_it_takes_only_what_is_on_offer_and_only_once(gunlugger, bish):
    assert "“merciless” is not on offer" in gunlugger.cannot(400, ROUTE, moves=["merciless"])
    assert "“holding” is not on offer" in gunlugger.cannot(400, ROUTE, blocks=["holding"])
    assert "none of the game’s playbooks" in bish.cannot(409, ROUTE)
    gunlugger.do(ROUTE)
    assert "up to date already" in gunlugger.cannot(409, ROUTE)


def test_the_sheet_offers_it_to_its_player_until_it_is_done(ana, ben, gunlugger):
    table, offer = f"/campaigns/{ana.campaign}/?sheet={gunlugger.id}", reverse("up-to-date", args=[gunlugger.id])
    assert [offer in text_of(each.browser.get(table)) for each in (ana, ben)] == [True, False]
    gunlugger.do(ROUTE)
    assert offer not in text_of(ana.browser.get(table))


def test_others_read_known_moves_and_the_special_on_the_sheet_and_in_print(ana, ben):
    driver = build(ana, "driver", "weather-eye")
    moves = {move["key"]: move for move in ana.get("games/apocalypse-world/")["moves"]}
    shown = text_of(ben.browser.get(f"/campaigns/{ana.campaign}/?sheet={driver.id}"))
    for html in (shown, page(ben, "print-sheet", driver.id)):
        assert [moves[key]["text"] in html for key in ("weather-eye", "driver-special", "collector")] == [1, 1, 0]


def test_the_moves_to_add_are_those_not_known_and_only_their_player_can_remove_one(ana, ben):
    driver = build(ana, "driver", "weather-eye", "reputation")
    offered = page(ana, "learn-move", driver.id)
    assert offered.index('value="collector"') < offered.index('value="sixth-sense"')
    assert 'value="weather-eye"' not in offered
    for move in ("weather-eye", "reputation"):
        assert ["Remove this move" in page(each, "roll", driver.id, move) for each in (ana, ben)] == [True, False]
    assert "Remove this move" not in page(ana, "roll", driver.id, "go-aggro")
