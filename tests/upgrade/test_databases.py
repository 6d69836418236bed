"""Both games as the first release left them on each database, in mid-battle and with prompts open.

Each folder has a dump of that database, its backup, and what the API then told an MC and two players.
"""

import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.support.server import CLUSTER, Server
from tests.support.table import MC
from tests.upgrade.support import FILES, as_far_as, stored

HERE, OTHER = ("postgresql", "sqlite") if CLUSTER else ("sqlite", "postgresql")


def load_dump(server):
    dump = (FILES / HERE / "database.sql").read_text(encoding="utf-8")
    if CLUSTER:
        with psycopg.connect(server.database_url) as connection:
            connection.execute(dump)
    else:
        with closing(sqlite3.connect(server.folder / "data/tenplus.sqlite3")) as connection:
            connection.executescript(dump)


def send(client, method, path, **body):
    return client.request(method, path, json=body).raise_for_status().json()


def play_on(then, mara, ana, ben):
    flats, haul, battle = then["apocalypse-world"], then["uncharted-worlds"], then["battle"]
    [sitch] = ben.get(f"{flats}prompts/").json()["results"]
    send(ben, "POST", f"prompts/{sitch['id']}/answer/", choices=[sitch["options"][0]["key"]])

    spend = [{"option": "advance", "points": 1}]
    revealed = send(mara, "PUT", f"{battle}spenders/side-b/spend/", round=1, spend=spend)
    # 3 − 1 size − 1 armor, and 2 + 1 size − 1 armor.
    assert {each["key"]: each["harm"] for each in revealed["combatants"]} == {"raiders": 1, "keeler": 2}

    [involved] = ben.get(f"{haul}prompts/").json()["results"]
    send(ben, "POST", f"prompts/{involved['id']}/answer/", choices=["raise"])
    assert ana.get(f"{haul}events/?kind=revision").json()["results"][0]["data"]["tier"] == "10+"

    [note] = ana.get(f"{flats}events/?q=lied").json()["results"]
    send(ana, "POST", f"{flats}events/{note['seq']}/undo/")
    found = [len(each.get(f"{flats}search/?q=lied").json()["results"]) for each in (ana, ben)]
    assert (found[0] > 0, found[1]) == (True, 0)


@pytest.mark.slow
@pytest.mark.parametrize(("made_on", "from_backup"), [(HERE, False), (OTHER, True)], ids=["in place", "moved"])
def test_everyone_gets_the_same_answers_and_plays_on(tmp_path, made_on, from_backup):
    then = stored(f"{made_on}/answers.json")
    with Server(tmp_path, migrated=False) as server:
        if from_backup:
            server.succeed("restore", FILES / made_on / "server.backup")
        else:
            load_dump(server)
        server.start()
        people = {name: server.client_with(token) for name, token in then["tokens"].items()}
        for name, answers in then["answers"].items():
            assert {path: as_far_as(old, people[name].get(path).json()) for path, old in answers.items()} == answers
        for campaign in (then["apocalypse-world"], then["uncharted-worlds"]):
            people["Mara"].get(f"{campaign}export/").raise_for_status()
        play_on(then, *people.values())


@pytest.mark.django_db
@pytest.mark.database
@pytest.mark.parametrize("game", ["apocalypse-world", "uncharted-worlds"])
def test_each_export_opens_whole_and_its_prompts_can_be_answered(game):
    then, mc = stored("sqlite/answers.json"), MC("Newt")
    before = {path.removeprefix(then[game]): old for path, old in then["answers"]["Mara"].items()}
    mc.campaign = mc.succeed("POST", "campaigns/import/", stored(f"sqlite/{game}.json"))["id"]
    for path, field in (("characters/", "name"), ("npcs/", "name"), ("pages/", "text"), ("prompts/", "text")):
        assert [each[field] for each in mc.get(f"./{path}")] == [each[field] for each in before[path]["results"]]
    assert [each["text"] for each in mc.log] == [each["text"] for each in before["events/"]["results"]]
    prompt = mc.get("./prompts/")[-1]
    assert mc.post(f"prompts/{prompt['id']}/answer/", choices=[prompt["options"][0]["key"]])["state"] == "answered"
