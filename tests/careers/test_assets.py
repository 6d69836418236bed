import pytest

from tests.careers.support import card, own, terms


def test_the_upgrades_of_worn_attire_add_up_to_at_most_five(ysolde):
    own(ysolde, "attire", class_=3, upgrades=["armored", "meshweave"])
    assert ysolde.roll("brace", 7, severity="minor")["total"] == 10
    ysolde.set(values={"attire-upgrades": ["armored", "meshweave", "carapace"]})
    assert ysolde["armor"] == 5
    own(ysolde, "attire", class_=1, upgrades=["shielded"])
    assert ysolde["armor"] == 5
    ysolde.set(values={"attire-worn": False})
    assert ysolde["armor"] == 1
    ysolde.player.undo()
    assert ysolde["armor"] == 5


@pytest.mark.parametrize(
    ("block", "kind", "upgrades", "says"),
    [
        ("firearm", "pistol", ["stun", "scope"], "to take 1, not 2"),
        ("explosive", "grenade", ["breaching"], "doesn’t go with"),
        ("explosive", "grenade", ["high-yield"], "doesn’t go with"),
        ("explosive", "charge", ["destructive"], "doesn’t go with"),
        ("land-vehicle", "bike", ["transport"], "doesn’t go with"),
        ("flyer", "speeder", ["transport"], "doesn’t go with"),
        ("unique-weapon", "heavy-weapon", ["silenced"], "doesn’t go with"),
    ],
)
def test_an_upgrade_that_breaks_a_rule_takes_the_gm(gm, ysolde, block, kind, upgrades, says):
    own(ysolde, block, type=kind)
    values = {f"{block}-upgrades": upgrades}
    assert says in ysolde.player.is_refused(400, ysolde.path, method="PATCH", values=values)
    assert gm.patch(ysolde.path, values=values)["values"][f"{block}-upgrades"] == upgrades


def test_a_crew_can_be_commanded(ysolde):
    own(ysolde, "crew", type="techs", upgrades=["loyal"])
    crew = card(ysolde, "Ysolde’s techs")
    assert crew["tags"] == ["loyal"]
    ysolde.roll("command", 7, target=crew["id"])
    assert "No more orders" in ysolde.cannot(409, "rolls", move="command", target=crew["id"])


def test_a_vehicle_braces_with_its_own_armor_and_is_patched_up(gm, ysolde, tam):
    own(ysolde, "land-vehicle", name="Mule", type="groundcar", class_=2, upgrades=["plated", "reinforced"])
    mule = card(ysolde, "Mule")["id"]
    tam.cannot(403, "rolls", move="brace", severity="severe", target=mule)
    assert terms(ysolde.roll("brace", 5, severity="severe", target=mule, subject="Axle")) == [("Mule’s armor", 5)]
    [breakage] = card(ysolde, "Mule")["injuries"]
    assert (breakage["severity"], breakage["note"], ysolde.injuries) == ("major", "Axle", [])
    tam.roll("patch-up", 10, target=mule)
    tam.answer("patch-up", f"treat:{breakage['id']}")
    assert card(ysolde, "Mule")["injuries"] == []


def test_a_miss_for_a_vehicle_falls_on_the_vehicle(gm, ysolde):
    own(ysolde, "flyer", name="Mayfly")
    ysolde.roll("brace", 2, severity="fatal", target=card(ysolde, "Mayfly")["id"])
    gm.answer("brace-miss", "debility", about="fatal breakage", text="No lights")
    assert "Mayfly is left with a malfunction" in gm.latest["text"]
    assert (len(card(ysolde, "Mayfly")["debilities"]), ysolde["debilities"], ysolde.asked) == (1, [], [])


@pytest.mark.parametrize(("upgrade", "total"), [(None, 7), ("plated", 7), ("reinforced", 10)])
def test_only_a_reinforced_vehicle_adds_armor_against_a_penetrating_weapon(ysolde, upgrade, total):
    own(ysolde, "attire", class_=1, upgrades=["armored"])
    own(ysolde, "land-vehicle", name="Mule", upgrades=[upgrade or "reinforced"])
    target = {"target": card(ysolde, "Mule")["id"]} if upgrade else {}
    assert ysolde.roll("brace", 7, severity="major", conditions=["penetrating"], **target)["total"] == total
