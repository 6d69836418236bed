import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.excerpts import EXCERPT_LENGTH, excerpt, marked, search_words
from common.words import plain_letters


def bracketed(found):
    return "".join(f"[{text}]" if is_match else text for text, is_match in found.pieces)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("emile", "Ask [Émile] or [EMILE]"),
        ("Vik's", "At [Vik’s] place"),
        ("viks", "At [Vik's] place"),
        ("strasse", "Die [Straße] ist leer"),
        ("cafe", "A [cafe\u0301] here"),
        ("aether", "😀 [Æther] 😀"),
        ('"salt, flats?"', "The [Salt] [Flats]"),
        ("tank anker", "A [tanker]"),
        ("שלום", "אמר [שָׁלוֹם] לך"),
        ("a.c", "abc [a.c]"),
    ],
)
def test_a_match_is_marked_as_it_was_written(typed, expected):
    assert bracketed(marked(expected.replace("[", "").replace("]", ""), search_words(typed))) == expected


def test_a_long_text_is_cut_between_words_around_the_first_match():
    found = bracketed(excerpt("dust " * 100 + "the\n\nconvoy " + "salt " * 100, ["convoy"]))
    assert found == "…" + "dust " * 9 + "the [convoy]" + " salt" * 28 + "…"


@given(st.text("aé ß’\n", max_size=600), st.text("aé ß’\n", max_size=600))
def test_an_excerpt_is_short_and_holds_the_match(before, after):
    found = excerpt(f"{before}Zoë{after}", ["zoe"])
    assert len(found.text) <= EXCERPT_LENGTH + 2
    assert [plain_letters(found.text[start:end]) for start, end in found.matches] == ["zoe"]
