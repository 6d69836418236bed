import pytest

LESSER = ["lose-footing", "lose-grip", "lose-track", "miss-something"]


@pytest.mark.parametrize(("amount", "ap", "harm"), [(3, False, 1), (3, True, 3), (1, False, 0)])
def test_harm_is_the_weapon_less_armor(keeler, amount, ap, harm):
    keeler.set(armor=2)
    assert keeler.do("harm", amount=amount, ap=ap)["harm"] == harm
    assert keeler.asked == ["harm-roll"] * bool(harm)


def test_the_log_shows_the_sum_and_the_clock(mc, keeler):
    keeler.set(armor=1)
    keeler.do("harm", amount=3)
    assert mc.latest["text"] == "Keeler suffers 2 harm (3-harm − 1 armor = 2)."
    assert [change["text"] for change in mc.latest["data"]["changes"]] == ["Harm 0 → 6:00"]


def test_new_harm_clears_stabilized_and_harm_that_armor_stops_does_not(keeler):
    keeler.set(harm=4, stabilized=True, armor=1)
    assert keeler.do("harm", amount=1)["stabilized"]
    assert not keeler.do("harm", amount=2)["stabilized"]


def test_being_hurt_by_a_pc_gives_hx_with_them_for_each_segment_filled(keeler, bish):
    keeler.set(harm=4)
    keeler.knows(bish, 2)
    keeler.do("harm", amount=5, by=bish.id)
    assert (keeler.hx_with(bish), keeler["experience"], bish.hx_with(keeler)) == (1, 1, 0)


def test_healing_a_pc_gives_hx_with_them_for_each_segment_healed(keeler, bish):
    keeler.set(harm=2)
    assert keeler.do("heal", amount=3, by=bish.id)["harm"] == 0
    assert (bish.hx_with(keeler), keeler.hx_with(bish)) == (2, 0)


@pytest.mark.parametrize(
    ("total", "options"), [(6, LESSER), (7, LESSER), (9, LESSER), (10, ["out-of-action", "extra-harm", "two-lesser"])]
)
def test_the_harm_roll_adds_only_the_harm_suffered(mc, keeler, total, options):
    keeler.set(forward=2, ongoing=1)
    keeler.do("harm", amount=3)
    keeler.answer("harm-roll", "roll", dice=[1, total - 4])
    assert (mc.latest["data"]["total"], mc.latest["data"]["adverse"], keeler["forward"]) == (total, True, 2)
    assert mc.options("harm-effect") == options


@pytest.mark.parametrize(
    ("dice", "effect", "harm"),
    [([1, 1], "lose-grip", 1), ([3, 3], "lose-grip", 2), ([6, 6], "out-of-action", 2), ([6, 6], "extra-harm", 3)],
)
def test_its_effects_can_add_harm_or_on_a_miss_trade_some_away(mc, keeler, dice, effect, harm):
    keeler.do("harm", amount=2)
    keeler.answer("harm-roll", "roll", dice=dice)
    mc.answer("harm-effect", effect)
    assert (keeler["harm"], keeler.asked) == (harm, [])


def test_two_lesser_effects_are_a_second_prompt_for_two(mc, keeler):
    keeler.do("harm", amount=2)
    keeler.answer("harm-roll", "roll", dice=[6, 6])
    mc.answer("harm-effect", "two-lesser")
    assert "Choose 2" in mc.cannot_answer("harm-effect", "lose-grip")
    mc.answer("harm-effect", "lose-grip", "lose-track")
    assert keeler["harm"] == 2


def test_the_harm_roll_is_made_only_from_its_prompt(keeler):
    assert "from its prompt" in keeler.cannot(400, "rolls", move="harm-roll", number=1)


class TestTwelveOClock:
    def test_the_choice_waits_for_the_harm_roll_to_be_settled(self, mc, keeler):
        keeler.do("harm", amount=6)
        keeler.answer("harm-roll", "roll", dice=[1, 1])
        assert keeler.asked == []
        mc.dismiss(mc.prompt("harm-effect"))
        assert keeler.options("untenable") == ["minus-hard", "plus-weird", "new-playbook", "die"]

    def test_dismissing_the_harm_roll_brings_it_too(self, mc, keeler):
        keeler.do("harm", amount=6)
        mc.dismiss(keeler.prompt("harm-roll"))
        assert keeler.asked == ["untenable"]

    @pytest.mark.parametrize(("amount", "harm", "asked"), [(1, 5, []), (2, 6, ["untenable"])])
    def test_one_less_harm_saves_them_only_if_it_was_just_enough(self, mc, keeler, amount, harm, asked):
        keeler.set(harm=5)
        keeler.do("harm", amount=amount)
        keeler.answer("harm-roll", "roll", dice=[1, 1])
        mc.answer("harm-effect", "lose-grip")
        assert (keeler["harm"], keeler.asked) == (harm, asked)

    @pytest.mark.parametrize(
        ("choice", "hard", "weird", "playbook"),
        [("minus-hard", -1, 0, ""), ("plus-weird", 0, 1, ""), ("new-playbook", 0, 0, "hocus")],
    )
    def test_a_survivor_returns_at_nine_stabilized(self, keeler, choice, hard, weird, playbook):
        keeler.do("harm", amount=6)
        keeler.answer("harm-roll", "skip")
        keeler.answer("untenable", choice, text="The Hocus")
        assert (keeler["harm"], keeler["stabilized"], keeler["playbook"]) == (3, True, playbook)
        assert (keeler["stats"]["hard"], keeler["stats"]["weird"]) == (hard, weird)

    def test_nobody_dies_except_by_choice(self, keeler):
        keeler.do("harm", amount=20)
        keeler.answer("harm-roll", "skip")
        assert keeler["status"] == "active"
        keeler.answer("untenable", "die")
        assert "dead" in keeler.cannot(409, "rolls", move="under-fire")

    def test_a_clock_filled_by_hand_asks_nothing_until_told_to_and_healing_withdraws_it(self, keeler):
        keeler.set(harm=6)
        assert keeler.asked == []
        keeler.do("untenable")
        assert keeler.asked == ["untenable"]
        keeler.do("heal", amount=1)
        assert keeler.asked == []


def test_the_best_worn_gear_sets_armor(ana, keeler):
    keeler.do("gear", name="Leathers", armor=1, worn=True)
    plate = keeler.do("gear", name="Plate", armor=2)
    assert keeler["armor"] == 1
    ana.patch(f"gear/{plate['id']}/", worn=True)
    assert keeler["armor"] == 2
    ana.delete(f"gear/{plate['id']}/")
    assert keeler["armor"] == 1
    keeler.set(armor=3)
    keeler.do("gear", name="Machete", harm=3)
    assert keeler["armor"] == 3


def test_later_harm_past_twelve_keeps_a_trade_from_saving_anyone(mc, keeler):
    keeler.set(harm=4)
    keeler.do("harm", amount=2)
    keeler.do("harm", amount=1)
    keeler.answer("harm-roll", "skip", about="suffered 1")
    keeler.answer("harm-roll", "roll", dice=[1, 1])
    mc.answer("harm-effect", "lose-grip")
    assert (keeler["harm"], keeler.asked) == (6, ["untenable"])


def test_harm_entered_by_hand_settles_the_blow_between_the_same_two(mc, keeler, bish, marie):
    keeler.roll("attack", 10, target=bish.id, amount=2)
    bish.do("harm", amount=1)
    bish.do("harm", amount=1, by=marie.id)
    marie.do("harm", amount=1, by=keeler.id)
    assert "inflict-harm" in mc.asked
    bish.do("harm", amount=2, by=keeler.id)
    assert "inflict-harm" not in mc.asked
    mc.undo()
    assert "inflict-harm" in mc.asked


def test_so_does_harm_entered_on_a_card(mc, keeler):
    rolf = mc.add_npc("Rolf", shown=True)
    keeler.roll("attack", 10, target=rolf, amount=2)
    assert "inflict-harm" in mc.asked
    mc.post(f"npcs/{rolf}/harm/", amount=2, by=keeler.id)
    assert "inflict-harm" not in mc.asked


class TestHarmByHandWithNoAttacker:
    def test_the_same_harm_is_the_waiting_blow(self, mc, keeler, bish):
        bish.set(armor=1)
        keeler.roll("attack", 10, target=bish.id, amount=3)
        bish.do("harm", amount=3)
        assert (bish["harm"], bish.hx_with(keeler), mc.asked) == (2, 2, [])
        assert mc.latest["text"] == (
            "Bish suffers 2 harm from Keeler (3-harm − 1 armor = 2, counted as the blow from Attack Someone)."
        )
        mc.undo()
        assert (bish["harm"], bish.hx_with(keeler)) == (0, 0)
        assert mc.prompt("inflict-harm")["text"] == "Keeler can hurt Bish: 3-harm − 1 armor = 2."

    def test_it_settles_only_one_blow_on_a_card(self, mc, keeler, bish, marie):
        rolf = mc.add_npc("Rolf")
        for attacker, amount in [(keeler, 3), (bish, 2), (marie, 2)]:
            attacker.roll("attack", 10, target=rolf, amount=amount)
        mc.post(f"npcs/{rolf}/harm/", amount=2)
        assert [each["text"].split()[0] for each in mc.prompts if each["kind"] == "inflict-harm"] == ["Keeler", "Marie"]

    @pytest.mark.parametrize("hurt", [lambda pc: pc.do("harm", amount=1), lambda pc: pc.set(harm=1)])
    def test_other_harm_leaves_the_blow_with_a_warning(self, mc, keeler, bish, hurt):
        keeler.roll("attack", 10, target=bish.id, amount=2)
        hurt(bish)
        assert "Bish has taken 1 harm since" in mc.prompt("inflict-harm")["text"]
        mc.undo()
        assert mc.prompt("inflict-harm")["text"] == "Keeler can hurt Bish: 2-harm = 2."

    def test_it_doesnt_give_a_secret_blow_away(self, mc, keeler, bish):
        keeler.roll("attack", 10, target=bish.id, amount=2, visibility="mc")
        bish.do("harm", amount=2)
        assert bish.player.latest["text"] == "Bish suffers 2 harm."
        assert "Bish has taken 2 harm since" in mc.prompt("inflict-harm")["text"]


def test_of_one_attackers_blows_the_one_with_the_same_harm_is_settled(mc, keeler, bish):
    keeler.roll("attack", 10, target=bish.id, amount=3)
    keeler.roll("attack", 10, target=bish.id, amount=1)
    bish.do("harm", amount=1, by=keeler.id)
    assert [each["fields"][0]["default"] for each in mc.prompts if each["kind"] == "inflict-harm"] == [3]
