"""The MC's lists, quick NPCs, stat values, order and copying."""

import pytest

from games import files
from games.builtin import all_games, general_desk
from games.desk import desk_of
from games.loader import BadGame
from tests.support.table import AW, UW, text_of

PLAIN = {"name": "Plain", "stats": ["grit"]}


def names(person, things="npcs"):
    return [each.get("name") or each["title"] for each in person.get(f"./{things}/")]


class TestLists:
    @pytest.mark.parametrize("game", all_games().values(), ids=all_games())
    def test_a_built_in_game_has_its_own_for_every_kind(self, game):
        assert desk_of(game).threats == game.desk.threats
        assert all(len(each.types) == 6 and each.moves for each in game.desk.threats.values())
        assert len(set(game.desk.names)) == len(game.desk.names) >= 50
        assert desk_of(game).first_session == game.desk.first_session != ()

    def test_a_game_without_any_gets_general_ones_and_borrows_the_kinds_that_it_names(self):
        desk = desk_of(files.checked(PLAIN | {"threat_kinds": ["warlord", "dragon"]}))
        assert (desk.moves, desk.names, desk.first_session) == (general_desk().moves, general_desk().names, ())
        assert [len(each.types) for each in desk.threats.values()] == [6, 0]

    def test_a_game_that_was_stored_without_any_gets_those_of_its_base(self):
        stored = files.document_of(all_games()[AW])
        del stored["desk"]
        assert desk_of(files.checked(stored)) == desk_of(all_games()[AW])

    def test_a_game_that_extends_another_replaces_one_list_at_a_time(self, mc):
        key = mc.upload({"name": "Ours", "extends": AW, "threat_kinds": ["brutes"], "desk": {"names": ["Bo"]}})["key"]
        desk = mc.get(f"games/{key}/")["desk"]
        assert (desk["names"], list(desk["threats"])) == (["Bo"], ["brutes"])
        assert "Name a price" in desk["moves"]

    @pytest.mark.parametrize(
        ("desk", "fault"),
        [
            ({"names": ["x" * 81]}, "desk.names.1"),
            ({"moves": [" "]}, "can’t be empty"),
            ({"moves": ["Go"] * 31}, "at most 30"),
            ({"threats": {"dargon": {}}}, "“dargon” is not among"),
            ({"first_session": [{"text": "One", "kinds": []}]}, "at least 1"),
        ],
    )
    def test_bad_ones_are_refused(self, desk, fault):
        with pytest.raises(BadGame, match=fault):
            files.checked(PLAIN | {"threat_kinds": ["dragon"], "desk": desk})


class TestQuickNpcs:
    def test_the_mcs_is_hidden_and_can_join_a_threat(self, mc, ana):
        threat = mc.post("./threats/", name="Dremmer", kind="warlord", shown=True)["id"]
        log = ana.log
        npc = mc.post("./npcs/quick/", threat=threat)
        assert npc["name"] in all_games()[AW].desk.names
        assert (mc.get(f"threats/{threat}/")["members"], names(ana), ana.log) == ([npc["id"]], [], log)

    def test_a_player_adds_the_one_that_the_roll_form_names_and_can_undo_it(self, mc, ana, keeler, bish):
        form = text_of(ana.browser.get(f"/characters/{keeler.id}/roll/go-aggro/"))
        npc = ana.post("./npcs/quick/", met_by=keeler.id)
        assert f"Someone new: {npc['name']}<" in form
        assert npc["shown"]
        ana.undo()
        assert names(mc) == []
        ana.is_refused(403, "./npcs/quick/")
        ana.is_refused(403, "./npcs/quick/", met_by=bish.id)

    def test_no_name_is_given_twice(self, gm):
        gm.post("./game/", game=gm.upload(PLAIN | {"desk": {"names": ["Bo", "Tam"]}})["key"])
        assert {gm.post("./npcs/quick/")["name"] for _ in range(3)} == {"Bo", "Bo 2", "Tam 2"}


def test_a_highlight_prompt_shows_the_stats_as_they_now_are(mc, keeler):
    keeler.do("new-highlights")
    keeler.set(stats={"cool": 2, "hard": -1})
    labels = [option["label"] for option in mc.prompt("highlight")["options"]]
    assert labels[:3] == ["cool +2", "hard −1", "hot 0"]


def test_a_cards_field_that_holds_dice_has_a_button(gm):
    gm.post("./game/", game=gm.upload(PLAIN | {"cast_fields": [{"label": "Damage", "type": "text"}]})["key"])
    gm.add_npc("Troll", values={"damage": "d8+1"})
    gm.add_npc("Ghost", values={"damage": "a chill"})
    page = text_of(gm.browser.get(f"/campaigns/{gm.campaign}/cast/"))
    assert "Roll Damage for Troll" in page
    assert "Roll Damage for Ghost" not in page


class TestOrder:
    @pytest.mark.parametrize("of", ["npcs", "threats", "pages"])
    def test_it_is_everyones_and_new_things_come_last(self, mc, ana, of):
        def add(name):
            body = {"npcs": {"name": name}, "threats": {"name": name, "kind": "brutes"}, "pages": {"title": name}}
            return mc.post(f"./{of}/", shown=True, **body[of])["id"]

        a, b, c = map(add, "ABC")
        assert mc.succeed("PUT", "./order/", {"of": of, "ids": [c, "gone", b, c]}) == {"ids": [c, b, a]}
        ordered = mc.latest["seq"]
        add("D")
        assert names(ana, of) == list("CBAD")
        mc.undo(ordered)
        assert names(ana, of) == list("ABCD")
        assert "None of those" in mc.is_refused(400, "./order/", method="PUT", of=of, ids=["gone"])

    def test_a_player_orders_their_own_gear(self, ana, keeler):
        _, rifle = (keeler.do("gear", name=name)["id"] for name in ("Knife", "Rifle"))
        ana.succeed("PUT", f"{keeler.path}gear/order/", {"ids": [rifle]})
        assert [each["name"] for each in keeler["gear"]] == ["Rifle", "Knife"]
        ana.undo()
        assert [each["name"] for each in keeler["gear"]] == ["Knife", "Rifle"]


class TestCopying:
    def test_a_threat_brings_its_cast_clocks_links_and_notes_all_hidden(self, mc, keeler):
        gang = mc.add_npc("Dogs", size="small", weapon=2, harm=3, owner=keeler.id, mc_notes="Hungry")
        first = mc.post("./threats/", name="Dremmer", kind="warlord", members=[gang], shown=True, mc_notes="Ill")["id"]
        second = mc.post("./threats/", name="Thirst", kind="affliction", links=[first])["id"]
        mc.post("./threats/", name="Left behind", kind="brutes", links=[first])
        mc.post("./clocks/", name="He marches", threat=first, filled=2, shown=True)
        to, log = mc.post("campaigns/", name="Next", game=AW)["id"], mc.log

        copies = mc.post("./copy/", to=to, threats=[first, second], npcs=[gang])

        assert mc.log == log
        mc.campaign = to
        [dogs], (dremmer, thirst) = mc.get("./npcs/"), mc.get("./threats/")
        assert copies == {"campaign": to, "npcs": [dogs["id"]], "threats": [dremmer["id"], thirst["id"]]}
        assert [dogs[name] for name in ("weapon", "harm", "owner", "shown", "mc_notes")] == [
            2,
            0,
            None,
            False,
            "Hungry",
        ]
        assert (dremmer["members"], dremmer["links"], dremmer["mc_notes"]) == ([dogs["id"]], [thirst["id"]], "Ill")
        assert [(each["filled"], each["shown"]) for each in dremmer["clocks"]] == [(2, False)]
        assert (mc.latest["text"], mc.latest["visibility"]) == (
            f"{mc.latest['actor']} copies Dremmer, Thirst and Dogs from Salt Flats.",
            "mc",
        )
        mc.undo()
        assert mc.get("./npcs/") == mc.get("./threats/") == mc.get("./clocks/") == []

    def test_a_clock_is_fitted_to_a_game_of_countdowns(self, gm):
        threat = gm.post("./threats/", name="Reactor", kind="machine")["id"]
        gm.post("./clocks/", name="Core", threat=threat, segments=12, filled=10)
        gm.campaign = gm.post("./copy/", to=gm.post("campaigns/", name="Next", game=AW)["id"], threats=[threat])[
            "campaign"
        ]
        assert [(each["segments"], each["filled"]) for each in gm.get("./clocks/")] == [(6, 5)]

    def test_it_goes_only_to_another_campaign_that_they_run(self, mc, gm):
        npc = mc.add_npc("Ik")
        mc.post("campaigns/join/", code=gm.get("./")["invite_code"], name="Mara the player")
        for to in (mc.campaign, gm.campaign, "nowhere"):
            assert "another campaign that you run" in mc.is_refused(400, "./copy/", to=to, npcs=[npc])
        to = mc.post("campaigns/", name="Next", game=UW)["id"]
        assert "Choose something" in mc.is_refused(400, "./copy/", to=to)
        assert "no such cast member" in mc.is_refused(400, "./copy/", to=to, npcs=[npc, gm.add_npc("Imbrey")])
