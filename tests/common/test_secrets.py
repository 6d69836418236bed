"""Nothing that a player may not know reaches them, by any way in."""

import pytest

from campaigns.models import Event, Member
from campaigns.selectors import log


def all_that_is_shown_to(person, characters):
    campaign, browser = f"/campaigns/{person.campaign}/", person.browser
    pages = [campaign + page for page in ("", "cast/", "settings/", "log/?up_to=999", "stream/?after=0")]
    for character in characters:
        pages += [f"{campaign}?sheet={character.id}", f"/characters/{character.id}/roll/stat-roll/"]
        pages += [f"/characters/{character.id}/roll/attack/"]
    routes = ["./", "./events/", "./stream/?after=0", "./npcs/", "./prompts/", "./markers/", "characters/"]
    return "".join(
        [*(browser.get(page).text for page in pages), *(person.request("GET", route).text for route in routes)]
    )


def test_another_player_sees_none_of_the_secrets_that_the_mc_sees(table, mc, ana, ben, keeler):
    keeler.set(private_notes="SECRET-private")
    ana.post("./notes/", text="SECRET-whisper", visibility="mc")
    mc.post("./notes/", text="SECRET-note", visibility="mc")
    mc.undo()
    mc.add_npc("Rolfball", mc_notes="SECRET-about-rolfball")
    hidden = mc.add_npc("SECRET-npc", shown=False, description="SECRET-look")
    mc.post(f"npcs/{hidden}/harm/", amount=1)
    unmasked = mc.add_npc("SECRET-alias", shown=False)
    mc.patch(f"npcs/{unmasked}/", name="Dremmer", shown=True)

    seen_by_mc = all_that_is_shown_to(mc, table.characters)
    for secret in ("private", "whisper", "note", "about-rolfball", "npc", "look", "alias"):
        assert f"SECRET-{secret}" in seen_by_mc
    seen_by_ben = all_that_is_shown_to(ben, table.characters)
    assert "Dremmer" in seen_by_ben
    assert "SECRET" not in seen_by_ben
    assert mc.get("./")["invite_code"] not in seen_by_ben
    assert ben.get("./events/?q=secret") == []


def test_a_private_note_is_logged_only_as_changed_even_for_the_mc(mc, keeler):
    keeler.set(private_notes="SECRET")
    assert mc.latest["text"] == "Ana changes Keeler’s private notes."
    assert "SECRET" not in str(list(Event.objects.values()))


def test_a_note_for_the_mc_is_seen_by_its_author_and_leaves_a_gap_for_others(mc, ana, ben):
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
    assert "SECRET" in all_that_is_shown_to(gm, crew.characters)
    assert "SECRET" not in all_that_is_shown_to(ysolde.player, crew.characters)


@pytest.mark.parametrize("who", ["Mara", "Ana", "Ben"])
def test_the_stream_and_the_log_agree_on_who_sees_what(mc, ana, who):
    for person in (mc, ana):
        person.post("./notes/", text="Psst", visibility="mc")
    viewer = Member.objects.get(name=who)
    assert list(log.visible(viewer)) == [entry for entry in Event.objects.all() if log.may_see(viewer, entry)]
