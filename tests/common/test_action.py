import pytest

from campaigns.models import Member
from campaigns.services import hooks
from campaigns.services.action import act


def test_a_hook_sees_each_finished_action_once_and_may_add_to_it(mc, keeler, monkeypatch):
    seen = []

    def hook(action):
        seen.append([entry.kind for entry in action.entries])
        if seen[-1] == ["edit"]:
            action.afterwards.append(lambda: action.log("note", "It follows."))

    monkeypatch.setattr(hooks, "before_commit", [hook])
    keeler.set(barter=3)
    edit, note = mc.log[-2:]
    assert note["text"] == "It follows."
    assert mc.undo(edit["seq"])["data"]["events"] == [edit["seq"], note["seq"]]
    assert seen == [["edit"], ["undo"]]


def test_a_change_made_apart_must_be_logged(mc):
    with (
        pytest.raises(RuntimeError, match="without logging"),
        act(Member.objects.get(pk=mc.member)) as action,
        action.apart(),
    ):
        action.set(action.campaign, "name", "Unlogged")
    assert mc.get("./")["name"] == "Salt Flats"
