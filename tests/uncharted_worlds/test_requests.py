"""A roll settles the request that it answers, on that request's terms, whichever button reached it."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Prompt

pytestmark = pytest.mark.database

# What the roll form sends for the fields that were left alone.
BLANKS = {"modifier": 0, "subject": "", "note": ""}


@pytest.fixture
def ask(gm, ysolde):
    return lambda move, **terms: gm.post(f"{ysolde.path}roll-requests/", move=move, **terms)["id"]


def notes(character):
    return [injury["note"] for injury in character["injuries"]]


def test_a_roll_from_the_moves_card_takes_the_requests_modifier(ask, ysolde):
    ysolde.set(stats={"physique": 2})
    ask("face-adversity", stat="physique", modifier=-2)
    assert ysolde.roll("face-adversity", [4, 4], stat="physique", **BLANKS)["total"] == 8
    assert ysolde.asked == []


def test_a_brace_keeps_its_modifier_and_the_injurys_name(ask, ysolde):
    ask("brace", severity="major", subject="Burned arm", modifier=-1)
    assert ysolde.roll("brace", 10, severity="major", **BLANKS)["total"] == 9
    assert (ysolde.injuries, notes(ysolde)) == (["major"], ["Burned arm"])


@pytest.mark.parametrize("way", ["prompt", "subject"])
def test_the_second_of_two_braces_leaves_the_first_waiting(ask, ysolde, way):
    first = ask("brace", severity="major", subject="Burned arm")
    second = ask("brace", severity="major", subject="Broken leg")
    ysolde.roll("brace", 8, severity="major", **{way: {"prompt": second, "subject": "broken leg"}[way]})
    assert [prompt["id"] for prompt in ysolde.prompts] == [first]
    ysolde.roll("brace", 8, **BLANKS)
    assert [note.capitalize() for note in notes(ysolde)] == ["Broken leg", "Burned arm"]


@pytest.mark.parametrize("other", [{"stat": "mettle"}, {"stat": "physique", "prompt": ""}])
def test_some_other_roll_of_the_move_leaves_the_request(ask, ysolde, other):
    ask("face-adversity", stat="physique", modifier=-2)
    assert ysolde.roll("face-adversity", 10, **other)["total"] == 10
    assert ysolde.asked == ["roll-request"]


@pytest.mark.parametrize(("body", "total"), [({}, 8), ({"modifier": 0}, 10), ({"modifier": -1}, 9)])
def test_whoever_names_the_request_can_change_its_modifier(ask, ysolde, body, total):
    assert ysolde.roll("open-fire", 10, prompt=ask("open-fire", modifier=-2), **body)["total"] == total


def test_a_named_request_must_be_open_and_for_that_roll(ask, gm, ysolde, tam):
    request = ask("face-adversity", stat="physique")
    assert "for physique" in ysolde.cannot(400, "rolls", move="face-adversity", stat="mettle", prompt=request)
    assert "for face-adversity" in ysolde.cannot(400, "rolls", move="open-fire", prompt=request)
    assert "something else" in tam.cannot(400, "rolls", move="face-adversity", prompt=request)
    gm.dismiss({"id": request})
    assert "dismissed" in ysolde.cannot(409, "rolls", move="face-adversity", prompt=request)


def test_the_form_opened_from_the_card_shows_the_terms_and_the_odds(ask, ysolde):
    ysolde.set(stats={"physique": 1})
    first = ask("face-adversity", stat="physique", modifier=-2, subject="The door")
    second = ask("face-adversity", stat="mettle", subject="The drop")
    form = f"/characters/{ysolde.id}/roll/face-adversity/"
    page = ysolde.player.browser.get(form).content.decode()
    for text in ("with physique at −2", "+1 physique, −2 situation", "Miss 58%", f'"{first}"', f"?prompt={second}"):
        assert text in page
    assert "+0 mettle<" in ysolde.player.browser.get(f"{form}?prompt={second}").content.decode()
    assert "−2 situation" not in ysolde.player.browser.get(f"{form}?prompt=&stat=physique").content.decode()


@pytest.mark.parametrize("move", ["open-fire", "launch-assault"])
def test_a_pile_of_requests_adds_no_queries_to_a_roll_and_is_not_read(ask, ysolde, move, monkeypatch):
    def cost():
        read = []
        with monkeypatch.context() as patch, CaptureQueriesContext(connection) as queries:
            load = Prompt.from_db
            patch.setattr(Prompt, "from_db", lambda *row: read.append(row) or load(*row))
            ysolde.roll(move, 2)
        return len(queries), len(read)

    request = Prompt.objects.values().get(pk=ask("open-fire"))
    few, _ = cost()
    Prompt.objects.bulk_create(Prompt(**{**request, "id": f"copy{number}"}) for number in range(300))
    many, read = cost()
    assert many == few
    assert read <= 30
