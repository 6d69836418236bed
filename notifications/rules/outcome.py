"""How sending a message went, and how long to leave the service alone afterwards, in seconds."""

from dataclasses import dataclass

from notifications.rules.services import Service

# Twenty messages a minute, which is as many as a Telegram group takes.
BETWEEN_MESSAGES = 3
FIRST_RETRY, LAST_RETRY = 5, 300
LONGEST_WAIT = 24 * 60 * 60


@dataclass(frozen=True)
class Outcome:
    # Empty if it was sent.
    problem: str = ""
    # What the service asked for.
    wait: float = 0
    is_gone: bool = False
    is_rejected: bool = False

    @classmethod
    def of_failure(cls, service: Service, status: int | None, wait: float) -> "Outcome":
        if status is None:
            return cls(f"{service.name} could not be reached.")
        if status == 429:
            return cls(f"{service.name} has asked for fewer messages.", wait)
        if status in (401, 403, 404, 410):
            # Discord bans a server that keeps trying. Someone's own proxy may answer so only while it restarts.
            return cls(f"{service.name} does not accept this address ({status}).", wait, is_gone=bool(service.hosts))
        if status in (400, 413, 422):
            return cls(f"{service.name} refused the message ({status}).", wait, is_rejected=True)
        return cls(f"{service.name} did not take the message ({status}).", wait)

    @property
    def pause(self) -> float:
        return min(max(self.wait, BETWEEN_MESSAGES), LONGEST_WAIT)


def retry_after(failures: int) -> int:
    return min(FIRST_RETRY << min(failures - 1, 10), LAST_RETRY)
