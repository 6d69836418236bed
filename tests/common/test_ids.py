import time

from campaigns.models.base import new_id


def test_ids_keep_their_order_while_the_clock_stands_still_or_goes_back(monkeypatch):
    now = time.time_ns()
    ids = []
    for reading in [now] * 50 + [now - 10**9] * 50:
        monkeypatch.setattr(time, "time_ns", lambda reading=reading: reading)
        ids.append(new_id())
    assert ids == sorted(ids)
