"""Each common move at 6, 7, 9 and 10, through to its end."""

import pytest

EDGES = [6, 7, 9, 10]


def at_edges(*results):
    return list(zip(EDGES, results, strict=True))


def desk(gm):
    return [marker["kind"] for marker in gm.get("./markers/")]


@pytest.mark.parametrize(
    ("move", "body", "label", "bonus"),
    [
        ("face-adversity", {"stat": "influence"}, "influence", -1),
        ("assessment", {"stat": "physique", "subject": "The wreck"}, "physique", 1),
        ("brace", {"severity": "minor"}, "armor", 4),
        ("open-fire", {}, "mettle", 2),
        ("launch-assault", {}, "physique", 1),
        ("patch-up", {"target_name": "A stranger"}, "expertise", 3),
        ("command", {"subject": "The marines"}, "influence", -1),
        ("access", {"subject": "The vault"}, "interface", -2),
    ],
)
def test_each_move_rolls_what_it_should(ysolde, move, body, label, bonus):
    ysolde.set(stats={"mettle": 2, "physique": 1, "expertise": 3, "influence": -1, "interface": -2}, armor=4)
    assert ysolde.roll(move, 7, **body)["modifiers"] == [{"label": label, "value": bonus}]


@pytest.mark.parametrize(
    ("move", "body", "field"),
    [
        ("face-adversity", {}, "stat"),
        ("assessment", {"stat": "mettle"}, "subject"),
        ("get-involved", {"stat": "mettle"}, "target_roll"),
        ("brace", {}, "severity"),
        ("patch-up", {}, "target"),
        ("command", {}, "target"),
        ("access", {}, "target"),
        ("go-aggro", {}, "move"),
    ],
)
def test_a_move_without_what_its_rule_needs_is_refused(ysolde, move, body, field):
    assert ysolde.cannot(400, "rolls", move=move, **body).startswith(f"{field}:")


@pytest.mark.parametrize(("total", "asked"), at_edges([], ["cost"], ["cost"], []))
def test_face_adversity_has_a_cost_on_a_weak_hit(gm, ysolde, total, asked):
    ysolde.roll("face-adversity", total, stat="mettle")
    assert gm.asked == asked
    assert ("the GM’s" in gm.latest["text"]) == (total == 6)


@pytest.mark.parametrize(("total", "news"), at_edges("unwelcome", "interesting", "interesting", "significant"))
def test_assessment_always_informs_and_a_strong_hit_earns_a_data_point(gm, ysolde, total, news):
    ysolde.roll("assessment", total, stat="expertise", subject="The derelict")
    assert [point["subject"] for point in ysolde["data_points"]] == ["The derelict"] * (total == 10)
    gm.answer("information", text="It is still powered.")
    assert news in gm.latest["text"]
    assert "It is still powered." in gm.latest["text"]


@pytest.mark.parametrize("move", ["open-fire", "launch-assault"])
@pytest.mark.parametrize(("total", "asked"), at_edges([], ["consequences"], ["consequences"], []))
def test_a_fight_is_one_roll_with_consequences_on_a_weak_hit(gm, ysolde, move, total, asked):
    ysolde.roll(move, total)
    assert gm.asked == asked


def test_a_firefight_chains_to_brace_an_injury_and_patch_up(gm, ysolde, tam):
    ysolde.roll("open-fire", 8)
    assert "1 to 4 options" in gm.cannot_answer("consequences")
    assert "Choose minor" in gm.cannot_answer("consequences", "harm", values={"severity": "awful"})
    gm.answer("consequences", "harm", "collateral", values={"severity": "severe"}, text="Shot in the side")
    ysolde.answer("brace", "roll", dice=[5, 5])
    [injury] = ysolde["injuries"]
    assert (injury["severity"], injury["note"]) == ("major", "Shot in the side")
    tam.roll("patch-up", 10, target=ysolde.id)
    tam.answer("patch-up", f"treat:{injury['id']}")
    assert (ysolde.injuries, gm.get("./prompts/")) == ([], [])


def test_consequences_without_harm_lead_to_no_brace(gm, ysolde):
    ysolde.roll("launch-assault", 8)
    gm.answer("consequences", "shift", "lesser-fate")
    assert ysolde.asked == []


class TestPatchUp:
    @pytest.mark.parametrize(("total", "locked"), at_edges(False, True, True, False))
    def test_a_hit_offers_a_treatment_and_a_weak_one_locks_the_subject(self, gm, ysolde, tam, total, locked):
        tam.roll("patch-up", total, target=ysolde.id)
        assert (tam.asked, desk(gm)) == (["patch-up"] * (total > 6), ["patch-up-lock"] * locked)

    def test_it_offers_only_what_the_subject_has_and_it_can_treat(self, ysolde, tam):
        severe, critical = (ysolde.do("injuries", severity=each)["id"] for each in ("severe", "critical"))
        limp = ysolde.do("debilities", note="A limp")["id"]
        bleeding = ysolde.do("debilities", note="Bleeding", major=True)["id"]
        tam.roll("patch-up", 10, target=ysolde.id)
        assert tam.options("patch-up") == [f"treat:{severe}", f"fix:{limp}", f"stabilize:{bleeding}", "procedure"]
        assert "critical injury is beyond Patch Up" in tam.cannot_answer("patch-up", f"treat:{critical}")
        tam.answer("patch-up", f"stabilize:{bleeding}")
        tam.roll("patch-up", 10, target=ysolde.id)
        assert f"stabilize:{bleeding}" not in tam.options("patch-up")
        tam.answer("patch-up", f"fix:{limp}")
        assert [(each["note"], each["stabilized"]) for each in ysolde["debilities"]] == [("Bleeding", True)]

    def test_what_has_healed_meanwhile_is_refused(self, gm, ysolde):
        injury = ysolde.do("injuries", severity="minor")["id"]
        ysolde.roll("patch-up", 10, target=ysolde.id)
        gm.delete(f"injuries/{injury}/")
        assert "nothing like that" in ysolde.cannot_answer("patch-up", f"treat:{injury}")

    def test_the_lock_is_on_that_character_and_that_subject_until_the_gm_lifts_it(self, gm, ysolde, tam, oke):
        tam.roll("patch-up", 8, target=ysolde.id)
        assert "no more for Ysolde" in tam.cannot(409, "rolls", move="patch-up", target=ysolde.id)
        oke.roll("patch-up", 2, target=ysolde.id)
        tam.roll("patch-up", 2, target=oke.id)
        gm.delete(f"markers/{gm.get('./markers/')[0]['id']}/")
        assert tam.roll("patch-up", 10, target=ysolde.id)["tier"] == "10+"

    def test_the_whole_crew_edits_and_repairs_its_ship(self, ysolde, tam, oke):
        ship = ysolde.player.post("./npcs/", name="Long Haul", kind="ship")["id"]
        for section in ("Helm", "Engines"):
            breakage = oke.player.post(f"npcs/{ship}/injuries/", severity="minor", note=section)
        malfunction = oke.player.post(f"npcs/{ship}/debilities/", note="Sensors flicker")
        assert breakage["severity"] == "major"
        for choice in (f"treat:{breakage['id']}", f"fix:{malfunction['id']}"):
            tam.roll("patch-up", 10, target=ship)
            tam.answer("patch-up", choice)
        repaired = tam.player.get(f"npcs/{ship}/")
        assert ([each["note"] for each in repaired["injuries"]], repaired["debilities"]) == (["Helm"], [])


@pytest.mark.parametrize(("total", "locked"), at_edges(False, True, True, False))
def test_command_locks_the_group_on_a_weak_hit(gm, ysolde, total, locked):
    ysolde.roll("command", total, target_name="The marines")
    assert desk(gm) == ["command-lock"] * locked


def test_a_locked_group_takes_no_command_from_anyone_however_it_is_named(gm, ysolde, tam):
    ysolde.roll("command", 8, target=gm.add_npc("The Marines"))
    assert "No more orders" in tam.cannot(409, "rolls", move="command", subject="the marines")
    assert tam.roll("command", 10, subject="The dockers")["tier"] == "10+"


@pytest.mark.parametrize(("total", "noticed"), at_edges(False, True, True, False))
def test_access_opens_the_system_and_a_weak_hit_is_noticed(gm, ysolde, total, noticed):
    ysolde.roll("access", total, subject="The vault")
    assert (desk(gm), gm.asked) == (["open-system"] * (total > 6), ["retaliation"] * noticed)


def test_a_retaliation_waits_on_the_desk_until_cleared(gm, ysolde):
    ysolde.roll("access", 8, subject="The vault")
    assert gm.options("retaliation") == ["electronic", "legal", "physical"]
    gm.answer("retaliation", "physical")
    assert desk(gm) == ["open-system", "retaliation"]
    gm.delete(f"markers/{gm.get('./markers/')[1]['id']}/")
    assert desk(gm) == ["open-system"]


def test_command_is_not_for_a_players_character(ysolde, tam):
    assert "not for use on" in ysolde.cannot(400, "rolls", move="command", target=tam.id)


def test_patching_a_hidden_machine_does_not_list_its_damage(gm, ysolde):
    ship = gm.add_npc("Ghost", kind="ship", shown=False)
    gm.post(f"npcs/{ship}/injuries/", severity="minor", note="Secret hold")
    gm.post(f"{ysolde.path}rolls/", move="patch-up", target=ship, dice=[6, 6])
    assert ysolde.options("patch-up") == ["procedure"]
