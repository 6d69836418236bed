"""Writing a campaign out, as one viewer may see it, a row at a time."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property, partial
from typing import IO, Any

from battles.models import Seal, Spender
from campaigns.models import Campaign, CampaignRow, Event, Member, Order
from campaigns.selectors.entries import readable_changes
from campaigns.selectors.secrets import secret_texts
from campaigns.selectors.snapshot import snapshot
from characters.models import CastMember, Character, Hold, Threat
from characters.selectors.sheets import hold_as_seen_by, party
from games import files
from moves.models import Roll
from moves.selectors.rolls import could_be_open
from pictures.models import Image
from tenplus.transfer import pictures
from tenplus.transfer.shapes import Told
from tenplus.transfer.tables import FORMAT, SETTINGS, TABLES, VERSION, Table
from tenplus.transfer.visible import ordered_ids, visible

Row = dict[str, Any]

_dumps = partial(json.dumps, ensure_ascii=False, separators=(",", ":"), default=datetime.isoformat)
_MAY_BE_HIDDEN = (CastMember, Threat)


def write_campaign(viewer: Member, file: IO[bytes]) -> None:
    with snapshot():
        viewer.campaign = campaign = Campaign.objects.get(pk=viewer.campaign_id)
        own: Row = {"id": campaign.pk, "name": campaign.name, "game": campaign.game_key, "session": campaign.session_id}
        own |= {name: getattr(campaign, name) for name in SETTINGS}
        own["withdraws_undone_shows"] = True
        file.write(_dumps({"format": FORMAT, "version": VERSION, "campaign": own}).removesuffix("}").encode())
        if campaign.game_version_id:
            file.write(f',\n"game":{files.as_text(campaign.game)}'.encode())
        export = _Export(viewer)
        for table in TABLES:
            file.write(f',\n"{table.name}":['.encode())
            for number, row in enumerate(export.rows(table)):
                file.write(b",\n" if number else b"\n")
                file.write(_dumps(row).encode())
            file.write(b"]")
        file.write(b"}\n")


class _Export:
    def __init__(self, viewer: Member) -> None:
        self.viewer = viewer
        self.party = {character.pk: character for character in party(viewer)}
        self.written: dict[type[CampaignRow], set[str]] = defaultdict(set)

    def rows(self, table: Table) -> Iterator[Row]:
        found = visible(self.viewer, table.model)
        secrets = secret_texts(filter(self._may_read_notes, found.values_list("pk", flat=True))) if table.secret else {}
        could_dangle = {name: other.model for name, other in table.links.items() if other.model in _MAY_BE_HIDDEN}
        for row in found.values(*table.fields).iterator(chunk_size=500):
            if table.model in _MAY_BE_HIDDEN:
                self.written[table.model].add(row["id"])
            for name, model in could_dangle.items():
                if row[name] not in self.written[model]:
                    row[name] = None
            if table.secret:
                row[table.secret] = secrets.get(row["id"], "")
            yield row | self._replacements(table.model, row)

    def _may_read_notes(self, owner_id: str) -> bool:
        return self.viewer.is_mc or (owner_id in self.party and self.party[owner_id].player_id == self.viewer.pk)

    def _replacements(self, model: type[CampaignRow], row: Row) -> Row:
        if model is Event:
            changes = readable_changes(Event(changes=row["changes"]), for_mc=self.viewer.is_mc)
            return {"changes": [_told(change.dump()) for change in changes]}
        if model is Image:
            return pictures.exported(self.viewer, row)
        if model is Roll and row["id"] not in self._revisable:
            return {
                "context": {name: value for name, value in row["context"].items() if name in Roll.LASTING},
                "gave": [],
            }
        if model is Hold:
            hold = Hold(
                campaign=self.viewer.campaign, **{name: row[name] for name in ("move", "secret_of", "terms", "only")}
            )
            seen = hold_as_seen_by(self.viewer, hold, list(self.party.values()))
            return {"terms": seen.terms, "only": seen.only}
        if model is Threat and not self.viewer.is_mc:
            return {"moves": []}
        if model is Order:
            return {"ids": [pk for pk in row["ids"] if pk in self._ordered]}
        if model is Character and (player := self.party[row["id"]].player):
            return {"former_player": player.name}
        if model is Spender and row["id"] in self._sealed:
            # The spend itself is left out, so it has to be made again.
            return {"state": Spender.State.CHOOSING}
        return {}

    @cached_property
    def _revisable(self) -> set[str]:
        return {roll.pk for roll in could_be_open(self.viewer.campaign)}

    @cached_property
    def _ordered(self) -> set[str]:
        return ordered_ids(self.viewer)

    @cached_property
    def _sealed(self) -> set[str]:
        return set(Seal.objects.filter(campaign_id=self.viewer.campaign_id).values_list("spender", flat=True))


def _told(change: Row) -> Row:
    """A row that came or went is named by its words. Its copy, which only undo needs, may hold secrets."""
    told = {name: change[name] for name in Told.model_fields}
    return told if change["field"] else told | {"old": None, "new": None}
