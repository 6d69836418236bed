import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse

from tests.support.forms import Form

GAINS = [{"do": "add", "field": "stats.hard", "amount": 1}]
HURTS = {"always": {"effects": [{"do": "harm", "amount": 2}]}}


def always(*effects):
    return {"results": {"always": {"effects": effects}}}


def test_its_rules_count_and_each_if_has_a_tick_of_its_own(keeler):
    rules = [
        {"rule": "bonus", "to": "roll", "amount": "+1", "stats": ["cool"], "when": "it is dark"},
        {"rule": "bonus", "to": "roll", "amount": "−2", "when": "it is noon"},
        {"rule": "natural-armor", "amount": 2},
    ]
    key = keeler.learn("Night Thing", rules=rules)
    totals = [keeler.roll("under-fire", 6, conditions=ticked)["total"] for ticked in ([], [key], [f"{key}-if-2"])]
    assert (totals, keeler["armor"]) == ([6, 7, 4], 2)


def test_what_gaining_it_gives_follows_an_edit_and_goes_with_it(ana, keeler):
    key = keeler.learn("Scarred", gains=GAINS)
    assert keeler["stats"]["hard"] == 1
    ana.patch(f"custom-moves/{key}/", gains=[{**GAINS[0], "field": "stats.cool"}])
    assert (keeler["stats"]["hard"], keeler["stats"]["cool"]) == (0, 1)
    ana.delete(f"custom-moves/{key}/")
    assert keeler["stats"]["cool"] == 0


def test_it_can_cost_something_roll_it_and_offer_options_with_effects(mc, keeler, bish):
    keeler.set(barter=3)
    bish.set(harm=2)
    options = [{"label": "Mend", "effects": [{"do": "heal", "amount": 1}]}, "Watch"]
    results = {"10+": {"effects": [{"do": "choose", "count": 1, "options": options}]}}
    cost = {"field": "barter", "least": 0, "most": 3}
    key = mc.post("./custom-moves/", name="Snake Oil", rolls="number", cost=cost, results=results)["key"]
    assert keeler.roll(key, 8, number=2, target=bish.id)["total"] == 10
    keeler.answer("choose", "option-1")
    assert (keeler["barter"], bish["harm"]) == (1, 1)


def test_its_hold_can_buy_a_bonus_for_a_while(ana, keeler):
    bonus = {"do": "temporary", "until": "used", "rule": {"rule": "bonus", "to": "roll", "amount": 2}}
    key = keeler.learn(
        "Second Wind", hold={"options": [{"label": "Push", "effects": [bonus]}]}, **always({"do": "hold"})
    )
    keeler.do("rolls", move=key)
    ana.post(f"holds/{keeler['holds'][0]['id']}/spend/")
    assert [keeler.roll("under-fire", 4)["total"] for _ in range(2)] == [6, 4]


def test_it_can_be_made_as_each_session_starts(mc, keeler):
    keeler.learn("Pension", moment="session-start", **always({"do": "add", "field": "barter", "amount": 2}))
    mc.end_session()
    mc.start_session()
    assert keeler["barter"] == 2


def test_the_form_spells_out_the_shorthand_and_the_move_plays_as_before(ana, keeler):
    keeler.set(stats={"hard": 2})
    results = {"10+": {"hold": 2, "choose": 1, "options": ["Quietly", "Quickly"]}}
    key = keeler.learn(
        "Old", stat="hard", results=results, hold_options=["Duck"], swap_move="under-fire", swap_stat="hard"
    )
    Form(ana, f"/custom-moves/{key}/").send()
    keeler.roll(key, 8)
    [hold] = keeler["holds"]
    assert (hold["amount"], len(hold["options"]), keeler.options("choose")) == (2, 1, ["option-1", "option-2"])
    assert keeler.roll("under-fire", 5)["total"] == 7


class TestAPlayersMove:
    @pytest.mark.parametrize(
        "effect",
        [
            {"do": "harm", "amount": 2},
            {"do": "heal", "amount": 2},
            {"do": "add", "field": "barter", "amount": -5, "who": "target"},
            {"do": "choose", "count": 1, "options": [{"label": "Yes", "effects": [{"do": "hx", "who": "target"}]}]},
            {"do": "move", "move": "leadership", "tier": "10+"},
            {"do": "cast", "name": "An army"},
            {"do": "add", "field": "holding-picks", "amount": 5},
        ],
    )
    def test_does_nothing_that_they_could_not_do_by_hand(self, ana, keeler, effect):
        refusal = ana.is_refused(403, "./custom-moves/", character=keeler.id, name="Mine", **always(effect))
        assert "only the MC" in refusal

    def test_harms_by_way_of_the_mc(self, mc, keeler, bish):
        keeler.do(
            "rolls", move=keeler.learn("Jab", **always({"do": "harm", "amount": 2, "confirm": True})), target=bish.id
        )
        assert (bish["harm"], mc.asked) == (0, ["inflict-harm"])

    def test_that_the_mc_wrote_can_be_reworded_but_not_changed(self, mc, ana, keeler):
        key = mc.post("./custom-moves/", character=keeler.id, name="Hex", results=HURTS)["key"]
        assert Form(ana, f"/custom-moves/{key}/").send(name="Jinx")["name"] == "Jinx"
        worse = always({"do": "harm", "amount": 6})
        ana.is_refused(403, f"custom-moves/{key}/", method="PATCH", **worse)

    def test_can_be_a_plain_copy_but_not_of_a_special_or_a_hidden_move(self, mc, ana, keeler):
        keeler.learn("Laying On", copy="healing-touch")
        ana.is_refused(403, "./custom-moves/", character=keeler.id, copy="hardholder-special")
        mc.succeed("PUT", "./hidden-moves/augury/")
        assert "has hidden" in ana.is_refused(400, "./custom-moves/", character=keeler.id, copy="augury")

    def test_takes_no_built_in_moves_place(self, ana, keeler):
        ana.is_refused(403, "./custom-moves/", character=keeler.id, copy="harm-roll", replace=True)

    def test_is_held_to_the_same_in_a_file(self, mc, ana, keeler):
        mc.post("./custom-moves/", character=keeler.id, name="Hex", results=HURTS, gains=GAINS, target=None)
        file = json.dumps(ana.get(f"{keeler.path}export/"))
        assert upload(ana, file).status_code == 403
        assert upload(mc, file).status_code == 201
        first, second = mc.get("./custom-moves/")
        assert {**first, "key": "", "character": ""} == {**second, "key": "", "character": ""}


def upload(person, text):
    file = SimpleUploadedFile("sheet.json", text.encode())
    return person.request(
        "POST", "./characters/import/", encode_multipart(BOUNDARY, {"file": file}), Content_Type=MULTIPART_CONTENT
    )


def nested(depth):
    return {"do": "choose", "count": 1, "options": [{"label": "On", "effects": [nested(depth - 1)] if depth else []}]}


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        (always({"do": "ask", "prompt": "harm-effect", "of": "mc"}), "own steps"),
        (always({"do": "run", "function": "manipulate"}), "own steps"),
        (always({"do": "move", "move": "harm-roll", "tier": "10+"}), "without its roll"),
        (always({"do": "adjust-roll", "amount": 1}), "Give forward instead"),
        (always({"do": "experience", "amount": 500}), "from 1 to 4"),
        (always({"do": "add", "field": "stats.luck"}), "only a number"),
        (always({"do": "set", "field": "barter", "value": ["x"]}), "one of its values"),
        (always({"do": "gear", "item": "laser"}), "unknown item"),
        (always({"do": "choose", "count": 2, "options": ["One"]}), "shorter list"),
        (always({"do": "choose", "count": 1, "options": [" "]}), "needs its words"),
        (always({"do": "data-point"}), "needs a module"),
        (always(nested(4)), "nested too deeply"),
        (always(*[{"do": "forward"}] * 31), "at most 30"),
        ({"options": [{"label": "Again", "effects": [{"do": "choose", "count": 1}]}]}, "options of its own"),
        ({"rules": [{"rule": "swap", "moves": ["flee"], "stat": "hot"}]}, "unknown move"),
        ({"cost": {"field": "barter", "least": 3, "most": 1}}, "from its least"),
        ({"gains": GAINS}, "Nobody gains"),
        ({"group": "learned", "gains": [{"do": "learn", "move": "wealth"}]}, "can only have"),
        ({"moment": "session-start", "rolls": "any-stat"}, "session’s start"),
    ],
)
def test_what_could_not_be_played_is_refused(mc, fields, says):
    assert says in mc.is_refused(400, "./custom-moves/", name="Broken", **fields)


def test_a_move_with_only_rules_has_nothing_to_roll_but_can_be_edited(ana, keeler):
    key = keeler.learn("Thick Skin", rules=[{"rule": "natural-armor", "amount": 1}])
    drawer = ana.browser.get(reverse("roll", args=[keeler.id, key])).text
    assert ("roll-form" in drawer, "Edit this move" in drawer) == (False, True)
