import copy

import pytest

from games.builtin import all_games
from games.modules import MODULES
from tests.support.any_game import AnyGame
from tests.support.games import TIDE, without_module
from tests.support.stored import nothing_changes
from tests.support.table import AW, AW_2E, UW, text_of

# No wits, no salt and no wading, other dice and other tiers.
FLOOD = {
    "name": "Flood",
    "stats": ["grit", "luck"],
    "dice": [10, 10],
    "tiers": [{"key": "10-", "name": "Sunk", "tone": "bad"}, {"key": "11+", "name": "Afloat", "tone": "good"}],
    "moves": [{"name": "Swim", "stat": "luck"}],
}


def move_to(table, document):
    table.mc.upload(document, table.game)
    return table.mc.post("./game/")


def test_the_mc_sees_what_would_be_affected_and_who_has_it(tide):
    wren, pike, _ = tide.characters
    wren.set(stats={"wits": 2})
    pike.roll("wade-in", 10)
    tide.mc.upload(FLOOD, tide.game)
    with nothing_changes():
        affected = tide.mc.get("./game/")["affected"]
    assert {(each["kind"], each["key"]): each["characters"] for each in affected if each["change"] == "goes"} == {
        **{("tier", key): [] for key in ("6-", "7-9", "10+", "13+")},
        ("stat", "wits"): ["Wren"],
        ("field", "salt"): ["Pike"],
        ("move", "wade-in"): [],
    }
    assert "There is a newer one: <bdi>Flood, version 2" in text_of(
        tide.mc.browser.get(f"/campaigns/{tide.id}/settings/")
    )
    assert "Pike has it." in text_of(tide.mc.browser.get(f"/campaigns/{tide.id}/game/"))
    assert "Flood" not in text_of(tide.players[0].browser.get(f"/campaigns/{tide.id}/settings/"))


def test_values_are_kept_out_of_sight_and_come_back(tide):
    wren = tide.characters[0]
    wren.set(stats={"grit": 1, "wits": 2}, values={"salt": 3})
    assert move_to(tide, FLOOD)["game_version"] == 2
    assert (wren["stats"], wren["values"]) == ({"grit": 1, "luck": 0}, {})
    wren.set(stats={"luck": -1})
    assert wren.roll("swim", [7, 5])["tier"] == "11+"
    tide.mc.post("./game/", version=1)
    assert (wren["stats"], wren["values"]) == ({"grit": 1, "wits": 2}, {"salt": 3})


def test_old_rolls_read_as_they_did_and_are_closed(tide):
    wren, mc = tide.characters[0], tide.mc
    wet, miss = wren.roll("wade-in", 8), wren.roll("wade-in", 3)
    log, csv_path = mc.log, f"sessions/{mc.get('./')['session']}/log.csv"
    csv = text_of(mc.request("GET", csv_path))
    move_to(tide, FLOOD)
    assert [(each["text"], each["data"]) for each in mc.log[:-1]] == [(each["text"], each["data"]) for each in log]
    assert text_of(mc.request("GET", csv_path)).startswith(csv)
    assert [wren.reread(each)["result"] for each in (wet, miss)] == [
        "You are across, and wet.",
        "The next move is the MC’s.",
    ]
    assert '<span class="tier">Miss</span>' in text_of(mc.browser.get(f"/campaigns/{tide.id}/history/"))
    assert "the game has changed" in mc.is_refused(409, f"rolls/{miss['id']}/revise/", modifier=4)
    assert "before the campaign’s game was changed" in mc.is_refused(409, f"./events/{miss['event']}/undo/")
    assert "Move the campaign back" in mc.is_refused(409, f"./events/{mc.latest['seq']}/undo/")

    again = AnyGame(tide).export_and_import()
    assert '<span class="tier">Miss</span>' in text_of(mc.browser.get(f"/campaigns/{again['id']}/history/"))


def test_only_prompts_and_hold_that_cannot_be_served_end(tide):
    mc, wren = tide.mc, tide.characters[0]
    rich = copy.deepcopy(TIDE) | {"gear": [{"key": "oar", "name": "Oar"}]}
    rich["moves"][0]["outcomes"]["10+"]["effects"] = [{"do": "hold"}]
    rich["moves"][0]["hold"] = {
        "options": [{"key": "oar", "label": "Find an oar", "effects": [{"do": "gear", "item": "oar"}]}]
    }
    move_to(tide, rich)
    wren.roll("wade-in", 10)
    for request in ({"move": "wade-in"}, {"move": "stat-roll", "stat": "wits"}, {"move": "stat-roll", "stat": "grit"}):
        mc.post(f"{wren.path}roll-requests/", **request)
    mc.upload(FLOOD, tide.game)
    assert len(mc.get("./game/")["ends"]) == 3
    mc.post("./game/")
    assert (wren["holds"], len(wren.prompts)) == ([], 1)
    wren.answer("roll-request", "roll", about="grit", dice=[10, 9])
    assert mc.latest["data"]["total"] == 19


def test_a_house_rule_that_cannot_be_played_keeps_its_words(tide):
    mc = tide.mc
    mc.post("./custom-moves/", name="Guess", stat="wits", text="When you guess.", results={"10+": {"text": "Right."}})
    mc.post("./custom-moves/", name="Heave", stat="grit")
    move_to(tide, FLOOD)
    moves = [(each["rolls"], each["text"]) for each in mc.get("./custom-moves/")]
    assert moves == [("nothing", "When you guess.\nOn 10+: Right."), ("stat", "")]


def test_a_campaign_of_a_built_in_game_moves_to_the_mcs_copy(mc, keeler, ana, outsider):
    mine = {"extends": AW, "name": "Our World", "moves": [{"key": "under-fire", "name": "Keep Your Head"}]}
    mc.is_refused(404, "./game/", game=outsider.upload(mine)["key"])
    key = mc.upload(mine)["key"]
    keeler.roll("read-a-sitch", 10)
    assert [each["name"] for each in mc.get(f"./game/?game={key}")["affected"]] == ["Keep Your Head"]
    assert mc.post("./game/", game=key)["game"] == key
    assert ana.get(f"games/{key}/")["name"] == "Our World"
    keeler.answer("read-a-sitch", *keeler.options("read-a-sitch")[:3])
    assert "plays Our World, version 1 already" in mc.is_refused(409, "./game/")


def test_a_battle_ends_when_its_module_goes_and_can_still_be_read(table, mc):
    play = AnyGame(table)
    battle = play.fight("held-position")
    key = mc.upload(without_module(all_games()[AW], "battles"))["key"]
    assert any("ends" in line for line in mc.get(f"./game/?game={key}")["ends"])
    mc.post("./game/", game=key)
    assert mc.get(f"battles/{battle['id']}/")["stage"] == "over"
    play.look_at_everything()
    play.export_and_import()


def stir(play):
    """Leave something of everything open."""
    game = play.game
    for playbook in game.playbooks[6:7]:
        play.build(playbook.key)
    play.next_session()
    play.suffer()
    for move in (each for each in game.moves if each.group == "basic"):
        play.roll(move.key, dice=play.pick([0.6, 1]))
    for fight in game.fights[:1]:
        play.fight(fight.key)


@pytest.mark.slow
@pytest.mark.parametrize("module", MODULES)
def test_each_module_can_go_with_play_in_progress(table, crew, module):
    key = next(key for key in (AW, UW, AW_2E) if module in all_games()[key].modules)
    table = crew if key == UW else table
    if key == AW_2E:
        table.mc.post("./game/", game=key)
    play, lesser = AnyGame(table), table.mc.upload(without_module(all_games()[key], module))["key"]
    stir(play)
    table.mc.post("./game/", game=lesser)
    assert module not in play.game.modules
    play.look_at_everything()
    play.export_and_import()
    play.settle(most=40)
    stir(play)
    table.mc.post("./game/", game=key)
    play.settle(most=40)
    play.look_at_everything()


@pytest.mark.slow
@pytest.mark.parametrize(("old", "new"), [(AW, UW), (UW, AW), (AW, None), (UW, None)])
def test_a_campaign_can_move_to_quite_another_game(table, crew, old, new):
    play = AnyGame(table if old == AW else crew)
    stir(play)
    play.mc.post("./game/", game=new or play.mc.upload(FLOOD)["key"])
    play.look_at_everything()
    play.export_and_import()
    play.settle(most=40)
    stir(play)


def test_a_clock_becomes_a_countdown_in_a_game_that_has_them(gm):
    long = gm.post("./clocks/", name="Reactor", segments=8, filled=7, labels=list("abcdefgh"), shown=True)
    short = gm.post("./clocks/", name="Fuse", segments=4, filled=4)
    assert "The clock “Reactor” becomes a countdown, with 6 segments." in gm.get(f"./game/?game={AW}")["ends"]
    gm.post("./game/", game=AW)
    long, short = (gm.get(f"clocks/{each['id']}/") for each in (long, short))
    assert (long["segments"], long["time"], long["labels"]) == (6, "11:00", list("abcdef"))
    assert (short["segments"], short["time"]) == (6, "12:00")


def test_cards_and_threats_of_a_kind_that_has_gone_can_be_edited_and_exported(table, mc):
    gang = mc.add_npc("Dogs", size="small")
    threat = mc.post("./threats/", name="Balls", kind="warlord")
    mc.post("./game/", game=UW)
    assert mc.patch(f"npcs/{gang}/", name="Old Dogs", size="small")["kind"] == "gang"
    assert mc.patch(f"threats/{threat['id']}/", shown=True)["kind"] == "warlord"
    copied = AnyGame(table).export_and_import()
    assert {each["name"]: each["kind"] for each in mc.get(f"campaigns/{copied['id']}/npcs/")}["Old Dogs"] == "gang"
