import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.rules import harm, injuries, sheet
from common.words import read_number


@pytest.mark.parametrize(
    ("value", "amount", "result"),
    [(2, 1, (3, 0)), (3, 1, (1, 1)), (-2, -1, (0, 1)), (2, 3, (2, 1)), (3, 4, (1, 2)), (-1, -3, (-1, 1))],
)
def test_hx_resets_one_point_at_a_time(value, amount, result):
    assert sheet.shift_hx(value, amount) == result


@given(st.integers(-2, 3), st.integers(-12, 12))
def test_stored_hx_stays_between_minus_two_and_three(value, amount):
    assert -2 <= sheet.shift_hx(value, amount).value <= 3


@pytest.mark.parametrize(
    ("marked", "marks", "result"), [(3, 1, (4, 0)), (4, 1, (0, 1)), (4, 3, (2, 1)), (4, 6, (0, 2))]
)
def test_the_fifth_mark_clears_the_track_and_the_rest_carry_over(marked, marks, result):
    assert sheet.mark_track(marked, marks) == result


@pytest.mark.parametrize(
    ("blow", "working"),
    [
        (harm.Blow(3, armor=1), "3-harm − 1 armor = 2"),
        (harm.Blow(1, armor=3), "1-harm − 3 armor = 0"),
        (harm.Blow(2, armor=2, ap=True), "2-harm ap = 2"),
        (harm.Blow(3, armor=1, target_size="small"), "3-harm − 1 for size − 1 armor = 1"),
        (harm.Blow(2, attacker_size="large", target_size="small"), "2-harm + 2 for size = 4"),
        (harm.Blow(3, armor=2, ap=True, target_size="medium"), "3-harm ap − 2 for size = 1"),
    ],
)
def test_harm_as_established_shows_its_sum(blow, working):
    assert blow.working == working


@pytest.mark.parametrize(
    ("leader", "most"), [("strong", 4), ("weak", 3), ("absent", 3), ("weak-absent", 2), ("none", 1)]
)
def test_a_gang_holds_together_as_well_as_it_is_led(leader, most):
    assert harm.holds_together(most, leader)
    assert not harm.holds_together(most + 1, leader)


@pytest.mark.parametrize(
    ("held", "tough", "slot"),
    [
        ([], False, "minor"),
        (["minor", "major"], False, "severe"),
        (["minor"], True, "minor"),
        (["minor", "minor"], True, "major"),
        (injuries.SEVERITIES, False, None),
    ],
)
def test_an_injury_moves_up_to_the_next_free_slot(held, tough, slot):
    assert injuries.free_slot("minor", list(held), tough) == slot


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("+1", 1),
        ("1", 1),
        ("−1", -1),
        ("–2", -2),
        ("=0", 0),
        (" - 3 ", -3),
        ("２", 2),
        ("1 2", None),
        ("1.5", None),
        ("", None),
    ],
)
def test_numbers_are_read_as_people_type_them(typed, number):
    assert read_number(typed) == number
