"""What some log entries have changed, in the terms that regions depend on."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from campaigns.models import Event

# The topics that no recorded change stands for.
LOG, STARS, WHO_IS_HERE, PRIVATE_NOTES = "log", "stars", "presence", "private notes"

# The topic of a change, by `app.model.column` or else by `app.model`. Any other change makes every region stale.
topics: dict[str, str] = {}


@dataclass
class Changes:
    everything: bool = False
    # For each topic, the ids of the rows that changed and of whoever they belong to.
    ids: dict[str, set[str | None]] = field(default_factory=dict)

    def add(self, topic: str, *ids: str | None) -> None:
        self.ids.setdefault(topic, set()).update(ids)

    def add_entries(self, entries: Iterable[Event]) -> None:
        for entry in entries:
            self.add(LOG)
            for change in entry.recorded:
                column = change.field.partition(".")[0]
                if topic := topics.get(f"{change.model}.{column}") or topics.get(change.model):
                    self.add(topic, change.row, change.subject)
                else:
                    self.everything = True
            if entry.changes or entry.is_post:
                continue
            # An entry with no changes tells of an unrecorded write. If it is an edit, that was to private notes.
            if entry.kind == "edit":
                self.add(PRIVATE_NOTES, *entry.about.split())
            else:
                self.everything = True
