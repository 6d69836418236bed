import pytest

pytestmark = pytest.mark.database


def sheets(person):
    return person.get("./characters/"), person.get("./prompts/")


def test_undo_takes_back_all_that_a_roll_did_and_the_entry_stays(mc, ana, keeler):
    keeler.set(highlights=["sharp"], experience=4, forward=1)
    before = sheets(mc)
    roll = keeler.roll("read-a-person", 10, target_name="Rolfball")
    undo = ana.undo(roll["event"])
    assert sheets(mc) == before
    assert (undo["kind"], undo["data"]["event"]) == ("undo", roll["event"])
    assert (mc.log[-2]["undone"], mc.log[-2]["data"]["undone_by"]) == (True, "Ana")


def test_it_takes_back_harm_with_its_hx_reset_and_its_prompt(mc, keeler, bish):
    keeler.knows(bish, 3)
    keeler.set(harm=3, stabilized=True)
    before = sheets(mc)
    keeler.do("harm", amount=2, by=bish.id)
    mc.undo()
    assert sheets(mc) == before


def test_a_player_undoes_only_their_own_actions(mc, ana, ben, keeler):
    roll = keeler.roll("under-fire", 2)
    assert "yourself" in ben.is_refused(403, f"./events/{roll['event']}/undo/")
    mc.patch(keeler.path, armor=1)
    ana.is_refused(403, f"./events/{mc.latest['seq']}/undo/")


def test_nothing_is_undone_twice_and_an_undo_is_not_undone(mc, keeler):
    roll = keeler.roll("under-fire", 2)
    undo = mc.undo()
    assert "already undone" in mc.is_refused(409, f"./events/{roll['event']}/undo/")
    assert "again instead" in mc.is_refused(409, f"./events/{undo['seq']}/undo/")


@pytest.mark.parametrize(
    "later",
    [
        lambda mc, keeler, bish, roll: mc.answer("under-fire-cost", "ugly-choice"),
        lambda mc, keeler, bish, roll: keeler.set(experience=3),
        lambda mc, keeler, bish, roll: bish.roll("help", 2, target_roll=roll["id"]),
    ],
    ids=["answered its prompt", "changed the same thing", "built on it"],
)
def test_a_later_action_that_depends_on_it_is_named_and_must_go_first(mc, keeler, bish, later):
    keeler.set(highlights=["cool"])
    roll = keeler.roll("under-fire", 8)
    later(mc, keeler, bish, roll)
    blocker = mc.latest["seq"]
    assert f"#{blocker}," in mc.is_refused(409, f"./events/{roll['event']}/undo/")
    mc.undo(blocker)
    mc.undo(roll["event"])
    assert keeler["experience"] == 0


def test_a_later_action_that_has_nothing_to_do_with_it_is_no_obstacle(mc, keeler):
    keeler.set(stats={"cool": 1})
    edit = mc.latest["seq"]
    roll = keeler.roll("under-fire", 2)
    keeler.set(stats={"hard": 2})
    keeler.roll("open-brain", 2)
    mc.undo(edit)
    mc.undo(roll["event"])
    assert (keeler["stats"]["cool"], keeler["stats"]["hard"]) == (0, 2)


def test_undoing_help_restores_the_outcome_that_it_replaced(mc, keeler, bish):
    roll = keeler.roll("under-fire", 9)
    before = sheets(mc)
    helping = bish.roll("help", 7, target_roll=roll["id"])
    assert bish.player.undo(helping["event"])["data"]["events"] == [helping["event"], helping["event"] + 1]
    assert (sheets(mc), keeler.reread(roll)) == (before, roll)


def test_help_cannot_be_pulled_from_under_later_help(mc, keeler, bish, marie):
    roll = keeler.roll("under-fire", 4)
    first = bish.roll("help", 7, target_roll=roll["id"])
    marie.roll("help", 7, target_roll=roll["id"])
    assert "Marie" in mc.is_refused(409, f"./events/{first['event']}/undo/")


def test_undoing_an_answer_asks_again_and_reopens_the_roll(mc, keeler):
    roll = keeler.roll("read-a-sitch", 7)
    keeler.answer("read-a-sitch", "route")
    mc.undo()
    assert (keeler.asked, mc.asked, keeler.reread(roll)["open"]) == (["read-a-sitch"], [], True)


def test_a_character_can_be_unmade_only_while_nothing_involves_them(mc, ana, keeler):
    dez = ana.create("Dez", hx=[{"character": keeler.id, "value": 1}])
    made = mc.latest["seq"]
    keeler.roll("open-brain", 2, target=dez.id)
    mc.is_refused(409, f"./events/{made}/undo/")
    mc.undo()
    mc.undo(made)
    ana.is_refused(404, dez.path, method="GET")


def test_a_sessions_end_and_start_can_be_undone(mc, keeler):
    keeler.roll("read-a-person", 10)
    before = sheets(mc), mc.get("./sessions/")
    mc.end_session()
    ended = mc.latest["seq"]
    mc.start_session()
    mc.is_refused(409, f"./events/{ended}/undo/")
    mc.undo()
    mc.undo(ended)
    assert (sheets(mc), mc.get("./sessions/")) == before


def test_a_cleared_injury_is_not_put_back_into_a_slot_since_filled(gm, ysolde):
    gm.delete(f"injuries/{ysolde.do('injuries', severity='minor')['id']}/")
    cleared = gm.latest["seq"]
    ysolde.roll("brace", 7, severity="minor")
    assert "Brace" in gm.is_refused(409, f"./events/{cleared}/undo/")


def test_nothing_is_unmade_while_a_sheet_has_a_line_for_it(mc, ana, keeler):
    dez = ana.create("Dez")
    faction = mc.post("./factions/", name="Orion")["id"]
    made = [entry["seq"] for entry in mc.log[-2:]]
    keeler.set(hx=[{"character": dez.id, "value": 2}], debts=[{"faction": faction, "value": 2}])
    for seq in made:
        assert "edits Keeler" in mc.is_refused(409, f"./events/{seq}/undo/")


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (lambda pc, _: pc.learn("Mine"), lambda pc, gm, key: pc.do("rolls", move=key)),
        (
            lambda pc, faction: pc.do("debts", faction=faction, action="favor")["debts"][0]["faction"],
            lambda pc, gm, faction: gm.post(f"{pc.path}debts/call/", faction=faction),
        ),
        (
            lambda pc, _: pc.roll("access", 10, subject="Door"),
            lambda pc, gm, _: pc.roll("access", 10, subject="door"),
        ),
        (lambda pc, _: pc.do("injuries", severity="major"), lambda pc, gm, _: pc.roll("brace", 7, severity="major")),
        (lambda pc, _: pc.set(toughness=True), lambda pc, gm, _: pc.roll("brace", 7, severity="major")),
    ],
    ids=["a move rolled", "a Debt called in", "a system opened again", "a slot passed over", "a second slot"],
)
def test_what_a_later_action_only_relied_on_is_held_in_place_too(gm, ysolde, first, then):
    made = first(ysolde, gm.post("./factions/", name="Orion")["id"])
    seq = gm.latest["seq"]
    then(ysolde, gm, made)
    assert f"#{gm.latest['seq']}," in gm.is_refused(409, f"./events/{seq}/undo/")


def test_undo_never_strands_a_character_at_twelve_with_no_choice_to_come(mc, keeler):
    keeler.do("harm", amount=6)
    keeler.do("harm", amount=1)
    second = mc.latest["seq"]
    keeler.answer("harm-roll", "skip")
    assert "skips the harm roll" in mc.is_refused(409, f"./events/{second}/undo/")


def test_an_edit_can_be_undone_though_private_notes_came_with_it(mc, keeler):
    keeler.set(harm=2, private_notes="Mine")
    assert "no copy" in mc.is_refused(409, f"./events/{mc.latest['seq']}/undo/")
    mc.undo(mc.log[-2]["seq"])
    assert (keeler["harm"], keeler["private_notes"]) == (0, "Mine")
