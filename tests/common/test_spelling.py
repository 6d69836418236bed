import pytest
from django.test import Client

from campaigns.direction import isolated
from common.words import folded


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Émile", "EMILE"),
        ("Vik’s", "Vik's"),
        ("Vik´s", "viks"),
        ("Søren", "soren"),
        ("İpek", "ipek"),
        ("שָׂרָה", "\u200fשרה"),
    ],
)
def test_accents_apostrophes_and_case_dont_count(one, other):
    assert folded(one) == folded(other)


@pytest.mark.parametrize(("one", "other"), [("がん", "かん"), ("राम", "रम"), ("'", "")])
def test_different_names_stay_different(one, other):
    assert folded(one) != folded(other)


def test_search_finds_a_name_however_it_is_typed(ana):
    note = ana.post("./notes/", text="Émile takes Vik’s bike.")
    assert ana.get("./events/?q=emile+Vik's") == [note]


def test_accents_still_tell_usernames_apart(db):
    for name in ("Zoë", "Zoe"):
        assert Client().post("/sign-up/", {"username": name, "password": f"{name} has a password"}).status_code == 302
    assert Client().post("/sign-in/", {"username": "ZOË", "password": "Zoë has a password"}).status_code == 302


def test_direction_marks_dont_spoil_a_number(keeler):
    keeler.set(stats={"cool": "\u200e-1", "hard": "\u202a+\u200f2\u202c"}, barter="\u200e")
    assert (keeler["stats"]["cool"], keeler["stats"]["hard"], keeler["barter"]) == (-1, 2, 0)


@pytest.mark.parametrize("nothing", ["\u200b", "\u200f \u2060", "\u3164"])
def test_invisible_characters_are_not_text(mc, ana, nothing):
    assert "blank" in ana.is_refused(400, "./notes/", text=nothing)
    assert "blank" in ana.is_refused(400, "./characters/", name=nothing)
    assert "is required" in Client().post(f"/join/{mc.get('./')['invite_code']}/", {"name": nothing}).text


def test_joiners_within_a_text_are_kept(ana):
    text = "می\u200cخواهم 👩\u200d🚀"
    assert ana.post("./notes/", text=text)["text"] == text


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        ("Hx with שרה 2 → 5", "Hx with <bdi>שרה</bdi> 2 → 5"),
        ("ليلى · Hx with שרה לוי +1", "<bdi>ليلى</bdi> · Hx with <bdi>שרה לוי</bdi> +1"),
        ("“יש 3 כלבים” <b>", "“<bdi>יש 3 כלבים</bdi>” &lt;b&gt;"),
        ("Ik\u202e 2 → 5", "Ik 2 → 5"),
    ],
)
def test_right_to_left_names_are_set_apart_from_the_numbers_beside_them(text, markup):
    assert isolated(text) == markup
