"""Blind means blind: whatever is sealed, everyone else can get exactly the same."""

import re

import pytest
from django.db import transaction

from campaigns.models import Event
from tests.support.battle import Battle, npc, pc
from tests.support.feed import OpenPages
from tests.support.still import held_still

SPENDS = [
    [{"option": "advance", "points": 2}],
    [{"option": "covering-fire", "points": 1}, {"option": "personal-action", "points": 1, "note": "Grab the key"}],
    [],
]
# What differs between two runs anyway: the clock, and the mask on the CSRF token.
NOISE = re.compile(r'\d{4}-\d\d-\d\d[T ][\d:.+Z]+|· \d\d:\d\d ·|"X-CSRFToken": "\w+"')


def all_they_can_get(person, battle, characters):
    campaign, browser = f"/campaigns/{person.campaign}/", person.browser
    pages = [campaign + page for page in ("", "cast/", "waiting/", "battles/", "log/?up_to=999", "stream/?after=0")]
    pages += [campaign + page for page in ("tv/", "tv/stream/?after=0", "history/")]
    pages += [f"{campaign}?sheet={each.id}" for each in characters]
    pages += [f"/battles/{battle.id}/"]
    # Not everyone may open these.
    forms = [f"/battles/{battle.id}/{page}" for page in ("reward/", "combatants/keeler/", "spenders/keeler/roll/")]
    routes = [battle.path, "./", "./battles/", "./events/", "./stream/?after=0", "./prompts/", "characters/"]
    routes += ["./events/?q=grab", "./events/?q=advance", *(each.path for each in characters)]
    session = f"sessions/{person.get('./')['session']}/"
    routes += ["./export/", *(session + name for name in ("recap/", "log.md", "log.csv", "log.json"))]
    responses = [*map(browser.get, pages), *(person.request("GET", route) for route in routes)]
    assert {each.status_code for each in responses} == {200}
    guarded = [browser.get(form, headers=headers) for form in forms for headers in ({}, {"HX-Request": "true"})]
    assert {each.status_code for each in guarded} <= ({200} if person is battle.mc else {200, 403})
    # The MC passes the guard, and may still be told that the spend is someone else's.
    guarded += [browser.get(f"/battles/{battle.id}/spenders/{key}/spend/") for key in ("keeler", "side-b")]
    assert {each.status_code for each in guarded} <= {200, 403, 409}
    return [(each.status_code, each.get("ETag"), NOISE.sub("", each.text)) for each in responses + guarded]


def pushed_to(page):
    """Since it connected."""
    return NOISE.sub("", b"".join(page.heard[1:]).decode())


@pytest.mark.slow
@pytest.mark.parametrize("key", ["keeler", "side-b"])
def test_nobody_else_can_tell_one_sealed_spend_from_another(table, mc, keeler, bish, marie, key):
    co_mc = marie.player
    mc.patch(f"members/{co_mc.member}/", role="mc")
    battle = Battle(table, "held-position", pc(keeler, "a"), pc(bish, "a"), npc("foe", "b"))
    battle.open()
    battle.roll("keeler")
    owner = battle.owner(key)
    everyone = [mc, *table.players]
    seen = []
    # The last is sealed, and then changed.
    for spends in [*([spend] for spend in SPENDS), SPENDS[:2]]:
        with transaction.atomic():
            room = OpenPages(table.id)
            pages = {person: room.open(person) for person in everyone}
            tv = room.open(mc, "tv/")
            for spend in spends:
                with held_still("seal"):
                    owner.succeed("PUT", f"{battle.path}spenders/{key}/spend/", {"round": 1, "spend": spend})
                room.update()
            assert all("sealed" in pushed_to(page) for page in room.pages)
            seen.append(
                {
                    person.name: (pushed_to(page), pushed_to(tv), all_they_can_get(person, battle, table.characters))
                    for person, page in pages.items()
                }
            )
            assert "Grab" not in str(list(Event.objects.values()))
            transaction.set_rollback(True)

    for person in everyone:
        is_the_same = all(each[person.name] == seen[0][person.name] for each in seen)
        assert is_the_same == (person is not owner), person.name


def test_a_co_mc_cannot_replace_the_mcs_seal(table, mc, keeler, marie):
    mc.patch(f"members/{marie.player.member}/", role="mc")
    battle = Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b")).play({"side-b": {"advance": 1}})
    assert "member who made it" in battle.cannot_seal(403, "side-b", {}, by=marie.player)


def test_a_battle_that_is_ended_early_keeps_its_seals_secret(table, mc, keeler):
    battle = Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b")).play({"keeler": {"advance": 3}})
    assert mc.post(f"{battle.path}end/")["spenders"][0]["spend"] is None
