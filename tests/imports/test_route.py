"""What holds for an import in any format."""

import json

import pytest

from characters.models import Character, CustomMove
from tests.imports.support import bring, fixture, preview, refusal, send, sheet_of
from tests.support.table import everything_stored

WHOLE = json.dumps(fixture("foundry"), indent=2).encode()


def version_1(**changes):
    file = fixture("tenplus-1")
    file["character"] |= changes
    return file


def test_a_dry_run_stores_nothing_and_says_what_an_import_would(ana):
    before = everything_stored()
    answer = preview(ana, WHOLE, headers={"Idempotency_Key": "a"})
    assert everything_stored() == before
    assert (answer["character"], answer["preview"]["name"], answer["preview"]["stats"]["cool"]) == (None, "Renée", 2)
    assert {"label": "Harm", "text": "6:00"} in answer["preview"]["found"]
    assert answer["notes"] == bring(ana, WHOLE)[1]


def test_a_mistyped_dry_run_does_not_import(ana):
    assert "dry_run" in refusal(ana, WHOLE, query="?dry_run=ture")


def test_a_repeated_request_imports_once(ana):
    first, second = (send(ana, WHOLE, headers={"Idempotency_Key": "a"}).json() for _ in range(2))
    assert first == second
    assert len(ana.get("./characters/")) == 4


def test_an_import_is_one_action_to_undo(ana):
    before = ana.get("./characters/")
    for name in ("tenplus-1", "roll20-apocalypse-world"):
        bring(ana, fixture(name))
        ana.undo()
        assert ana.get("./characters/") == before


@pytest.mark.parametrize("model", [Character, CustomMove])
def test_an_import_that_meets_a_campaigns_limit_leaves_nothing(ana, keeler, monkeypatch, model):
    keeler.learn("Keep Watch")
    monkeypatch.setattr(model, "most", model.objects.count())
    assert "holds at most" in refusal(ana, WHOLE, 409)


REFUSED = {
    "empty": (b"", "empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "empty"),
    "truncated": (WHOLE[:700], "cut short"),
    "truncated UTF-16": (WHOLE.decode().encode("utf-16")[:701], "cut short"),
    "a picture": (b"\x89PNG\r\n\x1a\n\x00\x81\xff", "not JSON"),
    "a stray comma": (b'{\n"name": "A",,\n"items": []}', "comma too many at line 2, column 13"),
    "a last comma": (b'{\n"name": "A",\n\n}', "comma too many at line 2, column 12"),
    "a comment": (b"// Renee\n" + WHOLE, "starts with “// Renee"),
    "deep": (b"[" * 40 + b"]" * 40, "nested more than 32"),
    "very deep": (b"[" * 200_000, "nested more than 32"),
    "a null": (b'{"name": "\\u0000"}', "null character"),
    "half a pair": (b'{"name": "\\ud800"}', "broken"),
    "an endless number": (b'{"a": ' + b"9" * 5000 + b"}", "digits"),
    "a key twice": (b'{"name": "A", "Name": "B"}', "“Name” twice"),
    "a list": ([fixture("foundry")], "one character"),
    "other JSON": ({"name": "A"}, "not a character"),
    "a campaign": ({"format": "tenplus-campaign", "version": 1}, "whole campaign"),
    "a newer file": ({**fixture("tenplus-1"), "version": 2}, "newer version"),
    "a newer Roll20 file": ({"schema_version": 4}, "newer version"),
    "a handout": ({"schema_version": 3, "type": "handout", "handout": {}}, "no character"),
    "endless gear": (version_1(gear=["Rope"] * 2001), "limit is 2,000"),
    "endless notes": (version_1(notes="a" * 200_001), "limit is 200,000"),
    "endless leftovers": (version_1(**{f"field{n}": "a" for n in range(1001)}), "more than 1,000"),
}


@pytest.mark.parametrize(("file", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(ana, file, cause):
    assert cause in refusal(ana, file)


def test_a_file_over_the_limit_is_refused(ana):
    assert "5 MB" in refusal(ana, b" " * 5_100_000, 413)


def test_a_value_out_of_range_is_reported_and_kept(ana):
    renee, notes = bring(ana, version_1(armor=9, stats={"cool": -7, "hard": "lots"}, forward=1.5))
    assert (renee["armor"], renee["stats"]["cool"], renee["stats"]["hard"], renee["forward"]) == (5, -3, 0, 0)
    assert "Armor: outside 0 to 5, so it is now 5. Kept in the notes: “9”" in notes
    assert all(line in renee["notes"] for line in ("Armor: 9", "Cool: -7", "Hard: lots", "Forward: 1.5"))


def test_a_long_text_is_reported_and_kept_whole(ana):
    name, look = "N" * 81, "L" * 20_001
    renee, notes = bring(ana, version_1(name=name, look=look, gear=[f"Rope {n}" for n in range(201)]))
    sheet = sheet_of(renee)
    assert (len(sheet["name"]), len(sheet["look"]), len(sheet["gear"])) == (80, 20_000, 200)
    assert all(text in sheet["notes"] for text in (name, look, "Rope 200"))
    assert {"Name", "Look", "Gear", "Notes"} <= {note.partition(":")[0] for note in notes}


def test_someone_imported_in_mid_session_is_asked_for_the_highlights_they_lack(ana, mc):
    bring(ana, version_1(highlights=["cool", "hard"]))
    bring(ana, version_1(highlights=[], status="dead"))
    assert mc.asked == []
    bring(ana, version_1(highlights=[]))
    assert mc.asked == ["highlight"]


def test_a_name_that_cannot_be_seen_is_no_name(ana):
    assert bring(ana, version_1(name="\u200b\u200f"))[0]["name"] == "Unnamed"


def test_private_notes_of_any_shape_stay_private(ana, ben):
    renee, _ = bring(ana, version_1(private_notes=["A spy", "x" * 20_000]))
    assert renee["private_notes"].startswith("A spy, x")
    assert "A spy" not in str([ben.get(renee.path), ben.log])
