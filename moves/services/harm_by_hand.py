"""Harm that is entered by hand while the MC has yet to confirm a blow: it must neither land twice nor lose another."""

from collections.abc import Iterator
from typing import NamedTuple

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import Character
from characters.selectors.access import Owner
from moves.services import exchange


class _Pending(NamedTuple):
    prompt: Prompt
    victim: str
    attacker: str
    harm: int
    # Which half of an exchange it is.
    half: str = ""


def settle(action: Action, victim: Owner, attacker: Character | None, harm: int) -> tuple[Character | None, str] | None:
    """It is the same blow if it is between the same two or, with no attacker named, if it does the same harm."""
    on_victim = [each for each in _pending(action) if each.victim == victim.pk]
    if attacker:
        matches = [each for each in on_victim if each.attacker == attacker.pk]
    else:
        # The log will say whose blow it was, which would give a secret one away.
        matches = [each for each in on_victim if harm and each.harm == harm and not each.prompt.secret_of]
    if not matches:
        return None
    blow = min(matches, key=lambda each: each.harm != harm)
    prompts.settle(action, blow.prompt)
    if blow.half:
        with action.in_secret(blow.prompt.secret_of):
            exchange.go_on_without(action, dict(blow.prompt.context), blow.half)
    remark = "" if blow.prompt.secret_of else f"counted as the blow from {blow.prompt.context['move']}"
    return action.find(Character, blow.attacker), remark


def _pending(action: Action) -> Iterator[_Pending]:
    for prompt in prompts.waiting(action, "inflict-harm", "exchange-harm"):
        context = prompt.context
        roller, worked_out = context["character_id"], context["worked_out"]
        if prompt.kind == "inflict-harm":
            yield _Pending(prompt, context["target_id"], roller, worked_out)
            continue
        for half, victim in exchange.victims(context).items():
            attacker = roller if half == "dealt" else context["target_character"]
            yield _Pending(prompt, victim, attacker, worked_out[half], half)
