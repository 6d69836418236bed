"""A client can read what the pages show."""

from tests.support.battle import Battle, npc, pc


def test_the_open_rolls_are_each_characters_latest_with_its_revisions(mc, gm, ben, keeler, bish):
    keeler.roll("stat-roll", 5, stat="hard")
    latest = [character.roll("stat-roll", 8, stat="hard") for character in (keeler, bish)]
    latest[0] = mc.post(f"rolls/{latest[0]['id']}/revise/", modifier=2)
    gm.get("./")  # whoever asked last, in another campaign, has no bearing on it
    assert ben.get("./open-rolls/") == latest
    assert [len(roll["revisions"]) for roll in latest] == [1, 0]


def test_whoever_has_had_no_move_for_a_while_is_left_out(mc, keeler, bish, marie):
    assert mc.get("./left-out/") == []
    for character in [keeler, marie] * 3:
        character.roll("stat-roll", 8, stat="hard")
    assert mc.get("./left-out/") == [{"id": bish.id, "name": "Bish"}]


def test_the_tables_moves_have_its_own_words_and_say_what_a_roll_takes(mc, ana):
    mc.succeed("PUT", "./wordings/go-aggro/", {"name": "Lean on someone"})
    move = next(move for move in ana.get("./moves/") if move["key"] == "go-aggro")
    assert (move["name"], move["weapon"]) == ("Lean on someone", True)
    assert "character" in move["target"]["kinds"]


def test_a_battle_can_be_played_from_what_the_api_says_alone(table, mc, ana, keeler):
    game = ana.get("games/apocalypse-world/")
    fight = next(fight for fight in game["fights"] if fight["key"] == "road-war")
    battle = Battle(table, fight["key"], pc(keeler, "a", car={}), npc("rolf", "b", car={}))
    assert battle["opened"] is None
    terrain = list(game["terrain"])[:1]
    budgets = {each["key"]: 1 for each in battle["mc_spenders"]}
    battle.open(terrain=terrain, terrain_note="The old highway", budgets=budgets)
    assert battle["opened"] == {"terrain": terrain, "terrain_note": "The old highway"}
    battle.roll("keeler")
    option = next(option["key"] for option in fight["driving"]["options"] if not option["needs_target"])
    for person, expected in ((ana, ["keeler"]), (mc, ["rolf"])):
        assert [each["key"] for each in person.get(battle.path)["spenders"] if each["may_seal"]] == expected
        battle.seal(expected[0], {option: 1})
    assert battle["stage"] == "spending"


def test_a_character_lists_what_they_promised_a_faction(mc, keeler):
    guild = mc.post("./factions/", name="The Water Guild")["id"]
    assert keeler.do("debts", faction=guild, action="favor")["promises"] == []
    mc.post(f"{keeler.path}debts/call/", faction=guild, note="Guard the convoy")
    keeler.answer(keeler.asked[-1], "accept")
    assert keeler["promises"] == [{"faction": guild, "text": "Guard the convoy"}]
