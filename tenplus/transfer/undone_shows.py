"""The first release left what an MC showed and then undid in the players' log. An import takes it out."""

import re

from campaigns.models import Event
from campaigns.rules.change import unquoted_undo

# Its files don't hold the change that showed a thing, so such an entry is known by that release's words.
_SHOWS = re.compile(r"^A new clock, “|(comes into view|joins the cast|is a new threat|to the notes)\.$")


class UndoneShows:
    """Reads one log, oldest first."""

    def __init__(self) -> None:
        self._seqs: set[int] = set()

    def withdraw_from(self, entry: Event) -> None:
        if entry.is_secret:
            return
        if entry.kind == "undo":
            undone = entry.data.get("event")
            if isinstance(undone, int) and undone in self._seqs:
                entry.text, entry.changes = unquoted_undo(entry.text), []
        elif entry.undone and entry.kind != "note" and _SHOWS.search(entry.text):
            entry.withdraw()
            self._seqs.add(entry.seq)
