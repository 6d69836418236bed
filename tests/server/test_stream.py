"""The live stream and simultaneous writes, against a real server."""

import re
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from threading import Barrier

import httpx
import pytest

from tests.server.game import Game

pytestmark = pytest.mark.slow


def test_it_starts_from_now_and_each_listener_gets_what_they_may_see(game):
    with game.listening(game.mc, Accept="text/event-stream") as mc, game.listening(game.ana) as ana:
        secret, public = game.note("Psst", visibility="mc"), game.note("Two\nlines")
        assert (next(mc), next(mc), next(ana)) == (secret, public, public)


@pytest.mark.database
def test_it_resumes_with_nothing_missed_or_doubled_however_far_behind(game):
    seqs = [game.note(str(number))["seq"] for number in range(230)]
    with game.listening(game.ana, "?after=0", **{"Last-Event-ID": str(seqs[4])}) as heard:
        seqs.append(game.note("Live")["seq"])
        assert [event["seq"] for event in islice(heard, len(seqs) - 5)] == seqs[5:]


def test_removing_a_member_ends_their_stream(game):
    with game.listening(game.ana) as heard:
        game.mc.delete(f"members/{game.member}/")
        game.note("Now that she has gone")
        assert list(heard) == []


def test_revoking_a_token_ends_its_stream(running, game):
    bot = running.client_with(running.command("token", "create", "Ana").stdout.strip())
    with httpx.Client(base_url=running.url, trust_env=False) as browser, game.listening(bot) as heard:
        browser.get("/sign-in/")
        form = {
            "username": "ana",
            "password": "a long password",
            "csrfmiddlewaretoken": browser.cookies["tenplus_csrf"],
        }
        browser.post("/sign-in/", data=form)
        newest = re.findall(r"/account/tokens/(\w+/revoke/)", browser.get("/account/tokens/").text)[-1]
        browser.post(f"/account/tokens/{newest}", data={"csrfmiddlewaretoken": browser.cookies["tenplus_csrf"]})
        assert list(heard) == []


@pytest.mark.database
def test_simultaneous_rolls_are_each_applied_once_and_heard_in_order(game):
    sheet = {"name": "Keeler", "highlights": ["cool", "hard"], "forward": 3}
    keeler = f"characters/{game.ana.post(f'{game.path}characters/', json=sheet).json()['id']}/"
    start = game.mc.post(f"{game.path}sessions/", json={}) and game.mc.get(game.path).json()["seq"]

    def roll(number):
        # Each is sent three times, as by a phone that retries.
        headers = {"Idempotency-Key": f"{keeler}{number // 3}"}
        return game.ana.post(f"{keeler}rolls/", json={"move": "under-fire", "dice": [1, 1]}, headers=headers).json()

    with game.listening(game.mc) as heard, ThreadPoolExecutor(6) as pool:
        rolls = {each["id"]: each for each in pool.map(roll, range(36))}
        assert [event["seq"] for event in islice(heard, 12)] == list(range(start + 1, start + 13))
    assert sorted(each["total"] for each in rolls.values()) == [2] * 11 + [5]
    assert (game.ana.get(keeler).json()["experience"], game.mc.get(game.path).json()["seq"]) == (2, start + 12)


def test_stopping_the_server_ends_its_streams_cleanly(server):
    server.mc, server.ana = server.client("Mara"), server.client("Ana")
    game = Game(server.start())
    with game.listening(game.mc) as heard:
        server.stop()
        assert list(heard) == []
    assert server.process.returncode == 0


def open_a_brawl(game, fighters):
    """Return the path of a free-for-all in which Keeler has rolled, and the clients who have yet to seal, by key."""
    keeler = game.ana.post(f"{game.path}characters/", json={"name": "Keeler"}).json()["id"]
    combatants = [{"key": "keeler", "character": keeler}, *({"key": key, "name": key} for key in fighters)]
    body = {"kind": "free-for-all", "combatants": combatants, "crowd": {"weapon": 1}}
    battle = f"battles/{game.mc.post(f'{game.path}battles/', json=body).json()['id']}/"
    game.mc.post(f"{battle}open/", json={})
    game.ana.post(f"{battle}spenders/keeler/roll/", json={"dice": [6, 6]})
    return battle, {"keeler": game.ana, **dict.fromkeys(fighters, game.mc)}


@pytest.mark.database
def test_last_seals_that_arrive_together_make_one_reveal_and_one_lot_of_harm(game):
    for attempt in range(1, 6):
        battle, sealers = open_a_brawl(game, ["x", "y", "z"])
        together = Barrier(len(sealers))

        def seal(key, battle=battle, sealers=sealers, together=together):
            together.wait()
            body = {"round": 1, "spend": [{"option": "chaos"}]}
            return sealers[key].put(f"{battle}spenders/{key}/spend/", json=body).status_code

        with ThreadPoolExecutor(len(sealers)) as pool:
            assert list(pool.map(seal, sealers)) == [200] * 4
        assert [each["harm"] for each in game.mc.get(battle).json()["combatants"]] == [5] * 4
        assert len(game.mc.get(f"{game.path}events/?kind=reveal").json()["results"]) == attempt


def test_a_restart_in_mid_round_keeps_the_dice_and_the_seals(running, game):
    battle, _ = open_a_brawl(game, ["x"])
    sealed = game.ana.put(
        f"{battle}spenders/keeler/spend/", json={"round": 1, "spend": [{"option": "chaos", "points": 3}]}
    )
    running.stop()
    running.start()
    assert game.ana.get(battle).json() == sealed.json()
    revealed = game.mc.put(f"{battle}spenders/x/spend/", json={"round": 1, "spend": []}).json()
    assert revealed["rounds"][0]["harm"]["crowd"] == 4
