"""Each basic move at 6, 7, 9 and 10, through to its end."""

import pytest

QUESTIONS = ["route", "vulnerable", "threat", "watch-for", "position", "control"]


@pytest.mark.parametrize(
    ("move", "stat", "bonus"),
    [
        ("under-fire", "cool", 1),
        ("attack", "hard", 2),
        ("go-aggro", "hard", 2),
        ("manipulate", "hot", -1),
        ("read-a-sitch", "sharp", 3),
        ("read-a-person", "sharp", 3),
        ("open-brain", "weird", -2),
    ],
)
def test_each_move_rolls_its_stat(keeler, move, stat, bonus):
    keeler.set(stats={"cool": 1, "hard": 2, "hot": -1, "sharp": 3, "weird": -2})
    roll = keeler.roll(move, [3, 4])
    assert (roll["modifiers"], roll["total"]) == ([{"label": stat, "value": bonus}], 7 + bonus)


@pytest.mark.parametrize("move", ["under-fire", "attack", "go-aggro", "manipulate", "open-brain"])
def test_a_miss_gives_the_mc_the_next_move_and_asks_nothing(mc, keeler, bish, move):
    keeler.roll(move, 6, target=bish.id, amount=2)
    assert "The next move is the MC’s." in mc.latest["text"]
    assert mc.get("./prompts/") == []


@pytest.mark.parametrize(("total", "asked"), [(7, ["under-fire-cost"]), (9, ["under-fire-cost"]), (10, [])])
def test_under_fire_costs_something_only_on_a_weak_hit(mc, keeler, total, asked):
    keeler.roll("under-fire", total)
    assert mc.asked == asked


def test_the_mc_names_the_cost_of_faltering(mc, ana, keeler):
    keeler.roll("under-fire", 8)
    assert mc.options("under-fire-cost") == ["worse-outcome", "hard-bargain", "ugly-choice"]
    mc.answer("under-fire-cost", "ugly-choice", text="The gun or the girl.")
    assert ana.latest["text"] == "Keeler faces an ugly choice: “The gun or the girl.”"


class TestAttack:
    @pytest.mark.parametrize(("total", "harm"), [(7, 1), (9, 1), (10, 2)])
    def test_a_hit_does_harm_as_established_and_a_weak_one_does_one_less(self, mc, keeler, bish, total, harm):
        bish.set(armor=1)
        keeler.roll("attack", total, target=bish.id, amount=3)
        assert mc.prompt("inflict-harm")["fields"][0]["default"] == harm
        mc.answer("inflict-harm", "apply")
        assert (bish["harm"], bish.hx_with(keeler)) == (harm, harm)
        assert bish.asked == ["fight-back", "harm-roll"]

    def test_the_mc_can_change_the_amount_or_waive_it(self, mc, keeler, bish):
        keeler.roll("attack", 10, target=bish.id, amount=3)
        mc.answer("inflict-harm", "waive")
        assert bish["harm"] == 0
        keeler.roll("attack", 10, target=bish.id, amount=3)
        mc.answer("inflict-harm", "apply", values={"amount": 1})
        assert bish["harm"] == 1

    def test_a_weapon_from_the_sheet_brings_its_harm_and_ap(self, mc, keeler):
        rifle = keeler.do("gear", name="Rifle", harm=3, tags="AP, loud")
        gang = mc.add_npc("Dremmer’s gang", size="small", armor=2)
        keeler.roll("attack", 10, target=gang, weapon=rifle["id"])
        mc.answer("inflict-harm", "apply")
        assert mc.get(f"npcs/{gang}/")["harm"] == 2
        assert "3-harm ap − 1 for size = 2" in mc.latest["text"]

    def test_harm_to_a_typed_name_is_logged(self, mc, keeler):
        keeler.roll("attack", 10, target_name="the lookout", amount=2)
        mc.answer("inflict-harm", "apply")
        assert mc.latest["text"] == "the lookout suffers 2 harm from Keeler."

    def test_with_no_weapon_there_is_no_harm_to_confirm(self, mc, keeler):
        keeler.roll("attack", 10, target_name="Rolfball")
        assert mc.asked == ["fight-back"]

    @pytest.mark.parametrize(("choice", "asked"), [("fight-back", ["battle-offer"]), ("take-it", [])])
    def test_fighting_back_offers_the_mc_a_battle(self, mc, keeler, bish, choice, asked):
        keeler.roll("attack", 7, target=bish.id)
        bish.answer("fight-back", choice)
        assert mc.asked == asked


class TestGoAggro:
    @pytest.mark.parametrize("total", [7, 9, 10])
    def test_the_target_chooses_and_has_more_room_on_a_weak_hit(self, keeler, marie, total):
        marie.roll("go-aggro", total, target=keeler.id, subject="Hand over the keys.")
        assert keeler.options("go-aggro") == ["force-hand", "cave"] + ["fight-back", "run"] * (total < 10)
        assert "“Hand over the keys.”" in keeler.prompt("go-aggro")["text"]

    @pytest.mark.parametrize(
        ("choice", "asked"),
        [("force-hand", ["inflict-harm"]), ("cave", []), ("fight-back", ["battle-offer"]), ("run", ["battle-offer"])],
    )
    def test_each_answer_leads_on(self, mc, keeler, marie, choice, asked):
        marie.roll("go-aggro", 7, target=keeler.id, amount=2)
        keeler.answer("go-aggro", choice)
        assert mc.asked == asked

    def test_forcing_their_hand_brings_full_harm_even_on_a_weak_hit(self, mc, keeler, marie):
        marie.roll("go-aggro", 7, target=keeler.id, amount=2)
        keeler.answer("go-aggro", "force-hand")
        mc.answer("inflict-harm", "apply")
        assert keeler["harm"] == 2

    def test_the_mc_answers_for_an_npc(self, mc, keeler):
        keeler.roll("go-aggro", 10, target=mc.add_npc("Rolfball"))
        assert mc.asked == ["go-aggro"]


class TestManipulate:
    @pytest.mark.parametrize(("total", "terms"), [(7, "guarantee"), (9, "guarantee"), (10, "up to Keeler")])
    def test_an_npc_wants_a_promise(self, mc, keeler, total, terms):
        keeler.roll("manipulate", total, target_name="Rolfball")
        mc.answer("promise", text="Half the fuel.")
        assert terms in keeler.prompt("give-promise")["text"]
        assert keeler.options("give-promise") == ["promise", "decline"]
        keeler.answer("give-promise", "promise")
        assert "Keeler gives Rolfball the promise: “Half the fuel.”" in mc.latest["text"]

    @pytest.mark.parametrize(
        ("total", "lever", "decision", "experience", "loses_one"),
        [
            (10, None, "comply", 1, False),
            (10, None, "refuse", 0, True),
            (9, "carrot", "comply", 1, False),
            (9, "carrot", "refuse", 0, False),
            (7, "stick", "comply", 0, False),
            (7, "stick", "refuse", 0, True),
        ],
    )
    def test_a_pc_faces_the_carrot_and_the_stick(self, keeler, bish, total, lever, decision, experience, loses_one):
        bish.set(highlights=["cool", "hot"])
        keeler.roll("manipulate", total, target=bish.id)
        if lever:
            keeler.answer("leverage", lever)
        bish.answer("manipulated", decision)
        assert bish["experience"] == experience
        assert keeler.asked == ["erase-highlight"] * loses_one

    def test_a_highlight_lost_to_the_stick_earns_nothing_until_the_session_ends(self, mc, keeler, bish):
        bish.set(highlights=["cool", "hot"])
        keeler.roll("manipulate", 10, target=bish.id)
        bish.answer("manipulated", "refuse")
        keeler.answer("erase-highlight", "cool")
        bish.roll("under-fire", 10)
        assert (bish["highlights"], bish["suspended_highlights"], bish["experience"]) == (["cool", "hot"], ["cool"], 0)
        mc.end_session()
        assert bish["suspended_highlights"] == []

    def test_the_stick_is_not_dodged_with_new_highlights_nor_felt_in_the_next_session(self, mc, keeler, bish):
        bish.set(highlights=["cool", "hot"])
        for _ in range(3):
            keeler.roll("manipulate", 10, target=bish.id)
        bish.answer("manipulated", "refuse")
        keeler.answer("erase-highlight", "cool")
        assert "stick" in bish.cannot(409, "new-highlights")
        bish.answer("manipulated", "refuse")
        mc.end_session()
        bish.answer("manipulated", "refuse")
        assert keeler.asked == ["session-end"]

    def test_with_no_highlight_left_the_stick_takes_nothing(self, keeler, bish):
        keeler.roll("manipulate", 10, target=bish.id)
        bish.answer("manipulated", "refuse")
        assert keeler.asked == []


class TestReadASitch:
    @pytest.mark.parametrize(("total", "count"), [(6, 1), (7, 1), (9, 1), (10, 3)])
    def test_it_gives_questions_even_on_a_miss(self, mc, keeler, total, count):
        keeler.roll("read-a-sitch", total)
        prompt = keeler.prompt("read-a-sitch")
        assert (prompt["min"], prompt["max"], keeler.options("read-a-sitch")) == (count, count, QUESTIONS)
        keeler.answer("read-a-sitch", *QUESTIONS[:count])
        assert mc.asked == ["answer-question"] * count

    def test_answers_are_worth_one_on_each_roll_until_the_session_ends(self, mc, keeler):
        keeler.roll("read-a-sitch", 10)
        keeler.answer("read-a-sitch", "route", "threat", "control")
        mc.answer("answer-question", text="The culvert.")
        mc.answer("answer-question", text="Rolfball.")
        assert [each["answer"] for each in keeler["answers"]] == ["The culvert.", "Rolfball."]
        assert [keeler.roll("under-fire", 6, acting_on_answer=True)["total"] for _ in range(2)] == [7, 7]
        assert keeler.roll("under-fire", 6)["total"] == 6
        mc.end_session()
        assert keeler["answers"] == []
        assert "no answer" in keeler.cannot(400, "rolls", move="under-fire", acting_on_answer=True)


def test_a_sitch_answered_in_the_next_session_is_worth_nothing_there(mc, keeler):
    keeler.roll("read-a-sitch", 7)
    mc.end_session()
    mc.start_session()
    keeler.answer("read-a-sitch", "route")
    mc.answer("answer-question", text="The culvert.")
    assert keeler["answers"] == []


class TestReadAPerson:
    @pytest.mark.parametrize(("total", "hold"), [(6, 1), (7, 1), (9, 1), (10, 3)])
    def test_it_gives_hold_even_on_a_miss(self, keeler, bish, total, hold):
        keeler.roll("read-a-person", total, target=bish.id)
        assert [(each["move"], each["subject"], each["amount"]) for each in keeler["holds"]] == [
            ("read-a-person", "Bish", hold)
        ]

    def test_each_hold_buys_a_question_for_the_subjects_player(self, ana, keeler, bish):
        keeler.roll("read-a-person", 7, target=bish.id)
        spend = f"holds/{keeler['holds'][0]['id']}/spend/"
        assert "not offered" in ana.is_refused(400, spend, choice="route")
        assert "needs a few words" in ana.is_refused(400, spend, choice="get-to")
        assert (ana.post(spend, choice="truth")["amount"], keeler["holds"]) == (0, [])
        bish.answer("answer-question", text="Not about the fuel.")
        assert "Not about the fuel." in ana.latest["text"]
        assert keeler["answers"] == []
        assert "none of that hold left" in ana.is_refused(409, spend, choice="truth")

    def test_the_mc_answers_for_anyone_else(self, mc, ana, keeler):
        keeler.roll("read-a-person", 7, target_name="Rolfball")
        ana.post(f"holds/{keeler['holds'][0]['id']}/spend/", choice="intent")
        assert mc.asked == ["answer-question"]

    def test_hold_is_kept_by_subject_and_lapses_with_the_exchange_or_the_session(self, mc, ana, keeler):
        for name in ("Rolfball", "rolfball", "Tum Tum"):
            keeler.roll("read-a-person", 7, target_name=name)
        assert [hold["amount"] for hold in keeler["holds"]] == [2, 1]
        ana.patch(f"holds/{keeler['holds'][0]['id']}/", amount=0)
        assert len(keeler["holds"]) == 1
        mc.end_session()
        assert keeler["holds"] == []


@pytest.mark.parametrize(("total", "depth"), [(7, "an impression"), (9, "an impression"), (10, "real detail")])
def test_opening_your_brain_has_the_mc_reveal_something(mc, ana, keeler, total, depth):
    keeler.roll("open-brain", total)
    assert depth in mc.prompt("maelstrom")["text"]
    mc.answer("maelstrom", text="The well is poisoned.")
    assert ana.latest["text"] == "The maelstrom answers Keeler: “The well is poisoned.”"


def test_do_battle_rolls_nothing_and_asks_the_mc(mc, keeler):
    keeler.set(forward=1)
    roll = keeler.do("rolls", move="do-battle", target_name="Dremmer")
    assert (roll["dice"], roll["total"], roll["tier"], roll["open"]) == ([], None, None, False)
    assert (mc.asked, keeler["forward"]) == (["battle-offer"], 1)


def test_retiring_withdraws_the_prompts_aimed_at_a_character(keeler, bish):
    keeler.roll("manipulate", 7, target=bish.id)
    bish.do("retire")
    assert keeler.asked == []
