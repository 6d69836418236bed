import pytest


def test_an_npc_is_hidden_until_shown(mc, ana, keeler):
    npc = mc.post("./npcs/", name="Dremmer", weapon=3)["id"]
    assert ana.get("./npcs/") == []
    ana.is_refused(404, f"npcs/{npc}/", method="GET")
    keeler.cannot(400, "rolls", move="attack", target=npc)
    mc.patch(f"npcs/{npc}/", shown=True)
    assert [each["name"] for each in ana.get("./npcs/")] == ["Dremmer"]


def test_a_size_makes_a_gang_and_losing_it_makes_an_npc(mc):
    gang = mc.post("./npcs/", name="Raiders", size="medium")
    assert gang["kind"] == "gang"
    assert mc.patch(f"npcs/{gang['id']}/", size="")["kind"] == "npc"


@pytest.mark.parametrize(
    ("fields", "amount", "harm", "meaning"),
    [
        ({"armor": 1}, 3, 2, "likely to die"),
        ({}, 9, 9, "Dead"),
        ({"size": "medium", "armor": 1}, 4, 1, "A few are hurt"),
        ({"kind": "vehicle"}, 3, 3, "2 harm may reach"),
    ],
)
def test_the_cast_adds_up_harm_and_shows_what_it_means_but_the_mc_decides(mc, fields, amount, harm, meaning):
    hurt = mc.post(f"npcs/{mc.add_npc('Them', **fields)}/harm/", amount=amount)
    assert (hurt["harm"], hurt["finished"]) == (harm, False)
    assert meaning in hurt["harm_meaning"]


def test_the_log_says_when_a_gang_has_taken_more_than_it_can(mc):
    mc.post(f"npcs/{mc.add_npc('Raiders', size='small', leader='none')}/harm/", amount=2, by_size="small")
    assert "more than the gang can take" in mc.latest["text"]


def test_a_pc_can_own_a_gang_or_a_vehicle_and_only_its_owner_edits_it(ana, ben, keeler, bish):
    car = ana.post("./npcs/", name="Charger", kind="vehicle", owner=keeler.id, speed=2)["id"]
    assert keeler["owns"] == [{"id": car, "name": "Charger"}]
    assert ana.patch(f"npcs/{car}/", massive=2)["massive"] == 2
    ben.is_refused(403, f"npcs/{car}/", method="PATCH", massive=3)
    ana.is_refused(403, f"npcs/{car}/", method="PATCH", mc_notes="Mine now")
    ana.is_refused(403, "./npcs/", name="Bus", kind="vehicle", owner=bish.id)
    ana.is_refused(403, "./npcs/", name="Rolfball")


def test_a_removed_npc_is_gone_until_that_is_undone(mc):
    npc = mc.add_npc("Rolfball")
    mc.delete(f"npcs/{npc}/")
    assert mc.get("./npcs/") == []
    mc.undo()
    assert mc.get(f"npcs/{npc}/")["name"] == "Rolfball"


def test_what_the_mc_hides_stays_hidden_even_from_its_owner(mc, ana, keeler):
    car = mc.post("./npcs/", name="Car", kind="vehicle", owner=keeler.id, shown=False)
    mc.patch(f"npcs/{car['id']}/", **{**car, "description": "Rigged to blow"})
    assert ana.get("./npcs/") == keeler["owns"] == []
