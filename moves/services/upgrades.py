"""Giving an asset one more upgrade for a while. Its block has a pick with a choice `besides`, which names that one."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.selectors.access import Owner
from characters.selectors.values import blocks_of, piece_of
from characters.services import values
from games.format.base import Option
from games.rules import picks
from games.rules.blocks import Owned
from games.rules.fields import as_list


class _Slot(NamedTuple):
    owned: Owned
    # The keys of its list of upgrades, and of the choice that names the one that won't last.
    upgrades: str
    passing: str

    @property
    def is_free(self) -> bool:
        return not self.owned.filled.values[self.passing]

    @property
    def taken(self) -> list[str]:
        return as_list(self.owned.filled.values[self.upgrades])


def on_offer(action: Action, mechanic: Character, patient: Owner | None, perk: str) -> list[Option]:
    """A character's weapons and vehicles, or the machine itself. What has no list of upgrades takes a few words."""
    options = []
    if owner := _owner(action, patient):
        for slot in _slots(owner):
            is_theirs = not isinstance(patient, CastMember) or patient.block == slot.owned.key
            if is_theirs and slot.is_free:
                name = _name(owner, slot)
                says = f"{mechanic} sets to work on {name}, with {perk}."
                options.append(Option(key=f"upgrade:{slot.owned.key}", label=f"{perk}: {name}", says=says))
    says = f"{mechanic} improves something for a short while, with {perk}."
    return [*options, Option(key="upgrade", label=f"{perk}: something else", says=says, needs_text=True)]


def ask_which(action: Action, context: dict[str, Any], patient: Owner, block: str) -> None:
    owner = _owner(action, patient)
    assert owner
    [name] = (_name(owner, slot) for slot in _slots(owner) if slot.owned.key == block)
    about = {"owner_id": owner.pk, "block_key": block, "asset": name}
    prompts.ask(action, "upgrade", of=context["character_id"], context=context | about)


def lapse(action: Action, character: Character) -> None:
    for slot in _slots(character):
        passing = slot.owned.filled.values[slot.passing]
        _store(action, character, slot, [key for key in slot.taken if key != passing], "")


def _owner(action: Action, patient: Owner | None) -> Character | None:
    return action.find(Character, patient.owner_id) if isinstance(patient, CastMember) else patient


def _slots(character: Character) -> Iterator[_Slot]:
    fields = ((owned, field) for owned in blocks_of(character) for field in owned.block.fields)
    return (_Slot(owned, field.key, pick.besides) for owned, field in fields for pick in field.picks if pick.besides)


def _name(owner: Character, slot: _Slot) -> str:
    piece = piece_of(owner, slot.owned.key)
    return piece.name if piece else slot.owned.title


def _store(action: Action, owner: Character, slot: _Slot, taken: list[str], passing: str) -> None:
    fields = slot.owned.filled.fields
    values.store(action, owner, slot.owned, fields[slot.upgrades], taken)
    if passing or slot.owned.filled.stored.get(slot.passing):
        action.set(owner, f"values.{slot.owned.flat(slot.passing)}", passing or None)


def _slot_of(action: Action, prompt: Prompt) -> _Slot | None:
    slots = _slots(action.get(Character, prompt.context["owner_id"]))
    return next((each for each in slots if each.owned.key == prompt.context["block_key"] and each.is_free), None)


def _upgrades_on_offer(action: Action, prompt: Prompt) -> prompts.Offer:
    slot = _slot_of(action, prompt)
    if slot is None:
        return prompts.Offer()
    filled = slot.owned.filled
    left = (each for each in filled.options(slot.upgrades) if each.key not in slot.taken)
    return prompts.Offer(
        [Option(key=each.key, label=each.label) for each in left if not picks.unmet_need(filled, each)]
    )


def _upgrade(answer: prompts.Answer) -> None:
    slot = _slot_of(answer.action, answer.prompt)
    assert slot
    owner = answer.action.get(Character, answer.context["owner_id"])
    _store(answer.action, owner, slot, [*slot.taken, answer.choice], answer.choice)


PROMPTS = {
    "upgrade": prompts.Kind(
        _upgrade,
        offer=_upgrades_on_offer,
        is_moot=lambda action, prompt: _slot_of(action, prompt) is None,
        watches=("characters.character.blocks", "characters.character.values"),
        lapses=True,
    )
}
