import pytest

from characters.models import CustomMove
from characters.rules.house.checks import is_needed
from games.builtin import all_games
from tests.support.forms import Form
from tests.support.table import AW, MC


def behaviour(move):
    # The form lists a rule's moves and a target's kinds in its own order, which makes no difference.
    return _sorted(move.model_dump(exclude={"key"}))


def _sorted(value):
    if isinstance(value, dict):
        return {name: _sorted(inner) for name, inner in value.items()}
    if isinstance(value, tuple):
        return sorted(value) if all(isinstance(each, str) for each in value) else [_sorted(each) for each in value]
    return value


def one_of_each_shape(moves):
    shapes = {(move.group, is_needed(move), *sorted({each.do for each in move.every_effect()})): move for move in moves}
    return list(shapes.values())


def survives(game, moves):
    mc = MC("Mara")
    mc.campaign = mc.post("campaigns/", name="Copies", game=game.key)["id"]
    for move in moves:
        key = Form(mc, f"/campaigns/{mc.campaign}/moves/new/?copy={move.key}").send()["key"]
        assert behaviour(CustomMove.objects.get(pk=key).move) == behaviour(move), move.key
        Form(mc, f"/custom-moves/{key}/").send()
        assert behaviour(CustomMove.objects.get(pk=key).move) == behaviour(move), move.key
        mc.delete(f"custom-moves/{key}/")


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_every_move_survives_being_copied_opened_and_saved(db, game):
    base = all_games()[game.based_on].moves if game.based_on else ()
    survives(game, [move for move in game.moves if move not in base])


def test_a_move_of_each_shape_survives_being_copied_opened_and_saved(db):
    survives(all_games()[AW], one_of_each_shape(all_games()[AW].moves)[::3])


def test_a_copy_is_one_more_move_and_keeps_the_games_own_steps(mc, keeler):
    keeler.set(stats={"cool": 2, "hard": 1})
    key = mc.post("./custom-moves/", copy="go-aggro", name="Cold Threat", stat="cool")["key"]
    assert keeler.roll(key, 8, target_name="Dremmer")["total"] == 10
    assert mc.options("go-aggro") == ["force-hand", "cave"]
    assert keeler.roll("go-aggro", 8, target_name="Dremmer")["total"] == 9


def test_a_copy_in_the_originals_place_takes_its_key_and_the_rules_that_name_it(mc, keeler, bish):
    keeler.set(stats={"cool": 3, "hot": 1})
    bish.set(stats={"hot": 2})
    keeler.do("known-moves", move="ice-cold")
    key = mc.post("./custom-moves/", copy="go-aggro", replace=True, name="Lean On", stat="hot")["key"]
    assert mc.latest["text"] == "Mara puts Lean On in the place of Go Aggro."
    assert [each.roll("go-aggro", 6, target_name="Dremmer")["total"] for each in (keeler, bish)] == [9, 8]
    assert bish.roll(key, 6, target_name="Dremmer")["move"] == "go-aggro"
    assert "already taken" in mc.is_refused(409, "./custom-moves/", copy="go-aggro", replace=True)
    mc.delete(f"custom-moves/{key}/")
    assert bish.roll("go-aggro", 6, target_name="Dremmer")["total"] == 6


def test_it_can_take_the_place_for_one_character_whose_hold_then_follows_it(mc, keeler, bish):
    hold = {"options": [{"label": "What do they fear?"}]}
    mc.post("./custom-moves/", copy="read-a-person", replace=True, character=keeler.id, modifier=1, hold=hold)
    assert [each.roll("read-a-person", 7)["total"] for each in (keeler, bish)] == [8, 7]
    mc.succeed("PUT", "./wordings/attack/", {"name": "Ambush"})
    assert [len(each["holds"][0]["options"]) for each in (keeler, bish)] == [1, 5]


def test_a_copy_for_a_playbook_joins_its_moves_and_is_learned_like_them(mc, keeler):
    key = mc.post("./custom-moves/", copy="insano-like-drano", name="Iron Nerve", playbook="angel")["key"]
    keeler.cannot(400, "rolls", move=key)
    angel = keeler.player.create("Doc", playbook="angel", moves=[key, "sixth-sense"])
    assert angel["stats"]["hard"] == 1
    mc.delete(f"custom-moves/{key}/")
    assert (angel["stats"]["hard"], [move["key"] for move in angel["known_moves"]]) == (0, ["sixth-sense"])
    mc.undo()
    assert (angel["stats"]["hard"], len(angel["known_moves"])) == (1, 2)


def test_a_move_that_the_game_rolls_is_copied_only_into_its_own_place(mc, keeler):
    assert "take its place" in mc.is_refused(400, "./custom-moves/", copy="harm-roll")
    assert "keep the game’s own steps" in mc.is_refused(
        400, "./custom-moves/", copy="harm-roll", replace=True, results={}
    )
    mc.post("./custom-moves/", copy="harm-roll", replace=True, modifier=-1)
    keeler.do("harm", amount=2)
    keeler.answer("harm-roll", "roll", dice=[3, 3])
    assert mc.latest["data"]["total"] == 7


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"copy": "help", "rolls": "stat", "stat": "hot"}, "what it rolls to stay as it is in Help"),
        ({"copy": "go-aggro", "target": None}, "whom it is aimed at"),
        ({"copy": "attack", "results": {"6-": {"effects": [{"do": "run", "function": "offer-harm"}]}}}, "own steps"),
        (
            {
                "copy": "lost",
                "replace": True,
                "results": {"6-": {"effects": [{"do": "move", "move": "leadership", "tier": "10+"}]}},
            },
            "without its roll",
        ),
        ({"copy": "no-such-move"}, "has no move"),
    ],
)
def test_a_copy_that_could_not_be_played_is_refused(mc, fields, says):
    assert says in mc.is_refused(400, "./custom-moves/", **fields)
