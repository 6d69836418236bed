import pytest


@pytest.mark.parametrize(
    "spelling", ["{lower}", " {a}-{b} ", "http://192.168.1.5:8000/join/{code}/", "x/{code}?via=chat"]
)
def test_an_invite_is_taken_in_either_case_or_as_the_whole_link(mc, outsider, spelling):
    code = mc.get("./")["invite_code"]
    typed = spelling.format(code=code, lower=code.lower(), a=code[:4], b=code[4:])
    joined = outsider.post("campaigns/join/", code=typed)
    assert (joined["id"], joined["role"], joined["invite_code"]) == (mc.campaign, "player", None)


def test_an_invite_can_be_replaced_closed_and_reopened(mc, outsider):
    old = mc.get("./")["invite_code"]
    new = mc.post("./invite/")["invite_code"]
    outsider.is_refused(404, "campaigns/join/", code=old)
    mc.delete("./invite/")
    outsider.is_refused(404, "campaigns/join/", code=new)
    outsider.is_refused(404, "campaigns/join/", code="-")
    assert outsider.post("campaigns/join/", code=mc.post("./invite/")["invite_code"])["role"] == "player"


def test_joining_again_changes_nothing(mc):
    before = mc.latest
    assert mc.post("campaigns/join/", code=mc.get("./")["invite_code"])["role"] == "mc"
    assert mc.latest == before


def test_a_removed_member_loses_the_campaign_and_their_character_stays(mc, ana, keeler):
    mc.delete(f"members/{ana.member}/")
    ana.is_refused(404, keeler.path, method="GET")
    assert ana.get("campaigns/") == ana.get("characters/") == []
    assert mc.get(keeler.path)["player"] is None
    mc.is_refused(400, f"{keeler.path}hand-over/", member=ana.member)


def test_a_co_mc_can_do_what_the_mc_can_and_the_last_mc_cannot_go(mc, ana, bish):
    ana.is_refused(403, f"members/{ana.member}/", method="PATCH", role="mc")
    assert "only MC" in mc.is_refused(409, f"members/{mc.member}/", method="DELETE")
    assert "only MC" in mc.is_refused(409, f"members/{mc.member}/", method="PATCH", role="player")
    mc.patch(f"members/{ana.member}/", role="mc")
    assert ana.patch(bish.path, armor=1)["armor"] == 1
    mc.delete(f"members/{mc.member}/")


def test_handing_a_character_over_recovers_a_lost_phone(mc, ana, keeler, outsider):
    keeler.set(private_notes="I buried it by the well.")
    new_phone = outsider.post("campaigns/join/", code=mc.get("./")["invite_code"], name="Ana")
    mc.post(f"{keeler.path}hand-over/", member=new_phone["member"])
    assert outsider.get(keeler.path)["private_notes"] == "I buried it by the well."
    assert ana.get(keeler.path)["private_notes"] is None
    keeler.cannot(403, "rolls", move="under-fire")


def test_a_player_can_have_several_characters_and_several_campaigns(ana, gm):
    ana.create("Second")
    ana.post("campaigns/join/", code=gm.get("./")["invite_code"])
    assert len(ana.get("campaigns/")) == 2
    assert [each["name"] for each in ana.get("characters/")] == [
        "Keeler",
        "Bish",
        "Marie",
        "Second",
        "Ysolde",
        "Tam",
        "Oke",
    ]


def test_nothing_from_another_campaign_can_be_named(mc, keeler, ysolde, gm):
    keeler.cannot(400, "rolls", move="attack", target=ysolde.id)
    keeler.cannot(400, "rolls", move="help", target_roll=ysolde.roll("open-fire", 9)["id"])
    keeler.cannot(400, "harm", amount=1, by=ysolde.id)
    keeler.cannot(400, "debts", action="favor", faction=gm.post("./factions/", name="Orion")["id"])
    mc.is_refused(400, f"{keeler.path}hand-over/", member=gm.member)
