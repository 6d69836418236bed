"""Making a character and editing their sheet by hand. Setting a value sets off no rule."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.models import Member
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services import modules, notes
from campaigns.services.action import Action, act
from characters.models import Character, Status
from characters.rules import sheet
from characters.selectors.access import require_control
from characters.services import armor, building, debts, filling, hooks, hx, improvements, making, pieces, portraits
from characters.services.steps import change, leave_play, take_control
from common.errors import Conflict, Invalid
from games.rules.building import GearChoices


def create_character(
    *,
    actor: Member,
    name: str,
    moves: Sequence[str] | None = None,
    gear_choices: GearChoices | None = None,
    override: bool = False,
    **fields: Any,
) -> Character:
    """With `moves`, their playbook builds them. Numbers that are given outright take the place of its own."""
    with act(actor) as action:
        if gear_choices and moves is None:
            raise Invalid("gear_choices", "Send `moves` too, to have the playbook build the character.")
        fields = _checked(action, fields)
        stats = dict.fromkeys(action.game.stat_keys, 0) | fields.pop("stats", {})
        rows = {key: fields.pop(key, ()) for key in ("hx", "debts")}
        private_notes, values = fields.pop("private_notes", ""), fields.pop("values", {})
        outright = {key: fields.pop(key) for key in ("barter", "armor") if key in fields and moves is not None}
        character = Character(name=name, player=action.actor, stats=stats, built=moves is not None, **fields)
        action.add(character)
        if moves is not None:
            # The sheet shows what they start with. In the log it would fill a phone's screen.
            with action.unlisted():
                building.build(action, character, moves, gear_choices or {}, override=override)
                change(action, character, "barter", outright.get("barter", character.barter))
                armor.set_by_hand(action, character, outright.get("armor", character.armor))
        with action.unlisted():
            filling.fill_new(action, character, values, override=override)
            if character.blocks:
                pieces.bring_in_step(action, character)
        creditors = _set_rows(action, character, rows["hx"], rows["debts"])
        notes.store_secret(action, character, private_notes)
        modules.run("came_into_play", action, character)
        making.note_step(action)
        concept = f" ({character.concept})" if character.concept else ""
        action.log("character", f"{action.actor} creates {name}{concept}.", about=[character.pk, *creditors])
    return character


def edit_character(
    *,
    actor: Member,
    character: Character,
    previous: Mapping[str, str] | None = None,
    recalculate: Sequence[str] = (),
    **fields: Any,
) -> Character:
    """Write only the fields given. `previous` holds the texts that the editor started from."""
    with act(actor) as action:
        character = action.fresh(character)
        require_control(action.actor, character)
        fields = _checked(action, fields)
        private_notes = fields.pop("private_notes", None)
        armor.set_by_hand(action, character, fields.pop("armor", character.armor))
        if "armor" in recalculate:
            armor.recalculate(action, character)
        filling.fill(action, character, fields.pop("values", {}), previous, override=action.actor.is_mc)
        filling.recalculate(action, character, (key for key in recalculate if key != "armor"))
        portraits.set_portrait(action, character, fields.pop("portrait", character.portrait))
        improvements.correct_ticks(action, character, fields.pop("ticks", {}))
        for stat, value in fields.pop("stats", {}).items():
            change(action, character, f"stats.{stat}", value)
        creditors = _set_rows(action, character, fields.pop("hx", ()), fields.pop("debts", ()))
        for name, value in fields.items():
            if isinstance(value, str):
                notes.check_unchanged(name, getattr(character, name), value, previous or {})
            change(action, character, name, value)
        action.log_edit(character, also_about=creditors)
        if private_notes is not None:
            says = f"{action.actor} changes {character}’s private notes."
            notes.edit_secret(
                action, character, "private_notes", private_notes, previous or {}, says=says, secret=False
            )
    return character


def retire(*, actor: Member, character: Character) -> Character:
    with act(actor) as action:
        character = take_control(action, character)
        leave_play(action, character, Status.RETIRED)
        action.log("character", f"{character} retires.", about=[character.pk])
    return character


def bring_back(*, actor: Member, character: Character) -> Character:
    with act(actor) as action:
        character = action.fresh(character)
        require_control(action.actor, character)
        if character.is_active:
            raise Conflict(f"{character} is already in play.")
        change(action, character, "status", Status.ACTIVE.value)
        modules.run("came_into_play", action, character)
        action.log("character", f"{character} is back in play.", about=[character.pk])
    return character


def hand_over(*, actor: Member, character: Character, member: str | None) -> Character:
    with act(actor) as action:
        require_mc(action.actor)
        character = action.fresh(character)
        player = action.get(Member, member, field="member") if member else None
        if player and player.removed:
            raise Invalid("member", f"{player} is no longer at the table.")
        _set_player(action, character, player)
        text = f"{action.actor} hands {character} to {player or 'nobody'}."
        action.log_if_changed("character", text, about=[character.pk], final="Hand the character over again.")
    return character


def release_characters(action: Action, member: Member) -> None:
    for character in action.all(Character.objects.filter(player=member)):
        _set_player(action, character, None)


def _set_player(action: Action, character: Character, player: Member | None) -> None:
    before = action.find(Member, character.player_id)
    shown = Shown("Player", str(before or "nobody"), str(player or "nobody"), character.name)
    if player != before:
        action.set(character, "player_id", player.pk if player else None, shown)
        for hook in hooks.changed_hands:
            hook(action, character)


def _set_rows(
    action: Action, character: Character, hx_rows: Sequence[dict[str, Any]], debt_rows: Sequence[dict[str, Any]]
) -> list[str]:
    """Return the ids of the factions whose Debt has changed."""
    for row in hx_rows:
        hx.set_hx(action, character, hx.other_character(action, character, row["character"], "hx"), row["value"])
    creditors = []
    for row in debt_rows:
        faction = debts.find_faction(action, row["faction"], "debts")
        if debts.owed(action, character, faction) != row["value"]:
            creditors.append(faction.pk)
        debts.set_debt(action, character, faction, row["value"])
    return creditors


def _checked(action: Action, fields: dict[str, Any]) -> dict[str, Any]:
    """Refuse what the game doesn't allow, and spell the rest as the game does."""
    game = action.game
    for name, value in fields.items():
        if value and name in game.lacks.fields:
            raise Invalid(name, f"A sheet in {game.name} has no such thing.")
    sheet.require_stats(game, "stats", fields.get("stats", ()))
    for stat, value in fields.get("stats", {}).items():
        if value not in game.stat_values:
            raise Invalid(f"stats.{stat}", "Enter a whole number from {} to {}.".format(*game.stat_range))
    modules.run("sheet_edited", action, fields)
    if "playbook" in fields:
        return {**fields, "playbook": game.playbook_key(fields["playbook"])}
    return dict(fields)
