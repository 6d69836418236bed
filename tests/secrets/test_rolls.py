"""Rolls for the roller and the MCs."""

from itertools import product

import pytest
from django.db import transaction

from tests.support.battle import Battle, npc, pc
from tests.support.feed import OpenPages
from tests.support.random_play import RandomPlay
from tests.support.table import dice_for, text_of

FROM_PUBLIC_SHEETS = ("improvement", "untenable", "fatal", "battle-offer")


def secretly(character, move, dice, **body):
    return character.roll(move, dice, visibility="mc", **body)


def rolls_in_log(person):
    return [entry["data"]["total"] for entry in person.log if entry["kind"] == "roll"]


def test_only_the_roller_and_the_mc_see_it(mc, ana, ben, keeler):
    roll = secretly(keeler, "under-fire", 8)
    assert roll["visibility"] == "mc"
    assert [rolls_in_log(each) for each in (mc, ana, ben)] == [[8], [8], []]
    assert [len(each.get("./open-rolls/")) for each in (mc, ana, ben)] == [1, 1, 0]
    ben.is_refused(404, f"rolls/{roll['id']}/", method="GET")


def test_the_recap_and_downloads_do_not_say_that_it_is_the_mcs_alone(mc, ana, keeler):
    session = mc.get("./")["session"] or mc.start_session()["id"]
    secretly(keeler, "under-fire", 8)
    ana.succeed("PUT", f"./events/{ana.latest['seq']}/star/", {"starred": True})
    for file in ("log.md", "recap.md"):
        assert "*secret:* Keeler rolls" in text_of(ana.request("GET", f"sessions/{session}/{file}"))
    assert '<span class="tag">secret</span>' in text_of(ana.browser.get(f"/sessions/{session}/"))


def test_its_player_sees_one_that_the_mc_makes_for_them(mc, ana, ben, keeler):
    mc.post(f"{keeler.path}rolls/", move="under-fire", dice=[4, 4], visibility="mc")
    assert [rolls_in_log(each) for each in (ana, ben)] == [[8], []]


def test_what_it_changes_on_a_sheet_shows_and_an_improvement_is_taken_openly(ben, keeler):
    keeler.set(highlights=["sharp"], experience=4)
    secretly(keeler, "read-a-person", 10, target_name="Rolfball")
    sheet = ben.get(keeler.path)
    assert (sheet["experience"], [hold["amount"] for hold in sheet["holds"]]) == (0, [3])
    keeler.answer("improvement", "stat:cool")
    assert "cool" in ben.latest["text"].lower()


def test_its_hold_is_spent_in_secret(mc, ana, ben, keeler):
    secretly(keeler, "read-a-person", 10, target_name="Rolfball")
    [hold], before = keeler["holds"], ben.log
    ana.post(f"holds/{hold['id']}/spend/", choice=hold["options"][0]["key"])
    mc.answer("answer-question", text="He is lying.")
    assert "He is lying." in ana.latest["text"]
    assert ben.log == before


def test_the_mc_answers_for_a_player_who_is_not_in_on_it(mc, ben, keeler, bish):
    secretly(keeler, "go-aggro", 10, target=bish.id)
    [prompt] = [each for each in mc.get("./prompts/") if each["character"] == bish.id]
    assert bish.asked == []
    ben.is_refused(404, f"prompts/{prompt['id']}/answer/", choices=[prompt["options"][0]["key"]])
    assert "Waiting on you, for Bish" in text_of(mc.browser.get(f"/campaigns/{mc.campaign}/"))


def test_what_the_mc_answers_in_their_place_is_counted_as_waiting_on_the_mc(mc, ben, keeler, bish):
    def waiting(person):
        polled = person.browser.get(f"/campaigns/{person.campaign}/news/").json()["waiting"]
        return len(polled), person.get("unread/")[0]["waiting"]

    secretly(keeler, "go-aggro", 10, target=bish.id)
    assert (waiting(ben), waiting(mc)) == ((0, 0), (1, 1))


def test_a_lock_that_it_leaves_binds_only_its_roller_until_it_is_revealed(gm, ysolde, tam):
    def form():
        return text_of(tam.player.browser.get(f"/characters/{tam.id}/roll/command/"))

    marines = gm.add_npc("The Marines")
    roll = secretly(ysolde, "command", 8, target=marines)
    assert "No more orders" in ysolde.cannot(409, "rolls", move="command", target=marines)
    assert "locked" not in form()
    assert tam.roll("command", 10, target=marines)["tier"] == "10+"
    gm.post(f"rolls/{roll['id']}/reveal/")
    assert "locked" in form()


def test_it_does_not_clear_an_ended_battle_off_the_table(table, mc, ben, keeler):
    def shows_the_board():
        return "No battle just now" not in ben.browser.get(f"/campaigns/{ben.campaign}/").text

    battle = Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b"))
    mc.post(f"{battle.path}end/")
    secretly(keeler, "under-fire", 10)
    assert shows_the_board()
    keeler.roll("under-fire", 10)
    assert not shows_the_board()


def test_nobody_steps_into_one_and_no_stepping_in_is_secret(keeler, bish, marie):
    secret, public = secretly(keeler, "under-fire", 8), marie.roll("under-fire", 8)
    assert "nothing with that id" in bish.cannot(400, "rolls", move="help", target=secret["id"])
    assert "can’t be made in secret" in bish.cannot(400, "rolls", move="help", target=public["id"], visibility="mc")


def test_the_mc_can_ask_for_one(mc, ana, ben, keeler):
    before = ben.log
    mc.post(f"{keeler.path}roll-requests/", move="under-fire", visibility="mc")
    assert keeler.roll("under-fire", 8, visibility="table")["visibility"] == "mc"
    assert (keeler.asked, ben.log) == ([], before)


def test_undoing_it_is_as_secret(ana, ben, keeler):
    before = ben.log
    secretly(keeler, "read-a-sitch", 8)
    assert ana.undo()["visibility"] == "mc"
    assert (keeler.asked, ben.log) == ([], before)


def test_revealing_it_shows_its_revisions_and_hands_over_its_prompts(table, mc, ana, ben, keeler, bish):
    roll = secretly(keeler, "go-aggro", 6, target=bish.id)
    mc.post(f"rolls/{roll['id']}/revise/", modifier=4)
    room = OpenPages(table.id)
    pages = [room.open(each) for each in (mc, ana, ben)]
    assert ["Reveal to the table" in page.dom.html for page in pages] == [True, False, False]
    ana.is_refused(403, f"rolls/{roll['id']}/reveal/")
    assert bish.asked == []

    assert mc.post(f"rolls/{roll['id']}/reveal/")["visibility"] == "table"
    room.update()
    assert [entry["kind"] for entry in ben.log[-3:]] == ["roll", "revision", "revealed-roll"]
    assert bish.asked == ["go-aggro"]
    assert all(page.same_as_fresh() for page in pages)
    assert "already" in mc.is_refused(409, f"rolls/{roll['id']}/reveal/")

    mc.undo()
    room.update()
    assert "aggro" not in str(ben.log).lower()
    assert bish.asked == []
    assert all(page.same_as_fresh() for page in pages)


def test_it_stays_secret_through_an_export(mc, ben, keeler):
    secretly(keeler, "read-a-sitch", 8)
    assert (len(mc.get("./export/")["rolls"]), ben.get("./export/")["rolls"]) == (1, [])
    copy = mc.send_file("campaigns/import/", mc.get("./export/"), "campaign.json").json()
    ben.post("campaigns/join/", code=copy["invite_code"], name="Ben")
    ben.campaign = copy["id"]
    assert (rolls_in_log(ben), ben.get("./open-rolls/")) == ([], [])


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("fixture", ["table", "crew"])
def test_no_move_nor_anything_that_follows_tells_its_target(request, no_rate_limits, fixture):
    table = request.getfixturevalue(fixture)
    mc, (roller, target, _) = table.mc, table.characters
    play, before, made = RandomPlay(table, seed=1), target.player.log, 0
    play.character, play.other, play.owner = roller, target, roller.player
    for move, total in product(play.moves, (3, 8, 11)):
        with transaction.atomic():
            asked = play.roll_of(move)
            body = {**asked.body, "visibility": "mc", "dice": dice_for(total)}
            made += roller.player.request("POST", asked.path, body).status_code == 201
            for _ in range(4):
                for prompt in mc.get("./prompts/"):
                    if prompt["kind"] not in FROM_PUBLIC_SHEETS:
                        assert prompt["id"] not in str(target.prompts)
                        choices = [option["key"] for option in prompt["options"][: prompt["min"]]]
                        mc.request("POST", f"prompts/{prompt['id']}/answer/", {"choices": choices, "text": "So."})
            assert target.player.log[len(before) :] == [], move["key"]
            transaction.set_rollback(True)
    assert made > 20
