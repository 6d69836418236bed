"""What players can read and undo follows how things stand now."""

import inspect
import re
from importlib import import_module

import pytest
from django.apps import apps
from django.db.migrations.loader import MigrationLoader

from campaigns.api.fields import Text
from campaigns.models import Event, NotePage
from campaigns.rules.change import LONG_TEXTS
from campaigns.selectors import dependents
from campaigns.services import housekeeping, undo
from tests.support.table import Person

SECRET = "The mayor is the mole"


def all_that_is_readable(person):
    session = f"sessions/{person.get('./')['session']}/"
    paths = ["./events/", "./export/", *(session + name for name in ("log.json", "log.csv", "log.md", "recap.md"))]
    answers = [person.request("GET", path) for path in paths]
    answers += [person.browser.get(f"/campaigns/{person.campaign}/{page}") for page in ("", "history/")]
    assert {answer.status_code for answer in answers} == {200}
    return " ".join(answer.text for answer in answers)


def migrate():
    for operation in import_module("campaigns.migrations.0006_rewrite_stored_texts").Migration.operations:
        operation.code(apps, None)


def test_what_is_deleted_from_any_long_text_is_gone_for_players_but_undo_brings_it_back(mc, ana, keeler):
    places = {
        f"sessions/{mc.get('./')['session']}/": ["summary"],
        keeler.path: ["notes", "look"],
        f"npcs/{mc.add_npc('Rolfball')}/": ["description"],
        f"pages/{mc.post('./pages/', title='Names', shown=True)['id']}/": ["text"],
        f"threats/{mc.post('./threats/', name='Ik', kind='warlord', shown=True)['id']}/": ["stakes", "cast"],
    }
    for path, fields in places.items():
        for text in (SECRET, "Harmless"):
            mc.patch(path, **dict.fromkeys(fields, text))
    assert ana.latest["text"] == "Mara edits Ik: Cast changed; Stakes changed."
    assert SECRET not in all_that_is_readable(ana)
    assert ana.get("./events/?q=mole") == []
    assert mc.latest["data"]["changes"][0]["old"] == SECRET
    mc.undo()
    assert ana.get(path)["stakes"] == SECRET


def test_every_long_text_that_can_be_edited_in_public_is_known_as_one():
    from characters.api import cast, serializers, threats

    bodies = [each for module in (cast, serializers, threats) for each in vars(module).values()]
    fields = [pair for body in bodies for pair in getattr(body, "_declared_fields", {}).items()]
    assert {name for name, field in fields if type(field) is Text} - LONG_TEXTS == {"mc_notes", "private_notes"}


@pytest.mark.database
def test_stored_entries_lose_their_excerpts_and_are_found_without_accents(mc, ana, keeler):
    keeler.set(notes=SECRET, barter=2)
    mc.undo()
    mc.post("./notes/", text="Émile")
    page = mc.post("./pages/", title="Names", text="**Ik**")["id"]
    # As the first release stored them.
    edit, taken_back, note, _ = Event.objects.filter(campaign=mc.campaign, seq__gte=mc.log[-4]["seq"])
    edit.text = f"Ana edits Keeler: Barter 0 → 2; Notes none → “{SECRET}”."
    taken_back.text = f"Mara undoes #{edit.seq}: {edit.text}"
    for entry, sides in ((edit, ["none", f"“{SECRET}”"]), (taken_back, [f"“{SECRET}”", "none"])):
        next(each for each in entry.changes if each["field"] == "notes")["shown"] = ["Notes", *sides, ""]
    for entry in (edit, taken_back, note):
        entry.search_text = entry.text.casefold()
        entry.save()
    NotePage.objects.update(html="")
    assert SECRET in all_that_is_readable(ana)
    old_export = mc.get("./export/")

    migrate()
    assert SECRET not in all_that_is_readable(ana)
    assert ana.log[-3]["text"] == "Ana edits Keeler: Barter 0 → 2; Notes changed."
    assert [len(ana.get(f"./events/?q={word}")) for word in ("mole", "emile")] == [0, 1]
    assert NotePage.objects.get(pk=page).rendered == "<p><strong>Ik</strong></p>\n"
    housekeeping.tidy()
    assert NotePage.objects.get(pk=page).html == "<p><strong>Ik</strong></p>\n"

    imported = mc.post("campaigns/import/", **old_export)
    ana.campaign = ana.post("campaigns/join/", code=imported["invite_code"])["id"]
    assert SECRET not in all_that_is_readable(ana)


@pytest.mark.parametrize("at_once", [False, True], ids=["shown later", "added as shown"])
def test_undoing_a_show_takes_the_name_out_of_the_players_log(mc, ana, at_once):
    npc = mc.add_npc("Sniper", shown=at_once)
    mc.patch(f"npcs/{npc}/", shown=True)
    shown = ana.latest
    assert "Sniper" in shown["text"]
    mc.undo(shown["seq"])
    assert "Sniper" not in all_that_is_readable(ana)
    assert ana.latest["text"] == f"Mara undoes #{shown['seq']}."
    assert (mc.log[-2]["text"], mc.log[-2]["undone"]) == (shown["text"], True)


@pytest.mark.database
def test_a_show_that_was_undone_before_the_upgrade_leaves_it_too(mc, ana, monkeypatch):
    mc.patch(f"npcs/{mc.add_npc('Sniper', shown=False)}/", shown=True)
    monkeypatch.setattr(undo, "_shows_something", lambda run: False)
    mc.undo()
    assert sum("Sniper" in entry["text"] for entry in ana.log) == 2
    migrate()
    assert "Sniper" not in all_that_is_readable(ana)
    assert mc.log[-2]["data"]["withdrawn"]


def test_an_improvement_from_before_the_upgrade_is_said_to_be_taken_back(mc, keeler):
    keeler.set(experience=4)
    keeler.do("experience")
    entry = Event.objects.get(campaign=mc.campaign, seq=mc.latest["seq"])
    entry.changes = [{**change, "shown": change["shown"] and change["shown"][:4]} for change in entry.changes]
    entry.save()
    migrate()
    assert mc.undo()["data"]["changes"][0]["text"] == "Experience 0 → 4, and the improvement is taken back"


def test_no_data_migration_imports_code_that_can_change():
    migrations = MigrationLoader(None).disk_migrations.values()
    ours = [each for each in migrations if not each.__module__.startswith("django.")]
    source = "".join(inspect.getsource(import_module(each.__module__)) for each in ours)
    imported = re.findall(r"^(?:from|import) ((?:battles|campaigns|characters|moves|tenplus)\S*)", source, re.MULTILINE)
    # Django names a field's default by its module.
    assert all(".models" in module for module in imported), imported


def test_a_player_gets_a_long_texts_new_value_while_they_can_read_it_anyway(mc, ana, keeler):
    def values(seq):
        return [(change["old"], change["new"]) for change in ana.get(f"./events/{seq}/")["data"]["changes"]]

    keeler.set(look="Scarred")
    first = ana.latest["seq"]
    assert values(first) == [(None, "Scarred")]
    keeler.set(look="Masked")
    assert values(first) + values(first + 1) == [(None, None), (None, "Masked")]

    for put_away in (mc.delete, lambda path: mc.patch(path, shown=False)):
        npc = f"npcs/{mc.add_npc('Ik')}/"
        mc.patch(npc, description=SECRET)
        assert values(ana.latest["seq"]) == [(None, SECRET)]
        put_away(npc)
        assert SECRET not in all_that_is_readable(ana)


def test_a_former_player_undoes_nothing_on_the_sheet_or_what_it_owns_until_it_is_theirs_again(mc, ana, ben, keeler):
    car = mc.add_npc("The tanker", kind="vehicle", owner=keeler.id)
    keeler.set(barter=5)
    ana.patch(f"npcs/{car}/", armor=2)
    ana.post("./notes/", text="Mine")
    *edits, note = (entry["seq"] for entry in ana.log[-3:])
    mc.post(f"{keeler.path}hand-over/", member=ben.member)
    for seq in edits:
        assert "no longer yours" in ana.is_refused(403, f"./events/{seq}/undo/")
    ana.undo(note)
    mc.post(f"{keeler.path}hand-over/", member=ana.member)
    for seq in edits:
        ana.undo(seq)
    assert (keeler["barter"], ana.get(f"npcs/{car}/")["armor"]) == (0, 0)


def test_a_former_co_mc_undoes_only_what_they_did_as_a_player(mc, ana, keeler, bish):
    keeler.set(barter=5)
    as_player = ana.latest["seq"]
    mc.patch(f"members/{ana.member}/", role="mc")
    ana.patch(bish.path, barter=5)
    as_mc = ana.latest["seq"]
    mc.patch(f"members/{ana.member}/", role="player")
    assert "as a co-MC" in ana.is_refused(403, f"./events/{as_mc}/undo/")
    ana.undo(as_player)


def test_rejoining_gives_back_no_undo(mc, ana, bish):
    mc.patch(f"members/{ana.member}/", role="mc")
    ana.patch(bish.path, barter=5)
    seq = ana.latest["seq"]
    mc.delete(f"members/{ana.member}/")
    assert "been removed" in ana.is_refused(404, "./", method="GET")
    assert "been removed" in ana.browser.get(f"/campaigns/{mc.campaign}/").text
    assert "been removed from" not in Person("Zed").is_refused(404, f"campaigns/{mc.campaign}/", method="GET")
    ana.post("campaigns/join/", code=mc.get("./")["invite_code"])
    assert "before you left" in ana.is_refused(403, f"./events/{seq}/undo/")


def test_under_the_lock_undo_reads_only_what_came_since_it_looked_ahead(mc, keeler, monkeypatch):
    keeler.set(barter=1)
    first = mc.latest["seq"]
    for look in "abc":
        keeler.set(look=look)
    read, look_ahead, depends = [], undo.look_ahead, dependents.depends

    def look_and_be_overtaken(*arguments):
        searched = look_ahead(*arguments)
        keeler.set(barter=2)
        monkeypatch.setattr(dependents, "depends", lambda later, *rest: read.append(later.seq) or depends(later, *rest))
        return searched

    def look_and_be_followed(*arguments):
        searched = look_ahead(*arguments)
        read.clear()
        keeler.set(look="d")
        return searched

    monkeypatch.setattr(undo, "look_ahead", look_and_be_overtaken)
    assert mc.request("POST", f"./events/{first}/undo/").json()["errors"] == {"event": [str(first + 4)]}
    monkeypatch.setattr(undo, "look_ahead", look_ahead)
    mc.undo(first + 4)
    monkeypatch.setattr(undo, "look_ahead", look_and_be_followed)
    mc.undo(first)
    assert read == [first + 6]
