"""A campaign's export carries its game."""

import json

from campaigns.models import StoredGame
from tests.support.games import TIDE
from tests.support.table import AW


def exported(table):
    return table.mc.request("GET", "./export/").json()


def test_someone_who_lacks_the_game_gets_their_own_copy(tide, outsider):
    tide.characters[0].roll("wade-in", 10)
    campaign = outsider.post("campaigns/import/", **exported(tide))
    assert campaign["game"] != tide.game
    outsider.campaign = campaign["id"]
    wren = outsider.get("./characters/")[0]
    outsider.post(f"characters/{wren['id']}/rolls/", move="wade-in", dice=[6, 6])
    assert outsider.get(f"characters/{wren['id']}/")["values"] == {"salt": 2}
    outsider.is_refused(404, f"games/{tide.game}/", method="GET")


def test_someone_who_has_that_version_gets_no_copy(tide):
    file = exported(tide)
    tide.mc.upload(TIDE | {"pitch": "Newer"}, tide.game)
    campaign = tide.mc.post("campaigns/import/", **file)
    assert (campaign["game"], campaign["game_version"]) == (tide.game, 1)


def test_a_file_cannot_pass_its_game_off_as_another(tide):
    file = exported(tide)
    file["game"]["name"] = "Forged"
    for key in (tide.game, AW):
        file["campaign"]["game"] = key
        assert tide.mc.post("campaigns/import/", **file)["game"].startswith("forged-")
        assert tide.mc.get(f"games/{key}/")["name"] != "Forged"


def test_a_file_cannot_name_a_stored_game_that_it_does_not_carry(tide, outsider):
    file = exported(tide)
    del file["game"]
    assert "the file lacks it" in outsider.is_refused(400, "campaigns/import/", **file)


def test_a_bad_file_leaves_no_game_behind(tide, outsider):
    file = exported(tide)
    bad_game = json.loads(json.dumps(file).replace('"stat": "grit"', '"stat": "grip"'))
    assert "In its game, The move wade-in names" in outsider.is_refused(400, "campaigns/import/", **bad_game)
    file["characters"][0]["stats"] = {}
    assert outsider.request("POST", "campaigns/import/", file).status_code == 400
    assert StoredGame.objects.count() == 1
