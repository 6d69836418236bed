"""Nothing that a player may not know reaches them, by any way in."""

import pytest

from campaigns.models import Event, Member
from campaigns.selectors import log
from tests.support.battle import Battle, npc, pc
from tests.support.feed import OpenPages
from tests.support.table import text_of


def all_that_is_shown_to(person, characters, targeted_move="attack"):
    campaign, browser = f"/campaigns/{person.campaign}/", person.browser
    session = f"sessions/{person.get('./')['session']}/"
    pages = ["", "cast/", "prep/", "settings/", "sessions/", "log/?up_to=999", "stream/?after=0", "moves/"]
    pages = [f"/{session}", *(campaign + page for page in [*pages, "history/", "history/?starred=true"])]
    for character in characters:
        pages += [f"{campaign}?sheet={character.id}", f"/characters/{character.id}/print/"]
        pages += [f"/characters/{character.id}/roll/{move}/" for move in ("stat-roll", targeted_move)]
    routes = ["./", "./events/", "./stream/?after=0", "./npcs/", "./prompts/", "./markers/", "characters/"]
    routes += ["./threats/", "./clocks/", "./pages/", "./sessions/", "./export/"]
    routes += [session + name for name in ("", "recap/", "recap.md", "log.md", "log.csv", "log.json")]
    responses = [*map(browser.get, pages), *(person.request("GET", route) for route in routes)]
    return "".join(map(text_of, responses))


def keep_secrets(mc, ana, keeler):
    keeler.set(private_notes="SECRET-private")
    ana.post("./notes/", text="SECRET-whisper", visibility="mc")
    mc.post("./notes/", text="SECRET-note", visibility="mc")
    mc.undo()
    mc.add_npc("Rolfball", mc_notes="SECRET-about-rolfball")
    hidden = mc.add_npc("SECRET-npc", shown=False, description="SECRET-look")
    mc.post(f"npcs/{hidden}/harm/", amount=1)
    unmasked = mc.add_npc("SECRET-alias", shown=False)
    mc.patch(f"npcs/{unmasked}/", name="Dremmer", shown=True)

    threat = mc.post("./threats/", name="SECRET-threat", kind="warlord", mc_notes="SECRET-plan")["id"]
    mc.post("./threats/", name="The Thirst", kind="affliction", shown=True, mc_notes="SECRET-cure")
    mc.post("./clocks/", name="The well", threat=threat, shown=True)
    mc.patch(f"clocks/{mc.post('./clocks/', name='SECRET-clock', labels=['SECRET-label'])['id']}/", filled=1)
    mc.post("./pages/", title="SECRET-page", text="SECRET-prose")
    mc.patch(f"sessions/{mc.get('./')['session']}/", summary="Dust", mc_notes="SECRET-summary")
    for entry in mc.log:
        mc.succeed("PUT", f"./events/{entry['seq']}/star/", {})


def test_the_tv_shows_no_secret_even_when_the_mc_opens_it(table, mc, ana, keeler):
    keep_secrets(mc, ana, keeler)
    battle = Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b"))
    battle.open()
    spend = [{"option": "personal-action", "note": "SECRET-spend"}]
    mc.succeed("PUT", f"{battle.path}spenders/side-b/spend/", {"round": 1, "spend": spend})
    mc.post("./notes/", text="SECRET-latest", visibility="mc")

    seen = "".join(text_of(mc.browser.get(f"/campaigns/{mc.campaign}/tv/{part}")) for part in ("", "stream/?after=0"))
    assert all(public in seen for public in ("Held Position", "The well", "Keeler", "Dremmer"))
    assert not any(unwanted in seen for unwanted in ("SECRET", "hx-post", "hx-put", "hx-patch", "data-drawer="))


def test_another_player_sees_none_of_the_secrets_that_the_mc_sees(table, mc, ana, ben, keeler):
    keep_secrets(mc, ana, keeler)
    seen_by_mc = all_that_is_shown_to(mc, table.characters)
    exported = mc.request("GET", "./export/").text
    secrets = "private whisper note about-rolfball npc look alias threat plan cure clock label page prose summary"
    for secret in secrets.split():
        assert f"SECRET-{secret}" in seen_by_mc
        assert f"SECRET-{secret}" in exported
    seen_by_ben = all_that_is_shown_to(ben, table.characters)
    assert "Dremmer" in seen_by_ben
    assert "SECRET" not in seen_by_ben
    assert mc.get("./")["invite_code"] not in seen_by_ben
    assert ben.get("./events/?q=secret") == []
    assert ben.browser.get(f"/campaigns/{ben.campaign}/history/?q=secret").context["found"].entries == []
    assert "SECRET-private" in ana.request("GET", "./export/").text


def test_no_secret_is_pushed_to_another_players_open_pages_or_to_the_tv(table, mc, ana, ben, keeler):
    room = OpenPages(table.id)
    paths = [
        "",
        f"?sheet={keeler.id}",
        "cast/",
        "prep/",
        "sessions/",
        "history/",
        f"/sessions/{mc.get('./')['session']}/",
    ]
    mcs, bens = ([room.open(person, path) for path in paths] for person in (mc, ben))
    tv = room.open(mc, "tv/")
    keep_secrets(mc, ana, keeler)
    room.update()
    to_mc, to_ben, to_tv = (b"".join(page.heard[-1] for page in pages).decode() for pages in (mcs, bens, [tv]))
    assert all(f"SECRET-{secret}" in to_mc for secret in ("private", "whisper", "npc", "threat", "clock", "summary"))
    for pushed in (to_ben, to_tv):
        assert "The well" in pushed
        assert "SECRET" not in pushed


def test_a_private_note_is_logged_only_as_changed_even_for_the_mc(mc, keeler):
    keeler.set(private_notes="SECRET")
    assert mc.latest["text"] == "Ana changes Keeler’s private notes."
    assert "SECRET" not in str(list(Event.objects.values()))


def test_a_note_for_the_mc_is_seen_by_its_author_and_leaves_a_gap_for_others(mc, ana, ben):
    ben.post("./notes/", text="Who has the key?")
    note = ana.post("./notes/", text="I pocket the key.", visibility="mc")
    after = ben.post("./notes/", text="Anyone?")
    assert note in ana.log
    assert note in mc.log
    assert [entry["seq"] for entry in ben.log[-2:]] == [note["seq"] - 1, after["seq"]]
    ben.is_refused(404, f"./events/{note['seq']}/undo/")


def test_harm_to_a_hidden_npc_shows_players_its_name_and_no_more(mc, ana, keeler):
    sniper = mc.add_npc("Sniper", shown=False, armor=2)
    warning = mc.browser.get(f"/characters/{keeler.id}/roll/attack/?sum&target={sniper}").text
    assert "Sniper is hidden" in warning
    mc.post(f"{keeler.path}rolls/", move="attack", dice=[6, 6], target=sniper, amount=3)
    mc.answer("inflict-harm", "apply")
    assert (ana.latest["kind"], mc.latest["kind"]) == ("roll", "harm")


def test_a_refused_undo_does_not_quote_an_entry_that_the_player_cannot_see(mc, ana, keeler):
    roll = keeler.roll("open-brain", 8)
    mc.dismiss(mc.prompt("maelstrom"))
    assert "only the MC can see" in ana.is_refused(409, f"./events/{roll['event']}/undo/")


def test_a_retaliation_to_come_is_the_gms_alone(crew, gm, ysolde):
    ysolde.roll("access", 8, subject="the vault")
    gm.answer("retaliation", "legal", text="SECRET")
    assert "SECRET" in all_that_is_shown_to(gm, crew.characters, "open-fire")
    assert "SECRET" not in all_that_is_shown_to(ysolde.player, crew.characters, "open-fire")


@pytest.mark.parametrize("who", ["Mara", "Ana", "Ben"])
def test_the_stream_and_the_log_agree_on_who_sees_what(mc, ana, who):
    for person in (mc, ana):
        person.post("./notes/", text="Psst", visibility="mc")
    viewer = Member.objects.get(name=who)
    assert list(log.visible(viewer)) == [entry for entry in Event.objects.all() if log.may_see(viewer, entry)]
