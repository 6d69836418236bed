"""NPCs, gangs, vehicles, ships and machines. What happens to a hidden one is logged for the MC alone."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.services import notes, showing
from campaigns.services.action import Action, act
from characters.models import CastMember, Character
from characters.rules import sheet
from characters.rules.harm import suffering
from characters.selectors.access import controls, require_control
from characters.selectors.blows import blow_on
from characters.services import filling, hooks, pieces, portraits
from characters.services.harm import settle_blow
from characters.services.steps import change
from common.errors import Forbidden, Invalid
from common.words import listed, sentences

# The fields by which a card goes out of play, as `changes_to` takes them.
LEAVING = ("characters.castmember.finished", "characters.castmember.removed")

_MC_FIELDS = {"crew", "finished", "mc_notes", "owner", "shown"}


def create_cast_member(*, actor: Member, name: str, mc_notes: str = "", **fields: Any) -> CastMember:
    """A player may add what their own character owns, or the crew's ship. Those are shown by default."""
    with act(actor) as action:
        owner = _owner(action, fields.pop("owner", None))
        values = filling.card_changes(action, {}, fields.pop("values", {}), {})
        member = CastMember(values=values, name=name, owner=owner, **fields)
        member.kind, member.size = _kind_and_size(action, member.kind or "npc", member.size)
        member.crew = fields.get("crew", member.kind == "ship" and not action.actor.is_mc)
        member.shown = fields.get("shown", member.crew or owner is not None)
        is_theirs = member.kind != "npc" and controls(action.actor, member) and not mc_notes
        if not (action.actor.is_mc or is_theirs):
            raise Forbidden(f"Only the {action.game.master} can add that to the cast.")
        action.add(member)
        notes.store_secret(action, member, mc_notes)
        whose = "the crew’s " if member.crew else f"{owner}’s " if owner else ""
        _log(action, member, f"{name} ({whose}{member.kind_name}) joins the cast.")
    return member


def edit_cast_member(
    *, actor: Member, member: CastMember, previous: Mapping[str, str] | None = None, **fields: Any
) -> CastMember:
    with act(actor) as action:
        member = action.fresh(member)
        require_control(action.actor, member)
        if not action.actor.is_mc and (reserved := sorted(_MC_FIELDS & fields.keys())):
            raise Forbidden(f"Only the {action.game.master} can change {listed(reserved)}.")
        shown, mc_notes = fields.pop("shown", None), fields.pop("mc_notes", None)
        if shown is None and fields.get("crew") and not member.crew:
            shown = True
        if shown is False and member.shown:
            for hook in hooks.before_hiding:
                hook(action, member)
        with showing.editing(action, member, shown, kind="cast", title=member.kind_name):
            _set_fields(action, member, fields, previous or {})
        notes.edit_mc_notes(action, member, mc_notes, previous or {})
    return member


def remove_cast_member(*, actor: Member, member: CastMember) -> None:
    with act(actor) as action:
        member = action.fresh(member)
        require_control(action.actor, member)
        pieces.release(action, member)
        action.set(member, "removed", True)
        _log(action, member, f"{member} leaves the cast.")


def harm_cast_member(
    *,
    actor: Member,
    member: CastMember,
    amount: int,
    ap: bool = False,
    by_size: str = "",
    by: str = "",
    conditions: Sequence[str] = (),
) -> CastMember:
    with act(actor) as action:
        action.game.require("harm-clock")
        member = action.fresh(member)
        require_control(action.actor, member)
        attacker = action.get(Character, by, field="by") if by else None
        blow = blow_on(member, amount, ap, attacker, by_size, conditions)
        suffer(action, member, blow.harm, *settle_blow(action, member, attacker, blow))
    return member


def show(action: Action, member: CastMember) -> None:
    with showing.editing(action, member, True, kind="cast", title=member.kind_name):
        pass


def suffer(action: Action, member: CastMember, harm: int, attacker: Character | None, working: str) -> None:
    change(action, member, "harm", sheet.TALLY.clamp(member.harm + harm))
    text = sentences(
        suffering(member.name, harm, attacker.name if attacker else "", working),
        f"{member.harm_meaning}." if harm else "",
        "That is more than the gang can take and hold together." if member.breaks else "",
    )
    about = [member.pk, attacker.pk if attacker else None]
    action.log("harm", text, about=about, data={"harm": harm}, secret=not member.shown)


def _set_fields(action: Action, member: CastMember, fields: dict[str, Any], previous: Mapping[str, str]) -> None:
    if (fields.get("owner", member.owner_id) or None) != member.owner_id:
        pieces.release(action, member)
    portraits.set_portrait(action, member, fields.pop("portrait", member.portrait))
    fields = pieces.pass_on(action, member, fields)
    if "owner" in fields:
        before, owner = action.find(Character, member.owner_id), _owner(action, fields.pop("owner"))
        shown = Shown("Owner", str(before or "nobody"), str(owner or "nobody"))
        action.set(member, "owner_id", owner.pk if owner else None, shown)
    filling.fill_card(action, member, fields.pop("values", {}), previous)
    if fields.get("size", member.size) != member.size:
        kind = "npc" if member.kind == "gang" else member.kind
        fields["kind"], fields["size"] = _kind_and_size(action, kind, fields["size"])
    for name, value in fields.items():
        if isinstance(value, str):
            notes.check_unchanged(name, getattr(member, name), value, previous)
        if name == "finished":
            states = ("in play", member.finish_name)
            action.set(member, name, value, Shown("Status", states[member.finished], states[value]))
        else:
            change(action, member, name, value)


def _kind_and_size(action: Action, kind: str, size: str) -> tuple[str, str]:
    """An NPC with a size is a gang, and a gang without one is small."""
    if size and (kind not in ("npc", "gang") or "gang" not in action.game.cast_kinds):
        raise Invalid("size", "Only a gang in Apocalypse World has a size.")
    if kind not in action.game.cast_kinds:
        raise Invalid("kind", f"Choose {listed(action.game.cast_kinds, 'or')}.")
    return ("gang", size or "small") if size or kind == "gang" else (kind, "")


def _owner(action: Action, owner_id: str | None) -> Character | None:
    return action.get(Character, owner_id, field="owner") if owner_id else None


def _log(action: Action, member: CastMember, text: str) -> None:
    action.log("cast", text, about=[member.pk, member.owner_id], secret=not member.shown)
