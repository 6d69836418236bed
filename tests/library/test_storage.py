import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Campaign
from campaigns.services import accounts, games
from games import files
from games.builtin import all_games
from games.loader import BadGame
from tests.imports.support import bring, exported
from tests.support.games import TIDE
from tests.support.stored import nothing_changes
from tests.support.table import Table


def keys(person):
    return [game["key"] for game in person.get("games/") if game["key"] not in all_games()]


def test_a_name_stats_and_moves_make_a_game_that_plays(tide):
    wren = tide.characters[0]
    wren.set(stats={"grit": 2})
    roll = wren.roll("wade-in", 8)
    assert (roll["total"], roll["tier"], wren["values"]) == (10, "10+", {"salt": 1})
    assert wren.roll("stat-roll", 6, stat="wits")["tier"] == "6-"
    assert tide.mc.browser.get(f"/campaigns/{tide.id}/").status_code == 200


def test_a_game_is_its_makers_and_its_players_and_nobody_elses(tide, outsider):
    ana = tide.players[0]
    assert keys(tide.mc) == keys(ana) == [tide.game]
    assert keys(outsider) == []
    for route in ("", "export/", "versions/"):
        outsider.is_refused(404, f"games/{tide.game}/{route}", method="GET")
    outsider.is_refused(400, "campaigns/", name="Mine", game=tide.game)
    ana.is_refused(403, f"games/{tide.game}/versions/", **TIDE)
    ana.is_refused(403, f"games/{tide.game}/", method="DELETE")
    ana.delete(f"members/{ana.member}/")
    assert keys(ana) == []


def test_a_token_for_one_campaign_sees_no_other_game_of_its_owner(tide):
    other = tide.mc.upload(TIDE)["key"]
    campaign = Campaign.objects.get(pk=tide.id)
    tide.mc.token = accounts.create_token(user=tide.mc.user, name="Bot", campaign=campaign)
    assert keys(tide.mc) == [tide.game]
    tide.mc.is_refused(404, f"games/{other}/", method="DELETE")
    tide.mc.is_refused(403, "games/import/", **TIDE)


def test_a_file_cannot_choose_its_key(tide):
    for key in ("apocalypse-world", tide.game, "import"):
        assert tide.mc.upload(TIDE | {"key": key, "name": key})["key"] != key
    assert tide.mc.get(f"games/{tide.game}/")["name"] == "Low Tide"


def test_a_campaign_stays_on_its_version(tide):
    assert tide.mc.upload(TIDE, tide.game)["version"] == 1
    assert tide.mc.upload(TIDE | {"name": "High Tide", "moves": []}, tide.game)["version"] == 2
    assert tide.mc.get(f"games/{tide.game}/")["name"] == "High Tide"
    assert tide.mc.get(f"games/{tide.game}/?version=1")["name"] == "Low Tide"
    assert tide.mc.get("./")["game_version"] == 1
    assert tide.characters[0].roll("wade-in", 7)["tier"] == "7-9"
    assert tide.mc.post("campaigns/", name="Next", game=tide.game)["game_version"] == 2


def test_old_versions_go_unless_a_campaign_plays_them(tide):
    for number in range(2, 14):
        tide.mc.upload(TIDE | {"pitch": f"Draft {number}"}, tide.game)
    assert [each["version"] for each in tide.mc.get(f"games/{tide.game}/versions/")] == [*range(13, 3, -1), 1]


def test_an_account_keeps_only_so_many_games(outsider, monkeypatch):
    monkeypatch.setattr(games, "MOST_GAMES", 1)
    key = outsider.upload(TIDE)["key"]
    assert "Delete one first" in outsider.is_refused(409, "games/import/", **TIDE)
    outsider.delete(f"games/{key}/")
    outsider.upload(TIDE)


def test_a_game_can_be_deleted_once_no_campaign_plays_it(tide):
    assert "1 campaign" in tide.mc.is_refused(409, f"games/{tide.game}/", method="DELETE")
    tide.mc.post("./delete/", name="Salt Flats")
    tide.mc.delete(f"games/{tide.game}/")
    assert keys(tide.mc) == []


def test_a_dry_run_stores_nothing(outsider):
    with nothing_changes():
        answer = outsider.send_file("games/import/?dry_run=true", TIDE).json()
    assert (answer["key"], answer["name"], answer["notes"]) == (None, "Low Tide", [])
    assert [move["key"] for move in answer["preview"]["moves"]] == ["wade-in", "stat-roll"]


def test_a_roll_makes_no_query_for_its_game(tide):
    with CaptureQueriesContext(connection) as queries:
        tide.characters[0].roll("wade-in", 7)
    assert [query for query in queries if "gameversion" in query["sql"]] == []


@pytest.mark.parametrize("key", all_games())
def test_a_built_in_games_file_imports_as_the_same_game(outsider, key):
    file = outsider.request("GET", f"games/{key}/export/").content
    copy = outsider.upload(file)["key"]
    assert outsider.request("GET", f"games/{copy}/export/").content == file
    original = all_games()[key]
    assert files.read(file).game.model_dump() == original.model_dump() | {"key": "unsaved", "based_on": original.family}


def relay(length, *, last_plays=None):
    """Each move plays the next one twice."""

    def playing(key):
        effects = [{"do": "move", "move": key, "tier": "always"}] * 2 if key else []
        return {"always": {"text": "On.", "effects": effects}}

    keys = [f"leg-{number}" for number in range(length)]
    moves = [
        {"key": key, "name": key, "outcomes": playing(following)}
        for key, following in zip(keys, [*keys[1:], last_plays], strict=True)
    ]
    return TIDE | {"moves": moves}


@pytest.mark.parametrize(
    ("document", "fault"),
    [(relay(900), "may have at most 200 effects"), (relay(3, last_plays="leg-1"), "leg-1 leads to its own outcome")],
)
def test_moves_that_play_each_other_too_far_are_refused(document, fault):
    with pytest.raises(BadGame, match=fault):
        files.checked(document)


def test_a_stat_can_have_any_key(db):
    game = TIDE | {
        "stats": ["grit", "Street-Smarts"],
        "modules": ["highlights"],
        "moves": [{"name": "Try", "rolls": "any-stat"}],
    }
    wren = Table("odd", ["Wren", "Pike", "Moss"], game).characters[0]
    wren.set(stats={"Street-Smarts": 2}, highlights=["Street-Smarts"])
    assert [wren.roll("try", 6, stat=stat)["total"] for stat in ("Street-Smarts", "street-smarts")] == [8, 8]
    copy, notes = bring(wren.player, exported(wren))
    assert (copy["highlights"], notes) == (["Street-Smarts"], [])
