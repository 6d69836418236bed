import pytest

RESULTS = {
    "10+": {"text": "It opens.", "hold": 2, "forward": 1, "choose": 2, "options": ["Quietly", "Quickly", "Intact"]},
    "7-9": {"text": "It gives.", "choose": 1},
    "6-": {"experience": 1},
}


@pytest.mark.parametrize(
    ("recipe", "extra", "modifier"),
    [
        ({"stat": "hard"}, {}, ("hard", 2)),
        ({"rolls": "any-stat"}, {"stat": "hard"}, ("hard", 2)),
        ({"rolls": "counter", "counter": "stock"}, {}, ("stock", 3)),
        ({"rolls": "number"}, {"number": "−1"}, ("number", -1)),
    ],
)
def test_a_custom_move_rolls_a_stat_a_counter_or_a_number(keeler, recipe, extra, modifier):
    keeler.set(stats={"hard": 2})
    keeler.do("counters", name="Stock", value=3)
    [rolled] = keeler.roll(keeler.learn("Mine", **recipe), 7, **extra)["modifiers"]
    assert (rolled["label"], rolled["value"]) == modifier


def test_a_custom_move_rolls_hx(keeler, bish):
    keeler.knows(bish, 2)
    assert keeler.roll(keeler.learn("Old Friends", rolls="hx"), 7, target=bish.id)["total"] == 9


@pytest.mark.parametrize(
    ("total", "hold", "forward", "experience", "picks"), [(6, [], 0, 1, []), (7, [], 0, 0, [1]), (10, [2], 1, 0, [2])]
)
def test_each_tier_gives_hold_forward_experience_or_a_choice(keeler, total, hold, forward, experience, picks):
    keeler.roll(keeler.learn("Shoot the Lock", stat="hard", results=RESULTS), total)
    assert [each["amount"] for each in keeler["holds"]] == hold
    assert (keeler["forward"], keeler["experience"]) == (forward, experience)
    assert [prompt["max"] for prompt in keeler.prompts] == picks


def test_its_choices_and_its_hold_are_logged_and_the_hold_outlasts_the_session(mc, keeler):
    keeler.roll(keeler.learn("Shoot the Lock", stat="hard", results=RESULTS, hold_options="Duck\nRun"), 10)
    keeler.answer("choose", "option-1", "option-3")
    assert mc.latest["text"] == "Keeler chooses for Shoot the Lock: Quietly. Intact."
    mc.end_session()
    keeler.player.post(f"holds/{keeler['holds'][0]['id']}/spend/", choice="option-2")
    assert mc.latest["text"] == "Keeler spends 1 hold from Shoot the Lock: “Run”."


def test_a_revision_takes_back_all_that_the_old_tier_gave_even_if_the_move_is_gone(mc, keeler):
    keeler.set(experience=4)
    move = keeler.learn("Shoot the Lock", stat="hard", results=RESULTS)
    roll = keeler.roll(move, 6)
    assert keeler.asked == ["improvement"]
    mc.delete(f"custom-moves/{move}/")
    mc.post(f"rolls/{roll['id']}/revise/", modifier=4)
    assert (keeler["experience"], keeler["forward"], keeler.asked) == (4, 1, ["choose"])


def test_a_move_without_dice_has_one_result(keeler):
    keeler.do("rolls", move=keeler.learn("Steel Yourself", results={"always": {"forward": 1}}))
    assert keeler["forward"] == 1


def test_a_swapped_stat_is_the_default_and_the_stat_rolled_decides_experience(keeler, bish):
    keeler.set(stats={"hard": 2}, highlights=["cool"])
    keeler.learn("Hard Case", swap_move="under-fire", swap_stat="hard")
    assert (keeler.roll("under-fire", 7)["total"], keeler["experience"]) == (9, 0)
    assert (keeler.roll("under-fire", 7, stat="cool")["total"], keeler["experience"]) == (7, 1)
    assert "rolls cool" in bish.cannot(400, "rolls", move="under-fire", stat="hard")


def test_a_characters_move_is_theirs_and_the_campaigns_is_everyones(mc, ana, keeler, bish):
    bish.cannot(400, "rolls", move=keeler.learn("Mine", stat="hard"))
    ana.is_refused(403, "./custom-moves/", name="Ours", stat="cool")
    ana.is_refused(403, "./custom-moves/", name="His", stat="cool", character=bish.id)
    assert bish.roll(mc.post("./custom-moves/", name="Ours", stat="cool")["key"], 7)["tier"] == "7-9"


@pytest.mark.parametrize(
    ("recipe", "field"),
    [
        ({"stat": "mettle"}, "stat"),
        ({"rolls": "counter"}, "counter"),
        ({"stat": "hard", "results": {"10+": {"choose": 2, "options": ["One"]}}}, "results"),
        ({"stat": "hard", "results": {"12+": {}}}, "results"),
        ({"swap_move": "help", "swap_stat": "hard"}, "swap_move"),
    ],
)
def test_a_move_that_could_not_be_played_is_refused(mc, recipe, field):
    assert mc.is_refused(400, "./custom-moves/", name="Broken", **recipe).startswith(field)


def test_rewording_keeps_the_mechanics_and_old_entries_keep_their_words(mc, keeler):
    keeler.roll("under-fire", 10)
    old = mc.latest
    mc.succeed("PUT", "./wordings/under-fire/", {"name": "Keep Your Head", "results": {"7-9": "Just {barely}."}})
    keeler.roll("under-fire", 7)
    assert "Keep Your Head" in mc.latest["text"]
    assert (mc.latest["data"]["result"], mc.asked) == ("Just {barely}.", ["under-fire-cost"])
    assert old in mc.log
    mc.delete("./wordings/under-fire/")
    assert keeler.player.get(f"{keeler.path}moves/")[0]["name"] == "Do Something Under Fire"


def test_the_mc_can_add_a_playbook(mc, ana):
    assert mc.post("./playbooks/", name="Quarantine", stat_lines="+2 0 −1 +1 =0")["stat_lines"] == [[2, 0, -1, 1, 0]]
    assert "Quarantine" in ana.browser.get(f"/campaigns/{ana.campaign}/characters/new/").text
    assert "one number each" in mc.is_refused(400, "./playbooks/", name="Short", stat_lines=[[1, 2]])
