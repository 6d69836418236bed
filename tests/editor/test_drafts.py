"""From a draft's start to its game being played."""

import pytest

from editor import services
from tests.editor.support import Draft
from tests.support.games import TIDE
from tests.support.table import Person, text_of


def test_a_blank_game_is_written_published_and_played(blank, outsider):
    salt = blank.add("fields", label="Salt", type="track")
    move = blank.add("moves", name="Wade In")
    gains = [{"do": "add", "field": salt, "amount": 2}]
    blank.change(f"moves/{move}", stat="wits")
    blank.change(dice="2d8", experience={"on_miss": True})
    blank.change("tiers", starts=[8, 12])
    blank.change(f"moves/{move}", results={"12+": {"text": "Across.", "effects": gains}})
    wren = blank.play(stats={"grit": 0, "wits": 2})
    assert outsider.get("game-drafts/") == []
    assert wren.roll(move, [8, 2])["tier"] == "12+"
    assert wren.roll(move, [1, 4])["tier"] == "7-"
    assert (wren["values"][salt], wren["experience"]) == (2, 1)


@pytest.mark.parametrize("module", ["", "experience-track", "triggers"])
def test_experience_can_be_marked_by_hand_in_one_place(blank, module):
    if module:
        blank.switch_on(module)
    assert len(blank.page().css('#preview :is(input[name="experience"], .pips)')) == 1


@pytest.mark.parametrize("on_a_field", [False, True])
def test_a_full_track_gives_an_improvement(blank, on_a_field):
    blank.switch_on("experience-track")
    if on_a_field:
        field = blank.add("fields", label="Lessons", type="track")
        blank.change(f"fields/{field}", max=3)
    blank.change(experience={"field": field} if on_a_field else {"track": 3})
    wren = blank.play()
    wren.do("experience", amount=2)
    assert wren.asked == []
    wren.do("experience", amount=1)
    assert wren.asked == ["improvement"]


def test_a_playbook_builds_a_character_who_improves_by_its_list(blank):
    blank.switch_on("experience-track")
    book = blank.add("playbooks", name="The Pilot")
    move = blank.add("moves", name="Read the Sands", playbook=book)
    blank.change(f"playbooks/{book}", stat_lines="+2 −1", picks=1, names="Wren\nPike")
    blank.change("stats/grit", label="Nerve")
    blank.add("stats", label="Luck")
    wren = blank.play(playbook=book, moves=[move], stats={"grit": 2, "wits": -1, "luck": 0})
    wren.set(stats={"grit": 0})
    wren.do("experience", amount=5)
    assert [each["key"] for each in wren["known_moves"]] == [move]
    assert [each["label"] for each in wren.prompt("improvement")["options"]][:3] == ["+1 Nerve", "+1 Wits", "+1 Luck"]


def test_a_new_version_waits_for_the_mc_who_is_led_to_it(outsider):
    key = outsider.upload(TIDE)["key"]
    campaign = outsider.post("campaigns/", name="Mud", game=key)["id"]
    offer = f'data-drawer="/campaigns/{campaign}/game/?to={key}:2"'
    draft = Draft(outsider, game=key)
    assert Draft(outsider, game=key).id == draft.id
    draft.add("stats", label="Luck")
    assert offer not in text_of(outsider.browser.get("/games/"))
    assert draft.publish() == {"key": key, "version": 2}
    assert offer in text_of(outsider.browser.get(f"/games/?published={key}"))
    outsider.post(f"campaigns/{campaign}/game/", game=key)
    assert offer not in text_of(outsider.browser.get("/games/"))


def test_publishing_over_a_newer_version_has_to_be_meant(outsider):
    key = outsider.upload(TIDE)["key"]
    draft = Draft(outsider, game=key)
    draft.change(pitch="From the draft")
    outsider.upload(TIDE | {"pitch": "From a file"}, as_version_of=key)
    assert "has been changed" in draft.refuses(409, "POST", "publish")
    assert "Version 2 was saved" in draft.page().css_first("#publish").attributes["hx-confirm"]
    assert draft.publish(overwrite=True)["version"] == 3


def test_undo_takes_back_all_of_the_latest_typing_and_no_more(blank, outsider):
    blank.add("stats", label="Luck")
    for pitch in ("Cr", "Cross the flats"):
        blank.change(pitch=pitch)
    outsider.post(f"{blank.path}undo/")
    assert (blank.game.pitch, blank.game.stat_keys) == ("", ["grit", "wits", "luck"])
    blank.refuses(409, "POST", "undo")


def test_only_its_maker_edits_a_game_but_a_player_may_copy_it(outsider):
    key, player = outsider.upload(TIDE)["key"], Person("Ana")
    player.is_refused(404, "game-drafts/", copy=key)
    code = outsider.post("campaigns/", name="Mud", game=key)["invite_code"]
    player.post("campaigns/join/", code=code, name="Ana")
    player.is_refused(403, "game-drafts/", game=key)
    assert Draft(player, copy=key).publish()["key"] != key


def test_an_account_keeps_only_so_many_drafts(blank, outsider, monkeypatch):
    monkeypatch.setattr(services, "MOST_DRAFTS", 1)
    assert "Publish or discard" in outsider.is_refused(409, "game-drafts/", name="High Tide", stats=["Grit"])
    outsider.delete(blank.path)
    assert Draft(outsider, name="High Tide", stats=["Grit"]).game.name == "High Tide"


def test_what_is_typed_stays_text_on_every_page(outsider):
    markup = "<img src=x>{roller}{0"
    draft = Draft(outsider, name=markup, stats=[markup])
    book = draft.add("playbooks", name=markup)
    parts = [f"playbooks/{book}", f"moves/{draft.add('moves', name=markup)}"]
    parts.append(f"fields/{draft.add('fields', label=markup, type='ticks', of=f'playbook:{book}')}")
    for part in ("game", "stats", "tiers", "fields", "moves", "playbooks", "modules", "experience", *parts):
        page = draft.page(part)
        assert markup in page.text()
        assert not page.css("img")
