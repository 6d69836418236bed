"""What a campaign's file may hold, and how one that holds too much is refused."""

import io
import json
from itertools import islice

import pytest

from campaigns.models.base import new_ids
from characters.models import Faction
from common.errors import Invalid
from tenplus.transfer.document import Document
from tests.support.table import MC, UW
from tests.transfer.test_campaigns import fixture, import_as_new_mc

HEADER = b'{"format": "tenplus-campaign", "version": 1,\n'


def refusal(document):
    body = document if isinstance(document, bytes) else json.dumps(document)
    response = MC("Refused").request("POST", "campaigns/import/", body)
    assert response.status_code == 400
    return response.json()["detail"]


def copies(row, count, **changes):
    return [{**row, **changes, "id": id_} for id_ in islice(new_ids(), count)]


def without_undos(document):
    return document | {"log": [entry for entry in document["log"] if entry["kind"] != "undo"]}


def test_a_file_may_fill_a_limit_but_not_pass_it(db):
    document = without_undos(fixture(UW))
    factions = document["factions"]
    factions += copies(factions[0], 200 - sum(not row["removed"] for row in factions), removed=False)
    assert len(import_as_new_mc(document).get("./factions/")) == 200
    factions += copies(factions[0], 1, removed=False)
    assert "more factions than the 200 that a campaign holds" in refusal(document)


def test_removed_rows_do_not_count(db):
    document = fixture(UW)
    standing = sum(not row["removed"] for row in document["factions"])
    document["factions"] += copies(document["factions"][0], 1001, removed=True)
    assert len(import_as_new_mc(document).get("./factions/")) == standing


def test_a_campaign_that_an_undo_took_past_a_limit_still_opens(gm, monkeypatch):
    faction = gm.post("./factions/", name="Orion")
    full = len(gm.get("./factions/"))
    monkeypatch.setattr(Faction, "most", full)
    gm.succeed("DELETE", f"factions/{faction['id']}/")
    removal = gm.latest["seq"]
    gm.post("./factions/", name="Vega")
    gm.post(f"./events/{removal}/undo/")
    assert len(import_as_new_mc(gm.get("./export/")).get("./factions/")) == full + 1


def test_undos_make_no_room_for_characters(db):
    document = fixture()
    document["log"][-1] |= {"kind": "undo", "data": {}}
    document["characters"] += copies(document["characters"][0], 201 - len(document["characters"]))
    assert "more characters than the 200" in refusal(document)


def test_a_page_keeps_to_its_length(db):
    document = fixture()
    document["pages"][0]["text"] = "a" * 20_001
    assert "pages, row 1, text: It is longer than 20,000 characters" in refusal(document)


def test_a_battle_keeps_to_its_limit(db):
    document = fixture()
    extra = copies(document["combatants"][0], 40)
    document["combatants"] += [row | {"key": f"extra-{number}"} for number, row in enumerate(extra)]
    assert "more than the 40 combatants" in refusal(document)


@pytest.mark.parametrize(
    ("start", "filling"),
    [(b'"log": [{"text": "', b"a"), (b'"', b"a"), (b'"log": [{"seq": ', b"1"), (b'"x": [', b'"' + b"a" * 9997 + b'",')],
    ids=["a text", "a key", "a number", "many texts"],
)
def test_an_endless_row_is_refused_without_reading_on(start, filling):
    file = io.BytesIO(HEADER + start + filling * (20_000_000 // len(filling)))
    with pytest.raises(Invalid, match="a row of more than 10 MB at line 2"):
        Document(file)
    assert file.tell() < 12_500_000


def test_endless_rows_are_refused(monkeypatch):
    monkeypatch.setattr("tenplus.transfer.document.MOST_ROWS", 10)
    with pytest.raises(Invalid, match="more than 10 rows"):
        Document(io.BytesIO(HEADER + b'"log": [' + b"{}," * 11))


def test_large_rows_load_a_few_at_a_time():
    rows = [{"text": str(number) * 1_500_000} for number in range(8)]
    batches = list(Document(io.BytesIO(HEADER + b'"log": %s}' % json.dumps(rows).encode())).batches("log", 500))
    assert [row for batch in batches for row in batch] == list(enumerate(rows, 1))
    assert max(map(len, batches)) == 2


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        (b'"log": [\n{"seq": 1},\n{"seq": 2,}\n]}', "It is not valid JSON at line 4, in its log, row 2."),
        (b'"log": [\r\n{"seq": 1}\r\n{"seq": 2}]}', "It is not valid JSON at line 4, in its log."),
        (b'"log": [{}, {}, {"seq": two}]}', "It is not valid JSON at line 2, in its log, row 3."),
        (b'"log": []}\n\nmore', "It is not valid JSON at line 4."),
        (b'"campaign":\n{"name": "Ren\xe9e"}}', "It is not UTF-8 or UTF-16 text at line 3, in its campaign."),
    ],
)
def test_bad_json_is_refused_with_its_line(db, rest, said):
    assert refusal(HEADER + rest).endswith(said)
