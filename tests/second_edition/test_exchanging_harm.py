import pytest

from tests.support.building import build


def harm_of(mc, card):
    return mc.get(f"npcs/{card}/")["harm"]


def sums(mc):
    return [field["default"] for field in mc.prompt("exchange-harm")["fields"][-2:]]


class TestSeizeByForce:
    @pytest.mark.parametrize(("total", "count"), [(10, 3), (7, 2), (6, 1)])
    def test_choices_by_tier(self, keeler, raiders, total, count):
        keeler.roll("seize-by-force", total, target=raiders)
        assert (keeler.prompt("choose")["min"], keeler.prompt("choose")["max"]) == (count, count)
        assert keeler.options("choose") == ["terrible", "little", "take", "dismay"]

    def test_both_sums_have_the_choices_in_them(self, mc, keeler, raiders, rifle):
        keeler.roll("seize-by-force", 10, target=raiders, weapon=rifle)
        keeler.answer("choose", "terrible", "little", "take")
        assert mc.prompt("exchange-harm")["text"] == (
            "Seize by Force. Raiders suffers 3-harm + 1 hitting hard − 1 for size − 1 armor = 2."
            " Keeler suffers 2-harm − 1 staying covered + 1 for size − 1 armor = 1."
        )
        mc.answer("exchange-harm", "apply")
        assert (harm_of(mc, raiders), keeler["harm"], keeler.asked) == (2, 1, ["harm-roll"])

    def test_the_mc_corrects_it_undoes_it_and_waives_it(self, mc, keeler, rolf, rifle):
        keeler.roll("seize-by-force", 6, target=rolf, weapon=rifle)
        keeler.answer("choose", "take")
        mc.answer("exchange-harm", "apply", values={"suffered": 3})
        assert (harm_of(mc, rolf), keeler["harm"]) == (2, 3)
        mc.undo()
        assert (harm_of(mc, rolf), keeler["harm"], keeler.asked) == (0, 0, [])
        mc.answer("exchange-harm", "waive")
        assert (harm_of(mc, rolf), keeler["harm"], mc.asked) == (0, 0, [])

    def test_help_revises_the_number_of_choices(self, keeler, bish, rolf):
        roll = keeler.roll("seize-by-force", 9, target=rolf)
        bish.roll("help", 7, target_roll=roll["id"])
        assert [prompt["max"] for prompt in keeler.prompts] == [3]

    def test_a_pc_strikes_back_with_their_best_weapon_and_their_rules(self, mc, ben, keeler, rifle):
        babe = build(ben, "battlebabe", "merciless", "daredevil", armor=0)
        babe.do("gear", name="Cannon", harm=4)
        keeler.roll("seize-by-force", 6, target=babe.id, weapon=rifle)
        keeler.answer("choose", "take")
        assert sums(mc) == [3, 4 + 1 - 1]
        mc.answer("exchange-harm", "apply", values={"daredevil": "yes"})
        assert (babe["harm"], keeler["harm"], babe.hx_with(keeler)) == (2, 4, 2)

    def test_the_rollers_own_rules_count(self, mc, ana, raiders):
        lugger = build(ana, "gunlugger", "merciless", "daredevil", "not-to-be-fucked-with", armor=0)
        for conditions, expected in [([], [3 + 1 - 1 - 1, 2 + 1]), (["daredevil", "not-to-be-fucked-with"], [3, 1])]:
            lugger.roll("seize-by-force", 2, target=raiders, amount=3, conditions=conditions)
            lugger.answer("choose", "take")
            assert sums(mc) == expected
            mc.answer("exchange-harm", "waive")

    def test_a_gang_deals_and_takes_the_harm_behind_its_walls(self, mc, ana):
        holder = build(ana, "hardholder", "daredevil")
        [guards] = (each for each in ana.get("./npcs/") if each["kind"] == "gang")
        assert (guards["size"], guards["weapon"], guards["armor"]) == ("medium", 2, 1)
        horde = mc.add_npc("Horde", size="large", weapon=4)
        holder.roll("seize-by-force", 2, target=horde, weapon=guards["id"], conditions=["walls", "daredevil"])
        holder.answer("choose", "take")
        mc.answer("exchange-harm", "apply")
        assert (harm_of(mc, horde), harm_of(mc, guards["id"]), holder["harm"]) == (2 - 1, 4 + 1 - 1 - 1 - 1, 0)
        assert "can’t be the weapon" in holder.cannot(400, "rolls", move="go-aggro", weapon=guards["id"])

    def test_an_enemy_with_no_card_is_left_to_the_mc(self, mc, keeler, rifle):
        keeler.roll("seize-by-force", 6, target_name="A sentry", weapon=rifle)
        keeler.answer("choose", "take")
        mc.answer("exchange-harm", "apply", about="if they are unarmed", values={"suffered": 1})
        assert keeler["harm"] == 1
        assert "A sentry suffers 3 harm from Keeler." in [entry["text"] for entry in mc.log]

    def test_a_hidden_enemys_weapon_stays_out_of_the_log(self, mc, ana, keeler):
        sniper = mc.add_npc("Sniper", weapon=3, ap=True, shown=False)
        mc.post(f"{keeler.path}rolls/", move="seize-by-force", dice=[1, 1], target=sniper, amount=1)
        keeler.answer("choose", "little")
        mc.answer("exchange-harm", "apply")
        assert ana.latest["text"] == "Keeler suffers 2 harm."


class TestEnteredByHand:
    @pytest.fixture
    def exchange(self, keeler, rolf, rifle):
        """Rolf is to suffer 2, and Keeler 1."""
        keeler.roll("seize-by-force", 6, target=rolf, weapon=rifle)
        keeler.answer("choose", "take")

    def test_one_half_leaves_the_other_to_confirm(self, mc, keeler, rolf, exchange):
        stale = mc.prompt("exchange-harm")
        keeler.do("harm", amount=2)
        assert sums(mc) == [2, 0]
        assert mc.prompt("exchange-harm")["text"].endswith("Keeler suffers no more than was entered by hand.")
        mc.is_refused(409, f"prompts/{stale['id']}/answer/", choices=["apply"])
        mc.answer("exchange-harm", "apply")
        assert (harm_of(mc, rolf), keeler["harm"], keeler.asked) == (2, 1, ["harm-roll"])

    def test_both_halves_settle_it_and_undo_brings_each_back(self, mc, keeler, rolf, exchange):
        mc.post(f"npcs/{rolf}/harm/", amount=4, by=keeler.id)
        first = mc.latest["seq"]
        keeler.do("harm", amount=2)
        assert (harm_of(mc, rolf), keeler["harm"], mc.asked) == (3, 1, [])
        mc.undo()
        assert sums(mc) == [0, 1]
        mc.undo(first)
        assert (sums(mc), mc.asked) == ([2, 1], ["exchange-harm"])

    def test_another_blow_leaves_it_whole(self, mc, keeler, bish, exchange):
        keeler.do("harm", amount=2, by=bish.id)
        keeler.do("harm", amount=3)
        assert sums(mc) == [2, 1]
        assert "Keeler has taken 3 harm since" in mc.prompt("exchange-harm")["text"]

    def test_a_tick_doesnt_bring_a_half_back(self, mc, ben, keeler, rifle):
        babe = build(ben, "battlebabe", "daredevil", armor=0)
        babe.do("gear", name="Cannon", harm=4)
        keeler.roll("seize-by-force", 6, target=babe.id, weapon=rifle)
        keeler.answer("choose", "take")
        babe.do("harm", amount=3)
        mc.answer("exchange-harm", "apply", values={"daredevil": "yes"})
        assert (babe["harm"], keeler["harm"]) == (3, 3)

    def test_single_combat_goes_on_once_nothing_is_left(self, mc, keeler, rolf, rifle):
        keeler.roll("duel", 10, target=rolf, weapon=rifle)
        mc.post(f"npcs/{rolf}/harm/", amount=4)
        assert (harm_of(mc, rolf), mc.asked, keeler.options("choose")) == (3, [], ["go-on", "stop"])


class TestSingleCombat:
    def test_a_strong_hit_has_both_choices(self, mc, keeler, rolf, rifle):
        keeler.roll("duel", 10, target=rolf, weapon=rifle)
        assert sums(mc) == [3 + 1 - 1, 2 - 1 - 1]

    def test_a_revision_works_the_sums_out_again(self, mc, keeler, rolf, rifle):
        roll = keeler.roll("duel", 10, target=rolf, weapon=rifle)
        mc.post(f"rolls/{roll['id']}/revise/", modifier=-1)
        assert mc.asked == []
        keeler.answer("choose", "terrible")
        assert sums(mc) == [3, 1]

    @pytest.mark.parametrize(("choice", "expected"), [("terrible", [3, 0 + 1 - 1]), ("little", [3 - 1, 0])])
    def test_on_a_miss_the_enemy_chooses_for_itself(self, mc, keeler, bish, rifle, choice, expected):
        keeler.roll("duel", 6, target=bish.id, weapon=rifle)
        bish.answer("choose", choice)
        assert sums(mc) == expected

    @pytest.mark.parametrize(
        ("answers", "goes_on"),
        [
            (["go-on", "go-on"], True),
            (["go-on", "flee"], False),
            (["stop", "stop"], False),
            (["stop", "go-on", "submit"], False),
            (["stop", "go-on", "go-on"], True),
        ],
    )
    def test_each_says_whether_to_go_on(self, mc, keeler, rolf, rifle, answers, goes_on):
        keeler.roll("duel", 10, target=rolf, weapon=rifle)
        mc.answer("exchange-harm", "apply")
        for who, answer in zip([keeler, mc, keeler], answers, strict=False):
            who.answer("choose", answer)
        assert (keeler.asked, mc.asked) == (["roll-request"] if goes_on else [], [])
        if goes_on:
            keeler.answer("roll-request", "roll", dice=[5, 5])
            assert sums(mc) == [3, 0]


class TestBackingSomeoneUp:
    @pytest.mark.parametrize(("total", "count"), [(10, 3), (7, 2), (6, 1)])
    def test_laying_down_fire_and_keeping_an_eye_out_by_tier(self, bish, rolf, total, count):
        bish.roll("lay-down-fire", total, target=rolf)
        assert (bish.options("choose"), bish.prompt("choose")["max"]) == (
            ["cover", "support", "suppress", "shot"],
            count,
        )
        bish.roll("keep-an-eye-out", total)
        assert bish["holds"][0]["amount"] == count

    def test_a_passing_shot_does_one_less(self, mc, keeler, rolf, rifle):
        keeler.roll("lay-down-fire", 6, target=rolf, weapon=rifle)
        keeler.answer("choose", "shot")
        mc.answer("inflict-harm", "apply")
        assert (harm_of(mc, rolf), keeler["harm"]) == (3 - 1 - 1, 0)

    def test_support_is_one_more_choice_once_and_a_revision_keeps_it(self, mc, keeler, bish, marie, rolf):
        bish.roll("lay-down-fire", 6, target=rolf)
        bish.answer("choose", "support")
        assert bish.options("pick") == [keeler.id, marie.id]
        bish.answer("pick", keeler.id)
        roll = keeler.roll("seize-by-force", 6, target=rolf)
        assert keeler.prompt("choose")["max"] == 2
        mc.post(f"rolls/{roll['id']}/revise/", modifier=1)
        keeler.answer("choose", "take", "dismay", "little")
        keeler.roll("seize-by-force", 6, target=rolf)
        assert keeler.prompt("choose")["max"] == 1

    def call_out(self, spotter, ally, *choices):
        spotter.roll("keep-an-eye-out", 10)
        for choice in choices:
            spotter.player.post(f"holds/{spotter['holds'][0]['id']}/spend/", choice=choice)
            spotter.answer("pick", ally.id)

    def test_what_is_called_out_counts_in_the_next_exchange_only(self, mc, keeler, bish, rolf, rifle):
        self.call_out(bish, keeler, "choice", "more-harm", "less-harm")
        for choices, expected in [(["take", "dismay"], [3 + 1 - 1, 2 - 1 - 1]), (["take"], [2, 1])]:
            keeler.roll("seize-by-force", 6, target=rolf, weapon=rifle)
            keeler.answer("choose", *choices)
            assert sums(mc) == expected
            mc.answer("exchange-harm", "waive")

    def test_an_order_lasts_beside_the_rest_and_a_revision_gives_harm_back(self, mc, keeler, bish, rolf, rifle):
        self.call_out(bish, keeler, "more-harm", "order")
        roll = keeler.roll("duel", 9, target=rolf, weapon=rifle, conditions=["keep-an-eye-out"])
        assert (roll["total"], sums(mc)) == (10, [3 + 1 + 1 - 1, 0])
        mc.post(f"rolls/{roll['id']}/revise/", modifier=-1)
        keeler.answer("choose", "little")
        assert sums(mc) == [3 + 1 - 1, 0]
        assert keeler.roll("under-fire", 5, conditions=["keep-an-eye-out"])["total"] == 6

    @pytest.mark.parametrize(("total", "choice", "harm"), [(10, "terrible", 3), (10, "first", 2), (7, "", 2)])
    def test_overwatch_harms_whoever_comes(self, mc, keeler, rolf, rifle, total, choice, harm):
        keeler.roll("stand-overwatch", total, target=rolf, subject="Bish", weapon=rifle)
        if choice:
            keeler.answer("choose", choice)
        mc.answer("inflict-harm", "apply")
        assert (harm_of(mc, rolf), keeler["harm"]) == (harm, 0)

    def test_a_missed_overwatch_only_warns(self, mc, keeler, rolf, rifle):
        keeler.roll("stand-overwatch", 6, target=rolf, weapon=rifle)
        assert mc.get("./prompts/") == []

    def test_swaps_cover_the_new_moves(self, ana):
        stats = {"cool": 0, "hard": 1, "hot": 0, "sharp": 0, "weird": 2}
        both = build(ana, "gunlugger", "battle-hardened", "spooky-intense", stats=stats)
        rolled = [("stand-overwatch", "hard"), ("stand-overwatch", "weird"), ("bait", "weird")]
        assert [both.roll(move, 2, stat=stat)["total"] for move, stat in rolled] == [3, 4, 4]
        both.cannot(400, "rolls", move="bait", stat="hard")


class TestHunting:
    @pytest.mark.parametrize(("total", "choices", "suffered"), [(10, ["drawn-in", "safe"], 1), (7, ["drawn-in"], 2)])
    def test_bait_that_is_not_safe_suffers_one_more(self, mc, keeler, rolf, rifle, total, choices, suffered):
        keeler.roll("bait", total, target=rolf)
        keeler.answer("choose", *choices)
        keeler.roll("seize-by-force", 6, target=rolf, weapon=rifle)
        keeler.answer("choose", "take")
        assert sums(mc) == [2, suffered]

    def test_the_mc_chooses_for_bait_that_misses(self, mc, keeler):
        keeler.roll("bait", 6)
        assert (mc.options("choose"), mc.prompt("choose")["max"]) == (["drawn-in", "unsuspecting", "safe"], 1)

    @pytest.mark.parametrize(
        ("move", "results"),
        [
            ("cat", ["hunter says where", "gets to say where", "gets away"]),
            ("mouse", ["away", "mouse says", "MC says"]),
        ],
    )
    def test_cat_and_mouse_roll_cool(self, keeler, move, results):
        keeler.set(stats={"cool": 1})
        for dice, result in zip((9, 6, 5), results, strict=True):
            assert result in keeler.roll(move, dice)["result"]

    @pytest.mark.parametrize(("total", "choice", "made"), [(10, "cat", 8), (7, "mouse", 7), (6, "", 7)])
    def test_cat_or_mouse_asks_for_the_next_roll(self, keeler, rolf, total, choice, made):
        keeler.roll("cat-or-mouse", total, target=rolf)
        if choice:
            keeler.answer("choose", choice)
        assert (keeler.roll(choice or "mouse", 7)["total"], keeler.asked) == (made, [])
