"""Adding, testing and removing hooks. The outbox does all the sending."""

from campaigns.models import Member
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act, notify_unlogged
from campaigns.services.campaigns import ADMINISTRATION
from common.errors import Code, Conflict, Invalid
from notifications.models import Hook, TestState
from notifications.selectors.hooks import require_manager
from notifications.selectors.turns import waiting_on
from notifications.services import addresses

# For the table, and for each member.
MOST_HOOKS = 3


def checked(typed: str) -> Hook:
    """An unsaved hook. The first check loads Apprise, which is slow, so it is made before any lock is taken."""
    address = addresses.normalized(typed)
    addresses.plugin_for(address)
    return Hook(address=address, service_key=addresses.service_of(address).key)


def add_for_table(*, actor: Member, hook: Hook) -> Hook:
    with act(actor) as action:
        require_mc(action.actor)
        # The players should know that what they say now leaves the table.
        action.log("campaign", f"{action.actor} has the public log sent on to {hook}.", final=ADMINISTRATION)
        return _store(action, hook)


def add_own(*, actor: Member, hook: Hook) -> Hook:
    with act(actor) as action:
        hook.member, hook.known = action.actor, waiting_on([action.actor])[actor.pk]
        return _store(action, hook)


def _store(action: Action, hook: Hook) -> Hook:
    others = action.all(Hook.objects.filter(member=hook.member))
    if any(other.address == hook.address for other in others):
        raise Conflict("That address has been added already.")
    if len(others) >= MOST_HOOKS:
        raise Conflict(f"There can be at most {MOST_HOOKS} addresses. Remove one first.", code=Code.LIMIT_REACHED)
    hook.cursor = action.campaign.seq
    notify_unlogged(action.campaign.pk)
    return action.store(hook)


def ask_for_test(*, actor: Member, hook: Hook) -> Hook:
    with act(actor) as action:
        hook = action.fresh(hook)
        require_manager(action.actor, hook)
        try:
            addresses.service_of(hook.address)
        except Invalid as refusal:
            raise Conflict(refusal.message) from None
        hook.test = TestState.WAITING
        hook.save(update_fields=["test"])
        notify_unlogged(action.campaign.pk)
    return hook


def remove(*, actor: Member, hook: Hook) -> None:
    with act(actor, even_if_archived=True) as action:
        hook = action.fresh(hook)
        require_manager(action.actor, hook)
        if hook.member_id is None:
            action.log("campaign", f"{action.actor} stops the log being sent on to {hook}.", final=ADMINISTRATION)
        hook.delete()
        notify_unlogged(action.campaign.pk)


def forget_member(action: Action, member: Member) -> None:
    Hook.objects.filter(member=member).delete()
