"""Where higher apps register, in `AppConfig.ready()`, what follows from things that happen to a character or a card."""

from collections.abc import Callable

from campaigns.services.action import Action
from characters.models import CastMember, Character

changed_hands: list[Callable[[Action, Character], None]] = []
# Called just before a card is hidden, while it is still as the players last saw it.
before_hiding: list[Callable[[Action, CastMember], None]] = []
