"""Factions, and what each character owes them."""

from campaigns.models import Member, Prompt
from campaigns.rules.change import Shown
from campaigns.selectors.access import require_mc
from campaigns.services import prompts
from campaigns.services.action import Action, act
from characters.models import Character, Debt, Faction
from characters.rules import sheet
from characters.rules.debt import DEALINGS
from characters.services.steps import ask_player, subject_of, take_control
from common.errors import Conflict, Invalid
from common.words import displayed, ending, folded


def create_faction(*, actor: Member, name: str, description: str = "") -> Faction:
    with act(actor) as action:
        action.game.require("debt")
        require_mc(action.actor)
        _require_unused(action, name)
        faction = action.add(Faction(name=name, description=description))
        action.log("faction", f"{name} is now a faction in play.", about=[faction.pk])
    return faction


def edit_faction(*, actor: Member, faction: Faction, **fields: str) -> Faction:
    with act(actor) as action:
        require_mc(action.actor)
        faction = action.fresh(faction)
        if folded(fields.get("name", faction.name)) != folded(faction.name):
            _require_unused(action, fields["name"])
        for name, value in fields.items():
            shown = Shown(name.capitalize(), displayed(getattr(faction, name)), displayed(value))
            action.set(faction, name, value, shown)
        action.log_edit(faction)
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
) -> Character:
    """A refusal or a task settles one demand: the open call in `prompt`, the `promise`, or else the oldest."""
    with act(actor) as action:
        character = take_control(action, character)
        creditor = find_faction(action, faction, "faction")
        _settle_demand(action, _row(action, character, creditor), dealing, prompt, promise)
        _apply(action, character, creditor, dealing)
        text = DEALINGS[dealing].says.format(character=character, faction=creditor) + ending(note)
        data = {"faction": creditor.pk, "action": dealing, "note": note}
        action.log("debt", text, about=[character.pk, creditor.pk], data=data)
    return character


def call_in(*, actor: Member, character: Character, faction: str, note: str = "") -> Prompt:
    with act(actor) as action:
        require_mc(action.actor)
        character = take_control(action, character)
        creditor = find_faction(action, faction, "faction")
        _require_debt(action, character, creditor)
        prompt = ask_player(
            action,
            character,
            "debt-called",
            faction=creditor.name,
            target_id=creditor.pk,
            quote=ending(note),
            demand=note,
        )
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


def _apply(action: Action, character: Character, faction: Faction, dealing: str) -> None:
    if DEALINGS[dealing].needs_debt:
        _require_debt(action, character, faction)
    debt = _row(action, character, faction)
    set_debt(action, character, faction, sheet.TALLY.clamp(debt.value + DEALINGS[dealing].amount))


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
    if answer.choice == "refuse":
        _apply(answer.action, debtor, faction, "refuse")
    else:
        debt = _row(answer.action, debtor, faction)
        promises = [*debt.promised.splitlines(), answer.context["demand"] or "a task"]
        answer.action.set(debt, "promised", "\n".join(promises))
    answer.log("debt", faction=faction.pk, action=answer.choice, note=answer.text)


def _is_paid_off(action: Action, prompt: Prompt) -> bool:
    return not owed(action, subject_of(action, prompt), action.get(Faction, prompt.context["target_id"]))


PROMPTS = {"debt-called": prompts.Kind(_answer_call, is_moot=_is_paid_off, watches=("characters.debt.value",))}
