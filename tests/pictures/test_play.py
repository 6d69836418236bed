"""Portraits, emblems and showing the table, with undo."""

import re

import pytest

from games.builtin import all_games
from pictures.rules import emblems
from tests.pictures.support import sees
from tests.support.battle import Battle, npc, pc
from tests.support.table import text_of


def shown(person):
    return [each["id"] for each in person.get("./images/") if each["shown"]]


def test_a_portrait_is_undone_unless_the_old_one_has_been_deleted(ana, keeler):
    first, second = ana.add_picture(), ana.add_picture()
    keeler.set(portrait=first)
    keeler.set(portrait=second)
    assert ana.latest["text"] == "Ana edits Keeler: Portrait changed."
    ana.undo()
    assert keeler["portrait"] == first
    keeler.set(portrait=second)
    ana.delete(f"images/{first}/")
    assert "picture has been deleted" in ana.is_refused(409, f"./events/{ana.latest['seq']}/undo/")


def test_a_sheet_with_the_mcs_portrait_can_be_sent_back_as_it_came(mc, ana, keeler):
    mc.patch(keeler.path, portrait=mc.add_picture())
    sheet, seq = ana.get(keeler.path), ana.latest["seq"]
    assert ana.patch(keeler.path, **sheet) == sheet
    assert ana.latest["seq"] == seq


def test_a_card_or_a_page_comes_back_without_a_picture_that_was_deleted_meanwhile(mc):
    image, card, page = mc.add_picture(), f"npcs/{mc.add_npc('Ik')}/", mc.post("./pages/", title="Map")["id"]
    mc.patch(card, portrait=image)
    mc.post(f"pages/{page}/images/", image=image)
    removals = [mc.delete(path) or mc.latest["seq"] for path in (card, f"pages/{page}/")]
    mc.delete(f"images/{image}/")
    for seq in removals:
        mc.undo(seq)
    assert mc.get(card)["portrait"] is None
    assert f"/images/{image}/" not in text_of(mc.browser.get(f"/campaigns/{mc.campaign}/prep/"))


def test_portraits_are_on_every_page_that_shows_their_people(table, mc, ana, keeler):
    hers, his, foe = ana.add_picture(), mc.add_picture(), mc.add_npc("Dremmer")
    keeler.set(portrait=hers)
    mc.patch(f"npcs/{foe}/", portrait=his)
    keeler.roll("under-fire", 7)
    Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b", npc=foe)).open()
    campaign = f"/campaigns/{table.id}/"
    for person, path, part, images in (
        (ana, campaign, r'class="sheet .*?</header>', [hers]),
        (mc, campaign, r'class="card party-card".*?</article>', [hers]),
        (ana, campaign, r'id="faces".*?</div>', [hers, his]),
        (mc, campaign, r'class="card battle-side side-b".*?</section>', [his]),
        (ana, f"{campaign}cast/", r'class="card cast.*?</header>', [his]),
        (ana, f"{campaign}tv/", r'id="tv-party".*?</section>', [hers]),
        (ana, f"/characters/{keeler.id}/print/", r'class="paper".*?</header>', [hers]),
    ):
        markup = re.search(part, text_of(person.browser.get(path)), re.DOTALL)[0]
        assert re.findall(r'src="/images/(\w+)/\w+.webp" alt="" loading="lazy"', markup) == images, part


def test_a_drawer_offers_the_pictures_that_its_viewer_may_use_newest_first(mc, ana, keeler):
    page = ana.post("./pages/", title="Map")["id"]
    hers, in_page, his = ana.add_picture(), mc.add_picture(), mc.add_picture()
    mc.post(f"pages/{page}/images/", image=in_page)
    for person, path, offered in (
        (mc, f"/campaigns/{mc.campaign}/pictures/show/", [his, in_page, hers]),
        (mc, f"/pages/{page}/pictures/", [his, hers]),
        (ana, f"/characters/{keeler.id}/portrait/", [hers]),
    ):
        assert re.findall(r'id="choice-(\w+)"', text_of(person.browser.get(path))) == offered


def test_each_player_has_a_colour_of_their_own(mc):
    faces = re.search(r'id="faces".*?</div>', text_of(mc.browser.get(f"/campaigns/{mc.campaign}/")))[0]
    assert re.findall(r'data-colour="(\d)"', faces) == ["1", "2", "3"]


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_every_built_in_playbook_and_career_has_a_drawing_of_its_own(game):
    keys = [each.key for each in (*game.playbooks, *game.careers)]
    assert len({emblems.NAMED[key] for key in keys}) == len(keys)


def test_another_games_playbooks_differ_while_there_are_drawings_enough_in_whatever_order():
    keys = [f"the-playbook-{number}" for number in range(len(emblems.SPARE) + 3)]
    enough = keys[: len(emblems.SPARE)]
    assert {emblems.emblem(key, enough) for key in enough} == set(emblems.SPARE)
    assert [emblems.emblem(key, keys) for key in keys] == [emblems.emblem(key, keys[::-1]) for key in keys]


def test_one_picture_is_shown_at_a_time_whatever_is_undone(mc, ana):
    first, second = mc.add_picture(caption="The pumps"), mc.add_picture()
    mc.post("./shown-image/", image=first)
    assert ana.latest["text"] == "Mara shows the table “The pumps”."
    mc.post("./shown-image/", image=second)
    assert (shown(ana), sees(ana, first)) == ([second], False)
    mc.undo()
    assert shown(ana) == [first]
    mc.delete("./shown-image/")
    put_away = mc.latest["seq"]
    mc.post("./shown-image/", image=second)
    mc.is_refused(409, f"./events/{put_away}/undo/")
    mc.end_session()
    assert shown(mc) == []


def test_undoing_a_picture_shown_by_accident_takes_its_caption_out_of_the_players_log(mc, ana):
    mc.post("./shown-image/", image=mc.add_picture(caption="The traitor"))
    mc.undo()
    assert "traitor" not in str(ana.log)


def test_a_pin_is_moved_and_removed_and_either_can_be_undone(mc):
    path, target = f"images/{mc.add_picture()}/", mc.add_npc("Ik")
    for x in (0.1, 0.9):
        mc.post(f"{path}pins/", target=target, x=x, y=0)
    moved = mc.latest["seq"]
    mc.delete(f"{path}pins/{target}/")
    assert mc.get(path)["pins"] == []
    mc.undo()
    mc.undo(moved)
    assert mc.get(path)["pins"] == [{"target": target, "name": "Ik", "x": 0.1, "y": 0}]
    assert "no such cast member or threat" in mc.is_refused(400, f"{path}pins/", target=mc.member, x=0, y=0)
