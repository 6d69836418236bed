import pytest

from campaigns.games import all_games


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
