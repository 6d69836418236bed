"""Letting the table see how far someone has got with a new character."""

from campaigns.models import Member
from campaigns.services.action import Action, act, notify_unlogged
from characters.selectors import rulebook


def report_step(*, actor: Member, step: str = "", playbook: str = "") -> None:
    with act(actor) as action:
        names = {each.key: each.name for each in rulebook.playbooks(action.campaign)}
        note_step(action, step, names.get(playbook, "") if step else "")


def note_step(action: Action, step: str = "", playbook: str = "") -> None:
    member = action.actor
    if (member.making, member.making_playbook) != (step, playbook):
        member.making, member.making_playbook = step, playbook
        member.save(update_fields=["making", "making_playbook"])
        notify_unlogged(action.campaign.pk)
