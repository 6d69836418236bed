"""The steps for making a character, as the server draws them from the answers so far."""

import random

import pytest
from selectolax.lexbor import LexborHTMLParser

from campaigns.models import Campaign
from characters.rules.creation import surprise
from characters.rules.creation.by_playbook import ByPlaybook
from characters.rules.creation.summary import summarize
from games.builtin import all_games
from tests.support.table import AW, text_of

GAME = all_games()[AW]


def newcomer(playbook, **answers):
    answers = {"playbook": [playbook], **{key.replace("_", "-"): value for key, value in answers.items()}}
    taken = {each.key: [] for each in GAME.playbooks}
    return ByPlaybook(GAME, {move.key: move for move in GAME.moves}, answers, GAME.playbooks, taken)


def shuffler(seed):
    chance = random.Random(seed)
    return lambda entries: chance.sample(entries, len(entries))


def steps_page(person, query=""):
    return LexborHTMLParser(text_of(person.browser.get(f"/campaigns/{person.campaign}/characters/new/?{query}")))


@pytest.mark.parametrize("playbook", GAME.playbooks, ids=lambda each: each.key)
def test_a_surprise_is_legal_and_its_sheet_has_the_numbers_that_the_summary_showed(ana, playbook):
    for seed in range(2):
        made = surprise.for_the_rest(newcomer(playbook.key), shuffler(seed))
        assert made.unfinished == []
        sheet, summary = ana.post("./characters/", **made.request), summarize(made)
        assert (sheet["stats"], {key: sheet[key] for key in ("armor", "barter")}) == (summary.stats, summary.numbers)
        assert sheet["values"] == {key: value for each in made.belongings for key, value in each.owned.values.items()}


@pytest.mark.parametrize(
    ("playbook", "moves", "owned"),
    [
        ("driver", ["collector", "my-other-car-is-a-tank"], ["Vehicle", "Vehicle 2", "Vehicle 3", "Battle vehicle"]),
        ("battlebabe", [], ["Custom weapon", "Custom weapon 2"]),
        ("savvyhead", [], ["Workspace", "Project"]),
        ("angel", ["infirmary"], ["Workspace"]),
        ("skinner", [], []),
    ],
)
def test_what_the_playbook_and_its_moves_own_comes_last(playbook, moves, owned):
    assert [step.name for step in newcomer(playbook, moves=moves).steps][5:] == owned


def test_a_list_follows_from_the_answers_before_it():
    def options(made, step):
        [question] = (each for each in made.questions_of(step) if each.key.endswith("-options"))
        return question.most, [entry.key for entry in question.entries]

    assert options(newcomer("chopper"), "own-vehicle") == (1, ["speed", "handling"])
    doubled = newcomer("driver", vehicle_frame=["car"], vehicle_options=["speed", "speed"])
    assert options(doubled, "own-vehicle") == (2, ["speed", "handling", "massive", "armor", "speed"])
    assert doubled.belongings[0].owned.values["vehicle-speed"] == 2
    swapped = newcomer("battlebabe", weapon_base=["staff"], weapon_options=["scoped", "spikes"])
    assert swapped.request["values"] == {"weapon-base": "staff", "weapon-options": ["spikes"]}


def test_own_words_count_beside_a_list_or_in_place_of_a_single_pick():
    made = newcomer(
        "driver",
        name=["Juno"],
        name_own=["  Old   Juno "],
        vehicle_looks=["all rust"],
        vehicle_looks_own=["pink, furry"],
    )
    assert made.name == "Old Juno"
    assert made.faults_of("own-vehicle") == ["The rule for “Looks” is to take 1 or 2, not 3."]


def test_answers_to_another_playbook_are_passed_over():
    made = newcomer("angel", name=["Juno"], moves=["collector", "infirmary"], stats=["2_-1_1_1_0"])
    assert (made.name, made.stats, made.request["moves"]) == ("", {}, ["infirmary"])


def test_a_surprise_for_one_step_leaves_the_others_and_one_for_the_rest_leaves_what_was_picked():
    begun = newcomer("gunlugger", name_own=["Keeler"], moves=["bloodcrazed"])
    one = surprise.for_step(begun, "stats", shuffler(1))
    assert (one.name, one.request["moves"], len(one.stats)) == ("Keeler", ["bloodcrazed"], 5)
    rest = surprise.for_the_rest(one, shuffler(2))
    assert (rest.name, rest.stats, len(rest.known)) == ("Keeler", one.stats, 3)
    assert "bloodcrazed" in rest.request["moves"]


def test_only_the_mc_can_finish_with_a_rule_broken(mc, ana):
    query = "playbook=angel&name-own=Doc&moves=infirmary&moves=sixth-sense&moves=healing-touch&surprise=rest"
    for person, may in ((ana, False), (mc, True)):
        page = steps_page(person, query)
        assert "The Angel picks 2 moves, not 3." in page.css_first("#unfinished").text()
        assert (bool(page.css("#override")), "disabled" not in page.css_first("#step-create").attributes) == (may, may)


def test_a_playbook_that_the_table_added_can_be_built(mc, ana):
    mc.post("./playbooks/", name="Quarantine")
    page = steps_page(ana, "playbook=Quarantine&name-own=Specialist&stat-cool=2&surprise=rest")
    sent = {each.attributes["name"]: each.attributes["value"] for each in page.css("#create input")}
    assert (sent["playbook"], sent["stats.cool"], page.css("#unfinished")) == ("Quarantine", "2", [])
    assert ana.create("Specialist", playbook="Quarantine", moves=[])["built"]


def test_nonsense_in_the_address_is_passed_over(ana):
    page = steps_page(ana, "playbook=driver&playbook=x&stats=own&stat-cool=9&name-own=%00%3Cb%3E&surprise=nowhere")
    assert page.css_first("#summary .name").css("b") == []
    assert "disabled" in page.css_first("#step-create").attributes


def test_the_table_is_told_of_a_step_only_when_it_changes_and_nothing_is_logged(ana, ben):
    entries, writes = len(ana.log), Campaign.objects.get().unlogged_writes
    for _ in range(2):
        ana.succeed("PUT", "./making/", {"step": "Moves", "playbook": "driver"})
    assert (len(ana.log), Campaign.objects.get().unlogged_writes) == (entries, writes + 1)
    assert ["Ana is making one" in steps_page(each).html for each in (ana, ben)] == [False, True]
    ana.create("Juno", playbook="driver")
    assert "Ana is making one" not in steps_page(ben).html
    assert "taken: Juno" in steps_page(ben).html


def test_a_surprise_gives_each_vehicle_a_name_of_its_own_and_the_log_does_not_list_every_pick(ana):
    made = surprise.for_the_rest(newcomer("driver", moves=["collector", "my-other-car-is-a-tank"]), shuffler(0))
    assert len({each["name"] for each in ana.post("./characters/", **made.request)["owns"]}) == 4
    log = text_of(ana.browser.get(f"/campaigns/{ana.campaign}/history/"))
    assert [words in log for words in (ana.latest["text"], "Move: Collector", "Weaknesses")] == [True, False, False]
