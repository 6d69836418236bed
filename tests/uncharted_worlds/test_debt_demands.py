import pytest

from games.builtin import all_games
from tests.transfer.test_campaigns import import_as_new_mc


@pytest.fixture
def combine(gm, ysolde):
    faction = gm.post("./factions/", name="Orion Combine")["id"]
    ysolde.set(debts=[{"faction": faction, "value": 3}])
    return faction


@pytest.fixture
def call(gm, ysolde, combine):
    route = f"{ysolde.path}debts/call/"
    return lambda note="": gm.post(route, faction=combine, note=note)["id"]


def owed(character):
    return character["debts"][0]["value"]


def promises(character):
    return [promise["text"] for promise in character["promises"]]


@pytest.mark.parametrize(("action", "left", "waiting"), [("refuse", 4, 0), ("task", 2, 0), ("favor", 4, 1)])
def test_the_sheets_buttons_settle_a_call(ysolde, combine, call, action, left, waiting):
    call()
    ysolde.do("debts", faction=combine, action=action)
    assert (owed(ysolde), len(ysolde.prompts)) == (left, waiting)
    ysolde.player.undo()
    assert (owed(ysolde), ysolde.asked) == (3, ["debt-called"])


def test_each_promise_stands_until_it_is_kept(ysolde, combine, call):
    for demand in ("Carry a crate", "Lose a file", "Find a pilot"):
        call(demand)
        ysolde.answer("debt-called", "accept")
    ysolde.do("debts", faction=combine, action="task", promise="Lose a file")
    assert promises(ysolde) == ["Carry a crate", "Find a pilot"]
    assert "No such promise" in ysolde.cannot(400, "debts", faction=combine, action="task", promise="Lose a file")
    ysolde.do("debts", faction=combine, action="task")
    assert promises(ysolde) == ["Find a pilot"]


def test_a_task_settles_one_demand_only(ysolde, combine, call):
    call("Carry a crate")
    ysolde.answer("debt-called", "accept")
    first, second = call("Lose a file"), call("Find a pilot")
    ysolde.do("debts", faction=combine, action="task", prompt=second)
    assert (promises(ysolde), [prompt["id"] for prompt in ysolde.prompts]) == (["Carry a crate"], [first])


def test_calls_and_promises_go_with_the_debt(ysolde, combine, call):
    call("Carry a crate")
    ysolde.answer("debt-called", "accept")
    call()
    ysolde.set(debts=[{"faction": combine, "value": 0}])
    ysolde.do("debts", faction=combine, action="favor")
    assert (ysolde.asked, promises(ysolde)) == ([], [])


@pytest.mark.database
def test_the_history_has_every_amount_and_balance(ysolde, combine, call):
    for _ in range(30):
        ysolde.do("debts", faction=combine, action="favor")
    ysolde.set(debts=[{"faction": combine, "value": 5}])
    call()
    ysolde.answer("debt-called", "refuse")
    ysolde.do("debts", faction=combine, action="task")
    ysolde.player.undo()
    history = ysolde.player.browser.get(f"/characters/{ysolde.id}/debts/{combine}/").context["account"].history
    steps = [(line.amount, line.balance) for line in history]
    assert steps == [(1, 6), (0, 5), (-28, 5), *((1, balance) for balance in range(33, 3, -1)), (3, 3)]


def test_only_an_accepted_call_is_a_promise():
    wording = all_games()["uncharted-worlds"].prompts["debt-called"]
    assert (wording.recap_of(["accept"]), wording.recap_of(["refuse"])) == ("promises", "")


def test_a_trigger_met_between_sessions_counts_for_the_last_one(gm, ysolde, tam):
    ysolde.do("trigger")
    ended = gm.end_session()
    assert "already been met in Session 1" in ysolde.cannot(409, "trigger")
    tam.do("trigger")
    assert (ysolde["experience"], gm.latest["session"], gm.get("./")["session"]) == (2, ended["id"], None)


@pytest.mark.parametrize("value", [0, 1])
def test_only_a_favor_is_offered_while_nothing_is_owed(gm, ysolde, combine, value):
    ysolde.set(debts=[{"faction": combine, "value": value}])
    drawer = gm.browser.get(f"/characters/{ysolde.id}/debts/{combine}/").text
    assert "Call in a favor" in drawer
    assert {button in drawer for button in ("Task done", "Refuse +1", "Call it in")} == {value > 0}


def test_a_long_history_shows_its_latest_lines_until_the_rest_is_asked_for(ysolde, combine, monkeypatch):
    monkeypatch.setattr("characters.selectors.debts.LATEST_LINES", 2)
    for _ in range(2):
        ysolde.do("debts", faction=combine, action="favor")
    path = f"/characters/{ysolde.id}/debts/{combine}/"
    latest, whole = (ysolde.player.browser.get(path + query) for query in ("", "?all"))
    assert [[line.balance for line in each.context["account"].history] for each in (latest, whole)] == [
        [5, 4],
        [5, 4, 3],
    ]
    assert ["Show older" in each.text for each in (latest, whole)] == [True, False]


@pytest.mark.database
@pytest.mark.parametrize("is_old_file", [False, True])
def test_an_imported_history_keeps_its_corrections(gm, ysolde, combine, is_old_file):
    guild = gm.post("./factions/", name="Guild")["id"]
    ysolde.set(debts=[{"faction": guild, "value": 7}])
    ysolde.set(debts=[{"faction": guild, "value": 1}, {"faction": combine, "value": 4}])
    ysolde.set(debts=[{"faction": combine, "value": 6}])
    ysolde.do("debts", faction=combine, action="task")
    document = gm.get("./export/")
    for entry in document["log"] if is_old_file else ():
        entry["about"] = ysolde.id if entry["kind"] == "edit" else entry["about"]
    host = import_as_new_mc(document)
    character, faction = host.get("./characters/")[0]["id"], host.get("./factions/")[0]["id"]
    history = host.browser.get(f"/characters/{character}/debts/{faction}/").context["account"].history
    assert [(line.amount, line.balance) for line in history] == [(-1, 5), (2, 6), (1, 4), (3, 3)]
