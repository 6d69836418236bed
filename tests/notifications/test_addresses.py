"""Which addresses are taken, and that none is given away. No outbox runs unless a test has a listener."""

import io
import json
import logging
import subprocess
import sys

import pytest

from campaigns.models import Event, Receipt
from notifications.models import Hook
from notifications.rules.services import SERVICES
from notifications.services.addresses import plugin_for
from tests.support.listener import SECRET

DISCORD = f"https://discord.com/api/webhooks/1234/{SECRET}"
FIXED = {
    DISCORD: "Discord",
    f" https://canary.discordapp.com/api/v10/webhooks/1234/{SECRET}?thread_id=56 ": "Discord",
    f"discord://1234/{SECRET}": "Discord",
    "https://hooks.slack.com/services/T0000/B0000/XXXXXXXX": "Slack",
    "tgram://123456789:abcdefg_hijklmnop/-100123": "Telegram",
    "https://chat.googleapis.com/v1/spaces/AAAA/messages?key=k&token=t": "Google Chat",
    "pover://user@token": "Pushover",
    "pbul://token": "Pushbullet",
}
OWN_HOST = {
    "ntfy://127.0.0.1/topic?priority=high": "ntfy",
    "https://ntfy.sh/topic": "ntfy",
    "gotify://127.0.0.1/token": "Gotify",
    "matrix://token@127.0.0.1/!room:localhost": "Matrix",
    "mmost://127.0.0.1/token": "Mattermost",
    "signal://127.0.0.1/15550000000": "Signal",
    "JSON://127.0.0.1/?+Authorization=Bearer%20x": "JSON",
    "form://127.0.0.1/": "Form",
    "xml://127.0.0.1/": "XML",
}
NEVER = [
    *(f"{scheme}://" for scheme in ("syslog", "dbus", "gnome", "macosx", "windows", "file", "json", "discord")),
    "mailto://user:password@127.0.0.1",
    "http://127.0.0.1/",
    "https://discord.com.invalid/api/webhooks/1234/token",
    "https://discord.com/api/webhooks/1234",
    "json://[",
    "a few words",
    f"{DISCORD} json://127.0.0.1/",
    "ntfy://127.0.0.1/topic?attach=notes.txt",
    "json://127.0.0.1/?+Host=other.invalid",
    "json://127.0.0.1/?method=delete",
    *(
        f"{DISCORD}?{query}"
        for query in (
            *("template=notes.txt", "TEMPLATE=notes.txt", "%74emplate=notes.txt", "thread=1;template=notes.txt"),
            *("ping=@everyone", "format=markdown", "redirect=yes", "verify=no", "rto=9999", "retry=9", "port=1"),
        )
    ),
]


def test_the_examples_cover_every_service():
    assert {*FIXED.values(), *OWN_HOST.values()} == {service.name for service in SERVICES}


@pytest.mark.parametrize(("setting", "taken"), [("off", {}), ("hosted", FIXED), ("any", FIXED | OWN_HOST)])
def test_the_setting_bounds_what_is_taken(mc, settings, setting, taken):
    settings.NOTIFY = setting
    for address in [*FIXED, *OWN_HOST, *NEVER]:
        response = mc.request("POST", "./hooks/", {"url": address})
        assert response.status_code == (201 if address in taken else 400), address
        assert SECRET not in response.text
        if address in taken:
            assert response.json()["service"] == taken[address]
            mc.delete(f"hooks/{response.json()['id']}/")
    assert not Hook.objects.exists()


def test_a_refusal_names_its_cause(mc):
    assert "has not allowed ntfy. Use an address of Discord," in mc.is_refused(400, "./hooks/", url="ntfy://topic")
    assert "may have only thread or botname" in mc.is_refused(400, "./hooks/", url=f"{DISCORD}?tts=yes")
    assert "not a whole Discord address" in mc.is_refused(400, "./hooks/", url="discord://1234")
    for number in range(3):
        mc.post("./hooks/", url=f"{DISCORD}{number}")
    assert "already" in mc.is_refused(409, "./hooks/", url=f"{DISCORD}0")
    assert "at most 3" in mc.is_refused(409, "./hooks/", url=DISCORD)


def test_each_service_is_sent_to_at_its_own_host(mc, listener, clock):
    for address, name in (FIXED | OWN_HOST).items():
        listener.reply = {"Slack": b"ok", "Matrix": b'{"user_id": "@me:localhost", "room_id": "!room:localhost"}'}.get(
            name, b""
        )
        hook = mc.post("./hooks/", url=address)["id"]
        mc.post(f"hooks/{hook}/test/")
        clock.run()
        assert mc.get(f"hooks/{hook}/")["test"] == "sent", address
        assert b"This is a test from Salt Flats" in listener.requests[-1][2].replace(b"+", b" ")
        assert listener.hosts[-1] in (Hook.objects.get().service.hosts or ("127.0.0.1", "ntfy.sh"))
        mc.delete(f"hooks/{hook}/")


def test_a_service_with_a_fixed_host_is_kept_to_it(mc, listener, clock, monkeypatch):
    hook = mc.post("./hooks/", url=DISCORD)["id"]
    monkeypatch.setattr(type(plugin_for(DISCORD)), "notify_url", f"http://127.0.0.1:{listener.port}")
    mc.post(f"hooks/{hook}/test/")
    clock.run()
    assert (listener.requests, mc.get(f"hooks/{hook}/")["test"]) == ([], "failed")


def test_the_setting_is_checked_again_at_sending(mc, listener, clock, settings):
    hook = mc.post("./hooks/", url=listener.address)["id"]
    mc.post("./notes/", text="Hello")
    settings.NOTIFY = "hosted"
    clock.run()
    assert listener.requests == []
    assert "has not allowed JSON" in mc.get(f"hooks/{hook}/")["problem"]
    mc.is_refused(409, f"hooks/{hook}/test/")


def test_an_address_is_never_given_back(mc, ana, listener, clock, caplog, monkeypatch):
    # At the root, as the server's console is. Pytest's own handler also listens to the loggers that are kept from it.
    console = io.StringIO()
    caplog.set_level("DEBUG")
    monkeypatch.setattr(logging.root, "handlers", [logging.StreamHandler(console)])
    answers = [
        mc.request("POST", "./hooks/", {"url": DISCORD}, Idempotency_Key="one"),
        mc.request("POST", f"members/{mc.member}/hooks/", {"url": listener.address}, Idempotency_Key="two"),
    ]
    listener.answers = [(500, {})] * 2
    for answer in answers:
        mc.post(f"hooks/{answer.json()['id']}/test/")
    clock.run()
    answers += [mc.request("GET", path) for path in ("./hooks/", "./events/", "./export/", "./")]
    answers.append(mc.browser.get(f"/campaigns/{mc.campaign}/settings/"))
    stored = json.dumps([*Event.objects.values(), *Receipt.objects.values()], default=str)
    assert [hook["hint"] for hook in mc.get("./hooks/")] == ["…ough"] * 2
    assert SECRET not in "".join(answer.text for answer in answers) + stored + console.getvalue()


def test_a_members_own_is_theirs_alone_and_leaves_with_them(mc, ana, ben):
    entries = mc.log
    hook = ana.post(f"members/{ana.member}/hooks/", url=DISCORD)["id"]
    assert mc.log == entries
    assert [len(person.get("./hooks/")) for person in (ana, ben, mc)] == [1, 0, 0]
    for person in (ben, mc):
        person.is_refused(404, f"hooks/{hook}/", method="DELETE")
    mc.delete(f"members/{ana.member}/")
    assert not Hook.objects.exists()


@pytest.mark.slow
@pytest.mark.once
def test_a_server_with_no_hooks_does_not_load_apprise():
    script = "import django, sys; django.setup(); import tenplus.server, tenplus.urls; print('apprise' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"


@pytest.mark.slow
@pytest.mark.once
def test_the_demo_sends_nowhere_whatever_the_environment_says(tmp_path, monkeypatch):
    monkeypatch.setenv("TENPLUS_NOTIFY", "any")
    script = f"from tenplus.demo import running; running._configure({str(tmp_path)!r}); print(running.settings.NOTIFY)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "off\n"
