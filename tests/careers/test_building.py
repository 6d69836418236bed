import html
import random
import re

import pytest

from campaigns.models import Member
from characters.rules.creation import surprise
from characters.rules.creation.summary import summarize
from characters.selectors.building import newcomer
from tests.careers.support import LEGAL, learn
from tests.imports.support import bring
from tests.support.table import UW, text_of


def keys(character):
    return {move["key"] for move in character["known_moves"]}


def test_the_game_lists_its_careers_and_origins_with_sixty_skills(gm):
    game = gm.get(f"games/{UW}/")
    assert (game["careers"][:2], game["origins"][-1]) == (["Academic", "Clandestine"], "Rustic")
    careers, origins = game["career_details"], game["origin_details"]
    assert careers[0]["moves"] == ["education", "chemistry", "surgery", "deduction", "technobabble"]
    assert origins[1]["moves"] == ["branded", "assassination", "toughness", "sneak-attack"]
    assert [(len(each["workspaces"]), len(each["triggers"])) for each in careers] == [(2, 5)] * 10
    assert len({key for each in [*careers, *origins] for key in each["moves"]}) == 60


def test_the_log_does_not_list_all_that_they_start_with(gm, ysolde):
    ysolde.player.create("Doc", **LEGAL, gear_choices={"first": ["firearm"], "second": ["kit"], "best": ["attire"]})
    assert gm.latest["data"]["changes"] == []
    gm.undo()
    assert "Doc" not in str(gm.get("./characters/"))


def test_careers_and_an_origin_build_a_character(ysolde):
    assets = {"first": ["firearm"], "second": ["kit"], "best": ["attire"]}
    values = {"attire-type": "simple", "attire-2-type": "uniform", "attire-2-upgrades": ["armored", "shielded"]}
    values |= {"firearm-type": "rifle", "firearm-upgrades": ["scope"], "kit-type": "medical"}
    doc = ysolde.player.create("Doc", **LEGAL, gear_choices=assets, values=values)
    assert (keys(doc), doc["stats"]["physique"], doc["armor"]) == (set(LEGAL["moves"]), 2, 3)
    assert {(each["name"], each["asset_class"], *each["tags"]) for each in doc["gear"]} == {
        ("Simple attire", 0),
        ("Uniform", 2, "armored", "shielded"),
        ("Rifle", 1, "scope"),
        ("Medical kit", 1),
    }
    assert doc.player.latest["text"] == "Ana creates Doc (Brutal · Academic, Military)."
    doc.player.undo()
    assert len(doc.player.get("./characters/")) == 3


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"careers": ["academic", "Academic"]}, "2 different careers"),
        ({"origin": "Martian"}, "one of the origins"),
        ({"moves": ["surgery", "tactics", "fame", "branded"]}, "Fame is not a skill of Academic, Military or Brutal"),
        ({"moves": ["surgery", "tactics", "branded"]}, "3 skills from their careers, and 1 from their origin"),
        ({"moves": ["surgery", "tactics", "education", "chemistry"]}, "and 1 from their origin"),
        ({"moves": ["surgery", "tactics", "sneak-attack", "branded"]}, "3 skills from their careers"),
        ({"gear_choices": {"best": ["kit"]}}, "“A class 2 asset” is one of"),
        ({"values": {"attire-upgrades": ["armored"]}}, "to take 0, not 1"),
    ],
)
def test_an_illegal_choice_names_its_rule_and_only_the_gm_overrides_it(gm, ysolde, change, says):
    body = {"name": "Doc", **LEGAL, **change}
    assert says in ysolde.player.is_refused(400, "./characters/", **body)
    ysolde.player.is_refused(403, "./characters/", override=True, **body)
    assert gm.post("./characters/", override=True, **body)["built"]


def test_not_even_the_gm_can_take_an_asset_that_the_game_lacks(gm):
    for choices in ({"best": ["dragon"]}, {"best": ["retainer"]}, {"third": ["kit"]}):
        gm.is_refused(400, "./characters/", name="Doc", override=True, gear_choices=choices, **LEGAL)


@pytest.mark.parametrize("fourth", ["education", "branded"])
def test_a_skill_on_both_lists_counts_for_either(ysolde, fourth):
    assert ysolde.player.create("Doc", **{**LEGAL, "moves": ["surgery", "tactics", "toughness", fourth]})["toughness"]


@pytest.mark.parametrize("seed", range(12))
def test_a_surprise_is_legal_complete_and_as_its_summary_says(ysolde, seed):
    player, chance = ysolde.player, random.Random(seed)
    made = surprise.for_the_rest(
        newcomer(Member.objects.get(pk=player.member), {}), lambda entries: chance.sample(entries, len(entries))
    )
    assert not made.unfinished
    assert sorted(made.stats.values()) == [-1, 0, 1, 1, 2]
    sheet, summary = player.post("./characters/", **made.request), summarize(made)
    assert (sheet["stats"], sheet["armor"]) == (summary.stats, summary.numbers["armor"])
    assert all(sheet[field] for field in ("name", "look", "workspace", "trigger"))
    assert len(sheet["blocks"]) >= 4
    assert not any(block["unsettled"] for block in sheet["blocks"])


def test_the_steps_say_which_rule_is_broken(ysolde):
    def page(query):
        path = f"/campaigns/{ysolde.player.campaign}/characters/new/?{query}"
        return html.unescape(text_of(ysolde.player.browser.get(path)))

    assert re.findall(r'data-name="(.*?)"', page("")) == ["Careers"]
    assert "2 different careers from the game’s list, not 3" in page(
        "careers=academic&careers=military&careers=explorer"
    )
    assert "places +2, +1, +1, 0, −1" in page("careers=academic&stats1=mettle&stats1=physique&stats1=expertise")
    assert "Mettle +2 · Physique +1" in page("careers=academic&careers=military&stats2=mettle&stats1=physique")


def test_a_skill_costs_as_many_as_are_held_of_either_kind(gm, ysolde):
    doc = ysolde.player.create("Doc", **LEGAL, experience=14)
    doc.do("known-moves", move="chemistry", buy=True)
    assert (doc["experience"], gm.latest["text"]) == (10, "Doc buys the skill Chemistry.")
    assert "Skill: Chemistry" in ysolde.player.browser.get(f"/campaigns/{gm.campaign}/").text
    doc.learn("Whistling", buy=True)
    assert doc["experience"] == 5
    assert "costs Doc 6 experience, and they have 5" in doc.cannot(409, "known-moves", move="authority", buy=True)
    doc.set(experience=6)
    assert "The GM can allow it" in doc.cannot(400, "known-moves", move="fame", buy=True)
    assert gm.post(f"{doc.path}known-moves/", move="fame", buy=True)["experience"] == 0
    gm.undo()
    assert (doc["experience"], "fame" in keys(doc)) == (6, False)


def test_an_older_character_keeps_everything_and_is_offered_the_lists(ysolde):
    ysolde.set(careers=["Military", "Smuggler"], origin="Brutal", stats={"physique": 2}, workspace="A hammock")
    ysolde.do("gear", name="Old rifle", asset_class=2, tags=["scope"])
    for name in ("toughness", "Branded", "Fame", "Whistling"):
        ysolde.learn(name)
    page = text_of(ysolde.player.browser.get(f"/characters/{ysolde.id}/up-to-date/"))
    assert set(re.findall(r'name="moves\[\]" value="([\w-]+)" checked', page)) == {"toughness", "branded", "fame"}
    assert 'value="tactics"' in page
    before = ysolde.player.get(ysolde.path)
    after = ysolde.do("bring-up-to-date", moves=["toughness", "branded", "fame"])
    assert {field for field in before if before[field] != after[field]} == {"built", "known_moves", "custom_moves"}
    assert [move["name"] for move in after["custom_moves"]] == ["Whistling"]
    ysolde.player.undo()
    assert ysolde.player.get(ysolde.path) == before


def test_a_built_character_moves_by_file(ysolde):
    doc = ysolde.player.create("Doc", **LEGAL, gear_choices={"best": ["attire"]})
    doc.set(values={"attire-2-upgrades": ["carapace", "sealed"]})
    learn(doc, "toughness", "custom-flyer")
    copy, _ = bring(ysolde.player, doc.player.get(f"{doc.path}export/"))
    original = doc.player.get(doc.path)
    for field in ("built", "known_moves", "values", "armor", "toughness", "stats"):
        assert copy[field] == original[field]
    assert (len(copy["gear"]), len(copy["owns"]), copy["armor"]) == (2, 1, 3)
