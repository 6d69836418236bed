"""Prompts about a roll's target."""

from collections.abc import Callable

from campaigns.models import Prompt
from campaigns.services import prompts
from campaigns.services.action import Action
from characters.models import CastMember
from characters.services.effects import target_of


def _is_target_removed(action: Action, prompt: Prompt) -> bool:
    target = target_of(action, prompt.context)
    return isinstance(target, CastMember) and target.removed


def about_target(answered: Callable[[prompts.Answer], None] | None = None) -> prompts.Kind:
    """A kind of prompt that goes if the roll's target leaves the cast."""
    return prompts.Kind(answered, is_moot=_is_target_removed, watches=("characters.castmember.removed",))
