"""A character's POST with `moves`."""

import pytest

from games.builtin import all_games
from tests.support.building import build
from tests.support.table import AW

BRAINER = {"playbook": "brainer", "moves": ["preternatural-at-will-brain-attunement", "deep-brain-scan"]}


def known(character):
    return {move["key"] for move in character["known_moves"]}


def refusal(person, status=400, **body):
    return person.is_refused(status, "./characters/", name="Moth", **body)


def test_a_playbook_gives_moves_barter_and_stat_bonuses(ana):
    moth = ana.create("Moth", stats={"weird": 2}, **BRAINER)
    assert known(moth) == set(BRAINER["moves"])
    assert (moth["built"], moth["barter"], moth["stats"]["weird"]) == (True, 8, 3)


def test_without_moves_nothing_is_given(ana):
    moth = ana.create("Moth", playbook="hardholder")
    assert (moth["built"], moth["barter"], moth["known_moves"], moth["gear"]) == (False, 0, [], [])


@pytest.mark.parametrize("moves", [[], ["wealth"], ["leadership", "wealth"]])
def test_given_moves_may_be_named_or_left_out(ana, moves):
    assert known(ana.create("Barbecue", playbook="The Hardholder", moves=moves)) == {"leadership", "wealth"}


def test_numbers_given_outright_win(ana):
    moth = ana.create("Moth", barter=0, armor=2, **BRAINER)
    assert (moth["barter"], moth["armor"]) == (0, 2)


def test_gear_is_taken_from_the_lists_and_armor_is_put_on(ana):
    moth = ana.create("Moth", gear_choices={"weapon": ["scalpels"], "outfit": ["quilted-coat"]}, **BRAINER)
    assert {(each["harm"], each["armor"]) for each in moth["gear"]} == {(3, None), (None, 1)}
    assert moth["armor"] == 1


def test_it_is_one_entry_that_can_be_undone(ana):
    before = len(ana.log), ana.get("./npcs/")
    doc = ana.create("Doc", playbook="angel", moves=["infirmary", "sixth-sense"], gear_choices={"weapon": ["9mm"]})
    assert len(ana.log) == before[0] + 1
    ana.undo()
    assert ana.request("GET", doc.path).status_code == 404
    assert ana.get("./npcs/") == before[1]


@pytest.mark.parametrize(
    ("choice", "rule"),
    [
        ({"moves": ["deep-brain-scan"]}, "The Brainer picks 2 moves, not 1."),
        ({"moves": ["deep-brain-scan", "deep-brain-scan"]}, "picks 2 moves, not 1."),
        ({"moves": ["deep-brain-scan", "merciless"]}, "Merciless is not a Brainer move."),
        ({"gear_choices": {"weapon": ["magnum"]}}, "Magnum is not on the Brainer’s list"),
        ({"gear_choices": {"brainer-gear": ["brain-relay"]}}, "takes 2 from"),
    ],
)
def test_an_illegal_choice_names_the_rule_and_only_the_mc_can_override_it(mc, ana, choice, rule):
    body = BRAINER | choice
    assert rule in refusal(ana, **body)
    assert rule in refusal(mc, **body)
    refusal(ana, 403, override=True, **body)
    assert mc.create("Moth", override=True, **body)["built"]


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"moves": ["flying"]}, "has no move “flying”"),
        ({"moves": ["go-aggro"]}, "everyone has"),
        ({"gear_choices": {"weapon": ["laser"]}}, "has no gear “laser”"),
        ({"gear_choices": {"hats": []}}, "has no gear list “hats”"),
        ({"playbook": "Quarantine"}, "needs one of the playbooks"),
        ({"moves": None, "gear_choices": {"weapon": ["scalpels"]}}, "Send `moves` too"),
    ],
)
def test_what_the_game_lacks_is_refused_even_to_the_mc(mc, choice, cause):
    assert cause in refusal(mc, override=True, **BRAINER | choice)


def test_a_program_can_build_every_playbook_from_what_the_game_lists(ana):
    for playbook in ana.get(f"games/{AW}/")["playbooks"]:
        picks = [key for key in playbook["moves"] if key not in playbook["given"]][: playbook["picks"]]
        gear = {each["key"]: each["options"][: each["count"]] for each in playbook["gear"]}
        made = ana.create(playbook["name"], playbook=playbook["key"], moves=picks, gear_choices=gear)
        assert known(made) >= {*playbook["given"], *picks}
        assert made["barter"] == all_games()[AW].playbook(playbook["key"]).barter


def test_a_character_made_by_the_mc_can_be_handed_over(ana):
    driver = build(ana, "driver", "merciless")
    assert (known(driver), driver["player"]["name"], driver.asked) == ({"merciless"}, "Ana", [])
