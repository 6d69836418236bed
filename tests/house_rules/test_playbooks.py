import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from campaigns.models import Campaign
from characters.selectors.rulebook import Rulebook
from games.builtin import all_games
from tests.support.forms import Form
from tests.support.table import AW


@pytest.fixture
def waterbearer(mc):
    """Its id, and the key of the move that it is given."""
    book = mc.post(
        "./playbooks/",
        name="Waterbearer",
        stat_lines=[[2, -1, 1, 1, 0]],
        moves=["sixth-sense", "ice-cold"],
        picks=1,
        barter=3,
        blocks=["workspace"],
        hx_questions=[{"text": "Who drank first?", "value": 2}],
        hx_rest=-1,
    )["id"]
    gains = [{"do": "add", "field": "stats.weird", "amount": 1}]
    move = mc.post("./custom-moves/", name="Lawgiver", playbook=book, stat="cool", gains=gains)["key"]
    mc.patch(f"playbooks/{book}/", given=[move])
    return book, move


def rulebook(person):
    return Rulebook.read(Campaign.objects.get(pk=person.campaign))


def test_it_builds_a_character_who_plays_its_hx_round_and_improves_from_its_list(ana, keeler, bish, waterbearer):
    assert "picks 1 move" in ana.is_refused(400, "./characters/", name="Dew", playbook="Waterbearer", moves=[])
    dew = ana.create("Dew", playbook="Waterbearer", moves=["ice-cold"], stats={"cool": 2})
    assert {move["name"] for move in dew["known_moves"]} == {"Ice Cold", "Lawgiver"}
    assert (dew["barter"], dew["stats"]["weird"], dew.roll(waterbearer[1], 5)["total"]) == (3, 1, 7)
    assert any(key.startswith("workspace-") for key in dew["values"])
    dew.do("hx-round", answers=[[bish.id]])
    assert (dew.hx_with(bish), dew.hx_with(keeler)) == (2, -1)
    dew.set(experience=4)
    dew.do("experience")
    assert {"stat:cool", "stat:hard", "move"} <= set(dew.options("improvement"))


def test_a_new_name_follows_it_to_the_sheets_and_can_be_undone(mc, ana, waterbearer):
    dew = ana.create("Dew", playbook="Waterbearer", moves=["ice-cold"])
    mc.patch(f"playbooks/{waterbearer[0]}/", name="Wellkeeper")
    assert waterbearer[1] in rulebook(mc).playbook(dew["playbook"]).given
    mc.undo()
    assert dew["playbook"] == "Waterbearer"


def test_its_moves_outlast_it_and_come_back_to_it_with_an_undo(mc, ana, waterbearer):
    book, move = waterbearer
    dew = ana.create("Dew", playbook="Waterbearer", moves=["ice-cold"])
    mc.delete(f"playbooks/{book}/")
    removal = mc.latest["seq"]
    assert dew.roll(move, 7)["tier"] == "7-9"
    mc.undo(removal)
    assert move in rulebook(mc).playbook("Waterbearer").moves


def test_a_copy_of_each_built_in_one_survives_its_form(mc):
    for origin in all_games()[AW].playbooks:
        name = f"New {origin.name}"
        book = Form(mc, f"/campaigns/{mc.campaign}/playbooks/new/?copy={origin.key}").send(name=name)
        assert Form(mc, f"/playbooks/{book['id']}/").send() == book
        assert rulebook(mc).playbook(name) == origin.model_copy(update={"key": name, "name": name})


def test_house_rules_survive_export_and_import(mc, waterbearer):
    mc.succeed("PUT", "./hidden-moves/ice-cold/")
    mc.succeed("PUT", "./wordings/market/", {"options": {"dearer": "Dear"}})
    mc.post("./custom-moves/", copy="go-aggro", replace=True, name="Lean On")
    mc.post(
        "./custom-moves/", name="Aura", rules=[{"rule": "bonus", "to": "roll", "amount": 2, "moves": [waterbearer[1]]}]
    )
    file = SimpleUploadedFile("flats.json", json.dumps(mc.get("./export/")).encode())
    answer = mc.request(
        "POST", "campaigns/import/", encode_multipart(BOUNDARY, {"file": file}), Content_Type=MULTIPART_CONTENT
    )
    mc.campaign = answer.json()["id"]
    dew = mc.create("Dew", playbook="Waterbearer", moves=["sixth-sense"])
    [lawgiver] = (move["key"] for move in dew["known_moves"] if move["name"] == "Lawgiver")
    assert dew.roll(lawgiver, 5)["total"] == 7
    book = rulebook(mc)
    assert (book.hidden, book.move("go-aggro").name, book.move("market").options[0].label) == (
        {"ice-cold"},
        "Lean On",
        "Dear",
    )


@pytest.mark.parametrize(
    "fields",
    [{"name": "the angel"}, {"moves": ["attack"]}, {"blocks": ["castle"]}, {"special": "wealth"}, {"copy": "bard"}],
)
def test_one_that_names_what_it_cannot_is_refused(mc, fields):
    assert mc.is_refused(400, "./playbooks/", **{"name": "Bard", **fields}).startswith(next(iter(fields)))
