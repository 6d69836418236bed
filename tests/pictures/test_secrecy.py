"""A picture is exactly as secret as what it is attached to now."""

from django.test import Client

from tests.pictures.support import sees
from tests.support.table import text_of


def test_an_upload_is_for_its_uploader_and_the_mc_until_it_is_a_portrait(mc, ana, ben, keeler):
    image = ana.add_picture()
    assert [sees(each, image) for each in (ana, mc, ben)] == [True, True, False]
    assert keeler.set(portrait=image)["portrait"] == image
    assert sees(ben, image)
    assert keeler.set(portrait=None)["portrait"] is None
    assert not sees(ben, image)


def test_a_cast_portrait_follows_its_card(mc, ana):
    image, path = mc.add_picture(), f"npcs/{mc.add_npc('Sniper', shown=False)}/"
    mc.patch(path, portrait=image)
    assert not sees(ana, image)
    assert image not in text_of(ana.browser.get(f"/campaigns/{ana.campaign}/")) + str(ana.log)
    for change, is_seen in (({"shown": True}, True), ({"shown": False}, False), ({"shown": True}, True)):
        mc.patch(path, **change)
        assert sees(ana, image) == is_seen
    mc.delete(path)
    assert not sees(ana, image)


def test_a_handout_follows_its_page(mc, ana):
    image, path = mc.add_picture(), f"pages/{mc.post('./pages/', title='The vault')['id']}/"
    assert mc.post(f"{path}images/", image=image)["images"] == [image]
    assert not sees(ana, image)
    mc.patch(path, shown=True)
    assert sees(ana, image)
    assert f"/images/{image}/medium.webp" in text_of(ana.browser.get(f"/campaigns/{ana.campaign}/prep/"))
    mc.delete(f"{path}images/{image}/")
    assert not sees(ana, image)
    mc.undo()
    assert sees(ana, image)
    mc.delete(path)
    assert not sees(ana, image)


def test_a_handout_for_one_player_is_theirs_to_see_and_not_to_change(mc, ana, ben):
    page = mc.post("./pages/", title="Letter", to=[ana.member], read_only=True)
    image, path = mc.add_picture(), f"pages/{page['id']}/"
    mc.post(f"{path}images/", image=image)
    assert (sees(ana, image), sees(ben, image)) == (True, False)
    ana.is_refused(403, f"{path}images/{image}/", method="DELETE")
    ana.is_refused(403, f"{path}images/", image=ana.add_picture())
    mc.patch(path, to=[ben.member])
    assert (sees(ana, image), sees(ben, image)) == (False, True)


def test_nobody_gains_or_keeps_sight_by_attaching_or_naming_an_id(mc, gm, ana, keeler):
    hidden, glimpsed, foreign = mc.add_picture(), mc.add_picture(), gm.add_picture()
    mc.post("./shown-image/", image=glimpsed)
    page = ana.post("./pages/", title="Mine", text=f"![a map](/images/{hidden}/full.webp) {hidden}")["id"]
    car = ana.post("./npcs/", name="Car", kind="vehicle", owner=keeler.id)["id"]
    reasons = set()
    for image in (hidden, glimpsed, foreign, "0" * 20):
        reasons |= {
            ana.is_refused(400, keeler.path, method="PATCH", portrait=image),
            ana.is_refused(400, f"npcs/{car}/", method="PATCH", portrait=image),
            ana.is_refused(400, f"pages/{page}/images/", image=image),
        }
        ana.is_refused(403 if image == glimpsed else 404, f"images/{image}/crop/")
        assert ana.post("./characters/", name="Twin", portrait=image)["portrait"] is None
        assert ana.patch(f"pages/{page}/", images=[image])["images"] == []
    assert {reason.partition(": ")[2] for reason in reasons} == {"You have uploaded no such picture."}
    mc.is_refused(400, keeler.path, method="PATCH", portrait=foreign)
    mc.delete("./shown-image/")
    assert not any(sees(ana, image) for image in (hidden, glimpsed, foreign))


def test_a_hidden_ones_pin_is_hidden(mc, ana):
    image, sniper = mc.add_picture(), mc.add_npc("Sniper", shown=False)
    threat = mc.post("./threats/", name="Thirst", kind="affliction")["id"]
    for target in (mc.add_npc("Rolfball"), sniper, threat):
        mc.post(f"images/{image}/pins/", target=target, x=0.25, y=1)
    mc.post("./shown-image/", image=image)

    def pinned(person):
        return sorted(pin["name"] for pin in person.get(f"images/{image}/")["pins"])

    assert (pinned(mc), pinned(ana)) == (["Rolfball", "Sniper", "Thirst"], ["Rolfball"])
    table = f"/campaigns/{mc.campaign}/"
    pages = [ana.browser.get(table), ana.browser.get(f"/images/{image}/"), mc.browser.get(f"{table}tv/")]
    for text in map(text_of, [*pages, ana.request("GET", "./export/")]):
        assert "Rolfball" in text
        assert [each for each in ("Sniper", "Thirst", sniper, threat) if each in text] == []
    mc.patch(f"threats/{threat}/", shown=True)
    assert pinned(ana) == ["Rolfball", "Thirst"]
    mc.delete(f"threats/{threat}/")
    assert pinned(ana) == ["Rolfball"]
    mc.undo()
    assert pinned(ana) == ["Rolfball", "Thirst"]


def test_a_spectator_loads_only_what_the_tv_shows_and_only_while_the_link_lasts(mc, gm, keeler):
    portrait, shown, handout, hidden = (mc.add_picture() for _ in range(4))
    mc.patch(keeler.path, portrait=portrait)
    mc.post("./shown-image/", image=shown)
    mc.post(f"pages/{mc.post('./pages/', title='Ours', shown=True)['id']}/images/", image=handout)
    mc.patch(f"npcs/{mc.add_npc('Sniper', shown=False)}/", portrait=hidden)
    foreign = gm.post("./shown-image/", image=gm.add_picture())["id"]
    spectator, browser = mc.post("./spectators/"), Client()
    assert f"/images/{shown}/full.webp" in text_of(browser.get(spectator["url"]))

    def loading():
        images = (portrait, shown, handout, hidden, foreign)
        return [each for each in images if browser.get(f"/images/{each}/full.webp").status_code == 200]

    assert loading() == [portrait, shown]
    mc.delete(f"spectators/{spectator['id']}/")
    assert loading() == []
