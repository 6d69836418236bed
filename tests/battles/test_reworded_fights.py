"""An uploaded game may change a fight's words, and those are anyone's text."""

from games import files
from games.builtin import all_games
from tests.support.battle import Battle, npc, pc
from tests.support.table import AW, Table


def test_only_a_plain_name_in_braces_is_filled_into_a_choice(db):
    document = files.document_of(all_games()[AW])
    flee = document["fights"][0]["decisions"]["a"]["choices"][0]
    flee["says"] = "{us} runs :-{ from {us.__class__} to {nowhere}."
    table = Table("reworded", ["Wren", "Pike", "Moss"], document)
    battle = Battle(table, "held-position", pc(table.characters[0], "a"), npc("foe", "b"))

    battle.play({"wren": {"advance": 1}, "side-b": {}})
    table.mc.answer("battle-decision", "flee")

    assert battle["ending"] == "Foe runs :-{ from {us.__class__} to {nowhere}."
