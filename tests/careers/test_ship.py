import pytest

from tests.support.table import text_of
from tests.transfer.test_campaigns import import_as_new_mc


@pytest.fixture
def ship(ysolde):
    return f"npcs/{ysolde.player.post('./npcs/', name='Long Haul', kind='ship')['id']}/"


def sheet(person):
    [found] = person.get("./ships/")
    return found


def test_the_ship_has_a_section_for_each_workspace_in_play(gm, ysolde, tam, oke, ship):
    ysolde.set(workspace="Medical bay: Beds and scanners.")
    tam.set(workspace="medical bay")
    oke.set(workspace="A hammock behind the reactor. Warm.")
    assert [(each["name"], each["text"], each["keepers"]) for each in sheet(gm)["sections"][4:]] == [
        ("Medical bay", "Beds and scanners.", ["Ysolde", "Tam"]),
        ("A hammock behind the reactor", "Warm.", ["Oke"]),
    ]
    oke.do("retire")
    assert [each["name"] for each in sheet(gm)["sections"]] == ["Helm", "Engines", "Quarters", "Hold", "Medical bay"]


def test_a_breakage_is_in_the_section_that_it_names(ysolde, tam, ship):
    ysolde.set(workspace="Secure hold: Cells.")
    for note in ("Secure hold: the lock", "Both ENGINES, and smoke at the helm", "Hold", "A handhold"):
        tam.player.post(f"{ship}injuries/", severity="minor", note=note)
    found = sheet(tam.player)
    broken = {each["name"]: [one["severity"] for one in each["breakages"]] for each in found["sections"]}
    assert broken == {"Helm": [], "Engines": ["major"], "Quarters": [], "Hold": ["severe"], "Secure hold": ["minor"]}
    assert len(found["breakages"]) == 4


def test_every_player_keeps_the_hold_and_it_can_be_undone(gm, ysolde, tam, ship):
    unit = tam.player.post(f"{ship}cargo/", name="Seed grain", cargo_class=1, origin="Ceres")
    ysolde.player.patch(f"cargo/{unit['id']}/", cargo_class=2)
    ysolde.player.delete(f"cargo/{unit['id']}/")
    assert sheet(gm)["cargo"] == []
    ysolde.player.undo()
    assert sheet(gm)["cargo"] == [{**unit, "cargo_class": 2}]
    for page in ("ship/", "ship/print/"):
        assert "from Ceres" in text_of(tam.player.browser.get(f"/campaigns/{gm.campaign}/{page}"))


def test_only_the_crews_ship_has_a_hold_and_a_hidden_one_gives_nothing_away(gm, tam, ship):
    assert "no hold" in gm.is_refused(409, f"npcs/{gm.add_npc('Raider', kind='ship')}/cargo/", name="Loot")
    tam.player.is_refused(400, f"{ship}cargo/", name="Loot", cargo_class=10)
    gm.patch(ship, shown=False)
    unit = gm.post(f"{ship}cargo/", name="A stowaway")
    assert (tam.player.get("./ships/"), "stowaway" in str(tam.player.log)) == ([], False)
    tam.player.is_refused(404, f"cargo/{unit['id']}/", method="DELETE")


def test_only_the_gm_reads_the_notes_on_a_faction(gm, ysolde):
    guild = f"factions/{gm.post('./factions/', name='The Guild', mc_notes='Bankrupt')['id']}/"
    assert gm.patch(guild, mc_notes="Bankrupt since spring")["mc_notes"] == "Bankrupt since spring"
    gm.is_refused(409, guild, method="PATCH", mc_notes="Rich", previous={"mc_notes": "Bankrupt"})
    player, cast = ysolde.player, f"/campaigns/{gm.campaign}/cast/"
    assert "Bankrupt" in text_of(gm.browser.get(cast))
    assert player.get("./factions/")[0]["mc_notes"] is None
    assert "Bankrupt" not in text_of(player.browser.get(cast)) + str(player.log)


def test_an_export_carries_the_hold_the_notes_and_a_single_die(gm, ysolde, ship):
    gm.post(f"{ship}cargo/", name="Seed grain", cargo_class=1, origin="Ceres")
    gm.post("./factions/", name="The Guild", mc_notes="Bankrupt")
    ysolde.do("known-moves", move="recklessness")
    ysolde.roll("open-fire", [5], conditions=["recklessness"])
    gm = import_as_new_mc(gm.get("./export/"))
    assert [(each["name"], each["origin"]) for each in sheet(gm)["cargo"]] == [("Seed grain", "Ceres")]
    assert gm.get("./factions/")[0]["mc_notes"] == "Bankrupt"


def test_a_players_export_has_neither_the_notes_nor_a_hidden_hold(gm, tam, ship):
    gm.post("./factions/", name="The Guild", mc_notes="Bankrupt")
    gm.patch(ship, shown=False)
    gm.post(f"{ship}cargo/", name="A stowaway")
    whole, theirs = str(gm.get("./export/")), str(tam.player.get("./export/"))
    assert [(secret in whole, secret in theirs) for secret in ("Bankrupt", "stowaway")] == [(True, False)] * 2
