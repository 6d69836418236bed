"""Tenplus's own file, out and in again."""

import pytest

from characters.models import Character, Status
from characters.rules.files import fitting
from characters.selectors.transfer import PLAIN_FIELDS
from tests.imports.support import bring, exported, fixture, refusal, sheet_of
from tests.support.table import AW, UW


def start_campaign(person, game):
    person.campaign = person.post("campaigns/", name="Elsewhere", game=game)["id"]


def has_all_of(now, before):
    """Later files have more fields in their rows."""
    if isinstance(before, dict):
        return all(key in now and has_all_of(now[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(has_all_of, now, before))
    return now == before


def test_an_apocalypse_world_sheet_moves_whole(keeler, bish, mc, outsider):
    combine = mc.post("./factions/", name="Orion Combine")["id"]
    keeler.do("experience", amount=5)
    keeler.answer("improvement", "stat:hard")
    keeler.set(playbook="gunlugger", highlights=["hard"], harm=4, stabilized=True, barter=3, private_notes="Afraid")
    keeler.set(debts=[{"faction": combine, "value": 2}], look="Tall\nand tired", notes="Sleeps badly")
    keeler.knows(bish, -2)
    keeler.do("gear", name="Vest", armor=1, worn=True, tags=["heavy"])
    keeler.do("counters", name="Shells", value=6)
    watch = keeler.learn("Keep Watch", stat="sharp", results={"10+": {"hold": 2}}, hold_options=["Wake someone"])
    keeler.roll(watch, 10)
    keeler.roll("read-a-person", 10, target=bish.id)
    file = exported(keeler)
    assert (file["format"], file["version"], file["game"]) == ("tenplus-character", 1, AW)
    assert not any(id in str(file) for id in (keeler.id, bish.id, combine, watch))

    start_campaign(outsider, AW)
    outsider.post("./factions/", name="Orion Combine")
    other_bish = outsider.create("Bish")
    copy, notes = bring(outsider, file)
    assert (exported(copy), notes) == (file, [])
    copy.roll(copy["custom_moves"][0]["key"], 10)
    copy.roll("read-a-person", 10, target=other_bish.id)
    assert [hold["amount"] for hold in copy["holds"]] == [4, 6]


def test_an_uncharted_worlds_sheet_moves_whole(ysolde, outsider):
    ysolde.set(careers=["Explorer", "Academic"], origin="Rustic", workspace="A lab", trigger="A find", experience=9)
    ysolde.learn("Toughness")
    for _ in range(2):
        ysolde.do("injuries", severity="minor", note="Bruise")
    ysolde.do("debilities", note="Limp", major=True)
    ysolde.do("data-points", subject="The derelict")
    ysolde.do("gear", name="Rover", asset_class=2)
    start_campaign(outsider, UW)
    copy, notes = bring(outsider, exported(ysolde))
    assert (exported(copy), notes) == (exported(ysolde), [])
    assert copy.injuries == ["minor", "minor"]


def test_a_version_1_file_still_imports(ana):
    file = fixture("tenplus-1")
    renee, notes = bring(ana, file)
    sheet = sheet_of(renee)
    changed = {field for field, value in file["character"].items() if not has_all_of(sheet[field], value)}
    assert changed == {"debts", "owns", "notes"}
    assert [note.partition(":")[0] for note in notes] == ["Owns", "Debt to Orion Combine"]
    assert all(text in sheet["notes"] for text in ("Pickup", "Debt to Orion Combine: 2, Haul their water"))


def test_an_export_holds_only_what_its_reader_may_see(keeler, ben, mc):
    keeler.set(private_notes="Afraid")
    mc.add_npc("Pickup", kind="vehicle", owner=keeler.id, mc_notes="Stolen")
    mc.add_npc("Shadow", owner=keeler.id, shown=False)
    readers = (keeler.player, mc, ben)
    assert [exported(keeler, by)["character"]["private_notes"] for by in readers] == ["Afraid", "Afraid", None]
    assert [owned["name"] for owned in sheet_of(keeler)["owns"]] == ["Pickup"]
    assert "Stolen" not in str(exported(keeler))


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ('a"; b=/../c', 'attachment; filename="a-bc.tenplus.json"'),
        ("Renée", "attachment; filename*=utf-8''ren%C3%A9e.tenplus.json"),
        ("🚗", 'attachment; filename="export.tenplus.json"'),
    ],
)
def test_any_name_makes_a_file_name(keeler, name, header):
    keeler.set(name=name)
    assert keeler.player.request("GET", f"{keeler.path}export/")["Content-Disposition"] == header


def test_the_other_games_file_is_refused(keeler, gm):
    assert "Its stats are cool, hard, hot, sharp and weird" in refusal(gm, exported(keeler))


def test_the_file_keeps_up_with_the_sheet():
    of_one_campaign = {
        "portrait",
        "armor_by_hand",
        "armor_worn_then",
        "id",
        "campaign",
        "player",
        "former_player",
        "trigger_met_in",
        "temporary",
        "hx_round_played",
        "hx_volunteers",
    }
    assert {field.name for field in Character._meta.fields} - PLAIN_FIELDS - {"known"} == of_one_campaign
    assert list(fitting.STATUSES) == Status.values
