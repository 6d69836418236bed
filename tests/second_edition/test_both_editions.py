import json
from pathlib import Path

import pytest

from games import loader
from games.builtin import all_games
from tests.support.building import build
from tests.support.table import AW, AW_2E, Table, text_of


def test_extending_replaces_what_it_names_and_drops_the_rest():
    base = {
        "name": "Old",
        "modules": ["hx", "debt"],
        "moves": [{"key": "a", "name": "A", "stat": "cool"}, {"key": "b"}, {"key": "d"}],
        "prompts": {"x": {"text": "X"}, "y": {"text": "Y"}},
    }
    changes = {
        "extends": "old",
        "modules": ["barter"],
        "moves": [{"key": "c", "after": "a"}, {"key": "e"}, {"key": "a", "stat": "hard"}],
        "prompts": {"z": {"text": "Z"}},
        "drop": {"moves": ["b"], "prompts": ["y"], "modules": ["debt"]},
    }
    assert loader.extended(base, changes) == {
        "based_on": "old",
        "name": "Old",
        "modules": ["hx", "barter"],
        "moves": [{"key": "a", "name": "A", "stat": "hard"}, {"key": "c"}, {"key": "d"}, {"key": "e"}],
        "prompts": {"x": {"text": "X"}, "z": {"text": "Z"}},
    }


def test_the_draft_has_none_of_the_books_moves():
    draft = all_games()[AW]
    assert draft.move("attack")
    assert (draft.move("sucker"), draft.move("seize-by-force"), draft.move("board").listed) == (None, None, False)


def test_the_form_and_the_api_say_how_they_differ(mc):
    form = text_of(mc.browser.get("/campaigns/new/"))
    for key, words in [(AW, "The playtest draft"), (AW_2E, "The published book")]:
        assert words in mc.get(f"games/{key}/")["edition"]
        assert words in form


def test_do_battle_opens_the_battle_moves(ana, keeler):
    drawer = text_of(ana.browser.get(f"/characters/{keeler.id}/roll/do-battle/"))
    assert "Seize by Force" in drawer
    assert "Outdistance" in drawer
    assert "blind spends" not in drawer


class TestBlindSpends:
    def test_they_start_off(self, mc, keeler, bish):
        assert mc.get("./")["blind_battles"] is False
        keeler.do("rolls", move="do-battle", target=bish.id)
        assert mc.asked == []
        pair = [{"character": keeler.id, "side": "a"}, {"character": bish.id, "side": "b"}]
        assert "Blind-spend battles are off" in mc.is_refused(409, "./battles/", kind="single-combat", combatants=pair)
        assert "New battle" not in text_of(mc.browser.get(f"/campaigns/{mc.campaign}/"))

    def test_the_mc_turns_them_on(self, mc, ana, keeler, raiders):
        ana.is_refused(403, "./", method="PATCH", blind_battles=True)
        mc.patch("./", blind_battles=True)
        assert "New battle" in text_of(mc.browser.get(f"/campaigns/{mc.campaign}/"))
        lugger = build(ana, "gunlugger", "not-to-be-fucked-with")
        lugger.do("rolls", move="do-battle", target=raiders)
        mc.answer("battle-offer", "held-position")
        [battle] = mc.get("./battles/")
        # Small gang against small gang, with nothing ticked.
        assert "for size" not in text_of(mc.request("GET", f"battles/{battle['id']}/"))

    def test_the_setting_is_on_its_page_and_in_an_export(self, mc):
        assert 'name="blind_battles"' in text_of(mc.browser.get(f"/campaigns/{mc.campaign}/settings/"))
        mc.patch("./", blind_battles=True)
        copy = mc.succeed("POST", "campaigns/import/", mc.request("GET", "./export/").content)
        assert (copy["game"], copy["blind_battles"]) == (AW_2E, True)

    def test_a_road_war_still_has_its_own_boarding_and_a_rig_helps(self, mc, ben, keeler, bish):
        mc.patch("./", blind_battles=True)
        rig = mc.add_npc("Wasp", kind="vehicle", owner=bish.id, speed=2, tags=["boarding-rig"])
        people = [
            {"key": "keeler", "character": keeler.id, "side": "a", "car": {"vehicle": rig}},
            {"key": "bish", "character": bish.id, "side": "a", "rides_with": "keeler"},
            {"key": "rolf", "name": "Rolf", "side": "b", "car": {}, "position": 2},
        ]
        path = f"battles/{mc.post('./battles/', kind='road-war', combatants=people)['id']}/"
        assert ben.post(f"{path}board/", combatant="bish", car="rolf", dice=[4, 4])["total"] == 8 - 2 + 1
        assert [each["rides_with"] for each in mc.get(path)["combatants"] if each["key"] == "bish"] == ["rolf"]


@pytest.mark.parametrize("games", [(AW, AW_2E), (AW_2E, AW)])
def test_a_character_file_moves_between_them(db, games):
    there, here = (Table(game, ["Keeler", "Bish", "Marie"]) for game in games)
    boss = build(there.players[0], "chopper", "battle-hardened")
    file = boss.player.get(f"{boss.path}export/")
    moved = here.mc.get(f"characters/{here.players[0].post('./characters/import/', **file)['character']}/")
    for field in ("stats", "playbook", "known_moves", "values"):
        assert moved[field] == boss[field]


@pytest.mark.parametrize("name", ["foundry.json", "roll20-apocalypse-world.json"])
def test_other_programs_files_import_as_they_do_into_the_draft(db, name):
    file = json.loads((Path(__file__).parents[1] / "imports/files" / name).read_text())
    sheets = []
    for game in (AW, AW_2E):
        ana = Table(game, ["Keeler", "Bish", "Marie"]).players[0]
        sheet = ana.get(f"characters/{ana.post('./characters/import/', **file)['character']}/")
        sheets.append([sheet[field] for field in ("name", "stats", "playbook", "harm", "highlights", "notes")])
    assert sheets[0] == sheets[1]
