"""What someone deletes from a text is gone from every file that a player can get."""

import json

import pytest

from campaigns.services import undo
from tests.desk.test_review import download, session_path
from tests.transfer.test_campaigns import import_as_new_mc

DOWNLOADS = ("recap.md", "log.md", "log.csv", "log.json")


def files_of(person, query=""):
    downloads = [download(person, name + query).text for name in DOWNLOADS]
    return "".join(downloads if query else [*downloads, json.dumps(person.get("./export/"))])


@pytest.mark.parametrize("how", ["edit", "undo"])
def test_a_deleted_summary_is_in_no_file_for_players(mc, ana, how):
    mc.patch(session_path(mc), summary="The gate fell. SLIP")
    assert "SLIP" in files_of(ana)
    if how == "edit":
        mc.patch(session_path(mc), summary="The gate fell.")
    else:
        mc.undo()
    assert "SLIP" not in files_of(ana) + files_of(mc, "?for_players=true")
    assert "SLIP" in download(mc, "log.json").text


def test_nor_is_one_that_the_first_release_quoted_in_its_log(mc, ana):
    mc.patch(session_path(mc), summary="SLIP")
    mc.patch(session_path(mc), summary="")
    document = mc.get("./export/")
    for entry, shown in zip(document["log"][-2:], (["none", "“SLIP”"], ["“SLIP”", "none"]), strict=True):
        entry["changes"][0]["shown"] = ["Summary", *shown, ""]

    host = import_as_new_mc(document)
    ana.campaign = ana.post("campaigns/join/", code=host.get("./")["invite_code"])["id"]
    assert "Summary changed" in files_of(ana)
    assert "SLIP" not in files_of(ana)


def test_the_mcs_notes_on_an_imported_session_are_shown(mc):
    mc.patch(session_path(mc), summary="*Dust*", mc_notes="**Plans**")
    host = import_as_new_mc(mc.get("./export/"))
    page = host.browser.get(f"/{session_path(host)}").text
    assert "<em>Dust</em>" in page
    assert "<strong>Plans</strong>" in page


def test_what_the_first_release_showed_and_undid_is_withdrawn_by_an_import(mc, ana, monkeypatch):
    monkeypatch.setattr(undo, "_shows_something", lambda run: False)
    hidden = mc.add_npc("Mole", shown=False)
    for show in (
        lambda: mc.patch(f"npcs/{hidden}/", shown=True),
        lambda: mc.add_npc("Mole"),
        lambda: mc.post("./pages/", title="Mole", shown=True),
        lambda: mc.post("./threats/", name="Mole", kind="warlord", shown=True),
        lambda: mc.post("./clocks/", name="Mole", shown=True),
    ):
        show()
        mc.undo()
    mc.add_npc("Ik")
    document = mc.get("./export/")
    del document["campaign"]["withdraws_undone_shows"]

    host = import_as_new_mc(document)
    ana.campaign = ana.post("campaigns/join/", code=host.get("./")["invite_code"])["id"]
    assert "Mole" not in files_of(ana)
    assert "Ik (NPC) joins the cast." in files_of(ana)
    assert ana.get("./events/?q=mole") == []
    assert sum(entry["data"].get("withdrawn", False) for entry in host.log) == 5
