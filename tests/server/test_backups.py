import gzip
import json
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from tests.server.game import Game
from tests.support.server import Server
from tests.support.table import PICTURES

# Made when every app had one migration. Never remake it: it stands for the backups that hosts already have.
OLDEST_BACKUP = Path(__file__).with_name("oldest.backup")


def contents(backup):
    """Each table's rows, in a form that doesn't depend on the database."""
    tables, rows = {}, None
    for line in gzip.decompress(backup.read_bytes()).splitlines()[1:]:
        value = json.loads(line)
        if isinstance(value, dict):
            rows = tables[value["model"]] = []
        else:
            cells = [json.loads(cell) if str(cell).startswith(("{", "[")) else cell for cell in value]
            rows.append(json.dumps(cells, sort_keys=True))
    return {model: sorted(rows) for model, rows in tables.items()}


@pytest.fixture(scope="module")
def played(running, tmp_path_factory):
    """A game with a guest in it, and a backup that was made in the middle of play."""
    game = Game(running)
    keeler = game.ana.post(f"{game.path}characters/", json={"name": "Kéeler ☠"}).json()["id"]
    game.ana.post(f"characters/{keeler}/rolls/", json={"move": "under-fire"}).raise_for_status()
    game.ana.post(f"{game.path}images/", files={"file": (PICTURES / "map.png").read_bytes()}).raise_for_status()
    with httpx.Client(base_url=running.url, trust_env=False) as guest:
        invite = f"/join/{game.mc.get(game.path).json()['invite_code']}/"
        guest.get(invite)
        guest.post(invite, data={"name": "Ben", "csrfmiddlewaretoken": guest.cookies["tenplus_csrf"]})
        game.guest_cookies = dict(guest.cookies)
    game.backup = tmp_path_factory.mktemp("backups") / "tenplus.backup"
    with ThreadPoolExecutor(1) as pool:
        backing_up = pool.submit(running.succeed, "backup", game.backup)
        while not backing_up.done():
            game.note("Meanwhile")
        backing_up.result()
    return game


@pytest.mark.slow
def test_a_backup_made_in_mid_play_moves_to_sqlite_and_back_with_its_guests(played, tmp_path):
    assert stat.S_IMODE(played.backup.stat().st_mode) == 0o600
    with Server(tmp_path / "lite", TENPLUS_DATABASE_URL="") as lite, Server(tmp_path / "last") as last:
        lite.succeed("restore", played.backup)
        lite.succeed("backup", tmp_path / "second")
        last.succeed("restore", tmp_path / "second")
        last.succeed("backup", tmp_path / "third")
        assert contents(tmp_path / "third") == contents(played.backup)

        last.start()
        with httpx.Client(base_url=f"{last.url}/api/v1/", cookies=played.guest_cookies, trust_env=False) as guest:
            seq = guest.get(played.path).json()["seq"]
            latest = guest.get(f"{played.path}events/", params={"after": seq - 1}).json()["results"]
        assert [event["seq"] for event in latest] == [seq]
        assert "already has data" in last.complaint("restore", played.backup)


@pytest.mark.slow
def test_a_bad_file_gets_one_line_and_changes_nothing(played, server):
    whole = played.backup.read_bytes()
    header, _, rest = gzip.decompress(whole).partition(b"\n")

    def with_header(**changes):
        return gzip.compress(json.dumps({**json.loads(header), **changes}).encode() + b"\n" + rest)

    server.succeed("backup", "before")
    for complaint, content in [
        ("cut short", whole[:-20]),
        ("not a Tenplus backup", b'{"campaign": {}}'),
        ("newer Tenplus", with_header(version=2)),
        ("newer Tenplus", with_header(migrations=[["campaigns", "9999_later"]])),
    ]:
        (server.folder / "bad").write_bytes(content)
        assert complaint in server.complaint("restore", "bad")
    assert "No such file" in server.complaint("restore", "missing")
    server.succeed("backup", "after")
    before, after = (gzip.decompress((server.folder / name).read_bytes()) for name in ("before", "after"))
    assert before == after


@pytest.mark.slow
def test_the_oldest_backup_still_opens(server):
    server.succeed("restore", OLDEST_BACKUP)
    server.succeed("manage", "migrate", "--check")
    mara = server.start().client_with(server.succeed("token", "create", "Mara").strip())
    [keeler] = mara.get("characters/").json()["results"]
    assert keeler["name"] == "Keeler"
    assert mara.post(f"characters/{keeler['id']}/rolls/", json={"move": "under-fire"}).status_code == 201


@pytest.mark.slow
def test_an_upgrade_first_copies_a_sqlite_database(tmp_path):
    server = Server(tmp_path, TENPLUS_DATABASE_URL="")
    server.succeed("manage", "migrate", "campaigns", "0001")
    server.succeed("user", "add", "Mara")
    [copy] = (tmp_path / "data").glob("tenplus.sqlite3.before-*")
    with closing(sqlite3.connect(copy)) as database:
        applied = database.execute("SELECT name FROM django_migrations WHERE app = 'campaigns'").fetchall()
    assert applied == [("0001_initial",)]


@pytest.mark.slow
def test_an_empty_database_never_replaces_a_backup(tmp_path):
    with Server(tmp_path, migrated=False) as server:
        server.succeed("backup", "first.backup")
        assert "is empty" in server.complaint("backup", "first.backup")
