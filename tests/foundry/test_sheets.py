import json
import re

import pytest

from tests.foundry.lanterns import ACTOR, NPC
from tests.support.table import Character, read_whole, text_of

IMPORT = "./characters/import/"


@pytest.mark.parametrize(
    ("key", "start", "new", "bad"),
    [
        ("coin", 0, -1200, "lots"),
        ("oil", 3, 4, True),
        ("oil-max", 4, 9, -1),
        ("soot", 0, 4, 5),
        ("sworn", False, True, 2),
        ("streetName", "", "<b>Wick</b>", 7),
        ("debts", "Guild:\nFamily:", "Guild: 2", []),
        ("shift", "midnight", "dawn", "noon"),
        ("guild", 0, -1, -2),
        ("guild-negative", 0, 2, 3),
        ("troubles", [], ["burnt", "burnt", "burnt"], ["shaken", "shaken"]),
    ],
)
def test_each_type_of_field_is_edited_and_undone(wren, key, start, new, bad):
    assert wren.set(values={key: new})["values"][key] == new
    wren.player.undo()
    assert wren["values"][key] == start
    wren.player.is_refused(400, wren.path, method="PATCH", values={key: bad})


def test_a_playbook_has_fields_of_its_own(lanterns, wren):
    tallow = lanterns.players[1].create("Tallow", playbook="the-trimmer", moves=[], values={"vows": ["never-run"]})
    assert tallow["values"].keys() - wren["values"].keys() == {"vows", "wicks"}
    assert tallow["values"]["look"] == "- singed\n- neat"
    assert [move["key"] for move in tallow["known_moves"]] == ["snip"]


def test_stats_keep_to_the_games_range(wren):
    assert wren.set(stats={"wit": -5})["stats"]["wit"] == -5
    assert "-5 to 5" in wren.player.is_refused(400, wren.path, method="PATCH", stats={"wit": 6})


def test_the_steps_start_from_the_playbooks_stats_and_say_how_many_moves(lanterns):
    answers = "playbook=the-trimmer&name-own=Tallow&stat-nrv=0&field-streetName-own=Wick&moves-1=scald"
    response = lanterns.players[0].browser.get(f"/campaigns/{lanterns.id}/characters/new/?{answers}")
    request = response.context["newcomer"].request
    assert (request["stats"], request["moves"]) == ({"nrv": 0, "wit": 2}, ["snip", "scald"])
    assert request["values"] == {"streetName": "Wick"}
    assert all(words in text_of(response) for words in ("Choose one", "Add 1 to either"))
    assert text_of(response).index("Choose one") < text_of(response).index("Every Trimmer has")


def test_pages_have_the_games_fields_and_nothing_of_another_games(lanterns, wren):
    wren.set(values={"streetName": "<b>Wick</b>"})
    wren.roll("roll-pole", [7])
    for path in (f"/campaigns/{lanterns.id}/?sheet={wren.id}", f"/characters/{wren.id}/print/"):
        page = wren.player.browser.get(path).text
        assert all(words in page for words in ("Nerve", "Oath: Sworn", "Shaken", "&lt;b&gt;Wick"))
        # As whole words, since a random token can have “Hx” in it.
        assert re.findall(r"\b(?:Armor|Hx|Barter|Harm)\b|<b>Wick", page) == []


def test_the_cast_has_the_games_fields(lanterns):
    mc = lanterns.mc
    card = mc.post("./npcs/", name="Draught", values={"grip": 2})
    path = f"npcs/{card['id']}/"
    assert mc.patch(path, values={"wants": "Dark"})["values"] == {"grip": 2, "grip-max": 0, "wants": "Dark"}
    assert "Draught" not in json.dumps(lanterns.players[0].log)
    mc.undo()
    assert mc.get(path)["values"]["wants"] == ""
    mc.is_refused(400, path, method="PATCH", values={"oil": 1})


def test_an_actor_brings_its_values_playbook_and_moves(lanterns):
    ana = lanterns.players[0]
    made = ana.send_file(IMPORT, ACTOR).json()
    tallow = Character(ana, made["character"], "Tallow")
    expected = {"oil": 5, "oil-max": 6, "xp": 2, "wicks": 1, "look": "Tall & grey", "shift": "dawn"}
    expected |= {"strained": ["nrv"], "troubles": ["burnt", "burnt", "option-4"], "troubles-option-4": "Lame (-1)"}
    assert tallow["values"].items() >= expected.items()
    assert (tallow["playbook"], tallow["stats"]) == ("the-trimmer", {"nrv": 4, "wit": 1})
    assert [move["key"] for move in tallow["known_moves"]] == ["read-the-smoke"]
    [whistle] = ana.get("./custom-moves/")
    assert tallow.roll(whistle["key"], 9)["result"] == "They come."
    assert "Homesick" in " ".join(made["notes"])

    again = ana.send_file(IMPORT, ana.request("GET", f"{tallow.path}export/").content).json()
    assert Character(ana, again["character"], "Tallow")["values"] == tallow["values"]


def test_an_npc_actor_joins_the_cast_hidden(lanterns):
    mc = lanterns.mc
    assert lanterns.players[0].send_file(IMPORT, NPC).status_code == 403
    assert mc.send_file(f"{IMPORT}?dry_run=true", NPC).json()["preview"]["name"] == "The Draught"
    card = mc.get(f"npcs/{mc.send_file(IMPORT, NPC).json()['npc']}/")
    assert (card["shown"], card["values"]) == (False, {"grip": 3, "grip-max": 5, "wants": "Darkness"})
    assert card["mc_notes"] == "It came up the river.\n\nSnuff It: A lamp dies."


def test_a_campaign_is_exported_and_recapped_with_its_odd_rolls(lanterns, wren):
    mc = lanterns.mc
    mc.send_file(IMPORT, NPC)
    wren.set(stats={"nrv": 5})
    wren.roll("climb-a-post", [6, 6, 6], keep="worst")
    damage = wren.roll("roll-pole", [8])
    mc.post(f"rolls/{damage['id']}/revise/", modifier=1)
    [session] = mc.get("./sessions/")
    assert "Climb a Post" in mc.browser.get(f"/sessions/{session['id']}/").text
    response = mc.send_file("campaigns/import/", read_whole(mc.request("GET", "./export/")).content)
    assert response.status_code == 201, response.text
    assert mc.get(f"campaigns/{response.json()['id']}/npcs/")[0]["values"]["grip"] == 3


def test_the_logs_table_has_the_dice_that_were_kept(lanterns, wren):
    wren.roll("climb-a-post", [1, 6, 4], keep="best")
    table = text_of(lanterns.mc.request("GET", f"sessions/{lanterns.mc.get('./')['session']}/log.csv"))
    assert ",Wren,Climb a Post,6,4,10," in table


def test_a_new_version_names_the_cast_fields_that_go_and_the_stats_that_shrink(lanterns, wren):
    mc = lanterns.mc
    wren.set(stats={"nrv": 5})
    card = mc.post("./npcs/", name="Draught", values={"wants": "Dark"})
    game = mc.get(f"games/{lanterns.game}/export/")
    narrower = mc.upload(game | {"cast_fields": [], "stat_range": [-3, 3]})["key"]
    impact = mc.get(f"./game/?game={narrower}")
    assert impact["ends"] == ["Wren’s Nerve goes from +5 to +3."]
    assert ("cast field", "wants", "goes") in [(e["kind"], e["key"], e["change"]) for e in impact["affected"]]
    mc.post("./game/", game=narrower)
    assert mc.get(f"npcs/{card['id']}/")["values"] == {}
    mc.post("./game/", game=lanterns.game)
    assert mc.get(f"npcs/{card['id']}/")["values"]["wants"] == "Dark"
