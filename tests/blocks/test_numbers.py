"""What each block's options come to."""

import random

import pytest

from characters.models import Character
from characters.selectors.repertoire import repertoire
from games.builtin import all_games
from games.rules import picks
from games.rules.fields import Filled
from tests.support.picking import at_random
from tests.support.table import AW

GAME = all_games()[AW]
EXAMPLE = ["raiding", "market", "large-gang", "good-armory", "filthy", "owes-tribute"]


def filled(block, **values):
    return Filled(GAME.block(block).fields, values)


def test_a_holding_is_the_sum_of_its_options(owner):
    owner.add("holding", options=EXAMPLE)
    assert owner.read("holding", "surplus", "wants") == [2, ["hungry", "reprisals", "strangers", "disease"]]
    [gang] = owner.cards
    assert [gang[key] for key in ("size", "weapon", "armor", "tags")] == ["large", 3, 1, ["unruly"]]


def test_a_sum_names_its_terms():
    terms = filled("holding", options=EXAMPLE).workings["surplus"].terms
    assert terms == ((1, "to start"), (1, "Raiding"), (1, "Market"), (-1, "Owes tribute"))


@pytest.mark.parametrize(
    ("block", "chosen", "expected"),
    [
        ("holding", {}, {"surplus": 1, "wants": ["hungry"], "walls": 1, "vehicles": 4, "gang-size": "medium"}),
        (
            "holding",
            {"options": ["small-population", "disciplined-gang", "good-garage", "good-walls", "small-gang"]},
            {"wants": ["anxiety"], "gang-tags": [], "battle-vehicles": 7, "walls": 2, "gang-size": "small"},
        ),
        (
            "holding",
            {"options": ["large-population", "tribute", "manufactory", "drugged", "decadent"]},
            {"surplus": 3, "wants": ["hungry", "disease", "obligation", "idle", "famine", "savagery"]},
        ),
        (
            "holding",
            {"options": ["poor-garage", "poor-walls", "poor-armory", "savage-gang"]},
            {"vehicles": 2, "battle-vehicles": 2, "walls": 0, "gang-harm": 1, "wants": ["hungry", "savagery"]},
        ),
        ("gang", {}, {"size": "small", "harm": 2, "armor": 1, "tags": ["savage"]}),
        ("gang", {"options": ["bigger", "well-armed", "disease"]}, {"size": "medium", "harm": 3, "armor": 1}),
        ("gang", {"options": ["well-armored", "disciplined", "grounded"]}, {"armor": 2, "tags": ["grounded"]}),
        ("gang", {"options": ["nomadic", "self-sufficient"]}, {"tags": ["savage", "mobile", "rich"]}),
        (
            "followers",
            {"options": ["dedicated", "traders", "addicted", "unwashed"]},
            {"fortune": 2, "surplus": 2, "boons": ["stupor"], "wants": ["hunger", "disease"]},
        ),
        (
            "followers",
            {"options": ["joyous", "recruiters", "few", "own-you"]},
            {"fortune": 1, "surplus": 0, "boons": ["party", "growth"], "wants": ["judgment"]},
        ),
        ("vehicle", {"frame": "bike", "options": ["speed"]}, {"speed": 1, "handling": 0, "massive": 0, "armor": 0}),
        ("vehicle", {"frame": "truck", "options": ["massive", "massive"]}, {"massive": 5}),
        (
            "battle-vehicle",
            {"frame": "car", "options": ["armor", "handling"], "fittings": ["armor", "ram"]},
            {"handling": 1, "massive": 2, "armor": 2, "tags": ["ram"]},
        ),
        ("weapon", {"base": "shotgun", "options": ["semiautomatic", "big"]}, {"harm": 4, "tags": ["messy"]}),
        ("weapon", {"base": "rifle", "options": ["scoped", "silenced"]}, {"harm": 3, "tags": ["reload"]}),
        ("weapon", {"base": "crossbow", "options": ["scoped", "ap"]}, {"harm": 2, "ranges": ["close", "far"]}),
        (
            "weapon",
            {"base": "handgun", "options": ["scoped", "high-powered"]},
            {"harm": 2, "ranges": ["close", "far"], "tags": ["reload", "loud", "+1 harm at far"]},
        ),
        ("weapon", {"base": "chain", "options": ["spikes", "ornate"]}, {"harm": 2, "tags": ["area", "valuable"]}),
        ("weapon", {"base": "haft", "options": ["heavy-blade"]}, {"harm": 3, "ranges": ["hand"], "tags": []}),
    ],
)
def test_options_fold_into_numbers(block, chosen, expected):
    values = filled(block, **chosen).values
    assert {key: values[key] for key in expected} == expected


@pytest.mark.parametrize("block", GAME.blocks, ids=lambda block: block.key)
def test_picking_at_random_keeps_every_rule(block):
    for seed in range(5):
        start = filled(block.key)
        assert list(picks.faults(start.changed(at_random(start, random.Random(seed))), complete=True)) == []


def test_what_a_field_cannot_hold_is_passed_over():
    values = filled("gang", options=7, harm="lots", size="vast", gone=1).values
    assert (values["options"], values["harm"], values["size"]) == ([], 2, "small")


def test_followers_can_be_a_source(owner, keeler):
    owner.add("followers", options=["antenna", "rigorous"])
    assert repertoire(Character.objects.get(pk=keeler.id)).standing.sources == {"augury", "insight"}
