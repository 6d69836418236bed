"""What a page offers is what the rules would accept."""

from django.urls import reverse

from campaigns.live.changes import topics
from campaigns.services import prompts
from tenplus.pages.waiting import _BEARS_ON_PROMPTS


def test_prompts_are_redrawn_for_all_that_can_reword_one():
    found = {topics.get(name) or topics.get(".".join(name.split(".")[:2])) for name in prompts.watched()}
    # A change that has no topic redraws everything.
    assert set() < found - {None} <= _BEARS_ON_PROMPTS


def test_a_trigger_is_offered_until_it_is_met_and_again_only_in_the_next_session(gm, ysolde):
    def is_offered():
        return "Trigger met: everyone" in ysolde.player.browser.get(f"/campaigns/{gm.campaign}/").text

    ysolde.set(trigger="We find what was lost")
    assert is_offered()
    ysolde.do("trigger")
    assert not is_offered()
    gm.end_session()
    assert not is_offered()
    gm.start_session()
    gm.end_session()
    assert is_offered()


def test_consequences_name_the_enemy_only_if_there_is_one(gm, ysolde):
    ysolde.roll("open-fire", 7)
    ysolde.roll("open-fire", 7, target_name="the guards")
    first, second = (each["text"] for each in gm.prompts)
    assert first.startswith("Ysolde wins the fight with Open Fire")
    assert second.startswith("Ysolde wins the fight against the guards with Open Fire")


def test_the_form_for_a_move_offers_its_owners_counters(ana, keeler, bish):
    keeler.do("counters", name="Ammo")
    bish.do("counters", name="Stock")
    form = ana.browser.get(reverse("new-own-move", args=[keeler.id])).text
    assert [name for name in ("Ammo", "Barter", "Stock") if f'<option value="{name}">' in form] == ["Ammo", "Barter"]
