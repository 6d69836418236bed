"""Whatever built characters do, it can be undone, every page keeps up, and an export holds all of it."""

import pytest

from campaigns.live.feed import RELOAD
from campaigns.models import Event
from tests.common.test_random_play import check_the_rules, state
from tests.support.feed import OpenPages
from tests.support.pages import OpenPage
from tests.support.playbook_play import PlaybookPlay
from tests.support.table import MC
from tests.transfer.test_campaigns import all_pages

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("no_rate_limits"), pytest.mark.slow, pytest.mark.once]


@pytest.mark.parametrize("seed", range(2))
def test_undoing_everything_restores_the_start(table, seed):
    play = PlaybookPlay(table, seed)
    start = state(play.mc)
    for _ in range(200):
        play.step()
        check_the_rules(play)
    assert play.succeeded >= {"own_move", "answer", "learn", "block", "value", "grow", "together"}

    standing = Event.objects.filter(seq__gt=play.start_seq, undone_by="").exclude(kind="undo")
    while latest := standing.last():
        play.mc.undo(latest.seq)
    assert state(play.mc) == start


@pytest.mark.usefixtures("nobody_leaves")
def test_pages_keep_up_and_the_export_opens(table):
    play, room = PlaybookPlay(table, seed=3), OpenPages(table.id)
    for person, path in [(table.mc, ""), (table.players[0], "")]:
        room.open(person, path)
    for _ in range(80):
        step = play.step()
        for page, chunk in room.update().items():
            if chunk == RELOAD:
                room.close(page)
                room.add(OpenPage(page.browser, page.url))
            else:
                assert page.same_as_fresh(), step

    host = MC("Newt")
    host.campaign = host.succeed("POST", "campaigns/import/", play.mc.get("./export/"))["id"]
    kept = ("name", "stats", "armor", "values", "known_moves", "temporary_rules", "improvements")
    here, there = ([[each[name] for name in kept] for each in who.get("./characters/")] for who in (play.mc, host))
    assert there == here
    assert all_pages(host) == {200}
