import pytest

from tests.support.forms import Form
from tests.support.table import text_of


def hide(mc, key):
    mc.succeed("PUT", f"./hidden-moves/{key}/")


def test_a_hidden_move_is_off_the_pages_and_refused_but_its_open_roll_goes_on(mc, ana, keeler):
    roll = keeler.roll("open-brain", 6)
    hide(mc, "open-brain")
    assert ana.get("./hidden-moves/") == [{"key": "open-brain", "name": "Open Your Brain"}]
    assert "open-brain" not in [move["key"] for path in ("./", keeler.path) for move in ana.get(f"{path}moves/")]
    assert 'id="move-open-brain"' not in text_of(ana.browser.get(f"/campaigns/{ana.campaign}/"))
    for page in ("moves", "rulebook"):
        assert "Drop your guard" not in text_of(ana.browser.get(f"/campaigns/{ana.campaign}/{page}/"))
    assert "Drop your guard" in text_of(mc.browser.get(f"/campaigns/{ana.campaign}/rulebook/"))
    assert "The MC has hidden Open Your Brain" in keeler.cannot(400, "rolls", move="open-brain")
    mc.post(f"rolls/{roll['id']}/revise/", modifier=1)
    assert mc.asked == ["maelstrom"]
    mc.delete("./hidden-moves/open-brain/")
    assert keeler.roll("open-brain", 6)["tier"] == "6-"


def test_a_hidden_moves_rules_stop_until_that_is_undone(mc, keeler, bish):
    keeler.do("known-moves", move="divine-protection")
    hide(mc, "divine-protection")
    assert (keeler["armor"], keeler["known_moves"]) == (0, [])
    assert "has hidden" in bish.cannot(400, "known-moves", move="divine-protection")
    mc.undo()
    assert keeler["armor"] == 1


def test_a_playbook_does_without_a_hidden_move(mc, ana):
    hide(mc, "wealth")
    boss = ana.create("Boss", playbook="hardholder", moves=[])
    assert [move["key"] for move in boss["known_moves"]] == ["leadership"]


def test_an_open_roll_offers_no_hidden_way_to_step_in(mc, ben, keeler):
    hide(mc, "interfere")
    keeler.roll("under-fire", 6)
    page = text_of(ben.browser.get(f"/campaigns/{ben.campaign}/"))
    assert ("/help/" in page, "/interfere/" in page) == (True, False)


@pytest.mark.parametrize("key", ["harm-roll", "single-combat"])
def test_a_move_that_the_game_calls_for_can_be_reworded_but_not_hidden(mc, key):
    assert "reworded but not hidden" in mc.is_refused(409, f"./hidden-moves/{key}/", method="PUT")
    assert mc.succeed("PUT", f"./wordings/{key}/", {"name": "Ouch"})["name"] == "Ouch"


def test_rewording_covers_a_prompts_options_a_list_and_hold(mc, keeler):
    keeler.roll("read-a-sitch", 7)
    first = keeler.options("read-a-sitch")[0]
    mc.dismiss(keeler.prompt("read-a-sitch"))
    keeler.roll("read-a-person", 7)
    for move, key in [("read-a-sitch", first), ("market", "dearer"), ("read-a-person", "truth")]:
        mc.succeed("PUT", f"./wordings/{move}/", {"options": {key: "Ours?"}})
    assert keeler["holds"][0]["options"][0]["label"] == "Ours?"
    keeler.roll("read-a-sitch", 7)
    keeler.answer("read-a-sitch", first)
    assert "Ours?" in mc.prompt("answer-question")["text"]
    keeler.roll("market", 7)
    mc.answer("choose", "dearer")
    assert mc.latest["text"] == "The MC chooses for Go to Market: Ours?"
    assert "no option" in mc.is_refused(400, "./wordings/market/", method="PUT", options={"free": "Free"})


def test_the_form_for_rewording_changes_no_label_that_is_left_alone(mc, keeler):
    Form(mc, f"/campaigns/{mc.campaign}/wordings/market/").send(name="Haggle")
    keeler.roll("market", 7)
    mc.answer("choose", "dearer")
    assert "asks 1 barter more" in mc.latest["text"]
