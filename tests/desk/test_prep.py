import pytest

from campaigns.models import Receipt
from characters.models import Clock
from tests.support.table import everything_stored


def test_a_threat_and_each_of_its_clocks_are_shown_apart(mc, ana):
    threat = mc.post("./threats/", name="Dremmer", kind="warlord", impulse="To own", mc_notes="He is ill")
    clock = mc.post("./clocks/", threat=threat["id"], name="He marches", labels=["Scouts", "", "Fires", ""])
    assert (ana.get("./threats/"), ana.get("./clocks/")) == ([], [])

    mc.patch(f"clocks/{clock['id']}/", shown=True)
    mc.patch(f"clocks/{clock['id']}/", filled=3)
    assert ana.latest["text"] == "The clock “He marches” advances to 9:00: “Fires”."
    [seen] = ana.get("./clocks/")
    assert (seen["threat"], seen["time"], seen["labels"]) == (None, "9:00", ["Scouts", "", "Fires"])

    mc.post("./clocks/", threat=threat["id"], name="His health")
    mc.patch(f"threats/{threat['id']}/", shown=True)
    [seen] = ana.get("./threats/")
    assert ([each["name"] for each in seen["clocks"]], seen["mc_notes"]) == (["He marches"], None)


def test_removing_a_threat_takes_its_clocks_and_can_be_undone(mc, ana):
    threat = mc.post("./threats/", name="Dremmer", kind="warlord", mc_notes="He is ill")
    for shown in (True, False):
        mc.post("./clocks/", threat=threat["id"], name="Tick", shown=shown, filled=2)
    before = mc.get("./threats/")
    mc.delete(f"threats/{threat['id']}/")
    assert (mc.get("./clocks/"), ana.latest["text"]) == ([], "The clock “Tick” is put away.")
    mc.undo()
    assert mc.get("./threats/") == before
    assert "Dremmer" not in str(ana.log)


def test_what_a_game_has_no_use_for_is_refused(mc, gm):
    assert "warlord" in mc.is_refused(400, "./threats/", name="X", kind="dragon")
    assert "6 segments" in mc.is_refused(400, "./clocks/", name="X", segments=8)
    assert "only 4 segments" in gm.is_refused(400, "./clocks/", name="X", segments=4, filled=5)
    gm.post("./game/", game=gm.upload({"name": "Plain", "stats": ["grit"]})["key"])
    assert "no threats" in gm.is_refused(409, "./threats/", name="X", kind="warlord")


@pytest.mark.parametrize(("edit", "time"), [({"segments": 4}, "4 of 4"), ({"segments": 12, "filled": 11}, "11 of 12")])
def test_a_plain_clock_can_be_resized_and_that_undone(gm, edit, time):
    path = f"clocks/{gm.post('./clocks/', name='Patrol', segments=8, filled=6)['id']}/"
    assert gm.patch(path, **edit)["time"] == time
    gm.undo()
    assert gm.get(path)["time"] == "6 of 8"


def test_everyone_edits_a_shared_page_and_only_the_mc_hides_one(mc, ana, ben):
    path = f"pages/{ana.post('./pages/', title='Places', text='The hold')['id']}/"
    ben.patch(path, text="The hold, the culvert", previous={"text": "The hold"})
    ana.is_refused(409, path, method="PATCH", text="The pump", previous={"text": "The hold"})
    ana.is_refused(403, path, method="PATCH", shown=False)
    mc.patch(path, shown=False, text="The culvert is mined")
    assert ana.get("./pages/") == []
    assert "mined" not in str(ana.log)


@pytest.mark.parametrize(("route", "body"), [("pause", {}), ("boundaries", {"kind": "line", "text": "Spiders"})])
def test_nothing_that_is_stored_says_who_paused_or_drew_a_line(mc, ana, route, body):
    before = everything_stored()
    for _ in range(2):
        assert ana.request("POST", f"./{route}/", body, Idempotency_Key="once").status_code < 300
    added = [row for model, rows in everything_stored().items() for row in rows if row not in before[model]]
    assert sum("search_text" in row for row in added) == 1
    assert not any(trace in str(added) for trace in ("Ana", ana.member, ana.user.pk))
    assert not Receipt.objects.exists()
    assert mc.latest["actor"] is None


def test_a_pause_shows_on_every_screen_until_the_mc_resumes(mc, ana, ben):
    pages = [f"/campaigns/{mc.campaign}/{page}" for page in ("", "cast/", "prep/", "sessions/", "settings/", "tv/")]

    def showing():
        return {'id="paused"' in person.browser.get(page).text for person in (mc, ben) for page in pages}

    assert ana.post("./pause/")["paused"]
    assert showing() == {True}
    ana.is_refused(403, "./resume/")
    mc.is_refused(409, f"./events/{mc.latest['seq']}/undo/")
    mc.post("./resume/")
    assert showing() == {False}


def test_a_line_that_is_removed_is_gone_from_everywhere(mc, ana):
    line = ana.post("./boundaries/", kind="line", text="Spiders")
    assert mc.get("./boundaries/") == [line]
    mc.delete(f"boundaries/{line['id']}/")
    assert "spiders" not in str(everything_stored()).lower()


def test_an_archived_campaign_is_read_only_until_it_is_brought_back(mc, ana, keeler, outsider):
    code = mc.post("./archive/")["invite_code"]
    assert "is archived" in keeler.cannot(409, "rolls", move="under-fire")
    outsider.is_refused(409, "campaigns/join/", code=code)
    assert ana.get("./export/")["campaign"]["name"] == "Salt Flats"
    mc.delete("./archive/")
    assert keeler.roll("under-fire", 7)["total"] == 7


def test_a_campaign_holds_only_so_many_of_a_thing(gm, monkeypatch):
    monkeypatch.setattr(Clock, "most", 1)
    gm.post("./clocks/", name="One")
    assert gm.is_refused(409, "./clocks/", name="Two") == "A campaign holds at most 1 clocks."


@pytest.mark.parametrize(("things", "name", "text"), [("pages", "title", "text"), ("npcs", "name", "description")])
def test_no_undo_puts_hidden_words_into_something_that_is_shown(mc, things, name, text):
    path = f"{things}/{mc.post(f'./{things}/', **{name: 'It', text: 'SECRET'})['id']}/"
    for first, second in [({text: "Clean"}, {"shown": True}), ({"shown": False}, {text: "SECRET"})]:
        mc.patch(path, **first)
        seq = mc.latest["seq"]
        mc.patch(path, **second)
        assert "depends on" in mc.is_refused(409, f"./events/{seq}/undo/")


@pytest.mark.parametrize(
    "edits",
    [
        [{"segments": 8}, {"filled": 7}],
        [{"segments": 8}, {"labels": ["x"] * 8}],
        [{"filled": 1}, {"segments": 2}],
    ],
)
def test_no_undo_leaves_a_clock_too_small(gm, edits):
    path = f"clocks/{gm.post('./clocks/', name='Patrol', segments=4, filled=3)['id']}/"
    gm.patch(path, **edits[0])
    seq = gm.latest["seq"]
    gm.patch(path, **edits[1])
    assert "depends on" in gm.is_refused(409, f"./events/{seq}/undo/")
