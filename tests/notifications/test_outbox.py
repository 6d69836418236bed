import re
from datetime import timedelta

import pytest
from django.utils.http import http_date

from campaigns.models import Campaign, Member
from notifications.models import Hook
from notifications.rules.messages import length
from notifications.services import outbox
from notifications.services.outbox import Outbox
from tests.support.listener import SECRET
from tests.support.server import eventually

DISCORD = f"https://discord.com/api/webhooks/1234/{SECRET}"


@pytest.fixture
def hook(mc, listener, clock):
    return f"hooks/{mc.post('./hooks/', url=listener.address)['id']}/"


@pytest.fixture
def discord(mc, listener, clock):
    return f"hooks/{mc.post('./hooks/', url=DISCORD)['id']}/"


def test_a_burst_of_the_public_log_comes_as_one_message(hook, mc, ana, keeler, listener, clock):
    ana.post("./notes/", text="We ride.\n\nKeeler rolls 12")
    mc.post("./notes/", text="It is a trap.", visibility="mc")
    ana.post("./notes/", text="I have the key.", visibility="mc")
    roll = keeler.roll("under-fire", 8)
    clock.run(0)
    assert listener.requests == []
    clock.run(times=3)
    rolled = ana.get(f"./events/{roll['event']}/")["text"]
    assert listener.messages == [f"Ana: We ride.\n> Keeler rolls 12\n{rolled}"]
    assert listener.taken[0]["title"] == "Salt Flats"


def test_secrets_alone_send_nothing(hook, mc, ana, ben, listener, clock):
    ana.post("./notes/", text="Psst", to=[ben.member])
    mc.add_npc("Sniper", shown=False)
    clock.run(times=2)
    assert listener.requests == []
    assert Hook.objects.get().cursor == mc.latest["seq"]


def test_a_secret_roll_is_sent_only_once_it_is_revealed(hook, mc, keeler, listener, clock):
    roll = keeler.roll("under-fire", 11, visibility="mc")
    clock.run()
    assert listener.requests == []
    mc.post(f"rolls/{roll['id']}/reveal/")
    clock.run()
    [message] = listener.messages
    assert "Keeler" in message
    assert "11" in message


@pytest.mark.parametrize("query", ["", "?thread_id=56"])
def test_nobodys_text_can_ping_on_discord(mc, keeler, ana, listener, clock, query):
    mc.post("./hooks/", url=DISCORD + query)
    ana.post("./notes/", text="**Look** @everyone @here <@123> <@&456> <!channel> <users/all>")
    keeler.set(name="*@everyone*")
    clock.run()
    [(path, _, _)], [body] = listener.requests, listener.taken
    assert (listener.hosts, path) == (["discord.com"], f"/api/webhooks/1234/{SECRET}{query}")
    assert body.keys() == {"content", "tts", "wait"}
    assert not re.search(r"@(?!\u200b)|<!|<users", body["content"])
    assert "Ana: **Look** @everyone" in body["content"].replace("\u200b", "")
    assert "\\*@everyone\\*" in body["content"].replace("\u200b", "")


@pytest.mark.parametrize("address", ["tgram://123:abc/-456", "slack://T0/B0/X0", "gchat://space/key/token"])
def test_markup_stays_text_where_a_service_would_read_it(mc, ana, listener, clock, address):
    mc.post("./hooks/", url=address)
    ana.post("./notes/", text="A <b>bold</b> move")
    clock.run()
    assert b"A &lt;b&gt;bold&lt;/b&gt; move" in listener.requests[0][2]


def test_a_long_post_comes_whole_and_once_in_pieces_that_fit(discord, mc, ana, listener, clock):
    words = [f"🎲{number}" for number in range(900)]
    mc.post("./notes/", text="A secret", visibility="mc")
    ana.post("./notes/", text=" ".join(words))
    ana.post("./notes/", text="🎲" * 1500)
    listener.answers = [(200, {}), (503, {})]
    clock.run(times=10)
    assert max(map(length, listener.messages)) <= 2000
    assert re.findall(r"🎲\d+", " ".join(listener.messages)) == words
    assert "".join(listener.messages).count("🎲") == 2400


def test_retries_back_off_and_lose_nothing(hook, mc, ana, listener, clock):
    listener.answers = [(500, {}), (404, {}), (502, {})]
    ana.post("./notes/", text="One")
    clock.run()
    assert "did not take the message (500)" in mc.browser.get(f"/campaigns/{mc.campaign}/settings/").text
    ana.post("./notes/", text="Two")
    tried_at = []
    for second in range(1, 41):
        before = len(listener.requests)
        clock.outbox = Outbox()
        clock.run(1)
        tried_at += [second] * (len(listener.requests) - before)
    assert tried_at == [5, 15, 35]
    assert listener.messages == ["Ana: One\nAna: Two"]
    assert mc.get(hook)["problem"] == ""


@pytest.mark.parametrize("address", [DISCORD, "json://127.0.0.1/"])
@pytest.mark.parametrize(
    ("status", "headers"),
    [(429, {"Retry-After": "64.5"}), (200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "64.5"})],
)
def test_a_services_limit_is_kept_even_by_a_test(mc, ana, listener, clock, address, status, headers):
    hook = mc.post("./hooks/", url=address)["id"]
    listener.answers = [(status, headers)]
    ana.post("./notes/", text="One")
    clock.run()
    ana.post("./notes/", text="Two")
    mc.post(f"hooks/{hook}/test/")
    clock.run(64)
    assert len(listener.requests) == 1
    clock.run(times=2)
    assert re.findall("Ana: (.*)", "\n".join(listener.messages)) == ["One", "Two"]


def test_a_wait_may_be_a_date_or_nonsense(hook, ana, listener, clock):
    in_an_hour = http_date((clock.now + timedelta(hours=1)).timestamp())
    listener.answers = [(429, {"Retry-After": wait}) for wait in ("nan", "soon", in_an_hour)]
    ana.post("./notes/", text="One")
    clock.run(60, times=10)
    assert len(listener.requests) == 3


def test_a_deleted_webhook_is_left_alone_until_a_test_gets_through(discord, mc, ana, listener, clock):
    listener.answers = [(404, {})]
    ana.post("./notes/", text="One")
    clock.run(600, times=3)
    assert (len(listener.requests), mc.get(discord)["stopped"]) == (1, True)
    assert mc.post(f"{discord}test/")["test"] == "waiting"
    clock.run(times=2)
    assert listener.messages == ["This is a test from Salt Flats. The log will follow here.", "Ana: One"]
    assert [mc.get(discord)[name] for name in ("test", "stopped", "problem")] == ["sent", False, ""]


def test_a_message_that_is_always_refused_does_not_stop_the_log(discord, ana, listener, clock):
    listener.answers = [(400, {})] * 3
    ana.post("./notes/", text="One")
    clock.run(60, times=4)
    ana.post("./notes/", text="Two")
    clock.run()
    assert listener.messages == ["Discord refused part of the log. Read it at the table.", "Ana: Two"]


def test_a_redirect_is_not_followed(hook, mc, ana, listener, clock):
    listener.answers = [(307, {"Location": f"http://127.0.0.1:{listener.port}/elsewhere"})]
    ana.post("./notes/", text="One")
    clock.run()
    assert len(listener.requests) == 1
    assert "307" in mc.get(hook)["problem"]


@pytest.mark.database
def test_one_worker_keeps_a_slow_hook_and_another_takes_over_if_it_dies(hook, ana, listener, clock):
    listener.answering.clear()
    ana.post("./notes/", text="One")
    clock.skip(5)
    read_earlier, other = Hook.objects.get(), Outbox()
    for _ in range(10):
        clock.outbox.step()
        other.step()
        clock.skip(3)
    assert (len(clock.outbox.deliveries), other.deliveries) == (1, [])
    clock.skip(10)
    assert outbox._claim(read_earlier, clock.now) is None
    other.step()
    eventually(lambda: len(listener.requests) == 2)
    listener.answering.set()
    other.settle(30)
    clock.run(times=2)
    assert len(listener.requests) == 2


def test_play_and_sending_wake_no_page_and_an_idle_outbox_takes_one_query(hook, ana, clock, django_assert_num_queries):
    writes = Campaign.objects.get(pk=ana.campaign).unlogged_writes
    ana.post("./notes/", text="One")
    clock.run()
    assert Campaign.objects.get(pk=ana.campaign).unlogged_writes == writes
    with django_assert_num_queries(1):
        clock.run()


class TestOwnAddress:
    SAYS = "Something waits on you in Salt Flats."

    @pytest.fixture(autouse=True)
    def _bens(self, ben, listener, clock):
        ben.post(f"members/{ben.member}/hooks/", url=listener.address)

    def test_it_is_told_once_of_a_prompt_and_not_of_other_play(self, ana, keeler, bish, listener, clock):
        ana.post("./notes/", text="Hello")
        keeler.roll("read-a-sitch", 10)
        clock.run()
        assert listener.requests == []
        keeler.roll("go-aggro", 10, target=bish.id)
        clock.run()
        ana.post("./notes/", text="Well?")
        clock.run(120, times=2)
        assert listener.messages == [self.SAYS]

    def test_it_is_told_of_a_proposal_which_no_entry_shows(self, keeler, bish, listener, clock):
        keeler.do("specials", partner=bish.id)
        clock.run()
        assert listener.messages == [self.SAYS]

    @pytest.mark.parametrize("is_read", [False, True])
    def test_a_whisper_waits_until_they_have_gone_without_reading_it(self, ana, ben, listener, clock, is_read):
        Member.objects.filter(pk=ben.member).update(seen_at=clock.now)
        seq = ana.post("./notes/", text="Psst", to=[ben.member])["seq"]
        clock.run(30)
        assert listener.requests == []
        ben.succeed("PUT", "./read/", {"seq": seq if is_read else 0})
        clock.run(30, times=4)
        assert listener.messages == ([] if is_read else [self.SAYS])

    def test_it_is_not_told_of_what_came_while_their_page_was_open(self, ben, keeler, bish, listener, clock):
        keeler.roll("go-aggro", 10, target=bish.id)
        clock.skip(60)
        Member.objects.filter(pk=ben.member).update(seen_at=clock.now)
        clock.run(60)
        assert listener.requests == []
