import pytest


def step_in(character, roll, total=10):
    return character.roll("get-involved", total, stat="mettle", target_roll=roll["id"])


class TestGetInvolved:
    @pytest.mark.parametrize(("total", "shifts", "pays"), [(6, 0, 0), (7, 1, 1), (9, 1, 1), (10, 1, 0)])
    def test_a_hit_earns_a_shift_and_a_weak_one_has_a_cost(self, gm, ysolde, tam, total, shifts, pays):
        step_in(tam, ysolde.roll("open-fire", 2), total)
        assert (tam.asked, gm.asked) == (["get-involved"] * shifts, ["cost"] * pays)

    @pytest.mark.parametrize(("total", "options"), [(6, ["raise"]), (8, ["raise", "lower"]), (10, ["lower"])])
    def test_it_offers_only_what_is_possible(self, ysolde, tam, total, options):
        step_in(tam, ysolde.roll("open-fire", total))
        assert tam.options("get-involved") == options

    def test_the_tier_moves_the_total_stays_and_the_injury_is_replaced(self, gm, ysolde, tam):
        roll = ysolde.roll("brace", 8, severity="major")
        step_in(tam, roll)
        tam.answer("get-involved", "raise")
        assert (ysolde.reread(roll)["total"], ysolde.reread(roll)["tier"], ysolde.injuries) == (8, "10+", ["minor"])
        gm.undo()
        assert (ysolde.injuries, tam.asked) == (["major"], ["get-involved"])

    def test_a_thirteen_counts_as_a_ten(self, ysolde, tam):
        roll = ysolde.roll("brace", 12, severity="major", modifier=1)
        step_in(tam, roll)
        assert tam.options("get-involved") == ["lower"]
        tam.answer("get-involved", "lower")
        assert (ysolde.reread(roll)["tier"], ysolde.injuries) == ("7-9", ["major"])

    def test_however_many_step_in_the_roll_moves_one_step(self, ysolde, tam, oke):
        roll = ysolde.roll("open-fire", 6)
        step_in(tam, roll)
        step_in(oke, roll)
        tam.answer("get-involved", "raise")
        assert oke.options("get-involved") == ["lower", "leave"]
        assert "no further" in oke.cannot_answer("get-involved", "raise")

    def test_a_hit_holds_the_roll_open_until_the_shift_is_chosen(self, gm, ysolde, tam):
        roll = ysolde.roll("open-fire", 8)
        step_in(tam, roll)
        gm.answer("consequences", "harm")
        ysolde.roll("face-adversity", 2, stat="mettle")
        assert ysolde.reread(roll)["open"]
        tam.answer("get-involved", "raise")
        assert (ysolde.reread(roll)["tier"], ysolde.reread(roll)["open"], ysolde.asked) == ("10+", False, [])

    def test_all_that_came_of_the_old_tier_meanwhile_is_taken_back(self, gm, ysolde, tam):
        step_in(tam, ysolde.roll("open-fire", 8))
        gm.answer("consequences", "harm", values={"severity": "fatal"})
        ysolde.answer("brace", "roll", dice=[4, 4])
        ysolde.answer("fatal", "die")
        tam.answer("get-involved", "raise")
        assert (ysolde["status"], ysolde.injuries, gm.get("./prompts/")) == ("active", [], [])

    def test_one_patch_up_never_treats_twice(self, ysolde, tam, oke):
        injury = oke.do("injuries", severity="minor")["id"]
        step_in(tam, ysolde.roll("patch-up", 8, target=oke.id))
        ysolde.answer("patch-up", f"treat:{injury}")
        tam.answer("get-involved", "raise")
        assert (oke.injuries, ysolde.asked) == (["minor"], ["patch-up"])

    def test_lowering_takes_back_a_data_point_and_raising_a_lock(self, gm, ysolde, tam):
        step_in(tam, ysolde.roll("assessment", 10, stat="mettle", subject="The wreck"))
        tam.answer("get-involved", "lower")
        step_in(tam, ysolde.roll("command", 8, subject="The marines"))
        tam.answer("get-involved", "raise")
        assert ysolde["data_points"] == gm.get("./markers/") == []


class TestDataPoints:
    def test_one_adds_one_and_replaces_the_outcome_an_injury_included(self, ysolde):
        point = ysolde.do("data-points", subject="Their guns")["id"]
        roll = ysolde.roll("brace", 9, severity="fatal")
        assert ysolde.player.post(f"rolls/{roll['id']}/data-point/", data_point=point)["total"] == 10
        assert (ysolde.injuries, ysolde.asked, ysolde["data_points"]) == (["critical"], [], [])
        ysolde.player.undo()
        assert (ysolde.injuries, ysolde.asked, len(ysolde["data_points"])) == (["fatal"], ["fatal"], 1)

    def test_a_roll_takes_only_one(self, ysolde):
        first, second = (ysolde.do("data-points", subject=each)["id"] for each in ("A", "B"))
        spend = f"rolls/{ysolde.roll('open-fire', 4)['id']}/data-point/"
        ysolde.player.post(spend, data_point=first)
        assert "only one" in ysolde.player.is_refused(409, spend, data_point=second)

    def test_it_goes_only_on_an_open_roll_of_your_own(self, gm, ysolde, tam):
        own, others = ysolde.do("data-points", subject="A")["id"], tam.do("data-points", subject="B")["id"]
        spend = f"rolls/{ysolde.roll('open-fire', 9)['id']}/data-point/"
        assert "Tam’s own rolls" in ysolde.player.is_refused(403, spend, data_point=others)
        assert "Ysolde’s player" in tam.player.is_refused(403, spend, data_point=others)
        gm.answer("consequences", "shift")
        assert "settled" in ysolde.player.is_refused(409, spend, data_point=own)
