import pytest


def test_a_character_needs_only_a_name_and_has_every_field_in_both_games(keeler, ysolde):
    aw, uw = keeler.player.get(keeler.path), ysolde.player.get(ysolde.path)
    assert aw.keys() == uw.keys()
    assert aw["stats"] == {"cool": 0, "hard": 0, "hot": 0, "sharp": 0, "weird": 0}
    assert aw["player"] == {"id": keeler.player.member, "name": "Ana"}
    assert [aw[field] for field in ("injuries", "data_points", "debts")] == [[], [], []]
    assert [uw[field] for field in ("hx", "highlights", "harm", "playbook")] == [[], [], 0, ""]


def test_an_edit_changes_only_what_it_names_and_logs_who_old_and_new(mc, keeler, bish, marie):
    keeler.set(stats={"cool": 1, "hard": 2}, hx=[{"character": bish.id, "value": 2}])
    mc.patch(keeler.path, stats={"cool": "−1"}, hx=[{"character": marie.id, "value": "+1"}])
    assert (keeler["stats"]["hard"], keeler.hx_with(bish)) == (2, 2)
    assert mc.latest["text"] == "Mara edits Keeler: Cool +1 → −1; Hx with Marie 0 → +1."
    assert mc.latest["data"]["changes"][0].items() >= {"field": "stats.cool", "old": 1, "new": -1}.items()


def test_a_sheet_can_be_sent_back_as_it_came_and_that_logs_nothing(mc, keeler, ysolde):
    for character in (keeler, ysolde):
        before = character.player.latest
        sheet = character.player.get(character.path)
        assert character.set(**sheet) == sheet
        assert character.player.latest == before


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"stats": {"cool": 9}}, "stats"),
        ({"stats": {"mettle": 1}}, "stats"),
        ({"stats": {"cool": True}}, "stats"),
        ({"stats": {"cool": 1.5}}, "stats"),
        ({"stats": [1]}, "stats"),
        ({"name": "Kee\x00ler"}, "name"),
        ({"name": "  "}, "name"),
        ({"name": "K" * 81}, "name"),
        ({"highlights": ["cool", "hard", "hot"]}, "highlights"),
        ({"highlights": ["cool", "cool"]}, "highlights"),
        ({"hx": [{"character": "nobody", "value": 1}]}, "hx"),
        ({"hx": [{"value": 4}]}, "hx"),
        ({"harm": 7}, "harm"),
        ({"experience": 5}, "experience"),
        ({"armour": 1}, "armour"),
        ({"origin": "Rustic"}, "origin"),
    ],
)
def test_a_bad_value_is_refused_by_name_and_so_is_the_good_one_beside_it(ana, keeler, body, field):
    assert ana.is_refused(400, keeler.path, method="PATCH", **{"armor": 2, **body}).startswith(field)
    assert list(ana.request("PATCH", keeler.path, body).json()["errors"]) == [field]


def test_a_name_can_be_in_any_script(ana):
    assert ana.create("  Ёлка   🔥 李 ")["name"] == "Ёлка 🔥 李"


def test_a_playbook_is_one_of_the_games_or_anything_typed(ana):
    assert [ana.create("A", playbook=name)["playbook"] for name in ("The Angel", "Waterbearer")] == [
        "angel",
        "Waterbearer",
    ]


def test_the_second_of_two_editors_is_told_and_overwrites_nothing(mc, ana, keeler):
    mc.patch(keeler.path, notes="Owes Rolfball.", previous={"notes": ""})
    refusal = ana.request("PATCH", keeler.path, {"notes": "Hates rain.", "previous": {"notes": ""}}).json()
    assert (refusal["code"], refusal["errors"]) == ("edit-conflict", {"notes": ["Owes Rolfball."]})
    assert keeler.set(notes="Hates rain.", previous={"notes": "Owes Rolfball."})["notes"] == "Hates rain."


def test_a_retired_character_sits_out_until_brought_back(keeler, bish):
    keeler.roll("read-a-sitch", 7)
    keeler.do("retire")
    assert keeler.asked == []
    assert "Keeler" not in [row["name"] for row in bish["hx"]]
    assert "retired" in keeler.cannot(409, "rolls", move="under-fire")
    assert keeler.do("bring-back")["status"] == "active"


def test_gear_and_counters_are_added_edited_and_removed(mc, ana, keeler):
    rifle = keeler.do("gear", name="Rifle", harm="3", ranges="close/far", tags=["loud"])
    assert (rifle["harm"], rifle["ranges"]) == (3, ["close", "far"])
    assert ana.patch(f"gear/{rifle['id']}/", harm="")["harm"] is None
    stock = keeler.do("counters", name="Stock", value=6)
    ana.patch(f"counters/{stock['id']}/", value=4)
    assert mc.latest["text"] == "Ana edits Keeler: Stock 6 → 4."
    ana.delete(f"gear/{rifle['id']}/")
    assert keeler["gear"] == []
