import pytest

from games.builtin import all_games
from tests.playbooks.support import gain, held, spend, terms
from tests.support.table import AW

WEAPONS = {
    "revolver": "2 close reload loud",
    "9mm": "2 close loud",
    "magnum": "3 close reload loud",
    "sawed-off": "3 close reload messy",
    "shotgun": "3 close messy",
    "smg": "2 close autofire loud",
    "hunting-rifle": "3 far loud",
    "sniper-rifle": "3 far hi-tech",
    "assault-rifle": "3 close far loud autofire",
    "mg": "3 close far area messy",
    "grenade-launcher": "4 close area messy",
    "grenade-tube": "4 close area reload messy",
    "grenades": "4 hand area reload messy",
    "crossbow": "2 close slow",
    "wrist-crossbow": "1 close slow",
    "big-knife": "2 hand",
    "many-knives": "2 hand infinite",
    "hidden-knives": "2 hand infinite",
    "machete": "3 hand messy",
    "crowbar": "2 hand messy",
    "ornate-dagger": "2 hand valuable",
    "ornate-sword": "3 hand valuable",
    "scalpels": "3 intimate hi-tech",
    "silenced-9mm": "2 close hi-tech",
    "sleeve-pistol": "2 close reload loud",
    "antique-handgun": "2 close reload loud valuable",
    "stun-gun": "0 hand s-harm reload",
    "blade": "2 hand",
    "pain-wave-projector": "1 ap area loud reload",
}


def take(character, item):
    return character.do("ready-made-gear", item=item)


def tags_of(character):
    return {gear["name"]: gear["tags"] for gear in character["gear"] if gear["harm"]}


def test_every_weapon_has_the_harm_ranges_and_tags_of_the_rules():
    weapons = (item for item in all_games()[AW].gear if item.harm is not None)
    assert {item.key: " ".join([str(item.harm), *item.ranges, *item.tags]) for item in weapons} == WEAPONS


@pytest.mark.parametrize(("item", "harm"), [("magnum", 3 - 2), ("pain-wave-projector", 1), ("stun-gun", 0)])
def test_a_ready_made_weapon_does_its_harm_through_a_ready_made_outfit(mc, keeler, bish, item, harm):
    take(bish, "scrap-plate")
    keeler.roll("attack", 10, target=bish.id, weapon=take(keeler, item)["id"])
    mc.answer("inflict-harm", "apply")
    assert (bish["armor"], bish["harm"]) == (2, harm)


def test_gear_that_the_game_lacks_is_refused(keeler):
    assert "no ready-made gear “railgun”" in keeler.cannot(400, "ready-made-gear", item="railgun")


@pytest.mark.parametrize("step", [1, -1], ids=["guns first", "guns last"])
def test_ammo_and_a_silencer_change_guns_but_not_blades(keeler, step):
    for item in ["hunting-rifle", "machete", "ap-ammo", "silencer"][::step]:
        take(keeler, item)
    assert tags_of(keeler) == {"Hunting rifle": ["ap"], "Machete": ["messy"]}


def test_undoing_the_ammo_takes_it_out_of_the_guns(ana, keeler):
    keeler.do("gear", name="Zip gun", harm=1, ranges=["close"])
    take(keeler, "ap-ammo")
    assert tags_of(keeler) == {"Zip gun": ["ap"]}
    ana.undo()
    assert tags_of(keeler) == {"Zip gun": []}


@pytest.mark.parametrize(
    ("move", "conditions", "total"),
    [
        ("read-a-sitch", [], 7),
        ("read-a-sitch", ["eyeglasses"], 8),
        ("read-a-sitch", ["without-eyeglasses"], 6),
        ("under-fire", ["eyeglasses"], 7),
    ],
)
def test_eyeglasses_count_for_sharp_when_sight_matters(keeler, move, conditions, total):
    take(keeler, "eyeglasses")
    assert terms(keeler.roll(move, 7, conditions=conditions))[1:] == ([("Eyeglasses", total - 7)] if total != 7 else [])


def test_cosmetics_add_one_to_the_next_hot_roll_and_an_undo_gives_it_back(ana, keeler):
    keeler.cannot(400, "rolls", move="cosmetics")
    take(keeler, "cosmetics")
    keeler.do("rolls", move="cosmetics")
    assert keeler.roll("under-fire", 7)["total"] == 7
    assert terms(keeler.roll("manipulate", 7)) == [("hot", 0), ("Cosmetics", 1)]
    ana.undo()
    assert [keeler.roll("manipulate", 7)["total"] for _ in range(2)] == [8, 7]


class TestBrainerGear:
    @pytest.fixture(autouse=True)
    def a_brainer(self, marie):
        gain(marie, "deep-brain-scan", "direct-brain-whisper-projection", "in-brain-puppet-strings")
        take(marie, "implant-syringe")
        take(marie, "receptivity-drugs")

    @pytest.mark.parametrize(("conditions", "harm"), [([], 1), (["implant-syringe"], 2)])
    def test_the_syringe_adds_one_harm_to_a_tagged_target(self, keeler, bish, marie, conditions, harm):
        marie.roll("deep-brain-scan", 6, target=keeler.id, conditions=conditions)
        marie.roll("in-brain-puppet-strings", 7, target=bish.id)
        spend(marie, "hurt", conditions=conditions)
        assert (keeler["harm"], bish["harm"]) == (harm, harm)

    @pytest.mark.parametrize(("move", "harm"), [("direct-brain-whisper-projection", 2), ("go-aggro", 1)])
    def test_the_syringe_adds_to_a_whisper_but_not_to_an_ordinary_threat(self, mc, keeler, marie, move, harm):
        marie.roll(move, 10, target=keeler.id, amount=1, conditions=["implant-syringe"])
        keeler.answer("go-aggro", "force-hand")
        assert ("+ 1 Implant syringe" in mc.prompt("inflict-harm")["text"]) == (harm == 2)
        mc.answer("inflict-harm", "apply")
        assert keeler["harm"] == harm

    @pytest.mark.parametrize(
        ("move", "total", "hold"),
        [
            ("deep-brain-scan", 10, [4]),
            ("in-brain-puppet-strings", 7, [2]),
            ("deep-brain-scan", 6, []),
            ("read-a-person", 7, [1]),
        ],
    )
    def test_the_drugs_add_one_to_a_brainer_moves_hold(self, keeler, marie, move, total, hold):
        marie.roll(move, total, target=keeler.id, conditions=["receptivity-drugs"])
        assert held(marie) == hold
