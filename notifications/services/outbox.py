"""The log is the outbox: each hook has a cursor in it, which moves on only once a message has been taken.

One thread in each process claims the hooks that are due and records how they did. Each message is sent by a thread of
its own, which never touches the database. So a slow service holds up no table and no other hook.
"""

import logging
import threading
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db import Error, close_old_connections
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models.base import new_id
from campaigns.services.action import notify_unlogged, writing
from notifications.models import Hook, TestState
from notifications.rules.messages import without_pings
from notifications.rules.outcome import Outcome, retry_after
from notifications.selectors.hooks import due
from notifications.selectors.messages import Message, next_message

TICK_SECONDS = 1
MOST_AT_ONCE = 32
# A claim is renewed while its message is on its way, so this is how long a killed worker keeps a hook.
CLAIM = timedelta(seconds=10)
# How long a member is left in peace after a message, and how soon to look again after finding nothing for them.
BETWEEN_REMINDERS, BETWEEN_LOOKS = timedelta(minutes=1), timedelta(seconds=5)
_STOPPING_SECONDS = 2

logger = logging.getLogger(__name__)


@dataclass
class Delivery:
    hook: Hook
    message: Message
    outcome: Future[Outcome] = field(default_factory=Future)

    def send(self) -> None:
        try:
            # Here, so that a server with no hooks never loads Apprise.
            from notifications.services.sending import send

            outcome = send(self.hook.address, title=without_pings(self.hook.campaign.name), text=self.message.text)
        except Exception as error:
            # Only its kind, since its words may quote the address.
            logger.warning("Sending to %s raised %s.", self.hook, type(error).__name__)
            outcome = Outcome(f"The message could not be sent to {self.hook}.")
        self.outcome.set_result(outcome)


class Outbox:
    def __init__(self) -> None:
        self.deliveries: list[Delivery] = []
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="outbox", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Give the messages on their way a moment, since one that is not recorded is sent again."""
        self._stopping.set()
        self._thread.join(_STOPPING_SECONDS + 1)

    def step(self) -> None:
        self.settle()
        now, busy = timezone.now(), [delivery.hook.pk for delivery in self.deliveries]
        for hook in due(now).exclude(pk__in=busy)[: MOST_AT_ONCE - len(busy)]:
            if delivery := _claim(hook, now):
                self.deliveries.append(delivery)
                threading.Thread(target=delivery.send, name="delivery", daemon=True).start()

    def settle(self, seconds: float = 0) -> None:
        """Record the deliveries that have ended, or do within this long, and keep the claims of the others."""
        wait([delivery.outcome for delivery in self.deliveries], seconds)
        for delivery in list(self.deliveries):
            if delivery.outcome.done():
                _record(delivery.hook, delivery.message, delivery.outcome.result())
                self.deliveries.remove(delivery)
            elif delivery.hook.held_until - timezone.now() < CLAIM / 2:
                _update(delivery.hook, held_until=timezone.now() + CLAIM)

    def _run(self) -> None:
        is_failing = False
        while not self._stopping.wait(TICK_SECONDS):
            try:
                self.step()
                is_failing = False
            except Exception as error:
                # Once for each spell, and by kind, since a database's words can quote a row.
                if not is_failing:
                    logger.warning("Notifications are held up by %s, and will be tried again.", type(error).__name__)
                is_failing = True
            finally:
                close_old_connections()
        with suppress(Error):
            self.settle(_STOPPING_SECONDS)


def _claim(hook: Hook, now: datetime) -> Delivery | None:
    try:
        message = next_message(hook, now)
    except Error:
        raise
    except Exception:
        # One campaign's log must not hold up every other's.
        logger.exception("A notification could not be written.")
        _record(hook, Message(""), Outcome("The message could not be written."))
        return None
    if message is None:
        return None
    unclaimed = Hook.objects.filter(held_until__lte=now)
    if not message.text:
        due_at = now + BETWEEN_LOOKS if hook.member else now
        _update(hook, unclaimed, claim=new_id(), due_at=due_at, **message.progress)
        return None
    is_ours = _update(hook, unclaimed, claim=new_id(), held_until=timezone.now() + CLAIM)
    return Delivery(hook, message) if is_ours else None


def _record(hook: Hook, message: Message, outcome: Outcome) -> None:
    now, failures = timezone.now(), hook.failures + 1
    fields: dict[str, Any] = {"problem": outcome.problem, "held_until": now + timedelta(seconds=outcome.pause)}
    if outcome.problem:
        retry_at = now + timedelta(seconds=retry_after(failures))
        fields |= {"failures": failures, "due_at": None if outcome.is_gone else retry_at}
    else:
        rest = BETWEEN_REMINDERS if hook.member and not message.is_test else timedelta()
        fields |= {"failures": 0, "due_at": now + rest, **message.progress}
    if message.is_test:
        fields["test"] = TestState.FAILED if outcome.problem else TestState.SENT
    else:
        fields["rejections"] = hook.rejections + 1 if outcome.is_rejected else 0
    looks_different = message.is_test or outcome.problem != hook.problem
    with writing():
        # The campaign before the hook, which is the order in which every action locks them.
        if looks_different:
            notify_unlogged(hook.campaign_id)
        _update(hook, claim=new_id(), **fields)


def _update(hook: Hook, among: QuerySet[Hook] | None = None, **fields: Any) -> bool:
    """Change a hook, unless it has been removed, or another worker has had it since it was read."""
    with writing():
        hooks = Hook.objects.all() if among is None else among
        is_ours = bool(hooks.filter(pk=hook.pk, claim=hook.claim).update(**fields))
    if is_ours:
        hook.claim, hook.held_until = fields.get("claim", hook.claim), fields.get("held_until", hook.held_until)
    return is_ours
