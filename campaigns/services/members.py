"""Joining and leaving, roles, and who is here."""

from collections.abc import Iterable

from django.conf import settings
from django.utils import timezone

from campaigns.models import Campaign, Member, Role, User
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.selectors.campaigns import invited_to
from campaigns.services import accounts, attempts, hooks
from campaigns.services.action import Action, act, lock, notify, require_room, writing
from campaigns.services.campaigns import ADMINISTRATION
from common.errors import Code, Conflict, Forbidden, NotFound

# A whole table often shares one address, but one address must not fill a campaign.
MOST_GUESTS_FROM_ONE_ADDRESS = 30
# As many as static/css/pictures.css has.
COLOURS = 8


def join_as_new_guest(*, address: str, code: str, name: str) -> Member:
    limits = attempts.on_joining_as_guest(address)
    attempts.check(limits)
    with writing():
        member = join(user=accounts.add_guest(name=name), code=code, address=address)
    attempts.count(limits)
    return member


def join(*, user: User, code: str, name: str = "", address: str = "") -> Member:
    campaign = invited_to(code)
    with writing():
        campaign = lock(campaign.pk)
        member = Member.objects.filter(campaign=campaign, user=user).first()
        if member and not member.removed:
            return member
        require_joinable(campaign)
        member = member or Member(campaign=campaign, user=user, colour=_least_used_colour(campaign))
        if user.is_guest and address:
            member.joined_from = attempts.address_digest(address, campaign.pk)
            _require_room_for_guest(member)
        member.name, member.role, member.removed = name or user.name, Role.PLAYER, False
        member.read_seq = campaign.seq
        member.save()
        with act(member) as action:
            action.log("member", f"{member} joins the table.", final=ADMINISTRATION)
    return member


def _least_used_colour(campaign: Campaign) -> int:
    taken = list(Member.objects.filter(campaign=campaign, removed=False).values_list("colour", flat=True))
    return min(range(COLOURS), key=taken.count)


def require_joinable(campaign: Campaign) -> None:
    if campaign.archived:
        advice = f"Ask its {campaign.game.master} to bring it back."
        raise Conflict(f"{campaign} is archived, so nobody can join it. {advice}", code=Code.ARCHIVED)
    require_room(Member, campaign)


def _require_room_for_guest(guest: Member) -> None:
    others = Member.objects.filter(campaign=guest.campaign, joined_from=guest.joined_from, removed=False)
    if settings.RATE_LIMITS and others.count() >= MOST_GUESTS_FROM_ONE_ADDRESS:
        raise Conflict(
            f"{MOST_GUESTS_FROM_ONE_ADDRESS} guests have already joined this campaign from your network. "
            f"Sign in, or ask the {guest.campaign.game.master} to remove those who don’t play.",
            code=Code.LIMIT_REACHED,
        )


def require_self_or_mc(actor: Member, member: Member) -> None:
    if member.removed:
        raise NotFound
    if actor.pk != member.pk:
        require_mc(actor)


def change_member(*, actor: Member, member: Member, name: str = "", role: str = "") -> Member:
    with act(actor) as action:
        member = action.fresh(member)
        require_self_or_mc(action.actor, member)
        if name and name != member.name:
            text = f"{member} now goes by {name}."
            action.set(member, "name", name)
            action.log("member", text, final=ADMINISTRATION)
        if role and role != member.role:
            if not action.actor.is_mc:
                raise Forbidden(f"Only the {action.game.master} can change roles.")
            _keep_an_mc(action, without=member)
            action.set(member, "role", role)
            title = f"co-{action.game.master}" if member.is_mc else "player"
            action.log("member", f"{member} is now a {title}.", final=ADMINISTRATION)
    return member


def remove_member(*, actor: Member, member: Member) -> None:
    """Their characters stay, with no player. Anyone may remove themselves."""
    with act(actor, even_if_archived=True) as action:
        member = action.fresh(member)
        require_self_or_mc(action.actor, member)
        _keep_an_mc(action, without=member)
        action.set(member, "removed", True, Shown("Member", old=member.name))
        for hook in hooks.member_removed:
            hook(action, member)
        text = f"{member} leaves." if member == action.actor else f"{action.actor} removes {member}."
        action.log("member", text, final=ADMINISTRATION)


def mark_here(member_ids: Iterable[str]) -> None:
    """Pass over anyone whom an action has locked, since waiting for them with others locked could deadlock."""
    with writing():
        unlocked = Member.objects.filter(pk__in=member_ids).select_for_update(no_key=True, skip_locked=True)
        Member.objects.filter(pk__in=unlocked.values("pk")).update(seen_at=timezone.now())


def arrive(member: Member) -> None:
    mark_here([member.pk])
    notify(member.campaign_id)


def _keep_an_mc(action: Action, *, without: Member) -> None:
    if action.all(Member.objects.filter(role=Role.MC, removed=False)) == [without]:
        master = action.game.master
        raise Conflict(f"{without} is the only {master}. Make someone else a co-{master} first.")
