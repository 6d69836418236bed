"""Who may change which sheet."""

from collections.abc import Iterable
from typing import TypeVar

from campaigns.models import Member
from campaigns.models.base import MayBeSecret
from campaigns.selectors.access import Finder, any_row, guarded, require_mc
from characters.models import Cargo, CastMember, Character, CustomMove, Faction, Hold, Item
from characters.models.items import Damage
from common.errors import Forbidden, NotFound

I = TypeVar("I", bound=Item)  # noqa: E741

# Whatever has a sheet to put things on.
Owner = Character | CastMember


def played_by(member: Member) -> set[str]:
    return set(Character.objects.filter(player=member).values_list("pk", flat=True))


def controls(member: Member, owner: Owner) -> bool:
    if member.is_mc:
        return True
    if isinstance(owner, Character):
        return owner.player_id == member.pk
    return owner.shown and (owner.crew or (owner.owner is not None and controls(member, owner.owner)))


def is_in_on_secret(member: Member, row: MayBeSecret, party: Iterable[Character]) -> bool:
    if not row.secret_of or member.is_mc:
        return True
    return any(each.pk == row.secret_of and each.player_id == member.pk for each in party)


def may_see(member: Member, owner: Owner) -> bool:
    return not isinstance(owner, CastMember) or (not owner.removed and (owner.shown or member.is_mc))


def require_seen(member: Member, owner: Owner) -> None:
    if not may_see(member, owner):
        raise NotFound


def require_control(member: Member, owner: Owner) -> None:
    require_seen(member, owner)
    if not controls(member, owner):
        master = member.campaign.game.master
        who = f"{owner}’s player or the {master}" if isinstance(owner, Character) else f"the {master} or its owner"
        raise Forbidden(f"Only {who} can do that.")


def owner_of(item: Item) -> Owner:
    owner = item.machine if isinstance(item, Damage | Cargo) and item.machine_id else item.character
    assert owner
    return owner


def require_author(member: Member, move: CustomMove) -> None:
    if move.character:
        if move.is_secret and not controls(member, move.character):
            raise NotFound
        require_control(member, move.character)
    else:
        require_mc(member)


def require_spender(member: Member, hold: Hold) -> None:
    if hold.for_mc or hold.secret_of not in ("", hold.character_id):
        require_mc(member)
    elif hold.secret_of or not (hold.rules.subject_may_spend and hold.subject_character in played_by(member)):
        require_control(member, hold.character)


def own_item(model: type[I]) -> Finder[I]:
    return guarded(any_row(model), lambda member, item: require_control(member, owner_of(item)))


def _require_standing(member: Member, faction: Faction) -> None:
    if faction.removed:
        raise NotFound


any_character = any_row(Character)
own_character = guarded(any_character, require_control)
character_as_mc = guarded(any_character, require_mc)
seen_cast = guarded(any_row(CastMember), require_seen)
own_cast = guarded(any_row(CastMember), require_control)
own_hold = guarded(any_row(Hold), require_spender)
own_move = guarded(any_row(CustomMove), require_author)
faction_as_mc = guarded(guarded(any_row(Faction), _require_standing), require_mc)
