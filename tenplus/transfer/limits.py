"""Holding an imported campaign to the limits that play keeps to."""

from collections import Counter

from battles.models import Combatant
from battles.services.lineup import MOST_COMBATANTS
from campaigns.models import Boundary, CampaignRow
from characters.models import Character
from common.errors import Invalid
from tenplus.transfer.tables import Table

# No undo brings one of these back.
_NEVER_RESTORED = (Character, Boundary)


class RowCount:
    """Counts one table's rows as they load."""

    def __init__(self, table: Table, undos: int) -> None:
        self._table = table
        self._rows = 0
        self._by_battle: Counter[str] = Counter()
        # Undoing a removal restores the row even in a campaign that has filled up since.
        # A log can be forged, so there is a ceiling too.
        self._restored = 0 if table.model in _NEVER_RESTORED else min(undos, 4 * (table.model.most or 0))

    def add(self, row: CampaignRow) -> None:
        if not getattr(row, "removed", False):
            self._rows += 1
        if row.most and self._rows > row.most + self._restored:
            raise Invalid("file", f"It has more {self._table.name} than the {row.most:,} that a campaign holds.")
        if isinstance(row, Combatant):
            self._by_battle[row.battle_id] += 1
            if self._by_battle[row.battle_id] > MOST_COMBATANTS:
                raise Invalid(
                    "file", f"It has a battle with more than the {MOST_COMBATANTS} combatants that one holds."
                )
