import re
from datetime import timedelta

import pytest
from django.test import Client

from campaigns.models import Token, User
from tests.support.table import everything_stored

CREDENTIALS = {"username": "Zoë", "password": "a long password"}


@pytest.fixture
def guest(mc):
    browser = Client()
    browser.post(f"/join/{mc.get('./')['invite_code'].lower()}/", {"name": " Dee  Dee "})
    return browser


def test_a_username_is_one_name_in_any_letter_case(db):
    assert Client().post("/sign-up/", CREDENTIALS).status_code == 302
    assert "is taken" in Client().post("/sign-up/", {**CREDENTIALS, "username": "ZOË"}).text
    assert Client().post("/sign-in/", {**CREDENTIALS, "username": " zoË"}).status_code == 302


@pytest.mark.parametrize(
    ("field", "value", "says"), [("password", "short", "too short"), ("username", "Z\x00", "Null")]
)
def test_a_refused_sign_up_says_why_and_makes_nobody(db, field, value, says):
    assert says in Client().post("/sign-up/", {**CREDENTIALS, field: value}).text
    assert not User.objects.exists()


def test_a_guest_is_in_with_only_a_name_and_can_add_a_password_later(mc, guest):
    assert mc.latest["text"] == "Dee Dee joins the table."
    assert (
        "username and password first" in guest.post("/campaigns/new/", {"name": "X", "game": "apocalypse-world"}).text
    )
    guest.post("/account/", CREDENTIALS)
    new_phone = Client()
    new_phone.post("/sign-in/", CREDENTIALS)
    for browser in (guest, new_phone):
        assert browser.get(f"/campaigns/{mc.campaign}/").status_code == 200


def test_the_front_page_takes_a_code_or_says_that_it_is_wrong(mc):
    code = mc.get("./")["invite_code"]
    assert Client().get("/", {"code": f"{code[:4].lower()} {code[4:]}"})["Location"] == f"/join/{code}/"
    assert "isn’t open" in Client().get("/", {"code": "NOPE"}).text


def test_by_invite_only_people_still_join_but_only_added_accounts_run_games(settings, mc, ana, guest):
    settings.SIGNUP = "invite"
    assert Client().get("/sign-up/").status_code == 403
    assert guest.get(f"/campaigns/{mc.campaign}/").status_code == 200
    ana.is_refused(403, "campaigns/", name="Mine", game="apocalypse-world")
    User.objects.filter(pk=ana.user.pk).update(trusted=True)
    assert ana.post("campaigns/", name="Mine", game="apocalypse-world")["role"] == "mc"


def test_a_token_is_shown_to_a_double_tap_but_not_to_a_later_reload(ana, monkeypatch):
    def shown():
        form = {"name": "Bot", "read_only": "on", "campaign": ana.campaign, "nonce": "n"}
        return set(re.findall(r"tenplus_[\w-]{40,}", ana.browser.post("/account/tokens/", form).text))

    [secret] = shown()
    assert ana.request("GET", "characters/", token=secret).status_code == 200
    assert shown() == {secret}
    assert secret not in str(everything_stored())
    monkeypatch.setattr("campaigns.services.submissions.REPEATS_WITHIN", timedelta(0))
    assert shown() == set()
    assert Token.objects.filter(name="Bot").count() == 1


def test_the_invite_uses_an_address_that_phones_can_reach(settings, mc):
    def shown():
        return mc.browser.get(f"/campaigns/{mc.campaign}/invite/", headers={"Host": "127.0.0.1:8000"}).text

    assert "Only this computer" in shown()
    settings.LAN_URL = "http://192.168.1.5:8000"
    assert f"http://192.168.1.5:8000/join/{mc.get('./')['invite_code']}/" in shown()


def test_a_fault_of_the_servers_gets_our_own_page(db, monkeypatch):
    monkeypatch.setattr("campaigns.views.entrance.CodeForm", None)
    response = Client(raise_request_exception=False).get("/")
    assert (response.status_code, "<h1>Something broke</h1>" in response.text) == (500, True)
