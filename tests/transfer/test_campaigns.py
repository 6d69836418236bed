"""Exporting a campaign, and importing it again."""

import copy
import json
import random
import re
from datetime import timedelta
from pathlib import Path

import pytest
from django.apps import apps
from django.db import models, transaction
from django.utils import timezone

from campaigns.models import Campaign, CampaignRow, Transit
from campaigns.models.values import label_of
from campaigns.services import transit
from tenplus.transfer.tables import BY_MODEL, TABLES
from tests.battles.test_random_battles import RandomBattle
from tests.support.battle import Battle, npc, pc
from tests.support.random_play import UNDOABLE, RandomPlay
from tests.support.table import AW, MC, UW, Table, everything_stored

FIXTURES = Path(__file__).parent / "version-1"
ID = re.compile(r"\b0[0-9a-z]{19}\b")


def fixture(game=AW):
    return json.loads((FIXTURES / f"{game}.json").read_text(encoding="utf-8"))


def import_as_new_mc(document, name="Newt"):
    host = MC(name)
    campaign = host.succeed("POST", "campaigns/import/", document)
    assert campaign["role"] == "mc"
    host.campaign, host.member = campaign["id"], campaign["member"]
    return host


def with_ids_numbered(document):
    numbers = {}
    return json.loads(ID.sub(lambda id_: f"id{numbers.setdefault(id_[0], len(numbers))}", json.dumps(document)))


def all_pages(host):
    campaign = f"/campaigns/{host.campaign}/"
    pages = [campaign + page for page in ("", "cast/", "prep/", "settings/", "history/", "tv/", "battles/", "moves/")]
    for character in host.get("./characters/")[:2]:
        pages += [f"{campaign}?sheet={character['id']}", f"/characters/{character['id']}/print/"]
    for session in host.get("./sessions/")[:2]:
        pages += [f"/sessions/{session['id']}/", f"/api/v1/sessions/{session['id']}/log.csv"]
    browser = host.browser
    return {browser.get(page).status_code for page in [*pages, f"/api/v1{campaign}battles/"]}


@pytest.mark.slow
@pytest.mark.parametrize("game", [AW, UW])
@pytest.mark.slow
def test_a_randomly_played_campaign_comes_back_the_same_and_plays_on(db, no_rate_limits, game):
    play = RandomPlay(Table(game, ["Keeler", "Bish", "Marie"]), seed=7, kinds=UNDOABLE)
    for _ in range(180):
        play.step()
    if game == AW:
        for character in play.table.characters:
            play.mc.request("POST", f"{character.path}bring-back/")
        war = RandomBattle(play.table, "road-war")
        for _ in range(25):
            war.go_on()
    else:
        # Whatever the seed, this leaves a prompt to answer after the import.
        play.mc.create("Newcomer").roll("face-adversity", 8, stat="mettle")
    first = play.mc.get("./export/")
    host = import_as_new_mc(first)

    second = host.get("./export/")
    assert with_ids_numbered(second) == with_ids_numbered(first)
    declared = {row["id"] for table in TABLES[:-1] for row in first[table.name]} | {first["campaign"]["id"]}
    assert declared.isdisjoint(ID.findall(json.dumps(second)))
    assert with_ids_numbered(host.log) == with_ids_numbered(play.mc.log)
    assert with_ids_numbered(host.get("./prompts/")) == with_ids_numbered(play.mc.get("./prompts/"))
    assert all_pages(host) == {200}

    before, play.mc = play.mc.get("./export/"), host
    for _ in range(25):
        for prompt in play.one_of(host.get("./prompts/")[-4:]):
            play.send("answer", play.answer_to(host, prompt))
    assert "answer" in {entry["kind"] for entry in host.get(f"./events/?after={first['campaign']['seq']}")}
    assert play.table.mc.get("./export/") == before


@pytest.mark.parametrize("game", [AW, UW])
@pytest.mark.database
def test_a_version_1_file_opens_whole(db, game):
    stored = fixture(game)
    host = import_as_new_mc(stored)
    again = host.get("./export/")
    # The one thing that is dropped on purpose: the log no longer quotes a summary.
    for change in (change for entry in stored["log"] for change in entry["changes"] if change["field"] == "summary"):
        change["shown"] = ["Summary changed", "", "", ""]
    # Later releases may add fields and tables, but must keep all of these.
    kept = {
        name: [{field: new[field] for field in old} for old, new in zip(rows, again[name], strict=True)]
        for name, rows in stored.items()
        if isinstance(rows, list)
    }
    kept["campaign"] = {field: again["campaign"][field] for field in stored["campaign"]}
    assert with_ids_numbered({**stored, **kept}) == with_ids_numbered(stored)
    assert all_pages(host) == {200}


def test_every_table_of_a_campaign_is_exported_and_every_json_column_has_a_shape():
    stored = {label_of(model) for model in apps.get_models() if issubclass(model, CampaignRow)}
    assert stored - BY_MODEL.keys() == {
        "campaigns.member",
        "campaigns.secrettext",
        "battles.seal",
        "moves.proposal",
        "notifications.hook",
    }
    for table in TABLES:
        assert table.shapes.keys() == {
            name for name, each in table.fields.items() if isinstance(each, models.JSONField)
        }


def test_players_reclaim_their_characters_and_a_sealed_spend_is_asked_for_again(table, mc, ana, keeler):
    keeler.set(private_notes="Mine")
    spend = {"personal-action": 1}
    Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b")).play({"keeler": spend})
    exported = ana.get("./export/")
    assert "personal-action" not in json.dumps(exported["spenders"])

    host = import_as_new_mc(mc.get("./export/"))
    assert "was Ana’s" in host.browser.get(f"/campaigns/{host.campaign}/settings/").text
    seat = ana.post("campaigns/join/", code=host.get("./")["invite_code"])
    sheet = host.get("./characters/")[0]
    assert (sheet["player"], sheet["private_notes"]) == (None, "Mine")
    host.post(f"characters/{sheet['id']}/hand-over/", member=seat["member"])

    [battle] = host.get("./battles/")
    assert [(each["budget"], each["sealed"]) for each in battle["spenders"]] == [(3, False), (2, False)]
    for person, key in ((ana, "keeler"), (host, "side-b")):
        after = person.succeed("PUT", f"battles/{battle['id']}/spenders/{key}/spend/", {"round": 1, "spend": []})
    assert after["stage"] == "deciding"


def test_an_imported_entry_cannot_be_undone_but_an_open_roll_can_still_be_revised(mc, keeler):
    keeler.roll("read-a-person", 7)
    host = import_as_new_mc(mc.get("./export/"))
    entry = host.latest
    assert "imported" in host.is_refused(409, f"./events/{entry['seq']}/undo/")
    host.post(f"rolls/{entry['data']['roll']}/revise/", modifier=3)
    assert [each["holds"][0]["amount"] for each in (host.get("./characters/")[0], mc.get(keeler.path))] == [3, 1]


def test_an_imported_prompt_cannot_reach_another_campaigns_roll(gm, ysolde, tam):
    theirs = ysolde.roll("face-adversity", 8, stat="mettle")
    tam.roll("get-involved", 10, stat="mettle", target_roll=theirs["id"])
    document = gm.get("./export/") | {"rolls": []}
    assert import_as_new_mc(document).get("./open-rolls/") == []


def test_a_battle_from_a_players_export_asks_again_for_what_it_lacks(table, ana, keeler):
    Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b")).play({"keeler": {"advance": 3}, "side-b": {}})
    exported = ana.get("./export/")
    assert exported["prompts"] == []
    assert import_as_new_mc(exported).asked == ["battle-decision"]


def changed(path, value):
    document = fixture()
    *parents, last = path
    holder = document
    for key in parents:
        holder = holder[key]
    holder[last] = value
    return json.dumps(document)


def giving(**change):
    gave = {"row": "x", "subject": None, "shown": None, "outcome": True, "slot": "", "links": [], "new": None}
    return changed(["rolls", -1, "gave"], [{**gave, **change}])


WHOLE = json.dumps(fixture())
REFUSED = {
    "cut short": lambda: WHOLE[: len(WHOLE) // 2],
    "not valid JSON": lambda: "<html>",
    "not a campaign exported": lambda: '{"format": "tenplus-character", "version": 1}',
    "not a campaign": lambda: "[1]",
    "newer than this server": lambda: changed(["version"], 2),
    "nested more than 32": lambda: '{"log": ' + "[" * 100_000,
    "campaign, game": lambda: changed(["campaign", "game"], "masks"),
    "characters, row 1, stats: They are not those of Uncharted": lambda: changed(["campaign", "game"], UW),
    "characters, row 2, armor": lambda: changed(["characters", 1, "armor"], "thick"),
    "out of range": lambda: changed(["characters", 1, "armor"], 99),
    "armor_by_hand": lambda: changed(["characters", 1, "armor_by_hand"], 99),
    "null character": lambda: changed(["pages", 0, "text"], "\x00"),
    "points to none of the file’s characters": lambda: changed(["hx", 0, "other"], fixture()["sessions"][0]["id"]),
    "log, a row is repeated": lambda: changed(["log", -1, "seq"], 1),
    "no roll can give": lambda: giving(model="campaigns.member", field="", old={"role": "mc"}),
    "No roll changes “campaign_id”": lambda: giving(model="characters.character", field="campaign_id", old="x"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(outsider, cause):
    before = everything_stored()
    response = outsider.request("POST", "campaigns/import/", REFUSED[cause]())
    assert (response.status_code, everything_stored()) == (400, before)
    assert cause in response.json()["detail"]


def test_a_file_over_the_limit_is_refused_unread(outsider, monkeypatch):
    monkeypatch.setattr("tenplus.api.transfer.Import.megabytes", 0)
    response = outsider.request("POST", "campaigns/import/", WHOLE)
    assert (response.status_code, response.json()["code"]) == (413, "too-large")


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), sort_keys=True, indent=2).replace("\n", "\r\n"),
    ],
)
def test_a_file_that_an_editor_has_saved_again_gives_the_same_campaign(db, resave):
    host = import_as_new_mc(resave((FIXTURES / f"{UW}.json").read_text(encoding="utf-8")))
    clean = import_as_new_mc(fixture(UW), "Other")
    assert with_ids_numbered(host.get("./export/")) == with_ids_numbered(clean.get("./export/"))


def places(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [path, *(place for key, each in inner for place in places(each, (*path, key)))]


@pytest.mark.slow
def test_junk_anywhere_in_a_file_is_refused_or_harmless(db):
    host, whole, rng = MC("Newt"), fixture(), random.Random(1)
    whole["log"], outcomes = [entry for entry in whole["log"] if entry["seq"] % 4 == 0], set()
    for table in [table.name for table in TABLES if whole.get(table.name)] * 2:
        document = copy.deepcopy(whole)
        *parents, last = (table, *rng.choice(places(whole[table])[1:]))
        holder = document
        for key in parents:
            holder = holder[key]
        holder[last] = junk = rng.choice([None, -1, 10**12, 1.5, "", "x y/", [], [[]], {}, {"a": None}, True])
        with transaction.atomic():
            response = host.request("POST", "campaigns/import/", document)
            outcomes.add(response.status_code)
            if response.status_code == 201:
                host.campaign = response.json()["id"]
                assert all_pages(host) == {200}, (parents, last, junk)
            transaction.set_rollback(True)
    assert outcomes == {201, 400}


def test_an_import_is_unseen_while_it_loads_and_says_how_far_it_has_got(outsider, monkeypatch):
    monkeypatch.setattr(transit, "BATCH_SIZE", 20)
    seen = []
    monkeypatch.setattr(
        transit,
        "_step_aside",
        lambda: seen.append((outsider.get("campaigns/import/")[0]["percent"], outsider.get("campaigns/"))),
    )
    first = outsider.request("POST", "campaigns/import/", WHOLE, Idempotency_Key="once")
    percents = [percent for percent, _ in seen]
    assert (percents, percents[-1]) == (sorted(percents), 100)
    assert all(campaigns == [] for _, campaigns in seen)

    assert outsider.request("POST", "campaigns/import/", WHOLE, Idempotency_Key="once").json() == first.json()
    assert (len(outsider.get("campaigns/")), outsider.get("campaigns/import/")) == (1, [])


def test_an_import_that_a_crash_left_behind_is_cleared_away(outsider):
    half = Campaign.objects.create(name="Half", game_key=AW)
    Transit.objects.create(campaign=half, importer=outsider.user)
    assert "still running" in outsider.request("POST", "campaigns/import/", WHOLE).json()["detail"]
    Transit.objects.update(touched_at=timezone.now() - timedelta(hours=1))
    outsider.succeed("POST", "campaigns/import/", WHOLE)
    assert list(Campaign.objects.values_list("name", flat=True)) == ["Salt Flats"]


@pytest.mark.database
def test_deleting_a_campaign_takes_its_name_and_leaves_nothing_of_it(crew):
    host = MC("Newt")
    before = everything_stored()
    host.campaign = host.succeed("POST", "campaigns/import/", WHOLE)["id"]
    host.request("POST", "./npcs/", {"name": "Ik", "mc_notes": "SECRET"}, Idempotency_Key="once")
    assert "Type “Salt Flats”" in host.is_refused(400, "./delete/", name="Salt")
    host.post("./delete/", name="salt flats")
    assert everything_stored() == before


def test_an_export_keeps_each_of_two_markers_that_say_the_same(gm, ysolde, tam):
    for character, total in ((ysolde, 10), (tam, 8)):
        character.roll("access", total, target_name="The vault")
    gm.answer("retaliation", "legal")
    kinds = [sorted(row["kind"] for row in person.get("./export/")["markers"]) for person in (gm, tam.player)]
    assert kinds == [["open-system", "open-system", "retaliation"], ["open-system", "open-system"]]
