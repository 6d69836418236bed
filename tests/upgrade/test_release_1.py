"""What the first release stored, in the middle of a battle and with prompts open. Never make these files again."""

import pytest

from tests.support.server import Server
from tests.support.table import MC, Character
from tests.upgrade.support import FILES, as_far_as, stored


@pytest.mark.slow
def test_its_database_gives_the_same_answers_and_plays_on(tmp_path):
    """A restore builds the tables as they were, fills them, and then migrates."""
    with Server(tmp_path) as server:
        server.succeed("restore", FILES / "mid-battle.backup")
        mara = server.start().client_with(server.succeed("token", "create", "Mara").strip())
        answers = stored("answers.json")
        keeler, bish, _, prompts, _, _, battle = answers
        assert {path: as_far_as(then, mara.get(path).json()) for path, then in answers.items()} == answers

        def post(path, **body):
            return mara.post(path, json=body).raise_for_status().json()

        [choice] = [each for each in answers[prompts]["results"] if each["kind"] == "choose"]
        post(f"prompts/{choice['id']}/answer/", choices=["option-2"])
        post(f"holds/{answers[keeler]['holds'][0]['id']}/spend/", choice="truth")
        # 2 harm less 1 armor.
        [harm] = [each for each in answers[prompts]["results"] if each["kind"] == "inflict-harm"]
        post(f"prompts/{harm['id']}/answer/", choices=["apply"])
        assert mara.get(bish).json()["harm"] == 1
        spend = {"round": 1, "spend": [{"option": "advance", "points": 1}]}
        revealed = mara.put(f"{battle}spenders/side-b/spend/", json=spend).raise_for_status().json()
        # 3 + 1 bought − 1 size − 1 armor, and 2 + 1 size − 2 armor.
        assert {each["key"]: each["harm"] for each in revealed["combatants"]} == {"raiders": 2, "keeler": 1}


@pytest.mark.django_db
def test_its_export_opens_with_a_custom_moves_roll_still_open():
    mc = MC("Newt")
    mc.campaign = mc.succeed("POST", "campaigns/import/", stored("apocalypse-world.json"))["id"]
    keeler, bish = (Character(mc, each["id"], each["name"]) for each in mc.get("./characters/"))
    assert (bish["forward"], bish["known_moves"], bish["built"]) == (1, [], False)
    roll = next(entry["data"]["roll"] for entry in reversed(mc.log) if entry["kind"] == "roll")

    mc.post(f"rolls/{roll}/revise/", modifier=2)

    assert (bish["forward"], bish["holds"][0]["amount"], bish.prompt("choose")["max"]) == (0, 2, 2)
    assert keeler.roll("under-fire", 7)["modifiers"] == [{"label": "hard", "value": 2}]
    stats = ("cool", "hard", "hot", "sharp", "weird")
    assert keeler.options("improvement") == [*(f"stat:{stat}" for stat in stats), "move", "other"]


@pytest.mark.django_db
def test_its_character_file_opens(mc):
    made = mc.succeed("POST", "./characters/import/", stored("keeler.json"))["character"]
    keeler = Character(mc, made, "Keeler")
    assert (keeler["armor"], keeler["barter"], [gear["name"] for gear in keeler["gear"]]) == (2, 3, ["Rifle", "Vest"])
    assert keeler.roll("under-fire", 7)["total"] == 9
