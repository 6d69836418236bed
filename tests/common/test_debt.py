import pytest


@pytest.fixture(params=[("gm", "ysolde"), ("mc", "keeler")], ids=["uncharted-worlds", "apocalypse-world"])
def ledger(request):
    master, character = map(request.getfixturevalue, request.param)
    return master, character, master.post("./factions/", name="Orion Combine")["id"]


def owed(character):
    return character["debts"][0]["value"]


def test_a_favor_and_a_refusal_add_debt_and_a_task_repays_it(ledger):
    master, character, faction = ledger
    for action, debt in [("favor", 1), ("refuse", 2), ("task", 1), ("task", 0)]:
        character.do("debts", faction=faction, action=action, note=f"About the {action}")
        assert character["debts"] == [{"faction": faction, "name": "Orion Combine", "value": debt}]
    history = master.get(f"./events/?kind=debt&character={faction}")
    assert [entry["data"]["note"] for entry in history][:2] == ["About the favor", "About the refuse"]
    assert "About the refuse" in master.browser.get(f"/characters/{character.id}/debts/{faction}/").text


@pytest.mark.parametrize("action", ["task", "refuse"])
def test_a_debt_of_nothing_can_be_neither_repaid_nor_refused(ledger, action):
    _, character, faction = ledger
    assert "owes Orion Combine nothing" in character.cannot(409, "debts", faction=faction, action=action)


@pytest.mark.parametrize(("choice", "debt"), [("accept", 1), ("refuse", 2)])
def test_calling_a_debt_in_asks_the_debtor_and_accepting_changes_nothing_yet(ledger, choice, debt):
    master, character, faction = ledger
    master.is_refused(409, f"{character.path}debts/call/", faction=faction)
    character.do("debts", faction=faction, action="favor")
    master.post(f"{character.path}debts/call/", faction=faction, note="Carry this crate.")
    assert "Carry this crate." in character.prompt("debt-called")["text"]
    character.answer("debt-called", choice)
    assert owed(character) == debt


def test_removing_a_faction_clears_its_debts_until_that_is_undone(ledger):
    master, character, faction = ledger
    character.set(debts=[{"faction": faction, "value": 3}])
    master.is_refused(400, "./factions/", name="orion combine")
    master.delete(f"factions/{faction}/")
    assert character["debts"] == []
    master.undo()
    assert owed(character) == 3
