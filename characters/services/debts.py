"""Factions, and what each character owes them."""

from collections.abc import Mapping, Sequence

from campaigns.models import Member, Prompt
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services import notes, prompts
from campaigns.services.action import Action, act
from characters.models import Character, Debt, Faction
from characters.rules import sheet
from characters.rules.debt import DEALINGS
from characters.selectors.debts import debt_conditions
from characters.selectors.repertoire import repertoire
from characters.services.steps import names, subject_of, take_control
from common.errors import Conflict, Invalid
from common.words import displayed, ending, folded, sentences
from games.format.base import Option
from games.rules.standing import Situation


def create_faction(*, actor: Member, name: str, description: str = "", mc_notes: str = "") -> Faction:
    with act(actor) as action:
        action.game.require("debt")
        require_mc(action.actor)
        _require_unused(action, name)
        faction = action.add(Faction(name=name, description=description))
        notes.store_secret(action, faction, mc_notes)
        action.log("faction", f"{name} is now a faction in play.", about=[faction.pk])
    return faction


def edit_faction(
    *,
    actor: Member,
    faction: Faction,
    mc_notes: str | None = None,
    previous: Mapping[str, str] | None = None,
    **fields: str,
) -> Faction:
    with act(actor) as action:
        require_mc(action.actor)
        faction = action.fresh(faction)
        if folded(fields.get("name", faction.name)) != folded(faction.name):
            _require_unused(action, fields["name"])
        for name, value in fields.items():
            shown = Shown(name.capitalize(), displayed(getattr(faction, name)), displayed(value))
            action.set(faction, name, value, shown)
        action.log_edit(faction)
        notes.edit_mc_notes(action, faction, mc_notes, previous or {})
    return faction


def remove_faction(*, actor: Member, faction: Faction) -> None:
    with act(actor) as action:
        require_mc(action.actor)
        faction = action.fresh(faction)
        for debt in action.all(Debt.objects.filter(faction=faction)):
            set_debt(action, action.get(Character, debt.character_id), faction, 0)
        action.set(faction, "removed", True)
        action.log("faction", f"{faction} is out of play, and its Debts with it.", about=[faction.pk])


def deal(
    *,
    actor: Member,
    character: Character,
    faction: str,
    dealing: str,
    note: str = "",
    prompt: str = "",
    promise: str = "",
    conditions: Sequence[str] = (),
) -> Character:
    """A refusal or a task settles one demand: the open call in `prompt`, the `promise`, or else the oldest."""
    with act(actor) as action:
        character = take_control(action, character)
        creditor = find_faction(action, faction, "faction")
        _settle_demand(action, _row(action, character, creditor), dealing, prompt, promise)
        waived = _apply(action, character, creditor, dealing, conditions)
        text = sentences(DEALINGS[dealing].says.format(character=character, faction=creditor) + ending(note), waived)
        data = {"faction": creditor.pk, "action": dealing, "note": note}
        action.log("debt", text, about=[character.pk, creditor.pk], data=data)
    return character


def call_in(*, actor: Member, character: Character, faction: str, note: str = "") -> Prompt:
    with act(actor) as action:
        require_mc(action.actor)
        character = take_control(action, character)
        creditor = find_faction(action, faction, "faction")
        _require_debt(action, character, creditor)
        context = {"faction": creditor.name, "target_id": creditor.pk, "quote": ending(note), "demand": note}
        says = f"{character} turns {creditor} down."
        covers = [
            Option(key=f"refuse:{each.key}", label=f"Refuse with {each.name} (no Debt)", says=says)
            for each in debt_conditions(character)
        ]
        prompt = prompts.ask(action, "debt-called", of=character.pk, context=names(character) | context, options=covers)
        data = {"faction": creditor.pk, "action": "call", "note": note}
        action.log("debt", prompt.text, about=[character.pk, creditor.pk], data=data)
    return prompt


def find_faction(action: Action, faction_id: str, field: str) -> Faction:
    faction = action.get(Faction, faction_id, field=field)
    if faction.removed:
        raise Invalid(field, f"{faction} is out of play.")
    return faction


def owed(action: Action, character: Character, faction: Faction) -> int:
    return _row(action, character, faction).value


def set_debt(action: Action, character: Character, faction: Faction, value: int) -> None:
    debt = _row(action, character, faction)
    debt.faction = faction
    action.set(debt, "value", value, Shown(debt.label, str(debt.value), str(value), character.name))
    if not value:
        action.set(debt, "promised", "")


def _row(action: Action, character: Character, faction: Faction) -> Debt:
    row = action.first(Debt.objects.filter(character=character, faction=faction))
    return row or action.store(Debt(character=character, faction=faction))


def _apply(action: Action, character: Character, faction: Faction, dealing: str, conditions: Sequence[str] = ()) -> str:
    """Say so if a perk keeps the Debt from rising."""
    if DEALINGS[dealing].needs_debt:
        _require_debt(action, character, faction)
    standing, amount = repertoire(character).standing, DEALINGS[dealing].amount
    standing.check(conditions)
    if amount > 0 and (covers := standing.perk("no-debt", Situation(ticked=conditions))):
        return f"With {covers[0][0]}, no Debt is added."
    set_debt(action, character, faction, sheet.TALLY.clamp(owed(action, character, faction) + amount))
    return ""


def _settle_demand(action: Action, debt: Debt, dealing: str, prompt_id: str, promise: str) -> None:
    if not DEALINGS[dealing].needs_debt:
        if prompt_id or promise:
            raise Invalid("action", "Only a task or a refusal settles a demand.")
        return
    between = {"character_id": debt.character_id, "target_id": debt.faction_id}
    calls = prompts.waiting(action, "debt-called", **between)
    promises = debt.promised.splitlines()
    if prompt_id:
        prompts.settle(action, prompts.named(action, prompt_id, "debt-called", **between))
    elif promise or (promises and dealing == "task"):
        if promise and promise not in promises:
            raise Invalid("promise", "No such promise is outstanding.")
        promises.remove(promise or promises[0])
        action.set(debt, "promised", "\n".join(promises))
    elif calls:
        prompts.settle(action, calls[0])


def _require_debt(action: Action, character: Character, faction: Faction) -> None:
    debt = _row(action, character, faction)
    if not debt.value:
        raise Conflict(f"{character} owes {faction} nothing.")
    action.rely_on(debt, "value")


def _require_unused(action: Action, name: str) -> None:
    if any(folded(other.name) == folded(name) for other in action.all(Faction.objects.filter(removed=False))):
        raise Invalid("name", "There is already a faction of that name.")


def _answer_call(answer: prompts.Answer) -> None:
    faction = answer.action.get(Faction, answer.context["target_id"])
    debtor = subject_of(answer.action, answer.prompt)
    (dealing, *conditions), waived = answer.choice.split(":"), ""
    if dealing == "refuse":
        waived = _apply(answer.action, debtor, faction, dealing, conditions)
    else:
        debt = _row(answer.action, debtor, faction)
        promises = [*debt.promised.splitlines(), answer.context["demand"] or "a task"]
        answer.action.set(debt, "promised", "\n".join(promises))
    answer.log("debt", also=waived, faction=faction.pk, action=dealing, note=answer.text)


def _is_paid_off(action: Action, prompt: Prompt) -> bool:
    return not owed(action, subject_of(action, prompt), action.get(Faction, prompt.context["target_id"]))


PROMPTS = {"debt-called": prompts.Kind(_answer_call, is_moot=_is_paid_off, watches=("characters.debt.value",))}
