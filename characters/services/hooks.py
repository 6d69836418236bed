"""Where higher apps register, in `AppConfig.ready()`, what follows from things that happen to a character."""

from collections.abc import Callable

from campaigns.services.action import Action
from characters.models import Character

changed_hands: list[Callable[[Action, Character], None]] = []
