"""Servers on one host, whose cookies a browser keeps in one jar."""

import httpx
import pytest
from django.test import Client

from campaigns.services import accounts
from tests.support.server import Server

RELEASED_NAME = "tenplus_session"


@pytest.mark.slow
def test_signing_up_at_a_second_server_leaves_one_signed_in_at_the_first(running, tmp_path):
    with Server(tmp_path) as second, httpx.Client(trust_env=False) as browser:
        servers = [running, second.start()]
        for server in servers:
            browser.get(f"{server.url}/sign-up/")
            form = {"username": "zoe", "password": "a long password"}
            browser.post(f"{server.url}/sign-up/", data=form | {"csrfmiddlewaretoken": browser.cookies["tenplus_csrf"]})
        assert [browser.get(f"{server.url}/api/v1/campaigns/").status_code for server in servers] == [200, 200]


def test_a_cookie_under_the_released_name_is_renamed_and_ends_with_signing_out(db, client, settings):
    client.force_login(accounts.add_user(username="zoe", password=None))
    key = client.session.session_key
    browser = Client()
    browser.cookies[RELEASED_NAME] = key
    assert browser.get("/api/v1/campaigns/").status_code == 200
    assert browser.cookies[settings.SESSION_COOKIE_NAME].value == key

    browser.post("/sign-out/")
    del browser.cookies[settings.SESSION_COOKIE_NAME]
    assert browser.get("/api/v1/campaigns/").status_code == 401


def test_another_servers_cookie_under_the_released_name_is_left_alone(db, client):
    client.cookies[RELEASED_NAME] = "a" * 32
    response = client.get("/api/v1/campaigns/")
    assert (response.status_code, dict(response.cookies)) == (401, {})
