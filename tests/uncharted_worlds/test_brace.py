import pytest

SEVERITIES = ["minor", "major", "severe", "critical", "fatal"]
# What each severity comes to, with every slot free.
LANDS = {
    6: ["minor", "major", "severe", "critical", "fatal"],
    7: ["minor", "major", "severe", "critical", "fatal"],
    9: ["minor", "major", "severe", "critical", "fatal"],
    10: [None, "minor", "major", "severe", "critical"],
    12: [None, "minor", "major", "severe", "critical"],
    13: [None, None, "minor", "major", "severe"],
}
NEXT_UP = {None: None, "minor": "major", "major": "severe", "severe": "critical", "critical": "fatal", "fatal": None}


@pytest.mark.parametrize("total", LANDS)
@pytest.mark.parametrize("slot_is_full", [False, True])
def test_brace_reduces_first_and_then_moves_up_past_a_full_slot(gm, ysolde, total, slot_is_full):
    for severity, reduced in zip(SEVERITIES, LANDS[total], strict=True):
        character = ysolde.player.create(severity, armor=2)
        held = [reduced or "minor"] * slot_is_full
        for each in held:
            character.do("injuries", severity=each)
        roll = character.roll("brace", total - 2, severity=severity)
        landed = NEXT_UP[reduced] if slot_is_full else reduced
        assert character.injuries == held + [landed] * bool(landed)
        assert character.asked == ["fatal"] * ("fatal" in (reduced, landed))
        assert (roll["tier"] == "13+") == (total == 13)
    assert gm.asked == ["brace-miss"] * 5 * (total == 6)


def test_a_severe_hit_at_armor_two_with_five_and_six_is_minor_or_with_that_slot_full_major(ysolde):
    ysolde.set(armor=2)
    assert ysolde.roll("brace", [5, 6], severity="severe")["total"] == 13
    ysolde.roll("brace", [5, 6], severity="severe")
    assert ysolde.injuries == ["minor", "major"]


def test_toughness_gives_two_of_each_slot(ysolde):
    ysolde.learn("Toughness")
    for _ in range(3):
        ysolde.roll("brace", 7, severity="minor")
    assert ysolde.injuries == ["minor", "minor", "major"]


@pytest.mark.parametrize(
    ("choice", "values", "injuries", "debilities"),
    [
        ("trouble", {}, ["major"], []),
        ("debility", {}, ["major"], [False]),
        ("debility", {"debility": "major"}, ["major"], [True]),
        ("worse", {}, ["severe"], []),
        ("worse", {"steps": 2}, ["critical"], []),
        ("worse", {"steps": 4}, ["fatal"], []),
    ],
)
def test_on_a_miss_the_gm_adds_to_the_injury(gm, ysolde, choice, values, injuries, debilities):
    ysolde.roll("brace", 6, severity="major")
    gm.answer("brace-miss", choice, values=values, text="Deafened")
    assert (ysolde.injuries, [each["major"] for each in ysolde["debilities"]]) == (injuries, debilities)
    assert ysolde.asked == ["fatal"] * (injuries == ["fatal"])


@pytest.mark.parametrize(("choice", "status"), [("die", "dead"), ("hang-on", "active")])
def test_a_fatal_injury_is_the_players_choice(ysolde, choice, status):
    ysolde.roll("brace", 7, severity="fatal")
    ysolde.answer("fatal", choice)
    assert ysolde["status"] == status


def test_the_gm_names_the_severity_and_the_player_rolls(gm, ysolde):
    assert gm.post(f"{ysolde.path}roll-requests/", move="brace", severity="major")["kind"] == "brace"
    ysolde.roll("brace", 7, severity="major")
    assert (ysolde.injuries, ysolde.asked) == (["major"], [])
