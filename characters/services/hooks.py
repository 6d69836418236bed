"""Where higher apps register, in `AppConfig.ready()`, what follows from things that happen to a character or a card."""

from collections.abc import Callable

from campaigns.services.action import Action
from characters.models import CastMember, Character

changed_hands: list[Callable[[Action, Character], None]] = []
# Called just before a card is hidden, while it is still as the players last saw it.
before_hiding: list[Callable[[Action, CastMember], None]] = []
# Called with a picture's id before it becomes a portrait, to refuse one that the actor may not use.
before_portrait: list[Callable[[Action, str], None]] = []
# Called with the unsaved copy of another campaign's card, to bring along what it names.
before_copying: list[Callable[[Action, CastMember], None]] = []
# Called with the victim, any attacker named, and the harm after armor, just before harm entered by hand lands.
# If it is a blow that the MC was yet to confirm, a hook settles that, and returns the attacker and words for the log.
harmed_by_hand: list[
    Callable[[Action, Character | CastMember, Character | None, int], tuple[Character | None, str] | None]
] = []
