import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection, connections, transaction

from campaigns.models import Member
from campaigns.services import accounts, campaigns, hooks
from campaigns.services.action import act, lock
from characters.services import posts
from common.errors import NotFound
from tests.support.table import AW


def test_a_hook_sees_each_finished_action_once_and_may_add_to_it(mc, keeler, monkeypatch):
    seen = []

    def hook(action):
        seen.append([entry.kind for entry in action.entries])
        if seen[-1] == ["edit"]:
            action.afterwards.append(lambda: action.log("note", "It follows."))

    monkeypatch.setattr(hooks, "before_commit", [hook])
    keeler.set(barter=3)
    edit, note = mc.log[-2:]
    assert note["text"] == "It follows."
    assert mc.undo(edit["seq"])["data"]["events"] == [edit["seq"], note["seq"]]
    assert seen == [["edit"], ["undo"]]


def test_a_change_made_apart_must_be_logged(mc):
    with (
        pytest.raises(RuntimeError, match="without logging"),
        act(Member.objects.get(pk=mc.member)) as action,
        action.apart(),
    ):
        action.set(action.campaign, "name", "Unlogged")
    assert mc.get("./")["name"] == "Salt Flats"


@pytest.mark.database
@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one lock for everything.")
def test_someone_removed_while_they_wait_for_the_lock_does_not_act(transactional_db):
    founder = campaigns.create_campaign(user=accounts.add_user(username="Mara", password=None), name="X", game=AW)

    def write():
        with closing(connections["default"]):
            posts.add_post(actor=founder, text="Too late")

    def is_waiting():
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))")
            return cursor.fetchone()

    with ThreadPoolExecutor(1) as pool, transaction.atomic():
        lock(founder.campaign_id)
        writing = pool.submit(write)
        while not (is_waiting() or writing.done()):
            time.sleep(0.01)
        # This would deadlock if the waiting action had locked its member first.
        Member.objects.filter(pk=founder.pk).update(removed=True)
    assert isinstance(writing.exception(), NotFound)
