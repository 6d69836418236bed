"""Where higher apps register, in `AppConfig.ready()`, what should follow from things that happen here."""

from collections.abc import Callable

from campaigns.models import Member
from campaigns.services.action import Action

session_started: list[Callable[[Action], None]] = []
session_ended: list[Callable[[Action], None]] = []
member_removed: list[Callable[[Action, Member], None]] = []
