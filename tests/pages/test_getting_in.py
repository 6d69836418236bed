"""Double taps, passwords, seat links and guests, through the plain forms with their CSRF checks on."""

import re
from copy import deepcopy
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.models import Campaign, Member, SeatLink, Token, User
from campaigns.services import accounts, members
from tests.support.table import everything_stored

CREDENTIALS = {"username": "zoe", "password": "a long password"}
HIDDEN = re.compile(r'type="hidden" name="(csrfmiddlewaretoken|nonce)" value="([^"]*)"')


class Phone(Client):
    def __init__(self, **options):
        super().__init__(enforce_csrf_checks=True, **options)

    def form(self, path, **fields):
        return dict(HIDDEN.findall(self.get(path).text)) | fields

    def send(self, path, **fields):
        return self.post(path, self.form(path, **fields))

    def sees(self, campaign):
        return self.get(f"/api/v1/campaigns/{campaign}/").status_code == 200


@pytest.fixture(params=["dropped", "arrived"])
def double_tap(request):
    """The second tap makes the browser drop the first answer, unless that has come already."""

    def tap(phone, path, *, page=None, **fields):
        form = phone.form(page or path, **fields)
        cookies = deepcopy(phone.cookies)
        first = phone.post(path, form)
        if request.param == "dropped":
            phone.cookies = cookies
        second = phone.post(path, form)
        assert (first.status_code, second.status_code) == (302, 302)
        assert second["Location"] == first["Location"]
        landed = phone.get(second["Location"])
        assert landed.status_code == 200
        return landed.text

    return tap


@pytest.fixture
def invite(mc):
    return f"/join/{mc.get('./')['invite_code']}/"


@pytest.fixture
def dee(mc, invite):
    phone = Phone()
    phone.send(invite, name="Dee")
    phone.seat = Member.objects.get(campaign=mc.campaign, name="Dee")
    return phone


@pytest.fixture
def zoe(db):
    phone = Phone()
    phone.send("/sign-up/", **CREDENTIALS)
    phone.user = User.objects.get(username="zoe")
    return phone


def link_for(mc, seat):
    return urlsplit(mc.post(f"members/{seat.pk}/seat-link/")["url"]).path


def test_a_double_tap_joins_once(mc, invite, double_tap):
    assert "Salt Flats" in double_tap(Phone(), invite, name="Dee")
    assert [member["name"] for member in mc.get("./members/")].count("Dee") == 1


def test_a_double_tap_on_each_form_of_an_account_acts_once(db, double_tap):
    phone = Phone()
    assert "Your campaigns</h1>" in double_tap(phone, "/sign-up/", **CREDENTIALS)
    double_tap(phone, "/campaigns/new/", name="Twice", game="apocalypse-world")
    assert Campaign.objects.filter(name="Twice").count() == 1
    changed = {**CREDENTIALS, "password": "a longer password"}
    assert "Saved." in double_tap(phone, "/account/", current_password=CREDENTIALS["password"], **changed)
    assert "Your campaigns</h1>" in double_tap(Phone(), "/sign-in/", **changed)
    phone.send("/account/tokens/", name="Bot")
    revoke = f"/account/tokens/{Token.objects.get(name='Bot').pk}/revoke/"
    assert "is revoked" in double_tap(phone, revoke, page="/account/tokens/")


def test_the_same_words_in_a_fresh_form_act_again(zoe):
    for _ in range(2):
        zoe.send("/campaigns/new/", name="Twice", game="apocalypse-world")
    assert Campaign.objects.filter(name="Twice").count() == 2


def test_one_browsers_form_signs_no_other_browser_in(mc, invite):
    phone, other = Phone(), Phone()
    form = phone.form(invite, name="Dee")
    phone.post(invite, form)
    other.get(invite)
    assert other.post(invite, form).status_code == 403
    assert Phone().post(invite, {"name": "Dee"}).status_code == 403
    assert not other.sees(mc.campaign)


def test_changing_a_password_takes_the_current_one_and_guesses_are_limited(zoe):
    before = everything_stored()
    change = {**CREDENTIALS, "password": "another password"}
    assert "is required" in zoe.send("/account/", **change).text
    for _ in range(10):
        assert "isn’t your current password" in zoe.send("/account/", current_password="wrong", **change).text
    assert zoe.send("/account/", current_password=CREDENTIALS["password"], **change).status_code == 429
    assert everything_stored() == before


@pytest.mark.parametrize(("ticked", "left"), [({}, 1), ({"revoke_tokens": "on"}, 0)])
def test_a_new_password_signs_other_devices_out_and_may_revoke_tokens(mc, invite, zoe, ticked, left):
    zoe.send(invite, name="Zoe")
    accounts.create_token(user=zoe.user, name="Bot")
    laptop = Phone()
    laptop.send("/sign-in/", **CREDENTIALS)
    zoe.send("/account/", username="zoe", password="another one", current_password=CREDENTIALS["password"], **ticked)
    assert (zoe.sees(mc.campaign), laptop.sees(mc.campaign)) == (True, False)
    assert Token.objects.filter(user=zoe.user).count() == left
    assert Campaign.objects.get(pk=mc.campaign).unlogged_writes == 1


def test_a_guest_is_asked_before_signing_out_and_their_streams_are_told(mc, dee):
    assert "Sign out for good" in dee.post("/sign-out/", dee.form("/account/")).text
    assert dee.sees(mc.campaign)
    dee.post("/sign-out/", dee.form("/account/", confirmed="yes"))
    assert not dee.sees(mc.campaign)
    assert Campaign.objects.get(pk=mc.campaign).unlogged_writes == 1


def test_a_link_moves_one_seat_and_nothing_else_of_the_guests(mc, gm, ana, keeler, dee, double_tap):
    dee.send(f"/join/{gm.get('./')['invite_code']}/", name="Dee")
    mc.post(f"{keeler.path}hand-over/", member=dee.seat.pk)
    link, new_phone = link_for(mc, dee.seat), Phone()
    assert link.split("/")[-2] not in str(everything_stored())
    assert "Keeler" in double_tap(new_phone, link)
    assert new_phone.get(f"/api/v1/campaigns/{mc.campaign}/").json()["member"] == dee.seat.pk
    assert [phone.sees(table.campaign) for phone in (new_phone, dee) for table in (mc, gm)] == [
        True,
        False,
        False,
        True,
    ]
    assert [entry["text"] for entry in ana.log[-2:]] == [
        "Mara makes a link that restores Dee’s seat.",
        "Dee’s seat moves to a new device.",
    ]
    assert Phone().get(link).status_code == 404


@pytest.mark.parametrize(
    "since",
    [
        lambda mc, ana, dee: SeatLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1)),
        lambda mc, ana, dee: link_for(mc, dee.seat),
        lambda mc, ana, dee: mc.delete(f"members/{dee.seat.pk}/"),
        lambda mc, ana, dee: dee.send("/account/", **CREDENTIALS),
        lambda mc, ana, dee: mc.patch(f"members/{ana.member}/", role="player"),
    ],
    ids=["expired", "replaced", "seat removed", "password added", "maker a player again"],
)
def test_a_link_stops_working(mc, ana, dee, since):
    mc.patch(f"members/{ana.member}/", role="mc")
    link, phone = link_for(ana, dee.seat), Phone()
    form = phone.form(link)
    since(mc, ana, dee)
    assert phone.post(link, form).status_code == 404


def test_no_link_is_made_to_the_seat_of_someone_with_a_password(mc, ana):
    assert "can sign in" in mc.is_refused(409, f"members/{ana.member}/seat-link/")


def test_someone_who_joined_again_leaves_that_seat_to_take_their_old_one(mc, invite, dee):
    new_phone = Phone()
    new_phone.send(invite, name="Dee again")
    link = link_for(mc, dee.seat)
    assert "already sit at this table as Dee again" in new_phone.send(link).text
    mc.delete(f"members/{mc.get('./members/')[-1]['id']}/")
    new_phone.send(link)
    assert new_phone.get(f"/api/v1/campaigns/{mc.campaign}/").json()["member"] == dee.seat.pk


def test_the_mcs_page_shows_one_link_to_a_double_tap(mc, dee):
    page, laptop = f"/members/{dee.seat.pk}/seat-link/", Phone()
    laptop.force_login(mc.user)
    form = laptop.form(page)
    [link] = {re.search(r"/join/seat/[\w-]+/", laptop.post(page, form).text)[0] for _ in range(2)}
    assert sum("makes a link" in entry["text"] for entry in mc.log) == 1
    assert "Continue as" in Phone().get(link).text


def test_one_address_seats_a_table_of_guests_but_cannot_fill_a_campaign(mc, invite, monkeypatch):
    monkeypatch.setattr(members, "MOST_GUESTS_FROM_ONE_ADDRESS", 2)

    def joins(address):
        return Phone(REMOTE_ADDR=address).send(invite, name="Guest").status_code == 302

    users = User.objects.count()
    assert [joins(f"2001:db8::{number}") for number in range(1, 4)] == [True, True, False]
    assert User.objects.count() == users + 2
    mc.delete(f"members/{mc.get('./members/')[-1]['id']}/")
    assert [joins("2001:db8::1"), joins("2001:db8::1"), joins("192.0.2.1")] == [True, False, True]


def test_an_archived_campaigns_invite_refuses_before_the_form(mc, invite, dee):
    mc.post("./archive/")
    answer = Phone().get(invite)
    assert (answer.status_code, "is archived" in answer.text, "Your name" in answer.text) == (409, True, False)
    assert dee.get(invite)["Location"] == f"/campaigns/{mc.campaign}/"


def test_a_form_that_is_sent_again_after_signing_out_signs_nobody_in(zoe):
    change = {**CREDENTIALS, "current_password": CREDENTIALS["password"]}
    for path, fields in {"/campaigns/new/": {"name": "Once", "game": "apocalypse-world"}, "/account/": change}.items():
        form = zoe.form(path, **fields)
        assert zoe.post(path, form).status_code == 302
        zoe.post("/sign-out/", zoe.form("/account/"))
        zoe.post(path, form)
        assert zoe.get("/account/").status_code == 302
        zoe.send("/sign-in/", **CREDENTIALS)


def test_nor_does_one_from_a_device_that_a_new_password_has_signed_out(zoe):
    laptop = Phone()
    form = laptop.form("/sign-in/", **CREDENTIALS)
    cookies = deepcopy(laptop.cookies)
    laptop.post("/sign-in/", form)
    zoe.send("/account/", username="zoe", password="another one", current_password=CREDENTIALS["password"])
    laptop.cookies = cookies
    laptop.post("/sign-in/", form)
    assert laptop.get("/account/").status_code == 302


def test_only_the_form_that_really_signs_out_says_so(zoe, dee):
    pages = [zoe.get("/account/"), dee.get("/account/"), dee.post("/sign-out/", dee.form("/account/"))]
    assert ["data-signs-out" in page.text for page in pages] == [True, False, True]
