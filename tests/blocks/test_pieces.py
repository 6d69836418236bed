"""The cast members and the gear that follow blocks."""

from tests.support.battle import Battle, npc


def test_a_card_follows_its_block_through_undo_in_any_order(owner):
    owner.add("vehicle", frame="truck")
    framed = owner.player.latest["seq"]
    owner.set("vehicle", options=["massive", "speed"])
    [card] = owner.cards
    assert (card["name"], card["massive"], card["speed"], card["block"]) == ("Keeler’s truck", 4, 1, "vehicle")
    owner.player.undo(framed)
    [card] = owner.cards
    assert (card["name"], card["massive"], card["speed"]) == ("Keeler’s vehicle", 1, 1)


def test_a_number_edited_on_the_card_is_set_by_hand_in_the_block(owner, keeler, mc):
    owner.add("gang")
    path = f"npcs/{owner.cards[0]['id']}/"
    card = mc.patch(path, **{**owner.cards[0], "weapon": 4, "name": "Tin Saints", "harm": 1})
    assert (card["weapon"], card["name"], card["harm"]) == (4, "Tin Saints", 1)
    assert (owner.read("gang", "harm", "name"), keeler["blocks"][0]["by_hand"]) == ([4, "Tin Saints"], ["gang-harm"])
    owner.set("gang", options=["well-armed", "well-armored"])
    assert (mc.get(path)["weapon"], mc.get(path)["armor"]) == (4, 2)
    keeler.set(recalculate=["gang-harm"])
    assert mc.get(path)["weapon"] == 3


def test_undoing_a_block_takes_its_card_unless_that_has_been_used(owner, keeler, mc):
    keeler.do("blocks", block="gang")
    added = mc.latest["seq"]
    mc.post(f"npcs/{owner.cards[0]['id']}/harm/", amount=4)
    mc.is_refused(409, f"./events/{added}/undo/")
    mc.undo()
    owner.player.undo(added)
    assert mc.get("./npcs/") == []


def test_a_block_that_the_mc_undoes_stays_in_the_players_log(ana, keeler, mc):
    keeler.do("blocks", block="gang")
    added = mc.latest["seq"]
    mc.undo()
    assert [entry["seq"] for entry in ana.log if entry["undone"]] == [added]


def test_a_vehicle_that_is_removed_or_given_away_takes_its_block(owner, keeler, bish, mc):
    owner.add("vehicle", frame="car")
    [card] = owner.cards
    owner.player.delete(f"npcs/{card['id']}/")
    assert keeler["blocks"] == []
    owner.player.undo()
    assert owner.cards == [card]

    given = mc.patch(f"npcs/{card['id']}/", owner=bish.id)
    assert (keeler["blocks"], keeler["owns"], given["massive"], given["block"]) == ([], [], 2, "")
    mc.undo()
    assert (owner.cards, bish["owns"]) == ([card], [])


def test_a_part_of_a_block_goes_only_with_its_option(owner):
    owner.add("establishment", security=["bouncer", "shotgun"])
    [bouncer] = owner.cards
    assert (bouncer["kind"], bouncer["weapon"], bouncer["armor"]) == ("npc", 2, 1)
    assert owner.gear == [("Shotgun behind the bar", 3, ["close"], ["reload", "messy"])]
    assert "part of Keeler’s establishment" in owner.player.is_refused(409, f"npcs/{bouncer['id']}/", method="DELETE")

    owner.set("establishment", security=["real-gang"])
    assert ([(each["size"], each["weapon"], each["armor"]) for each in owner.cards], owner.gear) == (
        [("small", 3, 1)],
        [],
    )
    owner.player.undo()
    assert (owner.cards, len(owner.gear)) == ([bouncer], 1)


def test_a_custom_weapon_is_gear(owner, keeler):
    owner.add("weapon")
    assert owner.gear == []
    owner.set("weapon", base="handgun", options=["big", "silenced"])
    assert owner.gear == [("Custom handgun", 3, ["close"], ["reload"])]
    path = f"gear/{keeler['gear'][0]['id']}/"
    assert owner.player.patch(path, harm=5)["harm"] == owner.read("weapon", "harm")[0] == 5
    owner.player.delete(path)
    assert keeler["blocks"] == []


def test_ammo_changes_guns_for_as_long_as_it_is_carried(owner, keeler):
    ammo = keeler.do("ready-made-gear", item="ap-ammo")
    owner.add("battle-vehicle", fittings=["machine-guns"])
    pistol = keeler.do("gear", name="Pistol", harm=2, ranges=["close"])
    assert [tags for *_, tags in owner.gear[1:]] == [["area", "messy", "ap"], ["ap"]]
    owner.player.patch(f"gear/{pistol['id']}/", tags=pistol["tags"])
    owner.player.delete(f"gear/{ammo['id']}/")
    assert [tags for *_, tags in owner.gear] == [["area", "messy"], []]
    owner.player.undo()
    assert owner.gear[-1][-1] == ["ap"]


def test_walls_and_the_attackers_moves_count_in_harm_to_a_gang(owner, bish, mc):
    owner.add("holding", options=["good-walls"])
    bish.do("known-moves", move="merciless")
    mc.post(f"npcs/{owner.cards[0]['id']}/harm/", amount=5, by_size="medium", by=bish.id, conditions=["walls"])
    assert "5-harm + 1 Merciless − 1 armor − 2 Walls = 3" in mc.latest["text"]


def test_walls_can_be_ticked_for_the_holdings_gang_in_a_battle(owner, table, mc):
    owner.add("holding")
    guards = {"key": "guards", "npc": owner.cards[0]["id"], "side": "a"}
    battle = Battle(table, "held-position", guards, npc("foe", "b", weapon=4, size="medium"))
    mc.patch(f"{battle.path}combatants/guards/", conditions=["walls"])
    owner.set("holding", options=["good-walls"])
    battle.open()
    assert battle.by_key("established", "working")["guards"].endswith("− 1 armor − 2 Walls = 1")


def test_a_ram_adds_to_a_vehicles_harm(owner, keeler, mc):
    owner.add("battle-vehicle", frame="car", fittings=["ram"])
    keeler.roll("attack", 10, target=mc.add_npc("Foe"), weapon=owner.cards[0]["id"])
    assert "3-harm ap + 2 massive + 1 ram = 6" in mc.prompt("inflict-harm")["text"]


def test_pieces_still_follow_their_blocks_in_an_imported_campaign(owner, mc):
    owner.add("gang", options=["bigger"])
    copy = mc.post("campaigns/import/", **mc.get("./export/"))["id"]
    [keeler, *_] = mc.get(f"campaigns/{copy}/characters/")
    mc.patch(f"characters/{keeler['id']}/", values={"gang-options": ["bigger", "nomadic"]})
    [gang] = mc.get(f"campaigns/{copy}/npcs/")
    assert (gang["size"], gang["tags"]) == ("medium", ["savage", "mobile"])
